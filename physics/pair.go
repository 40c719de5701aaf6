package physics

import (
	"math"
	"slices"
)

// leastImpact is the closing speed below which a contact is a rest or a push, and no impact.
const leastImpact = 3

// pair is a member and something that it may touch in this tick.
type pair struct {
	member *member
	proxy  *standIn
	// other is nil for a face of the tiles, and partner is nil unless it is a member too.
	other   *Body
	partner *member
	place   int
	// normal and edge, unless normal is zero, are those of the face that the other stands for.
	normal, edge     Vec
	oneWay           bool
	friction, bounce float64
	// carry is how fast the other's surface moves along x, in units a step.
	carry float64

	// collision is nil until their boxes meet, and so is kept, which is how they touched in the last tick.
	collision *collision
	kept      *keptContact
	// touching is for this step. way then points from the other to the member.
	touching       bool
	way, point     Vec
	depth, closing float64
	impact         impact
}

// accepts reports whether a contact that Chipmunk has found is a real one, and takes note of it.
func (p *pair) accepts(step float64) bool {
	const (
		// A face takes the contacts at its ends too, up to this cosine of the angle to its normal.
		widest = 0.35
		// No step goes further than this, so anything deeper came from behind.
		deepest = 0.5
	)
	c, own := p.collision, p.member.proxy
	normal := Vec(*foundNormal.in(&c.found))
	p.way, p.point, p.depth, p.closing = normal, Vec{}, 0, math.Inf(-1)
	if c.first == own {
		p.way = normal.Scale(-1)
	}
	for i := range c.count {
		point := Vec(*firstArm.in(&c.points[i]))
		p.point = p.point.Add(point.Scale(1 / float64(c.count)))
		p.depth = higher(p.depth, point.Sub(Vec(*secondArm.in(&c.points[i]))).dot(normal))
		p.closing = higher(p.closing, p.proxy.speedAt(point).Sub(own.speedAt(point)).dot(p.way)/step)
	}
	ahead := own.centre().Sub(p.edge).dot(p.normal)
	a, b := &own.box, &p.proxy.box
	switch {
	// Where two corners meet exactly, Chipmunk can take a diagonal for the face, and find a depth that their boxes rule out.
	case p.depth > lower(lower(a.Max.X-b.Min.X, b.Max.X-a.Min.X), lower(a.Max.Y-b.Min.Y, b.Max.Y-a.Min.Y))+padding:
		return false
	case p.oneWay && !p.landsOn():
		return false
	case p.normal != Vec{} && (p.way.dot(p.normal) < widest || ahead < -deepest):
		return false
	}
	// What lands on a tilt that it can stand on doesn't glance off.
	if p.partner != nil && p.partner.prop == nil && p.partner.Up().Times(p.way.Y) <= -leastFloor {
		p.way = p.partner.Upright(Vec{Y: -1})
	}
	return true
}

// misalign moves an immovable shape by a speck if the centre of a disc is exactly in line with one of its corners.
// Chipmunk would take the disc to be at that side of it, and let it fall through the corner.
func (p *pair) misalign() {
	if p.partner != nil || p.member.prop == nil || !p.member.outline.round() || p.proxy.corners.round() {
		return
	}
	at, shape := p.proxy.centre(), &p.proxy.corners
	centre := p.member.proxy.centre().Sub(at)
	if slices.ContainsFunc(shape.corners[:shape.count], func(corner Vec) bool { return corner.X == centre.X || corner.Y == centre.Y }) {
		p.proxy.put(at.Add(Vec{graze, graze}), 0)
	}
}

// landsOn reports whether a contact with a one-way floor comes from above, as what lands has it.
func (p *pair) landsOn() bool {
	const steepest, deepest, rising = 0.5, 0.3, -1
	up := p.member.Up().Times(p.way.Y)
	if p.partner != nil && p.member.OneWay {
		up = p.partner.Up().Times(-p.way.Y)
	}
	return up > steepest && p.depth < deepest && p.closing > rising
}

// settle notes what a step's contact has done.
func (p *pair) settle(step float64) {
	const level = 0.98 // flatter than the gentlest slope of the tiles
	impulse := p.collision.impulse() / step
	m := p.member
	up := m.Up().Times(p.way.Y)
	m.supported = m.supported || up >= leastFloor
	m.rolling = m.rolling || up > level
	if o := p.partner; o != nil && impulse > 0 {
		up = o.Up().Times(-p.way.Y)
		o.supported = o.supported || up >= leastFloor
		o.rolling = o.rolling || up > level
		o.struck[horizontal] = o.struck[horizontal] || math.Abs(p.way.X) > 0.1
		o.struck[vertical] = o.struck[vertical] || up < -0.1
	}
	if p.closing < leastImpact || impulse == 0 {
		return
	}
	p.impact.Impulse += impulse
	if p.closing > p.impact.Speed {
		p.impact.Point, p.impact.Normal, p.impact.Speed = p.point, p.way, p.closing
	}
}

// jostles reports whether the prop p and another body collide.
func jostles(p, other *Body) bool {
	if p == other || p.akin(other) || p.Sensor || p.intangible || other.Sensor || other.Off || other.intangible || other.mountedOn(p) {
		return false
	}
	notices, noticed := p.Mask&other.Layer != 0, other.Mask&p.Layer != 0
	switch {
	case other.Solid:
		return notices || noticed && p.Solid && other.Type == Dynamic
	case other.outline != nil || other.Type == Dynamic:
		return noticed && p.Solid
	}
	return notices && noticed && p.Solid
}

// propTouch reports whether two bodies, of which at least one is a prop, have touched in this tick. The normal is
// that of the side of b on which they did.
func propTouch(a, b *Body) (normal Vec, ok bool) {
	if a.mountedOn(b) || b.mountedOn(a) { // or a spring would throw its own raft
		return Vec{}, false
	}
	const near, stride = 0.02, 0.25
	if !a.path().Grown(near).Overlaps(b.path()) {
		return Vec{}, false
	}
	own, other := a.touchFigure(), b.touchFigure()
	gap, way := own.gapTo(&other)
	if a.Sensor || b.Sensor || !a.Solid || !b.Solid {
		back := a.Prev.Sub(a.Pos).Sub(b.Prev.Sub(b.Pos))
		strides := min(cell(back.Len()/stride), 32)
		for i := 1; i <= strides && gap > near; i++ {
			earlier := own.moved(back.Scale(float64(i) / float64(strides+1)))
			gap, way = earlier.gapTo(&other)
		}
	}
	if math.Abs(way.X) > math.Abs(way.Y) {
		normal.X = float64(SideOf(way.X))
	} else {
		normal.Y = float64(SideOf(way.Y))
	}
	return normal, gap <= near && bears(b, a, normal) && bears(a, b, normal.Scale(-1))
}

func (b *Body) touchFigure() figure {
	if b.Round && b.outline == nil {
		return figure{corners: [mostCorners]Vec{b.Centre()}, count: 1, radius: b.radius()}
	}
	return b.figure()
}
