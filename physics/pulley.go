package physics

// knot is how near to its wheel a pulley can draw an end.
const knot = 0.5

// paidOut returns the length of a pulley's rope that its ends need, at two points.
func (j *Joint) paidOut(own, other Vec) float64 {
	return own.Sub(j.Wheels[0]).Len() + float64(j.Ratio*other.Sub(j.Wheels[1]).Len())
}

// pulley is a rope over two wheels. An end that is within a knot of its wheel has jammed: it counts as being at the knot,
// and is pulled no further. So nothing is drawn through a wheel, where the rope would have no direction.
type pulley struct {
	ends                 [2]ropeEnd
	length               float64
	spare, mass, impulse float64
}

type ropeEnd struct {
	*standIn
	offset, wheel Vec
	share         float64
	// way is the growth of the rope for each unit that the end moves, and turn for each radian.
	way  Vec
	turn float64
}

func newPulley(j *Joint, held, other *standIn, at, anchor Vec) *pulley {
	return &pulley{length: j.Length, ends: [2]ropeEnd{
		{standIn: held, offset: at, wheel: j.Wheels[0], share: 1}, {standIn: other, offset: anchor, wheel: j.Wheels[1], share: j.Ratio},
	}}
}

func (p *pulley) PreStep(float64) {
	// mend is the share of any stretch that a step takes up. That adds energy, so it is gentle.
	const mend, fastestMend = 0.02, 0.01
	p.spare, p.mass, p.impulse = p.length, 0, 0
	give, stretch := 0.0, -p.length
	for i := range p.ends {
		end := &p.ends[i]
		point := end.pointAt(end.offset)
		rope := point.Sub(end.wheel)
		stretch += float64(end.share * max(rope.Len(), knot))
		// It pulls along the line that the step will end on, or an end that whirls round its wheel would stretch it.
		next := rope.Add(end.speedAt(point))
		if end.way, end.turn = (Vec{}), 0; next.Within(knot) {
			p.spare -= float64(end.share * knot)
			continue
		}
		end.way = next.unit().Scale(end.share)
		end.turn = point.Sub(end.centre()).cross(end.way)
		p.spare -= rope.dot(end.way)
		give += end.way.dot(end.way)/end.body.Mass() + end.turn*end.turn/end.body.Moment()
	}
	if stretch > 0 {
		p.spare += stretch - min(float64(stretch*mend), fastestMend)
	}
	if give > stillness {
		p.mass = 1 / give
	}
}

func (*pulley) ApplyCachedImpulse(float64) {}

func (p *pulley) ApplyImpulse(float64) {
	growth := -p.spare
	for i := range p.ends {
		end := &p.ends[i]
		growth += end.velocity.dot(end.way) + float64(*end.spin*end.turn)
	}
	total := higher(p.impulse+float64(growth*p.mass), 0) // a rope never pushes
	for i := range p.ends {
		end, pull := &p.ends[i], p.impulse-total
		*end.velocity = end.velocity.Add(end.way.Scale(pull * end.lightness))
		*end.spin += float64(end.turn * pull * end.nimbleness)
	}
	p.impulse = total
}

func (p *pulley) GetImpulse() float64 { return p.impulse }
