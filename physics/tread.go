package physics

import "math"

const (
	// leastFloor is the least that a prop's normal points up, where a body can stand on it: about 53° of tilt.
	leastFloor, steepestGrade = 0.6, 1.34
	// stepHeight is how high a step a body takes onto a prop, or off one.
	stepHeight = 0.55
)

func (b *Body) stepHeight() float64 { return min(stepHeight, b.Size.Y/3) }

// faceToward returns where the side of the prop b that looks toward dir meets a box that comes along ax.
func (b *Body) faceToward(box Box, ax axis, dir Side) (face float64, normal Vec, ok bool) {
	point, normal, ok := b.pointToward(box, ax, dir)
	return *point.on(ax), normal, ok
}

func (b *Body) pointToward(box Box, ax axis, dir Side) (point, normal Vec, ok bool) {
	origin := *b.Pos.on(1 - ax)
	point, normal, ok = b.outline.furthest(ax, dir, *box.Min.on(1 - ax)-origin+graze, *box.Max.on(1 - ax)-origin-graze)
	return point.Add(b.Pos), normal, ok
}

// sweepProp returns the nearer of best and the prop, for a box that moves by d along ax.
func sweepProp(prop *Body, box Box, up Side, ax axis, d float64, best Hit) Hit {
	dir := SideOf(d)
	front := box.face(ax, dir)
	face, normal, ok := prop.faceToward(box, ax, -dir)
	gap, level := dir.Times(face-front), up.Times(normal.Y)
	// Props move first, so one may have come a little way into the box. It still stops it.
	deepest := min(prop.outline.travel(), box.shared(box, ax)/2) + slack
	if !ok || gap > dir.Times(d) || gap < -deepest || gap < -slack && prop.OneWay && level < leastFloor {
		return best
	}
	if gap < 0 {
		face = front
	}
	if best.OK && dir.Times(best.Face-face) <= graze {
		return best
	}
	h := Hit{OK: true, Face: face, Body: prop, gentle: level >= leastFloor}
	if level > 0 && !h.gentle {
		h.downhill = SideOf(normal.X)
	}
	return h
}

// propUnder returns the prop that b stands on, or nil.
func (s *Space) propUnder(b *Body) *Body {
	if ground := s.carrier(b); ground != nil && ground.outline != nil {
		return ground.Body
	}
	return nil
}

// armOf returns the way from the centre of a prop to the point on it that rider stands on, where that centre is given.
func armOf(prop, rider *Body, centre Vec) Vec {
	o := prop.outline
	if o.round() {
		box := rider.Box()
		x := min(max(centre.X, box.Min.X), box.Max.X)
		return Vec{x, rider.Feet().Y}.Sub(centre)
	}
	point, _, ok := prop.pointToward(rider.Box(), vertical, rider.Up())
	if !ok {
		return rider.Feet().Sub(centre)
	}
	return Vec{point.X, rider.Feet().Y}.Sub(centre)
}

// velocityUnder returns how fast the point of a prop moves that rider stands on.
func velocityUnder(prop, rider *Body) Vec {
	return prop.Vel.Add(armOf(prop, rider, prop.centreOfMass()).across().Scale(prop.outline.spin))
}

// carriedBy returns how far across the point of a prop that rider stood on has gone in this tick.
func carriedBy(prop, rider *Body) float64 {
	o := prop.outline
	if o.turned == 0 {
		return o.shift.X
	}
	arm := armOf(prop, rider, prop.centreOfMass().Sub(o.shift))
	return o.shift.X + arm.Turned(o.turned).X - arm.X
}

// surface lifts a standing body onto the props that have risen under its feet.
func (s mover) surface(b *Body) {
	box, lift := b.Box(), 0.0
	found := s.nearBody(b, box)
	s.release(found)
	for _, i := range found {
		a := &s.actors[i]
		if a.outline == nil || !s.stops(a, b) {
			continue
		}
		top, _, ok := a.faceToward(box, vertical, b.Up())
		mine := b.ground == i+1
		if rise := b.Above(top); ok && (rise <= b.stepHeight() && !a.OneWay || mine && rise <= float64(3*a.outline.travel())) {
			lift = max(lift, rise)
		}
	}
	if lift > 0 {
		s.ignoring(s.propUnder(b)).push(b, vertical, b.Up().Times(lift))
	}
}

// tread is walk, in a level with props. It also takes the body up and down their tilts, and over small steps.
func (s mover) tread(b *Body, dx float64) Hit {
	under := s.propUnder(b)
	if under != nil {
		s.surface(b)
	}
	goal := b.Pos.X + dx
	var h Hit
	if dx != 0 {
		h = s.walk(b, dx)
	}
	if atProp := h.Body != nil && h.Body.outline != nil; atProp && (b.Standing() || h.gentle) || h.OK && under != nil {
		h = s.stepUp(b, goal, h)
	}
	if under != nil {
		drop := float64(math.Abs(dx)*steepestGrade) + float64(2*under.outline.travel()) + slack
		if floor := s.below(b, drop); floor.OK {
			s.setDown(b, floor)
		}
	}
	return h
}

// stepUp tries to take b on to goal over what has stopped it. It returns what stops it then.
func (s mover) stepUp(b *Body, goal float64, stop Hit) Hit {
	from, height := b.Pos, b.stepHeight()
	if stop.gentle {
		height = max(height, float64(math.Abs(goal-from.X)*steepestGrade))
	}
	s.step(b, vertical, b.Up().Times(height))
	h := s.step(b, horizontal, goal-from.X)
	floor := s.step(b, vertical, from.Y-b.Pos.Y)
	if math.Abs(b.Pos.X-from.X) > slack && floor.downhill == Neither {
		return h
	}
	b.Pos = from
	return stop
}

// slipsOff reports whether a floor is too steep a part of a prop for b, which has room to slide down it.
func (s mover) slipsOff(b *Body, floor Hit) bool {
	const room = 0.02
	return floor.downhill != Neither && !s.sweep(b, b.Box(), horizontal, floor.downhill.Times(room)).OK
}

// descend is a step down, except that b slides off the steep parts of props.
func (s mover) descend(b *Body, d float64) Hit {
	const mostSlides = 4
	goal := b.Pos.Y + d
	h := s.step(b, vertical, d)
	for n := 0; n < mostSlides && h.OK && s.slipsOff(b, h); n++ {
		lower := b.Box().Moved(Vec{Y: goal - b.Pos.Y})
		face, _, _ := h.Body.faceToward(lower, horizontal, h.downhill)
		aside := h.downhill.Times(face - lower.face(horizontal, -h.downhill))
		s.step(b, horizontal, h.downhill.Times(min(max(aside, 0), b.Up().Times(b.Pos.Y-goal))+slack))
		h = s.step(b, vertical, goal-b.Pos.Y)
	}
	return h
}
