package physics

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
	with   contactKey
	hint   uint32
	points pointImpulses
}

// contactKey is the name of the other body, or 0 and the normal of a face.
type contactKey struct {
	name   uint64
	normal Vec
}

type keptPivot struct {
	at, impulse Vec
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

// recallContact returns how a pair touched at the end of the last tick, or nil.
func (e *engine) recallContact(p *pair) *keptContact {
	m, key := e.keyOf(p)
	kept := m.recall(e.step).contacts
	for i := range kept {
		if kept[i].with == key {
			return &kept[i]
		}
	}
	return nil
}

// recallPivot returns the impulse that last pinned a joint.
func (e *engine) recallPivot(t *tie) Vec {
	for _, kept := range t.keeper().recall(e.step).pivots {
		if kept.at == t.At {
			return kept.impulse
		}
	}
	return Vec{}
}

// memorize gives the group's props, which have their new outlines, their memories.
func (r *rigging) memorize(snapped bool) {
	for i := range r.pairs {
		p := &r.pairs[i]
		if !p.touching {
			continue
		}
		if m, key := r.keyOf(p); m.prop != nil {
			kept := keptContact{key, *foundHint.in(&p.collision.found), p.collision.impulses()}
			m.outline.memory.contacts = append(m.outline.memory.contacts, kept)
		}
	}
	for _, t := range r.joints {
		// The strain that has just broken a joint would break the next.
		if m := t.keeper(); t.hinge != nil && m.prop != nil && !snapped {
			m.outline.memory.pivots = append(m.outline.memory.pivots, keptPivot{t.At, t.hinge.impulse})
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
		for _, point := range kept.points {
			sum = mix(sum, grain(point.normal), grain(point.sliding))
		}
	}
	for _, kept := range o.memory.pivots {
		sum = mix(sum, grain(kept.impulse.X), grain(kept.impulse.Y))
	}
	for _, f := range o.memory.feet {
		sum = mix(sum, float64(f.sole.name), float64(f.sole.half), grain(f.impulse))
	}
	return sum
}
