package rooms

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// SavedEntity is what lasts of an entity: one that a room remembers, a player, or what a player carries.
type SavedEntity struct {
	// Archetype is what it was made as, and Became what it has since turned into, if anything.
	Archetype string `json:"archetype,omitempty"`
	Became    string `json:"became,omitempty"`
	// Settings are those that it was spawned with, as YAML.
	Settings string `json:"settings,omitempty"`
	// Slot is a player's seat.
	Slot int `json:"slot,omitempty"`
	// From is its placement, if it has been taken away from there.
	From Origin `json:"from,omitzero"`
	// Gone is whether it was collected, defeated or carried off, and Gem whether it then counted as a gem.
	Gone bool `json:"gone,omitempty"`
	Gem  bool `json:"gem,omitempty"`
	// At is its place, if that is remembered. For what is carried, it is the offset from its carrier.
	At *physics.Vec `json:"at,omitempty"`
	// Follows is for what is listed among the things that a player carries, but walks.
	Follows bool `json:"follows,omitempty"`
	// Rig is how it lies instead, if it has joints.
	Rig []SavedPiece `json:"rig,omitempty"`
	world.Kept
	ties
	Grants  []brain.Grant `json:"grants,omitempty"`
	Carries []SavedEntity `json:"carries,omitempty"`
}

// keep notes the state of e. What holds it is noted by its carrier, or not at all.
func (t *SavedEntity) keep(w *world.World, e *world.Entity, names namer) {
	t.ties = names.tiesOf(w, e)
	upside.AsOwn(w, e, func() { t.Kept, t.Grants = engine.World.Keep(w, e), brains.Grants(w, e) })
	if e.Has(components.Attached) {
		t.Added = slices.DeleteFunc(t.Added, func(name string) bool { return plain(name) == components.Attached.Name() })
		delete(t.State, "Body.intangible")
	}
}

// whole returns all that is needed to make e again.
func whole(w *world.World, e *world.Entity, names namer) SavedEntity {
	thing := SavedEntity{Archetype: e.Archetype(), Settings: engine.World.Variant(e.Prefab()), From: names.origins[e.ID]}
	thing.keep(w, e, names)
	return thing
}

// recall gives a new entity the thing's state. It returns the names of what no longer exists.
func (t *SavedEntity) recall(w *world.World, e *world.Entity) (lost []string) {
	for _, g := range t.Grants {
		if err := brains.Regrant(w, e, g); err != nil {
			lost = append(lost, g.Give)
		}
	}
	lost = append(lost, engine.World.Recall(w, e, t.Kept)...)
	engine.Physics.StartWayUp(e.Body)
	t.await(w, e)
	return lost
}

// prefab returns what the thing is made from, or nil if there is no longer such a thing.
func (t *SavedEntity) prefab(w *world.World) *world.Prefab {
	if _, placed := t.From.placement(w); placed != nil && plain(placed.Prefab.Archetype()) == plain(t.Archetype) {
		return nonPlayer(placed.Prefab)
	}
	if t.Settings != "" {
		if prefab, err := engine.World.Atlas(w.Level()).Variant(t.Archetype, t.Settings); err == nil { // or else it has its defaults
			return nonPlayer(prefab)
		}
	}
	return nonPlayer(w.Level().Archetypes[t.Archetype])
}

// spawn makes the thing at a place, if it can.
func (t *SavedEntity) spawn(w *world.World, at physics.Vec) (e *world.Entity) {
	if prefab := t.prefab(w); prefab != nil {
		e = engine.World.SpawnPrefab(w, prefab, at)
	}
	if e != nil {
		noteStray(w, e, t.From)
	}
	return e
}

// bringBack makes the thing at a place, with its state. It reports whether it could.
func (t *SavedEntity) bringBack(w *world.World, at physics.Vec) bool {
	e := t.spawn(w, at)
	if e != nil {
		t.recall(w, e)
	}
	return e != nil
}

func (t *SavedEntity) place() physics.Vec { return *cmp.Or(t.At, &physics.Vec{}) }

// gained reports whether it was given a component that its archetype lacks.
func (t *SavedEntity) gained(c world.AnyComponent) bool {
	return slices.ContainsFunc(t.Added, func(name string) bool { return plain(name) == c.Name() })
}
