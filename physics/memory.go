package physics

import (
	"reflect"
	"slices"

	"github.com/jakecoffman/cp/v2"
)

// memory is the impulses that held a prop at the end of a tick, for Chipmunk to start the next one from. Without them
// a stack creeps and falls. It is part of the prop's outline, so it never changes, and snapshots have it.
type memory struct {
	// step is the length of the steps that the impulses are for.
	step     float64
	contacts []keptContact
	pivots   []keptPivot
	feet     []keptFoot
}

type keptContact struct {
	with     contactKey
	hint     uint32
	contacts [cp.MAX_CONTACTS_PER_ARBITER]cp.Contact
}

// contactKey is the name of the other body, or 0 and the normal of a face.
type contactKey struct {
	name   uint64
	normal Vec
}

type keptPivot struct {
	at    Vec
	pivot cp.PivotJoint
}

type keptFoot struct {
	sole    sole
	impulse float64
}

// sole is one half of the underside of the guest with a name.
type sole struct {
	name uint64
	half int
}

var noMemory memory

// recall returns the memory of m, which is empty unless it is a prop that last took steps of this length.
func (m *member) recall(step float64) *memory {
	if m.prop == nil || m.outline.memory.step != step {
		return &noMemory
	}
	return &m.outline.memory
}

// keeper returns which of a pair remembers it, and the place of the other. That doesn't depend on which listed it.
func (p *pair) keeper() (m *member, other int) {
	if p.partner != nil && p.partner.prop != nil && p.partner.place < p.member.place {
		return p.partner, p.member.place
	}
	return p.member, p.place
}

func (e *engine) keyOf(p *pair) (*member, contactKey) {
	m, other := p.keeper()
	if other < 0 {
		return m, contactKey{normal: p.normal}
	}
	return m, contactKey{name: e.names.At(other)}
}

func (t *tie) keeper() *member {
	if m := t.ends[0]; m != nil && m.prop != nil || t.ends[1] == nil {
		return m
	}
	return t.ends[1]
}

// remind gives Chipmunk's arbiters the impulses that they last had. A step that solves nothing makes them, and their
// contacts are then overwritten in the space's buffer, from where the next step takes up the impulses.
func (e *engine) remind() {
	known := false
	for i := range e.pairs {
		p := &e.pairs[i]
		m, key := e.keyOf(p)
		kept := m.recall(e.step).contacts
		if n := slices.IndexFunc(kept, func(k keptContact) bool { return k.with == key }); n >= 0 {
			p.kept, p.hint, known = &kept[n], kept[n].hint, true
		}
	}
	if known {
		waiting := e.constraints
		e.reminding, e.constraints, e.space.Iterations = true, nil, 0
		e.space.Step(cpStep)
		e.reminding, e.constraints = false, waiting
	}
}

// pivot returns the constraint that pins a joint, with the impulse that it last had.
func (e *engine) pivot(t *tie, held, other *cp.Body, at, anchor cp.Vector) *cp.Constraint {
	c := cp.NewPivotJoint2(other, held, anchor, at)
	t.pivot = c.Class.(*cp.PivotJoint)
	kept := t.keeper().recall(e.step).pivots
	if n := slices.IndexFunc(kept, func(k keptPivot) bool { return k.at == t.At }); n >= 0 {
		*t.pivot = kept[n].pivot
		t.pivot.Constraint, t.pivot.AnchorA, t.pivot.AnchorB = c, anchor, at
	}
	return c
}

// memorize gives the group's props, which have their new outlines, their memories.
func (r *rigging) memorize(snapped bool) {
	for i := range r.pairs {
		p := &r.pairs[i]
		if m, key := r.keyOf(p); p.arbiter != nil && m.prop != nil {
			kept := keptContact{with: key, hint: p.hint}
			copy(kept.contacts[:], p.contacts[:p.arbiter.Count()])
			m.outline.memory.contacts = append(m.outline.memory.contacts, kept)
		}
	}
	for _, t := range r.joints {
		// The strain that has just broken a joint would break the next.
		if m := t.keeper(); t.pivot != nil && m.prop != nil && !snapped {
			t.pivot.Constraint = nil
			m.outline.memory.pivots = append(m.outline.memory.pivots, keptPivot{t.At, *t.pivot})
		}
	}
	for _, m := range r.group {
		if m.prop != nil {
			m.outline.memory.step = r.step
		}
		for _, f := range m.feet {
			f.on.outline.memory.feet = append(f.on.outline.memory.feet, keptFoot{f.sole, f.impulse})
		}
	}
}

// Digest stands for the outline in a world's hash. Chipmunk's impulses are rounded, as its other results are.
func (o *outline) Digest() uint64 {
	sum := mix(0, o.at.X, o.at.Y, o.shift.X, o.shift.Y, o.angle, o.turned, o.spin, o.form.size.X, o.form.size.Y, o.memory.step)
	for i := range o.memory.contacts {
		kept := &o.memory.contacts[i]
		sum = mix(sum, float64(kept.with.name), kept.with.normal.X, kept.with.normal.Y)
		for n := range kept.contacts {
			point := reflect.ValueOf(&kept.contacts[n]).Elem()
			sum = mix(sum, grain(point.Field(normalImpulse).Float()), grain(point.Field(slidingImpulse).Float()))
		}
	}
	for i := range o.memory.pivots {
		impulse := reflect.ValueOf(&o.memory.pivots[i].pivot).Elem().Field(pivotImpulse)
		sum = mix(sum, grain(impulse.Field(0).Float()), grain(impulse.Field(1).Float()))
	}
	for _, f := range o.memory.feet {
		sum = mix(sum, float64(f.sole.name), float64(f.sole.half), grain(f.impulse))
	}
	return sum
}

// Chipmunk doesn't export the impulses that it keeps.
var (
	normalImpulse, slidingImpulse = fieldOf[cp.Contact]("jnAcc"), fieldOf[cp.Contact]("jtAcc")
	pivotImpulse                  = fieldOf[cp.PivotJoint]("jAcc")
)

func fieldOf[T any](name string) int {
	field, _ := reflect.TypeFor[T]().FieldByName(name)
	return field.Index[0]
}
