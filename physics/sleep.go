package physics

import "math"

// A group of props sleeps once no point of it has gone faster than restSpeed for restTime.
const restSpeed, restTime = 0.2, 0.2

// lull puts the group that has just been solved to sleep, if all of it has been at rest for long enough.
func (s *Space) lull() {
	r, weary := s.rig, true
	for _, m := range r.group {
		p := m.prop
		if p == nil {
			weary = weary && m.slot != 0 && m.result.Within(restSpeed) && m.given.Within(restSpeed)
			continue
		}
		p.still = lower(p.still+s.dt, restTime)
		// Overlaps are undone with no velocity, so the move itself counts too.
		if speed := m.Vel.Len() + float64(math.Abs(p.Spin)*m.outline.form.span); higher(speed, m.outline.travel()/s.dt) > restSpeed {
			p.still = 0
		}
		weary = weary && p.still > restTime-slack
	}
	for i := 0; weary && i < len(r.pairs); i++ {
		p := &r.pairs[i]
		weary = !p.touching || p.partner != nil || p.other == nil || p.other.slot != 0 && s.velocityOf(p.other) == Vec{}
	}
	for _, t := range r.joints {
		driven := t.Speed != 0 && !t.Limited || t.held.outline == nil || t.ends[1] == nil && t.other != nil && s.velocityOf(t.other) != Vec{}
		weary = weary && !driven
	}
	for _, m := range r.group {
		if weary && m.prop != nil {
			m.asleep, m.Vel, m.prop.Spin, m.prop.still = true, Vec{}, 0, 0
			m.prop.lay = m.prop.lie(m.Body)
			m.outline.shift, m.outline.turned, m.outline.spin = Vec{}, 0, 0 // no one else has seen this outline yet
		}
	}
}

func (s *Space) wake(b *Body, p *Prop) {
	b.asleep, p.still, p.surroundings = false, 0, 0
	s.sleepersStale = s.sleepersStale || int(b.slot) <= s.sleepers
}

// disturbed reports whether anything has been done to a sleeping prop.
func (p *Prop) disturbed(b *Body, zones *flow) bool {
	return b.Vel != Vec{} || p.Spin != 0 || p.force != Vec{} || p.torque != 0 || p.flow != *zones || p.lay != p.lie(b)
}

// lie sums how a prop lies, so that a sleeper can tell that it has been moved without reading its outline.
func (p *Prop) lie(b *Body) float64 {
	return b.Pos.X + float64(math.E*b.Pos.Y) + float64(math.Pi*b.Size.X) + float64(math.Phi*b.Size.Y) + float64(math.Sqrt2*p.Angle)
}

func mix(digest uint64, values ...float64) uint64 {
	for _, v := range values {
		digest = (digest + math.Float64bits(v+0) + 1) * 0x9E3779B97F4A7C15
		digest ^= digest >> 29
	}
	return digest
}

// surroundings digests what a sleeping prop rests among, and the settings that hold it there.
func (s *Space) surroundings(b *Body) uint64 {
	const touching = 0.05
	box, p := b.Box().Grown(touching), s.propOf(b)
	digest := mix(0, b.Mass, p.Gravity, p.Friction, float64(p.Shape), float64(b.Mask))
	s.grid.anyTile(box, func(t Tile, x, y int) bool {
		digest = mix(digest, float64(t), float64(x), float64(y))
		return false
	})
	found := s.nearBody(nil, box)
	s.release(found)
	for _, i := range found {
		if a := s.actors[i].Body; box.Overlaps(a.Box()) && jostles(b, a) && s.mayHold(a, b) {
			surface := s.rig.surfaceOf(a)
			digest += mix(0, a.Pos.X, a.Pos.Y, a.Size.X, a.Size.Y, surface.speed, surface.grip)
		}
	}
	return digest
}

// mayHold reports whether a could be what keeps the sleeping prop b where it is. What only passes by wakes it by touching it,
// and must not by being seen, as far things have a say in when a sleeper looks.
func (s *Space) mayHold(a, b *Body) bool {
	switch {
	case a.outline != nil:
		return a.asleep
	case a.Character:
		return b.Up().Times(a.Box().Edge(b.Up())-b.Centre().Y) < 0
	}
	return a.isObstacle() && s.velocityOf(a) == Vec{}
}

// SupportDigest digests the tiles, the surfaces, and how many bodies block or sleep. When it changes, a sleeping prop may
// have lost its support.
func (side) SupportDigest(s *Space) uint64 {
	digest := mix(0, float64(s.sleepers)) + s.rig.surfaceSum
	for i := s.sleepers; i < len(s.actors); i++ {
		a := &s.actors[i]
		switch {
		case !a.isObstacle():
		case a.Character || a.outline != nil || s.velocityOf(a.Body) != Vec{}:
			digest += mix(0, float64(a.place))
		default:
			digest += mix(0, float64(a.place), a.Pos.X, a.Pos.Y)
		}
	}
	if s.grid.overlay != nil {
		for _, e := range s.grid.overlay.edits {
			digest = mix(digest, float64(e.at), float64(e.tile))
		}
	}
	return digest
}

// The sleeping props are the first of the actors, and have an index of their own. Both are kept from one tick to the
// next while they are what making them again would give, and no loop over the actors visits them.

// keepsSleeper reports whether the nth sleeper is still b, at that place in the list and in the level.
func (s *Space) keepsSleeper(n int, b *Body, place int) bool {
	if n >= s.sleepers {
		return false
	}
	a := &s.actors[n]
	return a.Body == b && a.place == place && a.start == b.Pos && a.size == b.Size
}

// listSleepers makes the list and the index of sleeping props again.
func (s *Space) listSleepers(bodies []*Body) {
	s.actors = s.actors[:0]
	for i, b := range bodies {
		if b.asleep && !b.Off && (b.Solid || b.Type == Dynamic) {
			s.actors = append(s.actors, actor{Body: b, place: i, start: b.Pos, size: b.Size})
		}
	}
	s.sleepers, s.sleepersStale = len(s.actors), false
	s.sleeping.rebuild(s.actors, 0, 0)
}

func (s *Space) coverActor(i int32, box Box) {
	if int(i) >= s.sleepers {
		s.index.cover(s.actors, i, box)
		return
	}
	s.sleeping.cover(s.actors, i, box)
	s.sleepersStale = true
}
