package world

import (
	"iter"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/ledge-engine/ledge/physics"
)

// ID identifies an entity within a simulation, across snapshots too. It is never reused while the players
// stay in one room, and 0 is no entity.
type ID uint64

// Entity is one thing in the world. A pointer to it is good until it is despawned or a snapshot is restored;
// to refer to an entity for longer, keep its ID.
type Entity struct {
	ID   ID
	Body *physics.Body
	// Home is where it entered the world.
	Home physics.Vec

	layout *layout
	entry  *donburi.Entry
	// columns and row say where Donburi stores its components, as asking it costs ten times as much. Each column is an
	// array of one of layout.kinds, and those that a level placed with one layout share them.
	columns []unsafe.Pointer
	row     uintptr
	prefab  *Prefab
	placed  *Placement // nil if it was spawned
	// next is what takes its place when the tick ends, if anything does.
	next   *Entity
	change int32  // 1 + its place in the world's pending changes, or 0
	maker  uint32 // an ID, in the room that alignment leaves
}

// Maker returns the ID of the entity that the word spawn or shoot made it for, or 0. That may be gone.
func (e *Entity) Maker() ID { return ID(e.maker) }

// SetMaker says what [Entity.Maker] returns.
func (side) SetMaker(e *Entity, maker ID) { e.maker = uint32(maker) }

// Name returns the entity's name, which is unique in its world.
func (e *Entity) Name() string {
	if e.placed != nil {
		return e.placed.Name
	}
	return e.prefab.archetype + "#" + strconv.FormatUint(uint64(e.ID), 10)
}

// PlacedName returns the name that a level gave it, or nothing if it was spawned.
func (side) PlacedName(e *Entity) string {
	if e.placed == nil {
		return ""
	}
	return e.placed.Name
}

// IsCalled reports whether name is the entity's own, or that of its archetype.
func (e *Entity) IsCalled(name string) (is bool) {
	inlineLookup(func() {
		if archetype := e.prefab.archetype; e.placed != nil {
			is = name == archetype || name == e.placed.Name
		} else {
			is = name == archetype || len(name) > len(archetype) && name[len(archetype)] == '#' && name == e.Name()
		}
	})
	return is
}

// MarshalText returns the name, which is how an entity appears in an event's JSON.
func (e *Entity) MarshalText() ([]byte, error) { return []byte(e.Name()), nil }

// Archetype returns the name of the archetype that it was made from.
func (e *Entity) Archetype() string { return e.prefab.archetype }

// Prefab returns the values that it was made from. Unlike its components, they outlast it.
func (e *Entity) Prefab() *Prefab { return e.prefab }

// Gone reports whether it has left the world.
func (e *Entity) Gone() bool { return e.layout == noLayout }

// Detached returns a copy that is gone, and has no tie to the world.
func (side) Detached(e *Entity) *Entity {
	return &Entity{ID: e.ID, Body: new(*e.Body), Home: e.Home, layout: noLayout, prefab: e.prefab, placed: e.placed}
}

// Ghost returns a stand-in for an entity that is gone, as it was made, for those who hear of it late.
func (side) Ghost(w *World, id ID, name string, prefab *Prefab, at physics.Vec) *Entity {
	body, placed := *Body.In(prefab), w.placementOf(id)
	body.Pos, body.Prev, body.Off = at, at, true
	if name != "" { // its ID no longer tells it
		placed = &Placement{Name: name, Prefab: prefab, At: at}
	}
	return &Entity{ID: id, Body: &body, Home: at, layout: noLayout, prefab: prefab, placed: placed}
}

// MadeWith reports whether the archetype of e has a component.
func (side) MadeWith(e *Entity, c AnyComponent) bool { return e.prefab.layout.has.has(c.base().index) }

// Has reports whether it has the component, turned on.
func (e *Entity) Has(c AnyComponent) (has bool) {
	inlineLookup(func() { has = e.layout.isOn[uint8(c.base().index)] })
	return has
}

// Entry returns its Donburi entry, or nil once it is gone. See [World.Donburi].
func (e *Entity) Entry() *donburi.Entry { return e.entry }

// Components yields each of its components, on or off, with its struct, in order of name.
func (e *Entity) Components() iter.Seq2[AnyComponent, reflect.Value] {
	return func(yield func(AnyComponent, reflect.Value) bool) {
		for slot, k := range e.layout.kinds {
			if !yield(k.self, k.at(e.at(slot, k))) {
				return
			}
		}
	}
}

// ValueAt returns the component of e at a place in the order of [Entity.Components], and a pointer to its struct.
// Past the last they are nil.
func (side) ValueAt(e *Entity, slot int) (AnyComponent, any) {
	if slot >= len(e.layout.kinds) {
		return nil, nil
	}
	k := e.layout.kinds[slot]
	return k.self, k.boxed(e.at(slot, k))
}

// Value is [Component.Get] for any component.
func (side) Value(e *Entity, c AnyComponent) any {
	k := c.base()
	if !e.layout.on.has(k.index) {
		return nil
	}
	return k.boxed(e.at(e.layout.slotOf(k), k))
}

// at returns the component k, which is at a slot of its layout.
func (e *Entity) at(slot int, k *kind) unsafe.Pointer {
	return unsafe.Add(e.columns[slot], e.row*k.size)
}

// setLayout gives e a layout that its entry has the storage for.
func (e *Entity) setLayout(l *layout) {
	if e.layout = l; len(l.kinds) != len(e.columns) && l != noLayout {
		e.columns, e.row = make([]unsafe.Pointer, len(l.kinds)), 0
		for slot, k := range l.kinds {
			e.columns[slot] = e.entry.Component(k.stored)
		}
	}
}

// Entities returns every entity, in ID order. The slice is good until the end of the tick, and is read-only.
func (w *World) Entities() []*Entity { return w.entities.entities }

// Find returns the entity with this ID, or nil.
func (w *World) Find(id ID) *Entity {
	// It is at id - 1 if none before it has gone. If some have, the entity there mostly tells how many.
	if all := w.entities.entities; id-1 < ID(len(all)) {
		if i := 2*id - 1 - all[id-1].ID; i < ID(len(all)) && all[i].ID == id {
			return all[i]
		}
	}
	if i, ok := w.entities.search(id); ok {
		return w.entities.entities[i]
	}
	return nil
}

// Named returns the entity with this name, or nil. It looks at every entity.
func (w *World) Named(name string) *Entity {
	for _, e := range w.Entities() {
		if e.Name() == name {
			return e
		}
	}
	return nil
}
