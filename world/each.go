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
	t := c.table(w)
	for i, value := range t.rows {
		f(t.entities[i], value)
	}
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
	t := findTable[*T](w, nil, evenOff, &c.kind)
	if t == nil {
		t = addTable(w, nil, evenOff, &c.kind, c.GetEvenOff)
	}
	for i, value := range t.rows {
		f(t.entities[i], value)
	}
}

// Each2 is [Component.Each] for the entities that have both of two components.
func Each2[A, B any](w *World, a *Component[A], b *Component[B], f func(*Entity, *A, *B)) {
	inline(func() {
		t := table2(w, a, b)
		entities := t.entities[:len(t.rows)]
		for i, r := range t.rows {
			f(entities[i], r.a, r.b)
		}
	})
}

// Each3 is [Component.Each] for the entities that have all of three components.
func Each3[A, B, C any](w *World, a *Component[A], b *Component[B], c *Component[C], f func(*Entity, *A, *B, *C)) {
	inline(func() {
		t := table3(w, a, b, c)
		entities := t.entities[:len(t.rows)]
		for i, r := range t.rows {
			f(entities[i], r.a, r.b, r.c)
		}
	})
}

// inline calls f. The compiler inlines a much larger function literal than a named function, so a loop that is
// written in one becomes a part of the system that asks for it, with no call for each entity.
func inline(f func()) { f() }

func (c *Component[T]) table(w *World) *table[*T] {
	if t := findTable[*T](w, nil, nil, &c.kind); t != nil {
		return t
	}
	return addTable(w, nil, nil, &c.kind, c.Get)
}

func table2[A, B any](w *World, a *Component[A], b *Component[B]) *table[row2[A, B]] {
	if t := findTable[row2[A, B]](w, &a.kind, nil, &b.kind); t != nil {
		return t
	}
	return addTable(w, &a.kind, nil, &b.kind, func(e *Entity) row2[A, B] { return row2[A, B]{a.Get(e), b.Get(e)} })
}

func table3[A, B, C any](w *World, a *Component[A], b *Component[B], c *Component[C]) *table[row3[A, B, C]] {
	if t := findTable[row3[A, B, C]](w, &a.kind, &b.kind, &c.kind); t != nil {
		return t
	}
	return addTable(w, &a.kind, &b.kind, &c.kind, func(e *Entity) row3[A, B, C] {
		return row3[A, B, C]{a.Get(e), b.Get(e), c.Get(e)}
	})
}
