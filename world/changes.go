package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// change is what will become of an entity at the end of the tick. noLayout stands for "not in the world".
type change struct {
	entity    *Entity
	was, next *layout
}

// removal is a despawn that waits for its tick.
type removal struct {
	id   ID
	tick int
}

// Spawn makes an entity from an archetype, with its bottom centre at at. Its components can be set at once, and
// systems see it from the next tick. It returns nil past a limit on spawning, such as [MaxSpawned], and
// for an archetype that the run is without.
//
// It panics if there is no such archetype. Take the name from a setting with the tags ref:"archetype" and
// required:"true" or a default, and it is checked at load.
func (w *World) Spawn(archetype string, at physics.Vec) *Entity {
	return side{}.SpawnPrefab(w, w.prefab(archetype), at)
}

func (w *World) prefab(archetype string) *Prefab {
	prefab := w.level.Archetypes[archetype]
	if prefab == nil {
		panic(fmt.Sprintf("there is no archetype %q to spawn; %s", archetype,
			diag.Suggest(archetype, slices.Collect(maps.Keys(w.level.Archetypes)))))
	}
	return prefab
}

// Despawn removes e at the end of the tick.
func (w *World) Despawn(e *Entity) { w.change(e).next = noLayout }

// DespawnAfter removes e when some more time has passed.
func (w *World) DespawnAfter(e *Entity, seconds float64) {
	w.removals = append(w.removals, removal{e.ID, w.tick + w.Ticks(seconds)})
}

// Revive puts a placed entity back as the level had it, but for an offset, from the next tick. It returns the new
// entity, or nil if the level placed none with that ID.
func (side) Revive(w *World, id ID, offset physics.Vec) *Entity {
	if id == 0 || id > ID(len(w.level.Placements)) {
		return nil
	}
	p := &w.level.Placements[id-1]
	return w.replace(id, p.Prefab, p.At.Add(offset))
}

// Become replaces e with a new entity of an archetype, from the next tick, and returns that. It has the same ID,
// place, velocity, facing, maker and variables. It returns nil if e is gone, or goes because the run is without that
// archetype. It panics as [World.Spawn] does.
func (w *World) Become(e *Entity, archetype string) *Entity {
	if e.Gone() {
		return nil
	}
	if w.first.leavesOut(w.prefab(archetype)) {
		w.Despawn(e)
		return nil
	}
	own := w.ownOf(e)
	next := w.replace(e.ID, w.prefab(archetype), e.Body.Pos)
	if own != nil {
		w.handOver(own, next)
	}
	next.Home, next.maker, next.Body.Vel, next.Body.Facing = e.Home, e.maker, e.Body.Vel, e.Body.Facing
	return next
}

// replace makes an entity in place of any other with its ID.
func (w *World) replace(id ID, prefab *Prefab, at physics.Vec) *Entity {
	if old := w.Find(id); old != nil {
		w.Despawn(old)
	}
	w.removals = slices.DeleteFunc(w.removals, func(r removal) bool { return r.id == id })
	earlier := len(w.changes)
	next := w.enter(id, prefab, at)
	for i := range w.changes[:earlier] {
		if ch := &w.changes[i]; ch.entity.ID == id {
			ch.next, ch.entity.next = noLayout, next
		}
	}
	return next
}

// Latest returns the entity that takes the place of e when the tick ends, or else e.
func (side) Latest(e *Entity) *Entity { return cmp.Or(e.next, e) }

// WillHave reports whether e will have a component, turned on, when the tick ends.
func (side) WillHave(w *World, e *Entity, c AnyComponent) bool {
	if e.change == 0 {
		return e.Has(c)
	}
	return w.changes[e.change-1].next.on.has(c.base().index)
}

// Ready applies at once what has been added and switched in an entity that was made in this tick.
func (side) Ready(w *World, e *Entity) {
	if ch := w.change(e); ch.was == noLayout && ch.next != noLayout {
		e.setLayout(ch.next)
	}
}

func (w *World) enter(id ID, prefab *Prefab, at physics.Vec) *Entity {
	e := w.create(id, prefab, prefab.layout)
	if slab := w.slabs[e.layout]; slab != nil && e.placed != nil && slab.used < slab.rows {
		slab.store(e)
	}
	for slot, k := range e.layout.kinds {
		k.assign(e.at(slot, k), prefab.values[slot])
	}
	e.Body = Body.Get(e)
	e.Body.Teleport(at)
	spaces.StartWayUp(e.Body)
	w.grid.Settle(e.Body)
	e.Home = e.Body.Pos
	for _, k := range e.layout.kinds {
		if k.start != nil {
			k.start(e.entry.Component(k.stored), w, e)
		}
	}
	return e
}

// create stores an entity with zero components, to be listed at the next flush.
func (w *World) create(id ID, prefab *Prefab, l *layout) *Entity {
	e := &Entity{ID: id, prefab: prefab}
	w.storeIn(e, l)
	e.setLayout(l)
	e.Body = Body.Get(e)
	e.placed = w.placementOf(id)
	if e.placed == nil {
		w.spawned++
	}
	w.change(e).was = noLayout
	return e
}

// widen gives e storage for every component of l, and keeps the addresses of those that it has.
// It makes a new Donburi entity, because AddComponent corrupts Donburi's counts.
func (w *World) widen(e *Entity, l *layout) {
	old := e.entry.Archetype().ComponentTypes()
	if len(old) == len(l.stored) {
		return
	}
	values := make([]unsafe.Pointer, len(old))
	for i, c := range old {
		values[i] = e.entry.Component(c)
	}
	e.entry.Remove()
	w.storeIn(e, l)
	for i, c := range old {
		e.entry.SetComponent(c, values[i])
	}
}

func (w *World) change(e *Entity) *change {
	if e.change == 0 {
		w.changes = append(w.changes, change{e, e.layout, e.layout})
		e.change = int32(len(w.changes))
	}
	return &w.changes[e.change-1]
}

// removeDue despawns those whose tick has come.
func (w *World) removeDue() {
	w.removals = slices.DeleteFunc(w.removals, func(d removal) bool {
		if d.tick > w.tick {
			return false
		}
		if e := w.Find(d.id); e != nil {
			w.Despawn(e)
		}
		return true
	})
}

// flush applies the pending changes.
func (w *World) flush() {
	if len(w.changes) > 0 {
		w.applyChanges()
	}
}

func (w *World) applyChanges() {
	slices.SortFunc(w.changes, change.compare)
	for _, ch := range w.changes {
		e := ch.entity
		w.noteDeparture(ch)
		e.setLayout(ch.next)
		e.change = 0
		if e.Gone() && e.entry != nil {
			e.entry.Remove()
			e.entry = nil
			if e.placed == nil {
				w.spawned--
			}
		}
	}
	w.updateTables(w.changes)
	clear(w.changes)
	w.changes, w.spaceStale = w.changes[:0], true
	w.finishSwitches()
}

func (a change) compare(b change) int { return cmp.Compare(a.entity.ID, b.entity.ID) }

// Listing returns a number that is the same for as long as the entities, their names and their sets of components are.
// It is 0 while a change waits for the end of the tick.
func (side) Listing(w *World) int {
	if len(w.changes) > 0 {
		return 0
	}
	return w.listings
}

// updateTables applies changes, which are in ID order, to every table.
func (w *World) updateTables(changes []change) {
	w.entities.update(changes)
	w.listings++
	var touched mask
	for _, ch := range changes {
		touched.add(&ch.was.has)
		touched.add(&ch.next.has)
	}
	w.see(&touched)
	for _, t := range w.tables {
		if touched.covers(&t.need) {
			t.update(changes)
		}
	}
}
