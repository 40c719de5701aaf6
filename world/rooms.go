package world

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/ledge-engine/ledge/physics"
)

// atlas is an engine.Atlas.
type atlas = interface {
	Room(from *Level, name string) (*Level, error)
	Rooms() []*Level
	Patch(text string) (*Patch, error)
	Variant(archetype, settings string) (*Prefab, error)
}

// Atlas returns what finds the rooms that are connected to a level, or nil.
func (side) Atlas(l *Level) atlas { return l.atlas }

// SetAtlas sets that.
func (side) SetAtlas(l *Level, a atlas) { l.atlas = a }

// Place is where a room lies in an LDtk world or a Tiled .world. It is zero for any other.
type Place struct {
	// World and Depth are the same for the rooms that lie side by side.
	World string
	Depth int
	// ID is the one that LDtk gave the level, which outlasts its name.
	ID string
	// At is its bottom left corner, in its own tiles and with y pointing up.
	At physics.Vec
	// TileSize is in the editor's pixels.
	TileSize physics.Vec
}

// Neighbour is a room that touches another.
type Neighbour struct {
	// Room is its name, for rooms.Find.
	Room string
	// Box is its extent, in the coordinates of the room that lists it.
	Box physics.Box
}

// FirstLevel returns the level that the world was started from. [World.Level] is the room that it is in now.
func (w *World) FirstLevel() *Level { return w.first }

// Leave has f called when the tick has ended, or at once between ticks. Only a tick's first call counts.
func (side) Leave(w *World, f func()) {
	switch {
	case !w.ticking:
		w.flush()
		f()
		w.flush()
	case w.leave == nil:
		w.leave = f
	}
}

// Leaving reports whether the players go somewhere else when this tick ends.
func (side) Leaving(w *World) bool { return w.leave != nil }

// Later has f called when this tick has ended, before any change of room.
func (side) Later(w *World, f func()) { w.later = append(w.later, f) }

func (w *World) endTick() {
	due := w.later
	if w.leave != nil {
		due = append(due, w.leave)
	}
	w.ticking, w.later, w.leave = false, nil, nil
	for _, f := range due {
		side{}.Leave(w, f)
	}
}

// Flush applies at once the changes that wait for the end of the tick.
func (side) Flush(w *World) { w.flush() }

// Fork returns a world in the same state.
func (side) Fork(w *World) *World {
	fork := newEmpty(w.first, w.systems, w.tps, 0)
	fork.Restore(w.Snapshot())
	return fork
}

// SpawnPrefab is [World.Spawn] for a prefab.
func (side) SpawnPrefab(w *World, prefab *Prefab, at physics.Vec) *Entity {
	if w.first.leavesOut(prefab) || !w.maySpawn(prefab, at) {
		return nil
	}
	w.lastID++
	return w.enter(w.lastID, prefab, at)
}

// traveller is an engine.Traveller.
type traveller = struct {
	Entity *Entity
	Placed ID
	Named  bool
}

// ChangeRoom removes every entity but the travellers, which get new IDs, and gives the world another room's terrain.
// Populate must follow.
func (side) ChangeRoom(w *World, level *Level, travellers []traveller) {
	w.flush()
	newIDs, last := make(map[ID]ID, len(travellers)), ID(len(level.Placements))
	for _, t := range travellers {
		if t.Placed == 0 {
			last++
		}
		newIDs[t.Entity.ID] = cmp.Or(t.Placed, last)
	}
	for _, e := range w.Entities() {
		if newIDs[e.ID] == 0 {
			w.Despawn(e)
		}
	}
	w.flush()
	// The travellers leave the tables, and come back in the order of their new IDs.
	moves := make([]change, len(travellers))
	for i, e := range w.Entities() {
		moves[i] = change{e, e.layout, noLayout}
	}
	w.updateTables(moves)
	w.guests, w.spawned = nil, 0
	for i, t := range travellers {
		e := t.Entity
		spaces.Rebase(e.Body, physics.Vec{})
		if t.Placed != 0 {
			e.placed = &level.Placements[t.Placed-1]
		} else {
			if !t.Named || e.placed == nil {
				e.placed = nil
				w.spawned++
			}
			w.guests = append(w.guests, e.placed)
		}
		e.maker = uint32(newIDs[e.Maker()])
		e.ID, e.Body.Kin, moves[i] = newIDs[e.ID], uint32(newIDs[ID(e.Body.Kin)]), change{e, noLayout, e.layout}
		for _, k := range e.layout.kinds {
			renumber(e.entry.Component(k.stored), k.ids, newIDs)
		}
	}
	slices.SortFunc(moves, change.compare)
	w.updateTables(moves)
	for _, r := range w.resources {
		r.kind.renumber(r.value, newIDs)
	}
	for i := range w.removals {
		w.removals[i].id = newIDs[w.removals[i].id]
	}
	w.removals = slices.DeleteFunc(w.removals, func(r removal) bool { return r.id == 0 })
	w.departed, w.lastID, w.spaceStale = w.departed[:0], last, true
	w.setLevel(level)
}

// guest is an engine.Guest.
type guest = struct {
	Placed *Placement
	Prefab *Prefab
	At     physics.Vec
}

// Populate places the entities of a room that has just been set. placements stand in for the level's own, one for one,
// and any with no prefab is left out. It returns the ID of the first of some guests from other rooms.
func (side) Populate(w *World, placements []Placement, guests []guest) ID {
	first := w.lastID + 1
	w.lastID += ID(len(guests))
	for _, g := range guests {
		w.guests = append(w.guests, g.Placed)
	}
	w.populate(placements)
	for i, g := range guests {
		w.enter(first+ID(i), g.Prefab, g.At)
	}
	w.flush()
	return first
}

// setLevel gives the world a level's terrain. The grid keeps its address, which the space holds.
func (w *World) setLevel(level *Level) {
	w.level = level
	if w.shownLevel != nil {
		w.shownLevel = copyOf(level)
	}
	*w.grid = *spaces.Overlay(level.Grid, func() { spaces.TerrainChanged(w.Space()) })
}

// placementOf returns what placed the entity with an ID, in this room or an earlier one, or nil if it was spawned.
func (w *World) placementOf(id ID) *Placement {
	i, own := int(id)-1, len(w.level.Placements)
	switch {
	case i < own:
		return &w.level.Placements[i]
	case i-own < len(w.guests):
		return w.guests[i-own]
	}
	return nil
}

func (f keptField) id(value unsafe.Pointer) *ID { return (*ID)(unsafe.Add(value, f.offset)) }

// renumber replaces the IDs in a value, with 0 for those that stay behind. It reports whether any does.
func renumber(value unsafe.Pointer, ids []keptField, newIDs map[ID]ID) (left bool) {
	for _, f := range ids {
		id := f.id(value)
		left = left || *id != 0 && newIDs[*id] == 0
		*id = newIDs[*id]
	}
	return left
}
