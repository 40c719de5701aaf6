package world

import (
	"fmt"

	"github.com/ledge-engine/ledge/physics"
)

// MaxSpawned is how many spawned entities a world holds at once, besides those that its level placed.
const MaxSpawned = 20_000

// refusal is a spawn that a limit stopped.
type refusal struct {
	prefab *Prefab
	// heaped is whether it was for want of room, and not for [MaxSpawned].
	heaped bool
}

// maySpawn reports whether the limits leave room for an entity, and notes it if not.
func (w *World) maySpawn(prefab *Prefab, at physics.Vec) bool {
	// Between ticks, the space may be that of another state.
	heaped := w.ticking && !spaces.Admits(w.space, Body.In(prefab), at)
	if !heaped && w.spawned < MaxSpawned {
		return true
	}
	w.refused = refusal{prefab, heaped}
	return false
}

// SpawnRefused returns an error if a limit has stopped a spawn since the last tick began. The world goes on without
// that entity. Besides [MaxSpawned], no solid or dynamic body is spawned inside 8 props, or while 500 bodies are
// in heaps or are awake props.
func (side) SpawnRefused(w *World) error {
	switch r := w.refused; {
	case r.prefab == nil:
		return nil
	case r.heaped:
		return fmt.Errorf("no %s was spawned, as bodies have piled up to the cap: 8 props on one spot, or 500 awake or in heaps", r.prefab.archetype)
	default:
		return fmt.Errorf("no %s was spawned, as spawned entities have piled up to the cap of %d", r.prefab.archetype, MaxSpawned)
	}
}
