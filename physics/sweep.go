package physics

import "math"

// mover sweeps and moves bodies in a space.
type mover struct {
	*Space
	// ignored, unless nil, stops nothing. It is the body that pushes or carries.
	ignored *Body
}

func (s *Space) mover() mover { return mover{Space: s} }

func (s *Space) ignoring(b *Body) mover { return mover{s, b} }

// stops reports whether the actor a is an obstacle to b.
func (s mover) stops(a *actor, b *Body) bool {
	if a.Layer&b.Mask == 0 || a.Body == b || a.Body == s.ignored || a.crushed || a.akin(b) {
		return false
	}
	// What a solid shoves into a prop is taken out again when the move ends.
	if a.outline != nil {
		return a.isObstacle() && s.ignored == nil
	}
	if !a.isObstacle() {
		// A block can't pass through a boss that it would stop.
		return a.Type == Dynamic && b.Type == Dynamic && !b.Character && !a.intangible && b.Stops(a.Body)
	}
	pushesIt := b.Solid && b.Type != Dynamic && a.Type == Dynamic
	return !pushesIt && !a.mountedOn(b)
}

// sankPast reports whether a has gone down from over the feet of b in this tick. Platforms move first, so one that
// b is falling through would otherwise get under it again.
func (a *actor) sankPast(b *Body) bool {
	up := b.Up()
	return up.Times(a.Pos.Y-a.Prev.Y) < 0 && up.Times(b.boxAt(b.Prev).Edge(-up)) < up.Times(a.boxAt(a.Prev).Edge(up))-slack
}

// sweep finds the first thing that stops b if its box moves by d along ax.
// What the box is already inside doesn't stop it, so a badly placed body can walk out.
func (s mover) sweep(b *Body, box Box, ax axis, d float64) (best Hit) {
	dir := SideOf(d)
	if dir == Neither || b.Sensor {
		return Hit{}
	}
	if b.Mask&Terrain != 0 {
		if ax == horizontal {
			best = s.grid.sweepAcross(b, box, d)
		} else {
			best = s.grid.sweepAlong(b, box, d, !b.Dropping)
		}
	}
	if b.Mask&s.solids != 0 {
		best = s.sweepBodies(b, box, ax, d, best)
	}
	return best
}

// below finds the floor within depth of the feet of b.
func (s mover) below(b *Body, depth float64) Hit {
	return s.sweep(b, b.Box(), vertical, b.Up().Times(-depth))
}

// setDown puts the feet of b on a floor.
func (s *Space) setDown(b *Body, floor Hit) {
	b.setFace(vertical, -b.Up(), floor.Face)
	s.moved(b)
}

// sweepBodies returns the nearer of best and the first solid body in the way.
func (s mover) sweepBodies(b *Body, box Box, ax axis, d float64, best Hit) Hit {
	dir := SideOf(d)
	front, landing := box.face(ax, dir), ax == vertical && dir != b.Up()
	if ax == horizontal && b.slot != 0 {
		box = b.lowered(box, s.actors[b.slot-1].skirtToward(dir))
	}
	way := Vec{X: d}
	if ax == vertical {
		way = Vec{Y: d}
	}
	found := s.nearBody(b, box.swept(way))
	for _, i := range found {
		a := &s.actors[i]
		if !s.stops(a, b) || a.OneWay && (!landing || b.Dropping || a.sankPast(b)) {
			continue
		}
		if a.outline != nil {
			best = sweepProp(a.Body, box, b.Up(), ax, d, best)
			continue
		}
		other := a.Box()
		if ax == horizontal && b.Type == Dynamic {
			other = a.lowered(other, a.skirtToward(-dir))
		}
		face := other.face(ax, -dir)
		if gap := dir.Times(face - front); gap < -slack || gap > dir.Times(d) || box.shared(other, 1-ax) <= graze {
			continue
		}
		// Of two floors at one height, the one under the body's middle carries it.
		lead := dir.Times(best.Face - face)
		if !best.OK || lead > graze || lead >= -graze && landing && other.Min.X <= b.Pos.X && b.Pos.X < other.Max.X {
			best = Hit{OK: true, Face: face, Body: a.Body}
		}
	}
	s.release(found)
	return best
}

// step moves b by d along ax, or until it is flush. It returns what stopped it short.
func (s mover) step(b *Body, ax axis, d float64) Hit {
	goal := *b.Pos.on(ax) + d
	h := s.sweep(b, b.Box(), ax, d)
	if h.OK {
		b.setFace(ax, SideOf(d), h.Face)
	} else {
		*b.Pos.on(ax) = goal
	}
	s.moved(b)
	if math.Abs(goal-*b.Pos.on(ax)) <= graze {
		return Hit{}
	}
	return h
}

// slide is step, except that across it climbs the slopes that it meets, or ducks under them, at no cost in speed.
func (s mover) slide(b *Body, ax axis, d float64) Hit {
	if ax == vertical {
		return s.step(b, ax, d)
	}
	dir, goal := SideOf(d), b.Pos.X+d
	for {
		h := s.step(b, horizontal, goal-b.Pos.X)
		if !h.Slope {
			return h
		}
		if stop := s.follow(b, h, dir, dir.Times(goal-b.Pos.X)); stop.OK {
			return stop
		}
		if dir.Times(goal-b.Pos.X) <= graze {
			return Hit{}
		}
	}
}

// follow takes b along the slope that it has met, for up to distance or to the end of that tile: away from the face,
// and then across. It returns what stopped it, if it can go no further.
func (s mover) follow(b *Body, slope Hit, dir Side, distance float64) Hit {
	shape, from := &slopes[slope.tile], b.Pos
	grade := shape.grade()
	away := Right
	if shape.Ceiling {
		away = Left
	}
	wanted := min(float64(distance*grade), away.Times(slope.Box().Edge(away)-b.Box().Edge(-away)))
	if away == b.Up() {
		s.push(b, vertical, away.Times(wanted))
	} else {
		s.step(b, vertical, away.Times(wanted))
	}
	cleared := away.Times(b.Pos.Y - from.Y)
	// In a low, slanting tunnel it gets along by smaller steps.
	if cleared < wanted-graze && s.sweep(b, b.Box(), vertical, away.Times(slack)).Slope {
		if cleared > skin {
			wanted = cleared
		} else if s.leaveWedge(b, from.Add(Vec{dir.Times(wanted / grade), away.Times(wanted)}), away) {
			return Hit{}
		}
	}
	wall := s.step(b, horizontal, dir.Times(cleared/grade))
	if dir.Times(b.Pos.X-from.X) >= (wanted-graze)/grade && b.Pos.X != from.X {
		return Hit{}
	}
	s.step(b, vertical, from.Y-b.Pos.Y)
	if wall.OK && !wall.Slope {
		return wall
	}
	return slope
}

// leaveWedge moves b straight to a place along a slope, if it has room to spare there. Held between a sloping floor
// and a sloping ceiling, it can get there by neither axis alone.
func (s mover) leaveWedge(b *Body, to Vec, away Side) bool {
	const spare = 10 * slack
	d, box, there := to.Sub(b.Pos), b.Box(), b.boxAt(to)
	if !s.grid.IsOpen(there.swept(Vec{Y: away.Times(spare)})) || s.sweepBodies(b, box, horizontal, d.X, Hit{}).OK ||
		s.sweepBodies(b, box.Moved(Vec{X: d.X}), vertical, d.Y, Hit{}).OK {
		return false
	}
	b.Pos = to
	s.moved(b)
	return true
}

// walkStride is the most that a body walks at once among slopes, so that a fast one can't skip the start or end of one.
const walkStride = 0.5

// walk is slide across, except that a standing body also follows slopes down instead of hopping off them.
func (s mover) walk(b *Body, dx float64) Hit {
	if !s.grid.hasSlopes || dx == 0 {
		return s.slide(b, horizontal, dx)
	}
	if !b.Standing() {
		return s.fly(b, dx)
	}
	const mostStrides = 1024
	strides := min(cell(math.Abs(dx)/walkStride)+1, mostStrides)
	d := dx / float64(strides)
	for range strides {
		onSlope := s.below(b, slack).Slope
		h := s.slide(b, horizontal, d)
		if floor := s.below(b, math.Abs(d)+slack); floor.OK && (onSlope || floor.Slope) {
			s.setDown(b, floor)
		}
		if h.OK {
			return h
		}
	}
	return Hit{}
}

// fly is slide across, for a body in the air. A ceiling that turns it downward has stopped it, so that a shot ends there.
func (s mover) fly(b *Body, dx float64) Hit {
	height := b.Pos.Y
	h := s.slide(b, horizontal, dx)
	if up := b.Up(); up.Times(b.Pos.Y) < up.Times(height)-2*slack {
		s.stop(b, vertical, up, Hit{})
	}
	return h
}

// Shift moves b by d, along x and then along y, and stops it flush at whatever is in the way.
// It leaves the velocity alone, and reports whether b went the whole way.
func (s *Space) Shift(b *Body, d Vec) bool {
	across := s.mover().slide(b, horizontal, d.X)
	return !s.mover().step(b, vertical, d.Y).OK && !across.OK
}

// SweepX finds what would stop b if it stood at from and moved across by dx.
func (s *Space) SweepX(b *Body, from Vec, dx float64) Hit {
	return s.mover().sweep(b, b.boxAt(from), horizontal, dx)
}

// SweepY finds what would stop b if it stood at from and moved up by dy, or down if dy is negative.
func (s *Space) SweepY(b *Body, from Vec, dy float64) Hit {
	return s.mover().sweep(b, b.boxAt(from), vertical, dy)
}

// DropThrough sinks a standing body just under the one-way surface that holds it, and reports whether it could.
// Only that body is affected, so a block on the same surface stays.
func (s *Space) DropThrough(b *Body) bool {
	const depth = 0.01
	was := b.Dropping
	b.Dropping = true
	held := s.mover().below(b, depth).OK
	b.Dropping = was
	if held || !b.Standing() {
		return false
	}
	// It keeps a lift's downward speed, or the lift would pass under it again.
	down := -b.Up()
	b.Vel.Y = down.Higher(s.GroundVelocity(b).Y, 0)
	b.Pos.Y += down.Times(depth)
	b.Prev.Y = down.Higher(b.Prev.Y, b.Pos.Y)
	b.Grounded, b.ground = false, 0
	s.moved(b)
	return true
}
