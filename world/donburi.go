package world

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// direct is what a world knows of its systems' own use of Donburi.
type direct struct {
	// byEntry is the entities, by the number of their Donburi entry.
	byEntry []*Entity
	// running is 1 + the place of the system that is running, or 0, and user the last one that asked for the store.
	running int
	user    string
	turn    *sync.Mutex
	hasTurn bool
}

// Matching yields the entities whose components pass one of Donburi's filters, in ID order. A component that is
// turned off doesn't count. Unlike a donburi.Query it is safe to share between worlds, its order survives a
// restore, and entities can be changed meanwhile.
func (w *World) Matching(f filter.LayoutFilter) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		var last *layout
		var on []donburi.IComponentType
		passes := false
		for _, e := range w.Entities() {
			if e.layout != last {
				last, on = e.layout, on[:0]
				for _, k := range last.kinds {
					if last.on.has(k.index) {
						on = append(on, k.stored)
					}
				}
				passes = f.MatchesLayout(on)
			}
			if passes && !yield(e) {
				return
			}
		}
	}
}

// EntityOf returns the entity that a Donburi entry stores, or nil.
func (w *World) EntityOf(entry *donburi.Entry) *Entity {
	if entry == nil || int(entry.Id()) >= len(w.byEntry) {
		return nil
	}
	if e := w.byEntry[entry.Id()]; e != nil && e.entry == entry {
		return e
	}
	return nil
}

func (w *World) storeIn(e *Entity, l *layout) {
	e.entry = w.store.Entry(w.store.Create(l.stored...))
	w.byEntry = reaching(w.byEntry, int(e.entry.Id()))
	w.byEntry[e.entry.Id()] = e
}

// Donburi returns the store behind the world, for reading with Donburi's own API. Create, remove and change
// entities only through this package. Donburi's order of iteration doesn't survive a restore, and one of its queries
// can't serve two worlds at once, so most systems want [World.Matching] or [Component.Each].
func (w *World) Donburi() donburi.World {
	if w.running != 0 {
		w.user = w.systems[w.running-1].Name
		if w.turn != nil && !w.hasTurn {
			w.turn.Lock()
			w.hasTurn, w.watched = true, true
		}
	}
	return w.store
}

// TakeTurns makes the systems that ask for [World.Donburi] run one at a time among the worlds that share a lock.
// Those are worlds that play the same ticks many times, so it also has them keep what came of their props.
func (side) TakeTurns(w *World, lock *sync.Mutex) {
	w.turn = lock
	spaces.KeepOutcomes(w.space)
}

func (w *World) endTurn() {
	if w.hasTurn {
		w.hasTurn, w.watched = false, w.observe != nil
		w.turn.Unlock()
	}
}

// DonburiUser returns the name of a system that has asked for [World.Donburi], or nothing.
func (side) DonburiUser(w *World) string { return w.user }

// StrayState returns an error if Donburi's own API has stored something that snapshots would miss.
func (side) StrayState(w *World) error {
	for _, stored := range w.store.Archetypes() {
		if len(stored.Entities()) == 0 {
			continue
		}
		e := w.EntityOf(w.store.Entry(stored.Entities()[0]))
		for _, c := range stored.ComponentTypes() {
			switch {
			case e != nil && slices.Contains(e.layout.stored, c):
			case e != nil:
				return fmt.Errorf("%s was given a %s through Donburi, which snapshots miss; "+
					"declare it with world.NewComponent, and use its Add", e.Name(), c.Name())
			default:
				return fmt.Errorf("a %s was stored through Donburi, which snapshots miss; "+
					"use World.Spawn for an entity, world.NewEvent for an event, and world.NewResource for other state", c.Name())
			}
		}
	}
	if stored := w.store.Len(); stored != len(w.Entities()) {
		return fmt.Errorf("%d entities are stored, but %d are in the world; "+
			"make and remove them only with World.Spawn and World.Despawn", stored, len(w.Entities()))
	}
	return nil
}
