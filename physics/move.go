package physics

import (
	"math"
	"slices"
)

// Move advances every body by its velocity over dt seconds: along x, then along y.
// Props go before all. Then, on each axis, the kinematic solids go first and push what they meet, then the dynamic bodies follow.
// It returns those that were crushed.
func (side) Move(s *Space, dt float64) []crush {
	s.dt = dt
	s.listMovers()
	s.shareVelocity()
	if s.rigged {
		s.moveProps()
	}
	for ax := horizontal; ax <= vertical; ax++ {
		for _, i := range s.movers {
			if a := &s.actors[i]; !a.moved[ax&1] {
				s.advance(a, ax)
			}
		}
	}
	s.moveRest()
	if s.rigged {
		s.seeOff()
	}
	return s.crushes
}

// listMovers readies the actors for a move, and puts those that may move in their order: the kinematic, the static, and then
// the dynamic. Characters lead those wherever they are listed, as a player who comes into a room is listed last.
func (s *Space) listMovers() {
	actors, n, riders := s.actors, 0, false
	movers, pushable := slices.Grow(s.movers[:0], len(actors))[:len(actors)], s.pushable[:0]
	for i := s.sleepers; i < len(actors); i++ {
		a := &actors[i]
		b := a.Body
		a.start, b.BlockedX, b.BlockedY = b.Pos, Neither, Neither
		still := b.Vel.isZero()
		if !still {
			b.Vel = Vec{Still(b.Vel.X), Still(b.Vel.Y)}
		}
		switch {
		case b.outline != nil:
		case b.Type == Dynamic:
			pushable = append(pushable, int32(i))
		case b.Type == Static:
			riders = riders || !b.pinned()
		case b.ground != 0 || s.rigged:
			movers[n], n = int32(i), n+1
		case still:
			a.moved = [...]bool{true, true}
		default:
			a.moved, movers[n], n = [...]bool{b.Vel.X == 0, b.Vel.Y == 0}, int32(i), n+1
		}
	}
	for i := s.sleepers; i < len(actors) && (riders || s.indexed > 0); i++ {
		if s.moved(actors[i].Body); actors[i].Type == Static && !actors[i].pinned() {
			movers[n], n = int32(i), n+1
		}
	}
	characters := n
	for _, i := range pushable {
		if movers[n], n = i, n+1; actors[i].Character {
			for k := n - 1; k > characters; k-- {
				movers[k], movers[k-1] = movers[k-1], i
			}
			characters++
		}
	}
	s.movers, s.pushable = movers[:n], pushable
}

// moveRest moves the bodies that aren't actors.
func (s *Space) moveRest() {
	rest := s.moveOnLanes()
	for n := len(rest) - 1; n >= 0; n-- {
		b := s.bodies[rest[n]]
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

// moveOnLanes moves the bodies that nothing can stop, at all or within their lanes. It returns the places of the rest that
// moveRest must move, last first.
func (s *Space) moveOnLanes() []int32 {
	bodies, dt, solids, rest, n := s.bodies, s.dt, s.solids, s.spareList(), 0
	disturbed := s.disturbed()
	for i := len(bodies) - 1; i >= 0; i-- {
		b := bodies[i]
		if b.Type == Static && b.ground == 0 && !b.Falling || b.slot != 0 || b.Off {
			continue
		}
		step, room := float64(b.Vel.X*dt), float64(b.room)
		if b.Type == Kinematic && b.Vel.bits()[1] == 0 && step < room && -step < room && b.unmoved() &&
			(b.Mask&solids == 0 || b.aloof && (disturbed == 0 || bandsAt(b, elbowRoom+skin)&disturbed == 0)) {
			b.BlockedX, b.BlockedY, b.Pos.X = Neither, Neither, b.Pos.X+step
		} else if b.Type == Kinematic && !b.collides() {
			b.BlockedX, b.BlockedY, b.Pos = Neither, Neither, b.Pos.Add(b.Vel.Scale(dt))
		} else if b.outline == nil {
			rest[n] = int32(i)
			n++
		}
	}
	return rest[:n]
}

// advance moves one actor along ax, once. What carries it and what is in front of it move first.
func (s *Space) advance(a *actor, ax axis) {
	b := a.Body
	if a.moved[ax&1] || b.pinned() || b.Off {
		return
	}
	speed := b.Vel.along(ax)
	a.moved[ax&1], *a.impact.on(ax) = true, speed
	if b.Type == Static {
		speed = b.ownVelocity().along(ax)
	}
	switch d := float64(speed * s.dt); {
	case b.ground == 0 && d == 0:
	case b.ground == 0 && b.Type == Kinematic && !b.collides() && !b.Grounded: // as most platforms are
		from := b.Pos
		if s.glide(b, ax, d); s.mayShove(a, from) {
			s.shoveFrom(a, from)
		}
	default:
		s.press(a, ax, d)
	}
}

// press is advance for an actor that may be carried, or stopped, as it goes by d.
func (s *Space) press(a *actor, ax axis, d float64) {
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
	for n, i := range s.pushable {
		if a := s.actors[i].Body; n == few || math.Abs(a.Pos.X-k.Pos.X) < reach+a.halfWidth() {
			return true
		}
	}
	return false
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
		s.glide(b, ax, d)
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

// glide moves b by d along ax, where nothing can stop it.
func (s *Space) glide(b *Body, ax axis, d float64) {
	inline(func() {
		if ax == horizontal {
			b.Pos.X += b.Pos.X + d - b.Pos.X // as slide rounds it
		} else {
			b.Pos.Y += d
		}
		s.moved(b)
	})
}

// goesFreely is a quick way to learn that nothing stops or turns b as it moves by d along ax. It may miss that.
func (s *Space) goesFreely(b *Body, ax axis, d float64) bool {
	switch {
	case !s.grid.hasSlopes:
	case b.Solid && b.Type == Dynamic && !b.Character: // it may have a skirt
		return false
	case b.Grounded && (ax == vertical || b.UpsideDown || math.Abs(d) >= walkStride || !s.grid.isFlat(b.Box().Grown(walkStride), b.Pos.Y)):
		return false // it may follow one
	}
	switch {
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
