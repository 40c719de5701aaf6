package world

import (
	"bytes"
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
	resources    resources
	terrain      physics.Edits
	columns      []column // by component
	size         int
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

// column holds copies of one component.
type column interface {
	payloads
	// push adds a copy of value, and returns the copy.
	push(value unsafe.Pointer) unsafe.Pointer
	at(i int) unsafe.Pointer
}

type values[T any] []T

func (v *values[T]) reset()                  { *v = (*v)[:0] }
func (v *values[T]) at(i int) unsafe.Pointer { return unsafe.Pointer(&(*v)[i]) }

func (v *values[T]) push(value unsafe.Pointer) unsafe.Pointer {
	*v = append(*v, *(*T)(value))
	return v.at(len(*v) - 1)
}

func sameBytes(a, b unsafe.Pointer, size uintptr) bool {
	return bytes.Equal(unsafe.Slice((*byte)(a), size), unsafe.Slice((*byte)(b), size))
}

// Tick returns the tick after which the snapshot was taken.
func (s *Snapshot) Tick() int { return s.tick }

// Level returns the room in which it was taken.
func (s *Snapshot) Level() *Level { return s.level }

// Size returns about how many bytes of state it holds.
func (s *Snapshot) Size() int { return s.size }

// Snapshot copies the state of the world. Call it between ticks.
func (w *World) Snapshot() *Snapshot {
	// The last snapshot's sizes are a good guess at this one's.
	s := &Snapshot{records: make([]record, 0, len(w.Entities())), columns: make([]column, len(w.counts))}
	for i, c := range w.counts {
		if c.n > 0 {
			s.columns[i] = c.kind.newColumn(c.n)
		}
	}
	w.SnapshotInto(s)
	return s
}

// SnapshotInto is [World.Snapshot], but reuses the memory of s.
func (w *World) SnapshotInto(s *Snapshot) {
	w.flush()
	s.clock, s.level, s.tps = w.clock, w.level, w.tps
	s.first, s.guests = w.first, w.guests
	s.records, s.removals = s.records[:0], append(s.removals[:0], w.removals...)
	s.variables = append(s.variables[:0], w.variables...)
	s.resources.copy(w.resources)
	s.terrain = w.grid.Edits()
	s.departed = append(s.departed[:0], w.departed...)
	s.size = len(w.Entities()) * int(unsafe.Sizeof(record{}))
	for _, c := range s.columns {
		if c != nil {
			c.reset()
		}
	}
	clear(w.counts)
	for _, e := range w.Entities() {
		r := record{id: e.ID, maker: e.maker, home: e.Home, prefab: e.prefab, layout: e.layout}
		for slot, k := range e.layout.kinds {
			value := e.entry.Component(k.stored)
			if slot < 64 && sameBytes(value, e.prefab.initial(e.layout, slot), k.size) {
				r.unchanged |= 1 << slot
				continue
			}
			s.columns = reaching(s.columns, k.index)
			if s.columns[k.index] == nil {
				s.columns[k.index] = k.newColumn(0)
			}
			w.count(k)
			s.columns[k.index].push(value)
			s.size += int(k.size)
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
	w.resources.copy(s.resources)
	spaces.Restore(w.grid, s.terrain)
	w.departed = append(w.departed[:0], s.departed...)
	w.clearEvents()
	clear(w.counts)
	for i, e := range w.Entities() {
		r := &s.records[i]
		e.Home, e.maker = r.home, r.maker
		for slot, k := range r.layout.kinds {
			from := r.prefab.initial(r.layout, slot)
			if r.unchanged>>slot&1 == 0 {
				from = s.columns[k.index].at(w.count(k))
			}
			k.assign(e.entry.Component(k.stored), from)
		}
	}
}

// tally counts the components of one kind.
type tally struct {
	kind *kind
	n    int
}

// count adds one to the tally of k, and returns what it was before.
func (w *World) count(k *kind) int {
	w.counts = reaching(w.counts, k.index)
	t := &w.counts[k.index]
	t.kind, t.n = k, t.n+1
	return t.n - 1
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
