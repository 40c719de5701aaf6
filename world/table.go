package world

import (
	"slices"
	"unsafe"
)

// table lists, in ID order, the entities that have some components on, with pointers to those components.
type table[Row any] struct {
	need     mask
	evenOff  bool
	row      func(*Entity) Row
	entities []*Entity
	rows     []Row
	// dropped and added are scratch space.
	dropped []int
	added   []*Entity
}

// shelf holds a world's tables that end with one component, whatever their types of row.
type shelf struct {
	// own is the table of that component alone, and evenOff that of all who have it. Either may be nil.
	own, evenOff unsafe.Pointer
	others       []shelved
}

type shelved struct {
	first, second *kind
	table         unsafe.Pointer
}

// updater keeps a table up to date.
type updater struct {
	need   mask
	update func([]change)
}

// evenOff, as a table's second component, asks for the entities that have the last one, whether on or off.
var evenOff = new(kind)

func (t *table[Row]) lists(l *layout) bool {
	return l != noLayout && (l.on.covers(&t.need) || t.evenOff && l.has.covers(&t.need))
}

func (t *table[Row]) search(id ID) (int, bool) {
	// IDs start at 1 and rise by at least that, which in a table of all entities leaves few places for one.
	all := t.entities
	low, high := 0, int(min(id, ID(len(all))))
	if high > 0 && all[high-1].ID >= id {
		low = high - 1 - int(min(all[high-1].ID-id, ID(high-1)))
		high--
	} else {
		low = high
	}
	for low < high {
		if middle := int(uint(low+high) / 2); all[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(all) && all[low].ID == id
}

// update applies changes, which are in ID order. It moves only the rows after the first that changed.
func (t *table[Row]) update(changes []change) {
	t.dropped, t.added = t.dropped[:0], t.added[:0]
	for _, ch := range changes {
		switch was, is := t.lists(ch.was), t.lists(ch.next); {
		case was && !is:
			i, _ := t.search(ch.entity.ID)
			t.dropped = append(t.dropped, i)
		case is && !was:
			t.added = append(t.added, ch.entity)
		}
	}
	if len(t.dropped) > 0 {
		t.entities, t.rows = without(t.entities, t.dropped), without(t.rows, t.dropped)
	}
	if len(t.added) > 0 {
		t.merge(t.added)
		clear(t.added)
	}
	if len(t.added) > MaxSpawned/8 {
		t.added = nil // a whole level's worth
	}
}

func (t *table[Row]) merge(added []*Entity) {
	old, total := len(t.rows)-1, len(t.rows)+len(added)
	t.entities, t.rows = slices.Grow(t.entities, len(added))[:total], slices.Grow(t.rows, len(added))[:total]
	for to, next := total-1, len(added)-1; next >= 0; to-- {
		if e := added[next]; old < 0 || t.entities[old].ID < e.ID {
			t.entities[to], t.rows[to] = e, t.row(e)
			next--
		} else {
			t.entities[to], t.rows[to] = t.entities[old], t.rows[old]
			old--
		}
	}
}

// without removes the items at some ascending indexes.
func without[T any](items []T, indexes []int) []T {
	kept := indexes[0]
	for n, i := range indexes {
		end := len(items)
		if n+1 < len(indexes) {
			end = indexes[n+1]
		}
		kept += copy(items[kept:], items[i+1:end])
	}
	clear(items[kept:])
	return items[:kept]
}

// findTable returns the world's table for two or three components, or nil if it has none yet.
func (w *World) findTable(first, second, last *kind) unsafe.Pointer {
	for _, s := range w.shelves[uint8(last.index)].others {
		if s.first == first && s.second == second {
			return s.table
		}
	}
	return nil
}

func addTable[Row any](w *World, first, second, last *kind, row func(*Entity) Row) *table[Row] {
	t := &table[Row]{row: row, evenOff: second == evenOff}
	for _, k := range [...]*kind{first, second, last} {
		if k != nil && k != evenOff {
			t.need.set(k.index, true)
		}
	}
	t.merge(slices.DeleteFunc(slices.Clone(w.Entities()), func(e *Entity) bool { return !t.lists(e.layout) }))
	w.tables = append(w.tables, updater{t.need, t.update})
	switch s := &w.shelves[last.index]; {
	case first != nil:
		s.others = append(s.others, shelved{first, second, unsafe.Pointer(t)})
	case t.evenOff:
		s.evenOff = unsafe.Pointer(t)
	default:
		s.own = unsafe.Pointer(t)
	}
	return t
}

// reaching returns items, padded so that i is an index of it.
func reaching[T any](items []T, i int) []T {
	if i < len(items) {
		return items
	}
	return append(items, make([]T, i+1-len(items))...)
}
