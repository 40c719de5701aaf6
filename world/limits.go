package world

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/physics"
)

// MaxSpawned is how many spawned entities a world holds at once, besides those that its level placed.
const MaxSpawned = 20_000

// warning is an engine.Warning.
type warning = struct {
	Tick  int
	Text  string
	Limit bool
}

// PastLimit notes that a limit has changed what happens. The world goes on.
func (side) PastLimit(w *World, format string, args ...any) { w.warn(true, format, args...) }

// Warn notes that something which was asked for couldn't be done.
func (side) Warn(w *World, format string, args ...any) { w.warn(false, format, args...) }

// warn keeps each text once, and only a few of each kind, since nothing may ever take them.
func (w *World) warn(limit bool, format string, args ...any) {
	const mostKept = 16
	kept := 0
	for _, old := range w.warnings {
		if old.Limit == limit {
			kept++
		}
	}
	if kept == mostKept {
		return
	}
	text := fmt.Sprintf(format, args...)
	if !slices.ContainsFunc(w.warnings, func(old warning) bool { return old.Text == text }) {
		w.warnings = append(w.warnings, warning{w.tick, text, limit})
	}
}

// TakeWarnings returns what has been noted since the last call, or since the world began. It is no part of the state.
func (side) TakeWarnings(w *World) []warning {
	for _, text := range spaces.TakeLimits(w.space) {
		w.warn(true, "%s", text)
	}
	taken := w.warnings
	w.warnings = nil
	return taken
}

// maySpawn reports whether the limits leave room for an entity, and notes it if not.
func (w *World) maySpawn(prefab *Prefab, at physics.Vec) bool {
	switch {
	case w.spawned >= MaxSpawned:
		w.warn(true, "no %s was spawned, as spawned entities have piled up to the cap of %d", prefab.archetype, MaxSpawned)
	case w.ticking && !spaces.Admits(w.space, Body.In(prefab), at): // between ticks, the space may be that of another state
		w.warn(true, "no %s was spawned, as bodies have piled up to the cap: 8 props on one spot, or 500 awake or in heaps", prefab.archetype)
	default:
		return true
	}
	return false
}
