package physics

import (
	"math"
	"slices"
)

// Move advances every body by its velocity over dt seconds: along x, then along y.
// Props go before all. Then, on each axis, the kinematic solids go first and push what they meet, then the dynamic bodies follow.
func (side) Move(s *Space, dt float64) {
	s.dt = dt
	actors := s.stirring()
	for i := range actors {
		a := &actors[i]
		a.start, a.Vel = a.Pos, Vec{Still(a.Vel.X), Still(a.Vel.Y)}
		a.BlockedX, a.BlockedY = Neither, Neither
		s.moved(a.Body)
	}
	s.shareVelocity()
	if s.rigged {
		s.moveProps()
	}
	s.listMovers()
	for ax := horizontal; ax <= vertical; ax++ {
		for _, rank := range s.ranks[:3] {
			for _, a := range rank {
				s.advance(a, ax)
			}
		}
	}
	s.moveRest()
	if s.rigged {
		s.seeOff()
	}
}

// listMovers puts the actors that may move in their order. Characters go before the other dynamic ones wherever they are
// listed, as a player who comes into a room is listed last.
func (s *Space) listMovers() {
	const kinematic, static, character, dynamic = 0, 1, 2, 3
	ranks, actors := &s.ranks, s.stirring()
	for rank := range ranks {
		ranks[rank] = ranks[rank][:0]
	}
	for i := range actors {
		a, rank := &actors[i], dynamic
		switch {
		case a.pinned():
			continue
		case a.Type == Kinematic:
			rank = kinematic
		case a.Type == Static:
			rank = static
		case a.Character:
			rank = character
		}
		ranks[rank] = append(ranks[rank], a)
	}
	ranks[character] = append(ranks[character], ranks[dynamic]...)
	s.pushable = ranks[character]
}

// moveRest moves the bodies that aren't actors.
func (s *Space) moveRest() {
	for _, i := range slices.Backward(s.moveOnLanes()) {
		b := s.bodies[i]
		b.BlockedX, b.BlockedY = Neither, Neither
		d := b.Vel.Scale(s.dt)
		switch {
		case b.Type == Static:
			s.moveAlone(b, b.ownVelocity().Scale(s.dt))
		// Solid bodies have moved since the lane was sensed.
		case d.Y == 0 && b.OnOpenFloor(math.Abs(d.X)) && (b.Mask&s.solids == 0 || s.noSolidsNear(b, d.X)), !b.collides():
			b.Pos = b.Pos.Add(d)
		default:
			s.moveAlone(b, d)
		}
	}
}

// moveOnLanes moves the bodies that nothing can stop within their lanes. It returns the places of the rest that
// moveRest must move, last first.
func (s *Space) moveOnLanes() []int32 {
	bodies, dt, solids, rest, n := s.bodies, s.dt, s.solids, s.spareList(), 0
	for i := len(bodies) - 1; i >= 0; i-- {
		b := bodies[i]
		if b.slot != 0 || b.Off || b.Type == Static && b.pinned() {
			continue
		}
		step, room := float64(b.Vel.X*dt), float64(b.room)
		if b.Type == Kinematic && b.Vel.Y == 0 && step < room && -step < room && b.Mask&solids == 0 && b.unmoved() {
			b.BlockedX, b.BlockedY, b.Pos.X = Neither, Neither, b.Pos.X+step
		} else if !b.pinned() {
			rest[n] = int32(i)
			n++
		}
	}
	return rest[:n]
}

// advance moves one actor along ax, once. What carries it and what is in front of it move first.
func (s *Space) advance(a *actor, ax axis) {
	if a.moved[ax] || a.pinned() || a.Off {
		return
	}
	a.moved[ax] = true
	*a.impact.on(ax) = a.Vel.along(ax)
	d := float64(a.ownVelocity().along(ax) * s.dt)
	if d == 0 && a.ground == 0 {
		return
	}
	if ground := s.carrier(a.Body); ground != nil {
		s.advance(ground, ax)
		d += s.carried(a.Body, ground, ax)
	}
	pos := a.Pos.on(ax)
	// A shove has already taken it part of the way.
	if shoved := *pos - *a.start.on(ax); SideOf(shoved) == SideOf(d) && (ax == horizontal || a.Up().Times(d) > 0 && !a.Standing()) {
		d = SideOf(d).Times(max(SideOf(d).Times(d-shoved), 0))
	}
	from, goal := a.Pos, *pos+d
	h := s.mover().travel(a.Body, ax, d)
	for h.Body != nil && !h.Body.pinned() && !h.Body.Off && !s.actors[h.Body.slot-1].moved[ax] {
		s.advance(&s.actors[h.Body.slot-1], ax)
		h = s.mover().travel(a.Body, ax, goal-*pos)
	}
	if h.OK {
		s.stop(a.Body, ax, SideOf(d), h)
	}
	if a.Type != Dynamic && s.mayShove(a, from) {
		s.shoveFrom(a, from)
	}
}

// mayShove reports whether a dynamic body may be on the path that the solid k took from from.
func (s *Space) mayShove(k *actor, from Vec) bool {
	const few = 4
	reach := k.halfWidth() + math.Abs(k.Pos.X-from.X) + skin
	return len(s.pushable) > few || slices.ContainsFunc(s.pushable, func(a *actor) bool {
		return math.Abs(a.Pos.X-k.Pos.X) < reach+a.halfWidth()
	})
}

// shoveFrom clears the path that the solid k took from from: across, and then up or down a slope.
func (s *Space) shoveFrom(k *actor, from Vec) {
	to := k.Pos
	k.Pos.Y = from.Y
	s.shove(k, horizontal, k.boxAt(from))
	corner := k.Box()
	k.Pos = to
	s.shove(k, vertical, corner)
}

func (s mover) travel(b *Body, ax axis, d float64) Hit {
	switch {
	case d != 0 && b.ground == 0 && s.goesFreely(b, ax, d):
		if ax == horizontal {
			b.Pos.X += b.Pos.X + d - b.Pos.X // as slide rounds it
		} else {
			b.Pos.Y += d
		}
		s.moved(b)
		return Hit{}
	case s.hasProps && ax == horizontal:
		return s.tread(b, d)
	case d == 0:
		return Hit{}
	case s.hasProps && b.Up().Times(d) < 0:
		return s.descend(b, d)
	case ax == horizontal:
		return s.walk(b, d)
	}
	return s.step(b, ax, d)
}

// goesFreely is a quick way to learn that nothing stops or turns b as it moves by d along ax. It may miss that.
func (s *Space) goesFreely(b *Body, ax axis, d float64) bool {
	switch {
	case s.grid.hasSlopes && (b.Grounded || b.Solid && b.Type == Dynamic && !b.Character): // it follows them, or may have a skirt
		return false
	case !b.collides():
		return true
	case ax == horizontal:
		path := b.Box().swept(Vec{X: d})
		return s.grid.unwalled(path) && s.alone(b, path)
	}
	path := b.Box().swept(Vec{Y: d})
	return s.grid.isClear(path) && s.alone(b, path)
}

// stop records that h stopped b, and takes away its speed toward it.
func (s *Space) stop(b *Body, ax axis, dir Side, h Hit) {
	// Against a body that is giving way it keeps its speed, for the solver to share on the next tick.
	if o := h.Body; o != nil && b.Type == Dynamic && o.outline == nil {
		free := o.Type == Dynamic && *o.blocked(ax) != dir && (ax == horizontal || dir == b.Up() && dir == o.Up())
		if free || o.Type == Kinematic && ax == horizontal && SideOf(o.Vel.X) == dir {
			return
		}
	}
	*b.blocked(ax) = dir
	if speed := b.Vel.on(ax); SideOf(*speed) == dir {
		*speed = 0
	}
}

func (b *Body) blocked(ax axis) *Side {
	if ax == horizontal {
		return &b.BlockedX
	}
	return &b.BlockedY
}

// moveAlone moves a body that affects no other, such as a walker, a bullet or a spring on a platform.
func (s *Space) moveAlone(b *Body, d Vec) {
	if !b.Grounded && b.ground == 0 && b.Mask&s.solids == 0 && s.grid.isClear(b.Box().swept(d)) {
		b.Pos = b.Pos.Add(d)
		return
	}
	ground := s.carrier(b)
	if ground != nil {
		s.ignoring(ground.Body).travel(b, vertical, b.Up().Higher(ground.Pos.Y-ground.start.Y, 0))
		d.X += s.carried(b, ground, horizontal)
	}
	if h := s.mover().travel(b, horizontal, d.X); h.OK {
		s.stop(b, horizontal, SideOf(d.X), h)
	}
	if ground != nil {
		rise := s.carried(b, ground, vertical)
		if ground.outline == nil { // only a prop, which tilts, can lift it further than it has risen itself
			rise = (-b.Up()).Higher(rise, 0)
		}
		d.Y += rise
	}
	if h := s.mover().travel(b, vertical, d.Y); h.OK {
		s.stop(b, vertical, SideOf(d.Y), h)
	}
}
