package physics

import "math"

// A character stays a swept box. For a tick in which it is at a prop it also enters Chipmunk, as a body that can't
// turn, so that the prop feels its weight and its push. It then sweeps against the prop's new shape.

func (s *Space) enterGuest(m *member) {
	// braced is how many times its mass a character puts into a push, with its feet on firm ground.
	const braced = 2
	half := m.Size.Scale(0.5)
	shape := Box{half.Scale(-1), half}.figure()
	m.given = s.velocityOf(m.Body)
	m.proxy = s.rig.standIn(&shape, padding, m.Centre(), 0, m.given)
	mass := m.Mass
	switch {
	case s.propUnder(m.Body) != nil:
		m.gravity = m.Up().Times(usualGravity)
	case m.Character && m.Standing():
		mass *= braced
	}
	m.proxy.weigh(mass, math.Inf(1))
}

// fallsPast reports whether m is a guest whose feet are under the top of a one-way floor, which its sweep then ignores.
func (m *member) fallsPast(top float64) bool {
	return m.prop == nil && m.Up().Times(m.Feet().Y) < m.Up().Times(top)-slack
}

// standsOn reports whether a prop is under a guest's feet, or low enough to step onto. The guest's weight then
// reaches it through feet, and they don't collide.
func (s *Space) standsOn(guest, prop *member) bool {
	if !guest.Standing() || !prop.Solid {
		return false
	}
	box, shape, up := guest.Box(), prop.figure(), guest.Up()
	stride := float64(math.Abs(guest.given.X-prop.Vel.X)*s.dt) + groundReach
	top, _, ok := shape.furthest(vertical, up, box.Min.X-stride, box.Max.X+stride)
	if !ok || up.Times(top.Y) > up.Times(guest.Level(guest.stepHeight())) {
		return false
	}
	if s.propUnder(guest.Body) == nil {
		return true
	}
	middle := guest.Pos.X
	for half, ends := range [...][2]float64{{box.Min.X, middle}, {middle, box.Max.X}} {
		point, _, ok := shape.furthest(vertical, up, ends[0]+graze, ends[1]-graze)
		if !ok {
			continue
		}
		back := Vec{prop.outline.turn.X, -prop.outline.turn.Y}
		f := s.rig.footPool.next()
		*f = foot{
			rider: guest.proxy, prop: prop.proxy, on: prop, sole: sole{s.rig.names.At(guest.place), half},
			point: point.Sub(prop.centreOfMass()).by(back), height: float64(guest.Size.Y / 2), up: up,
		}
		for _, kept := range prop.recall(s.rig.step).feet {
			if kept.sole == f.sole {
				f.impulse = kept.impulse
			}
		}
		guest.feet = append(guest.feet, f)
		s.rig.feet = append(s.rig.feet, f)
	}
	return true
}

// leaveGuest sets the velocity with which a guest makes its own move.
func (s *Space) leaveGuest(m *member) {
	// A prop that stops under a rider who is rising this much faster throws them.
	const leastThrow = 5
	if m.Type != Dynamic {
		return
	}
	thrown := len(m.feet) > 0 && m.Up().Times(m.result.Y) > leastThrow
	for _, f := range m.feet {
		thrown = thrown && f.parting() > leastThrow*s.rig.step
	}
	switch {
	case m.tied:
		m.Vel = rounded(m.proxy.centre().Sub(m.Centre()).Scale(1 / s.dt))
		if m.Standing() || m.Grounded && m.Rise() < 1 {
			m.Vel.Y, m.result.Y = 0, 0
		}
	case thrown:
		s.mover().surface(m.Body)
		m.Vel = Vec{m.given.X, m.result.Y}
	}
}

// seeOff gives each guest the speed that the props left it with, now that it has moved, and sees that none is inside one.
func (s *Space) seeOff() {
	r := s.rig
	for _, m := range r.pool[:r.seated] {
		if m.prop == nil && m.Type == Dynamic {
			s.keepShare(m)
		}
	}
	// A prop that gives way to one body may be pushed into another, whose turn has passed.
	if s.ejectAll(true) {
		s.ejectAll(false)
	}
	for _, m := range r.pool[:r.seated] {
		if m.prop != nil && m.asleep {
			m.prop.surroundings = s.surroundings(m.Body)
		}
	}
	r.dismiss()
}

// ejectAll takes every body out of the props, and reports whether any prop gave way.
func (s *Space) ejectAll(propsYield bool) (yielded bool) {
	r := s.rig
	for _, place := range s.others {
		b := s.bodies[place]
		if b.Mask&r.layers != 0 && b.Type != Static && (b.Type == Dynamic || !b.Solid) && (r.seated > 0 || b.Pos != b.Prev) {
			yielded = s.eject(b, int(place), propsYield) || yielded
		}
	}
	return yielded
}

func (s *Space) keepShare(m *member) {
	const least = 0.05
	impact := s.actors[m.slot-1].impact
	for ax := horizontal; ax <= vertical; ax++ {
		speed := *impact.on(ax) + *m.result.on(ax) - *m.given.on(ax)
		switch blocked := m.blocked(ax); {
		case m.tied && *blocked == Neither:
			*m.Vel.on(ax) = *m.result.on(ax)
		case m.tied || !m.struck[ax] || ax == vertical && m.Grounded && m.Up().Times(impact.Y) <= 0:
		case math.Abs(speed) < least:
			*m.Vel.on(ax) = 0
		case *blocked != SideOf(speed) || s.atProp(m.Body, ax, *blocked):
			*m.Vel.on(ax), *blocked = speed, Neither
		}
	}
	// A joint that fights a wall builds up a speed that moves nothing, until it lets go.
	const gain = 3
	if most := m.Pos.Sub(s.actors[m.slot-1].start).Len()/s.dt + gain; m.tied && !m.Vel.Within(most) {
		m.Vel = m.Vel.unit().Scale(most)
	}
}

func (s *Space) atProp(b *Body, ax axis, dir Side) bool {
	h := s.mover().sweep(b, b.Box(), ax, dir.Times(skin))
	return h.Body != nil && h.Body.outline != nil
}

// propAround returns a prop that b would be inside if it took up box, or nil.
func (s *Space) propAround(b *Body, box Box) *Body {
	found := s.nearBody(b, box)
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; a.outline != nil && !a.crushed && a.Stops(b) && a.covers(box.Grown(-slack)) {
			return a.Body
		}
	}
	return nil
}

// covers reports whether the shape of b overlaps box.
func (b *Body) covers(box Box) bool {
	if !b.Box().Overlaps(box) {
		return false
	}
	if b.outline == nil {
		return true
	}
	other := box.Moved(b.Pos.Scale(-1)).figure()
	gap, _ := b.outline.gapTo(&other)
	return gap < 0
}

// eject takes b out of any prop that it has been left in. If it is cornered the prop gives way, and if that is
// cornered too, b is put on top or, failing all, crushed.
func (s *Space) eject(b *Body, place int, propsYield bool) (yielded bool) {
	const mostTries, deepest = 4, 0.25
	var prop *Body
	for range mostTries {
		prop = s.propAround(b, b.Box())
		if prop == nil {
			return yielded
		}
		shortest, out := s.stepOut(b, prop)
		if out {
			continue
		}
		shape := prop.figure()
		shape = shape.moved(shortest.Scale(-1))
		cornered := s.grid.depthOf(&shape) > deepest || s.sinks(prop, shortest.Scale(-1)) || s.rigged && s.rig.strained(prop)
		if !propsYield || !b.Tangible() || cornered {
			break
		}
		s.nudge(prop, shortest.Scale(-1))
		yielded = true
	}
	prop = s.propAround(b, b.Box())
	if prop != nil && !s.MoveClear(b, nil) {
		s.crushes = append(s.crushes, crush{Victim: place, By: s.actors[prop.slot-1].place})
	}
	return yielded
}

// stepOut moves b out of a prop by the shortest way that is clear, unless that is far longer than the shortest of all.
func (s *Space) stepOut(b, prop *Body) (shortest Vec, out bool) {
	const detour = 0.2
	box, least, best := b.Box(), math.Inf(1), math.Inf(1)
	var way Vec
	for side := range 4 {
		ax, dir := 1-axis(side&1), Side(1-side&2)
		if ax == vertical {
			dir *= b.Up()
		}
		face, _, ok := prop.faceToward(box, ax, dir)
		var d Vec
		*d.on(ax) = face - box.face(ax, -dir)
		length := d.Len()
		if ok && length < least {
			least, shortest = length, d
		}
		if !ok || length >= best {
			continue
		}
		blocked := s.ignoring(prop).sweep(b, box, ax, *d.on(ax)).OK
		if !blocked && s.propAround(b, box.Moved(d)) == nil {
			best, way = length, d
		}
	}
	if best > least+detour {
		return shortest, false
	}
	b.Pos = b.Pos.Add(way)
	s.moved(b)
	return shortest, true
}

// nudge moves a prop that has no room, and takes away its speed against that.
func (s *Space) nudge(prop *Body, d Vec) {
	o := *prop.outline
	prop.Pos = prop.Pos.Add(d)
	o.at, o.shift = prop.Pos, o.shift.Add(d)
	prop.outline, prop.asleep = &o, false
	prop.Vel = prop.Vel.Sub(d.unit().Scale(min(prop.Vel.dot(d.unit()), 0)))
	s.moved(prop)
}
