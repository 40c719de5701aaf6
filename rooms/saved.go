package rooms

import (
	"cmp"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// SavedEntity is what lasts of an entity: one that a room remembers, a player, or what a player carries.
type SavedEntity struct {
	// Archetype is what it was made as, and Became what it has since turned into, if anything.
	Archetype string `json:"archetype,omitempty"`
	Became    string `json:"became,omitempty"`
	// From is the placement that gave it settings of its own, if it has been carried away from there.
	From Origin `json:"from,omitzero"`
	// Gone is whether it was collected, defeated or carried off, and Gem whether it then counted as a gem.
	Gone bool `json:"gone,omitempty"`
	Gem  bool `json:"gem,omitempty"`
	// At is its place, if that is remembered. For what is carried, it is the offset from its carrier.
	At *physics.Vec `json:"at,omitempty"`
	world.Kept
	Grants  []brain.Grant `json:"grants,omitempty"`
	Carries []SavedEntity `json:"carries,omitempty"`
}

// Origin is a placement of a room.
type Origin struct {
	Room string `json:"room"`
	Key  string `json:"key"`
}

// keep notes the state of e. What holds it is noted by its carrier, or not at all.
func (t *SavedEntity) keep(w *world.World, e *world.Entity) {
	t.Kept, t.Grants = engine.World.Keep(w, e), brains.Grants(w, e)
	if e.Has(components.Attached) {
		t.Added = slices.DeleteFunc(t.Added, func(name string) bool { return plain(name) == components.Attached.Name() })
		delete(t.State, "Body.intangible")
	}
}

// whole returns all that is needed to make e again.
func whole(w *world.World, e *world.Entity) SavedEntity {
	thing := SavedEntity{Archetype: e.Archetype(), From: progresses.Get(w).origins[e.Prefab()]}
	thing.keep(w, e)
	return thing
}

// recall gives a new entity the thing's state. It returns the names of what no longer exists.
func (t *SavedEntity) recall(w *world.World, e *world.Entity) (lost []string) {
	for _, g := range t.Grants {
		if err := brains.Regrant(w, e, g); err != nil {
			lost = append(lost, g.Give)
		}
	}
	return append(lost, engine.World.Recall(w, e, t.Kept)...)
}

// spawn makes the thing at its place. It returns nil if there is no longer such a thing.
func (t *SavedEntity) spawn(w *world.World) *world.Entity {
	prefab := t.From.prefab(engine.World.Atlas(w.Level()))
	if prefab != nil && plain(prefab.Archetype()) == plain(t.Archetype) {
		addOrigin(w, prefab, t.From)
	} else {
		prefab = w.Level().Archetypes[t.Archetype]
	}
	if nonPlayer(prefab) == nil {
		return nil
	}
	return engine.World.SpawnPrefab(w, prefab, *cmp.Or(t.At, &physics.Vec{}))
}

func (o Origin) prefab(atlas engine.Atlas) *world.Prefab {
	if o.Room == "" {
		return nil
	}
	room, err := atlas.Room(nil, o.Room)
	if err != nil {
		return nil
	}
	i := slices.Index(keysOf(room), o.Key)
	if i < 0 {
		return nil
	}
	return room.Placements[i].Prefab
}

// noteOrigins records where the things that are being carried out of this room got settings of their own.
func noteOrigins(w *world.World, keys []string) {
	level := w.Level()
	for _, e := range party(w) {
		if int(e.ID) <= len(keys) && !isPlayer(e) && e.Prefab() != level.Archetypes[e.Archetype()] {
			addOrigin(w, e.Prefab(), Origin{level.Room, keys[e.ID-1]})
		}
	}
}

func addOrigin(w *world.World, prefab *world.Prefab, origin Origin) {
	p := progresses.Get(w)
	if p.origins[prefab] != origin {
		origins := map[*world.Prefab]Origin{}
		maps.Copy(origins, p.origins)
		origins[prefab] = origin
		p.origins = origins
	}
}
