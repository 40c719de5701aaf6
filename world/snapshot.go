package world

import (
	"bytes"
	"runtime"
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
	resources    []savedResource
	terrain      physics.Edits
	// values are those of the resources, and then the components.
	values copies
}

// savedResource is a resource that isn't zero, or a list that isn't empty, with how many values it has.
type savedResource struct {
	kind  *kind
	count int
}

// record is an entity, less its components.
type record struct {
	id     ID
	maker  uint32
	home   physics.Vec
	prefab *Prefab
	layout *layout
	// unchanged marks, among its first 64 components, those that still match the prefab and so weren't copied.
	unchanged uint64
}

func sameBytes(a, b unsafe.Pointer, size uintptr) bool {
	return bytes.Equal(unsafe.Slice((*byte)(a), size), unsafe.Slice((*byte)(b), size))
}

// Tick returns the tick after which the snapshot was taken.
func (s *Snapshot) Tick() int { return s.tick }

// Level returns the room in which it was taken.
func (s *Snapshot) Level() *Level { return s.level }

// Size returns about how many bytes of state it holds.
func (s *Snapshot) Size() int {
	return len(s.records)*int(unsafe.Sizeof(record{})) + len(s.values.words)*8
}

// Snapshot copies the state of the world. Call it between ticks.
func (w *World) Snapshot() *Snapshot {
	w.SnapshotInto(&w.draft)
	s := w.draft
	s.records, s.removals, s.departed = slices.Clone(s.records), slices.Clone(s.removals), slices.Clone(s.departed)
	s.variables, s.resources = slices.Clone(s.variables), slices.Clone(s.resources)
	s.values = copies{slices.Clone(s.values.words), slices.Clone(s.values.alive)}
	return &s
}

// SnapshotInto is [World.Snapshot], but reuses the memory of s.
func (w *World) SnapshotInto(s *Snapshot) {
	w.flush()
	s.clock, s.level, s.tps = w.clock, w.level, w.tps
	s.first, s.guests = w.first, w.guests
	s.records, s.removals = s.records[:0], append(s.removals[:0], w.removals...)
	s.variables = append(s.variables[:0], w.variables...)
	s.terrain = w.grid.Edits()
	s.departed = append(s.departed[:0], w.departed...)
	s.resources, s.values = s.resources[:0], copies{s.values.words[:0], s.values.alive[:0]}
	for _, r := range w.resources {
		if k := r.kind; k.item == nil && !sameBytes(r.value, k.zero, k.size) {
			s.resources = append(s.resources, savedResource{k, 1})
			s.values.add(k, r.value, 1, k.zero)
		} else if k.item != nil && (*list)(r.value).len > 0 {
			all := (*list)(r.value)
			s.resources = append(s.resources, savedResource{k, all.len})
			s.values.add(k.item, all.items, all.len, k.item.zero)
		}
	}
	for _, e := range w.Entities() {
		r := record{id: e.ID, maker: e.maker, home: e.Home, prefab: e.prefab, layout: e.layout}
		for slot, k := range e.layout.kinds {
			if value, initial := e.at(slot, k), e.prefab.initial(e.layout, slot); slot < 64 && sameBytes(value, initial, k.size) {
				r.unchanged |= 1 << slot
			} else {
				s.values.add(k, value, 1, initial)
			}
		}
		s.records = append(s.records, r)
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
	w.match(s.records)
	w.flush()
	w.clock, w.removals, w.spaceStale = s.clock, append(w.removals[:0], s.removals...), true
	w.variables = append(w.variables[:0], s.variables...)
	spaces.Restore(w.grid, s.terrain)
	w.departed = append(w.departed[:0], s.departed...)
	w.clearEvents()
	values := s.values
	w.restoreResources(s.resources, &values)
	for i, e := range w.Entities() {
		r := &s.records[i]
		e.Home, e.maker = r.home, r.maker
		for slot, k := range r.layout.kinds {
			if r.unchanged>>slot&1 != 0 {
				k.assign(e.at(slot, k), r.prefab.initial(r.layout, slot))
			} else {
				k.assign(e.at(slot, k), values.next(k.size))
			}
		}
	}
	runtime.KeepAlive(s)
}

func (w *World) restoreResources(saved []savedResource, values *copies) {
	for _, r := range w.resources {
		if r.kind.item == nil {
			r.kind.assign(r.value, r.kind.zero)
		} else {
			(*list)(r.value).len = 0
		}
	}
	for _, r := range saved {
		if k := r.kind; k.item == nil {
			k.assign(w.resource(k), values.next(k.size))
		} else {
			w.list = list{values.next(k.item.size * uintptr(r.count)), r.count, r.count}
			k.assign(w.resource(k), unsafe.Pointer(&w.list))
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
