package world

type row2[A, B any] struct {
	a *A
	b *B
}

type row3[A, B, C any] struct {
	a *A
	b *B
	c *C
}

// Each calls f for every entity that has the component, in ID order. It is safe to spawn, despawn and
// turn components on and off meanwhile.
func (c *Component[T]) Each(w *World, f func(e *Entity, value *T)) {
	inline(func() {
		t := (*table[*T])(w.shelves[uint8(c.index)].own)
		if t == nil {
			t = c.newTable(w, nil)
		}
		if len(t.rows) > 0 {
			entities := t.entities[:len(t.rows)]
			for i, value := range t.rows {
				f(entities[i], value)
			}
		}
	})
}

// First returns the entity with the lowest ID that has the component, or nil.
func (c *Component[T]) First(w *World) (*Entity, *T) {
	if t := c.table(w); len(t.rows) > 0 {
		return t.entities[0], t.rows[0]
	}
	return nil, nil
}

// Count returns how many entities [Component.Each] visits.
func (c *Component[T]) Count(w *World) int { return len(c.table(w).rows) }

// EachEvenOff is [Component.Each], but also visits the entities that have the component turned off.
func (c *Component[T]) EachEvenOff(w *World, f func(e *Entity, value *T)) {
	inline(func() {
		t := (*table[*T])(w.shelves[uint8(c.index)].evenOff)
		if t == nil {
			t = c.newTable(w, evenOff)
		}
		if len(t.rows) > 0 {
			entities := t.entities[:len(t.rows)]
			for i, value := range t.rows {
				f(entities[i], value)
			}
		}
	})
}

// Each2 is [Component.Each] for the entities that have both of two components.
func Each2[A, B any](w *World, a *Component[A], b *Component[B], f func(*Entity, *A, *B)) {
	inline(func() {
		t := (*table[row2[A, B]])(w.findTable(&a.kind, nil, &b.kind))
		if t == nil {
			t = newTable2(w, a, b)
		}
		entities := t.entities[:len(t.rows)]
		for i, r := range t.rows {
			f(entities[i], r.a, r.b)
		}
	})
}

// Each3 is [Component.Each] for the entities that have all of three components.
func Each3[A, B, C any](w *World, a *Component[A], b *Component[B], c *Component[C], f func(*Entity, *A, *B, *C)) {
	inline(func() {
		t := (*table[row3[A, B, C]])(w.findTable(&a.kind, &b.kind, &c.kind))
		if t == nil {
			t = newTable3(w, a, b, c)
		}
		entities := t.entities[:len(t.rows)]
		for i, r := range t.rows {
			f(entities[i], r.a, r.b, r.c)
		}
	})
}

// inline calls f. The compiler inlines a much larger function literal than a named function, so a loop that is
// written in one becomes a part of the system that asks for it, with no call for each entity.
func inline(f func()) { f() }

func (c *Component[T]) table(w *World) (t *table[*T]) {
	inlineLookup(func() {
		if t = (*table[*T])(w.shelves[uint8(c.index)].own); t == nil {
			t = c.newTable(w, nil)
		}
	})
	return t
}

// inlineLookup is inline for what such a loop may call, as no function is inlined within itself.
func inlineLookup(f func()) { f() }

// newTable makes the table of those that have c on or, if second is evenOff, have it at all.
func (c *Component[T]) newTable(w *World, second *kind) *table[*T] {
	return addTable(w, nil, second, &c.kind, c.GetEvenOff)
}

func newTable2[A, B any](w *World, a *Component[A], b *Component[B]) *table[row2[A, B]] {
	return addTable(w, &a.kind, nil, &b.kind, func(e *Entity) row2[A, B] { return row2[A, B]{a.Get(e), b.Get(e)} })
}

func newTable3[A, B, C any](w *World, a *Component[A], b *Component[B], c *Component[C]) *table[row3[A, B, C]] {
	return addTable(w, &a.kind, &b.kind, &c.kind, func(e *Entity) row3[A, B, C] {
		return row3[A, B, C]{a.Get(e), b.Get(e), c.Get(e)}
	})
}
