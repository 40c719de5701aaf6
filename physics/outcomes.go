package physics

import (
	"hash/maphash"
	"unsafe"
)

// A search plays the same ticks again and again, and the props that no character is at do the same in each. So its spaces keep
// what came of each such group, under a digest of everything that solving it reads.

// mostOutcomes bounds the props that a space keeps an outcome for, at about a kilobyte each.
const mostOutcomes = 1 << 15

type outcomes struct {
	known map[[2]uint64][]outcome
	count int
	// text is what is digested. terrains are those whose addresses are in any digest, which keeps others from taking them.
	text     []byte
	terrains map[terrain]bool
}

type terrain struct {
	base   *Grid
	around *surroundings
}

// outcome is how a solve left one prop.
type outcome struct {
	prop             Prop
	outline          *outline
	vel              Vec
	grounded, asleep bool
}

// The seeds decide only where an outcome is kept.
var outcomeSeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// KeepOutcomes makes a space quicker at ticks that it has played before. It changes no result.
func (side) KeepOutcomes(s *Space) {
	s.outcomes = &outcomes{known: map[[2]uint64][]outcome{}, terrains: map[terrain]bool{}}
}

// settleProps solves the group that has been gathered, unless it is known what comes of that.
func (s *Space) settleProps() {
	r, o := s.rig, s.outcomes
	if o != nil && o.count > mostOutcomes {
		side{}.KeepOutcomes(s)
		o = s.outcomes
	}
	if o == nil || !s.describeGroup() {
		s.solveProps()
		return
	}
	key := [2]uint64{maphash.Bytes(outcomeSeeds[0], o.text), maphash.Bytes(outcomeSeeds[1], o.text)}
	if known, ok := o.known[key]; ok {
		for i, m := range r.group {
			k := &known[i]
			*m.prop, m.outline, m.Pos, m.Size = k.prop, k.outline, k.outline.at, k.outline.size
			m.Vel, m.Grounded, m.asleep, m.proxy = k.vel, k.grounded, k.asleep, &solved
			s.actors[m.slot-1].start = m.Pos
			s.moved(m.Body)
		}
		r.pairs = r.pairs[:0]
		return
	}
	reports := func() int { return len(r.impacts) + len(r.broken) + len(r.fallen) + len(s.crushes) }
	before := reports()
	if s.solveProps(); reports() != before {
		return
	}
	known := make([]outcome, len(r.group))
	for i, m := range r.group {
		known[i] = outcome{*m.prop, m.outline, m.Vel, m.Grounded, m.asleep}
	}
	o.known[key], o.count = known, o.count+len(known)
	o.terrains[terrain{s.grid.overlay.base, s.grid.around}] = true
}

// solved stands in for a member whose outcome was known.
var solved standIn

// describeGroup writes out all that solving the group reads. It reports false for one that isn't worth keeping.
func (s *Space) describeGroup() bool {
	const mostEdits = 64
	r, o, g := s.rig, s.outcomes, s.grid
	if g.overlay == nil || len(g.overlay.edits) > mostEdits {
		return false
	}
	o.text = o.text[:0]
	write(o, &terrain{g.overlay.base, g.around})
	write(o, &[...]float64{s.dt, float64(len(r.group)), float64(len(r.pairs)), float64(len(r.joints))})
	writeAll(o, g.overlay.edits)
	for _, m := range r.group {
		if m.prop == nil {
			return false
		}
		body, shape := *m.Body, m.outline
		body.slot, body.outline = 0, nil
		write(o, &body)
		write(o, m.prop)
		write(o, shape.form)
		write(o, &shape.figure)
		write(o, &[...]Vec{shape.centre, shape.size, shape.turn, shape.at, shape.shift})
		write(o, &[...]float64{shape.angle, shape.turned, shape.spin, shape.memory.step, m.pace, float64(r.names.At(m.place))})
		writeAll(o, shape.memory.contacts)
		writeAll(o, shape.memory.pivots)
	}
	for i := range r.pairs {
		p := &r.pairs[i]
		write(o, &[...]uint64{r.names.At(p.member.place), r.names.At(p.place)})
		write(o, &p.oneWay)
		if !s.describeParty(p.other, p.partner) {
			return false
		}
	}
	for _, t := range r.joints {
		write(o, &t.Joint)
		write(o, new(t.number-r.joints[0].number))
		if !s.describeParty(t.held, t.ends[0]) || !s.describeParty(t.other, t.ends[1]) {
			return false
		}
	}
	return true
}

// describeParty writes out one side of a pair or a joint: a member, a body that nothing moves, or the level.
func (s *Space) describeParty(b *Body, m *member) bool {
	o := s.outcomes
	write(o, &[...]bool{m != nil, b != nil})
	switch {
	case m != nil:
		write(o, new(s.rig.names.At(m.place)))
	case b != nil:
		surface := s.rig.surfaceOf(b)
		write(o, &[...]Vec{b.Pos, b.Size, s.velocityOf(b), {surface.speed, surface.grip}})
		write(o, &[...]bool{surface.given, b.Solid, b.slot != 0})
		return b.outline == nil
	}
	return true
}

func write[T any](o *outcomes, value *T) {
	o.text = append(o.text, unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))...)
}

func writeAll[T any](o *outcomes, values []T) {
	write(o, new(len(values)))
	for i := range values {
		write(o, &values[i])
	}
}
