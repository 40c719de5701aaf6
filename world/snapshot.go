package world

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/ledge-engine/ledge/physics"
)

// Snapshot is the whole state of a world between two ticks. It can be restored any number of times, into any
// world that was started from the same level at the same tick rate, whatever room that is in, from several
// goroutines at once.
type Snapshot struct {
	clock
	first, level *Level
	guests       []*Placement
	tps          int
	records      []record
	removals     []removal
	departed     []departure
	variables    []variable
	resources    []*kind // those that aren't zero or empty
	terrain      physics.Edits
	// seen goes with it, so that a system which has yet to clear up after a component isn't skipped.
	seen mask
	// values are those of the resources, and then the components.
	values edits
	// lent is whether other snapshots may share its records.
	lent bool
	size int
}

// record is an entity, less its components.
type record struct {
	id     ID
	maker  uint32
	home   physics.Vec
	prefab *Prefab
	layout *layout
}

// same tells 0 from -0 in a home, as the hash does.
func (r record) same(o record) bool {
	return r == o && math.Signbit(r.home.X) == math.Signbit(o.home.X) && math.Signbit(r.home.Y) == math.Signbit(o.home.Y)
}

// Tick returns the tick after which the snapshot was taken.
func (s *Snapshot) Tick() int { return s.tick }

// Level returns the room in which it was taken.
func (s *Snapshot) Level() *Level { return s.level }

// Size returns about how many bytes of state it holds. It takes less memory than that.
func (s *Snapshot) Size() int { return s.size }

// Snapshot copies the state of the world. Call it between ticks.
func (w *World) Snapshot() *Snapshot {
	w.SnapshotInto(&w.draft)
	s := w.draft
	if !slices.EqualFunc(s.records, w.records, record.same) {
		w.records = slices.Clone(s.records)
	}
	s.records, s.lent, s.removals, s.departed = w.records, true, slices.Clone(s.removals), slices.Clone(s.departed)
	s.variables, s.resources = slices.Clone(s.variables), slices.Clone(s.resources)
	s.values = edits{slices.Clone(s.values.words), slices.Clone(s.values.pointers)}
	return &s
}

// SnapshotInto is [World.Snapshot], but reuses the memory of s.
func (w *World) SnapshotInto(s *Snapshot) {
	w.flush()
	if s.lent {
		s.records, s.lent = nil, false
	}
	s.clock, s.level, s.tps = w.clock, w.level, w.tps
	s.first, s.guests, s.seen = w.first, w.guests, w.seen
	s.records, s.removals = s.records[:0], append(s.removals[:0], w.removals...)
	s.variables = append(s.variables[:0], w.variables...)
	s.terrain = w.grid.Edits()
	s.departed = append(s.departed[:0], w.departed...)
	s.values = edits{s.values.words[:0], s.values.pointers[:0]}
	s.addResources(w)
	s.size = len(w.Entities()) * int(unsafe.Sizeof(record{}))
	for _, e := range w.Entities() {
		s.records = append(s.records, record{id: e.ID, maker: e.maker, home: e.Home, prefab: e.prefab, layout: e.layout})
		// A word marks those of its first components that still match the prefab, and so aren't noted.
		var unchanged uintptr
		marks := len(s.values.words)
		s.values.words = append(s.values.words, 0)
		for slot, k := range e.layout.kinds {
			if value, initial := e.at(slot, k), e.prefab.initial(e.layout, slot); slot < bits.UintSize && sameBytes(value, initial, k.size) {
				unchanged |= 1 << slot
			} else {
				s.values.add(k, value, initial)
				s.size += int(k.size)
			}
		}
		s.values.words[marks] = unchanged
	}
}

func (s *Snapshot) addResources(w *World) {
	s.resources = s.resources[:0]
	for _, r := range w.resources {
		switch k := r.kind; {
		case k.item == nil && !sameBytes(r.value, k.zero, k.size):
			s.resources = append(s.resources, k)
			s.values.add(k, r.value, k.zero)
		case k.item != nil && (*list)(r.value).len > 0:
			all := (*list)(r.value)
			s.resources, s.values.words = append(s.resources, k), append(s.values.words, uintptr(all.len))
			for i := range uintptr(all.len) {
				s.values.add(k.item, unsafe.Add(all.items, i*k.item.size), k.item.zero)
			}
		}
	}
}

// Restore returns the world to a snapshot, from where it goes on exactly as the original did. Call it between
// ticks. It panics if the snapshot is of another level or tick rate.
func (w *World) Restore(s *Snapshot) {
	if s.first != w.first || s.tps != w.tps {
		panic("ledge: a snapshot can be restored only into a world of the same level and tick rate")
	}
	w.flush()
	if s.level != w.level {
		w.setLevel(s.level)
	}
	w.guests = s.guests
	w.see(&s.seen)
	w.match(s.records)
	w.flush()
	w.clock, w.removals, w.spaceStale = s.clock, append(w.removals[:0], s.removals...), true
	w.variables = append(w.variables[:0], s.variables...)
	spaces.Restore(w.grid, s.terrain)
	w.departed = append(w.departed[:0], s.departed...)
	w.clearEvents()
	if s.lent {
		w.records = s.records
	}
	values := s.values
	w.restoreResources(s.resources, &values)
	for i, e := range w.Entities() {
		r, unchanged := &s.records[i], values.next()
		e.Home, e.maker = r.home, r.maker
		for slot, k := range r.layout.kinds {
			if value, initial := e.at(slot, k), r.prefab.initial(r.layout, slot); unchanged>>slot&1 != 0 {
				k.assign(value, initial)
			} else {
				values.take(k, value, initial)
			}
		}
	}
}

func (w *World) restoreResources(kinds []*kind, values *edits) {
	for _, r := range w.resources {
		if r.kind.item == nil {
			r.kind.assign(r.value, r.kind.zero)
		} else {
			(*list)(r.value).len = 0
		}
	}
	for _, k := range kinds {
		value := w.resource(k)
		if k.item == nil {
			values.take(k, value, k.zero)
			continue
		}
		length := values.next()
		k.resize(value, int(length))
		for i := range length {
			values.take(k.item, unsafe.Add((*list)(value).items, i*k.item.size), k.item.zero)
		}
	}
}

// match queues the changes that leave the world with just the entities of records.
func (w *World) match(records []record) {
	have := w.Entities()
	for i := range records {
		r := &records[i]
		var kept *Entity
		for ; len(have) > 0 && have[0].ID <= r.id; have = have[1:] {
			if e := have[0]; e.ID == r.id && e.prefab == r.prefab && e.placed == w.placementOf(r.id) &&
				(e.layout == r.layout || e.layout.has == r.layout.has) {
				kept = e
			} else {
				w.Despawn(e)
			}
		}
		if kept == nil {
			w.create(r.id, r.prefab, r.layout)
		} else if kept.layout != r.layout {
			w.change(kept).next = r.layout
		}
	}
	for _, e := range have {
		w.Despawn(e)
	}
}
