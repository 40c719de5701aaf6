package physics

// Displace pushes the bodies that a solid has moved into out of its way, and returns those that had no room. It is
// for those that Move doesn't push, which are mostly kinematic and static ones.
func (side) Displace(s *Space) []crush {
	// Move has had the kinematic solids push the dynamic bodies, so for those only loose ones count.
	var moving, loose Layers
	for i, actors := s.sleepers, s.actors; uint(i) < uint(len(actors)); i++ {
		b := actors[i].Body
		counted := b.Type != Dynamic && b.Layer&moving == b.Layer
		if counted || b.Layer&s.noticed == 0 || !b.barges() {
			continue
		}
		moving |= b.Layer
		if b.Type == Dynamic {
			loose |= b.Layer
		}
	}
	if moving == 0 {
		return nil
	}
	for i := s.sleepers; i < len(s.actors) && len(s.index.heads) > 0; i++ {
		if a := &s.actors[i]; a.Layer&s.noticed != 0 && a.barges() {
			s.index.cover(s.actors, int32(i), a.path())
		}
	}
	before := len(s.crushes)
	for _, place := range noticing(s.bodies, moving, s.spareList()) {
		b := s.bodies[place]
		if b.Type == Dynamic && b.Mask&loose == 0 && !s.hasProps {
			continue
		}
		from := b.Pos
		if by := s.displaceAll(b); by != nil {
			s.crushes = append(s.crushes, crush{Victim: int(place), By: by.place})
		}
		if b.Pos != from { // it may have shoved any
			loose = ^Layers(0)
		}
		if s.hasProps && b.Type != Static && (b.Type == Dynamic || !b.Solid) {
			s.eject(b, int(place), false)
		}
	}
	return s.crushes[before:]
}

// noticing returns, in list, the places of the bodies that a solid on some layers can displace.
func noticing(bodies []*Body, layers Layers, list []int32) []int32 {
	n := 0
	for i, b := range bodies {
		if b.Mask&layers != 0 && !b.Sensor && !b.Off && (b.Type != Static || !b.Solid) && b.outline == nil {
			list[n] = int32(i)
			n++
		}
	}
	return list[:n]
}

// displaceAll moves b clear of each solid that has run into it, and returns the one that leaves it no room, if any.
func (s *Space) displaceAll(b *Body) *actor {
	crushes := func(k *actor) bool {
		shoved := b.Type == Dynamic && k.Type != Dynamic
		return !shoved && k.barges() && s.mover().stops(k, b) && !s.displace(b, k)
	}
	if s.indexed == 0 {
		for i := s.nextBarger(b, 0); i < len(s.actors); i = s.nextBarger(b, i+1) {
			if k := &s.actors[i]; crushes(k) {
				return k
			}
		}
		return nil
	}
	found := s.nearPath(b, b.Box())
	defer s.release(found)
	for _, i := range found {
		if k := &s.actors[i]; !apart(k.Body, b) && crushes(k) {
			return k
		}
	}
	return nil
}

// nextBarger returns the first actor, from one on, that may have run into b, or else their number.
func (s *Space) nextBarger(b *Body, from int) int {
	actors := s.actors
	left, right := b.passed()
	for i := from; uint(i) < uint(len(actors)); i++ {
		if k := actors[i].Body; k.hasPassed(left, right) && !k.unmoved() && k != b && !k.hasKeptOver(b) && !b.hasKeptOver(k) {
			return i
		}
	}
	return len(actors)
}

// barges reports whether b is a solid that has moved in this tick, and that clears its way.
func (b *Body) barges() bool {
	return b.Pos != b.Prev && b.isObstacle() && b.outline == nil && (!b.Character || b.Type != Dynamic)
}

// approach returns the way in which k has run into b during the tick. The side is Neither if it hasn't.
func approach(b, k *Body) (axis, Side) {
	own, other := b.Box(), k.Box()
	ownBefore, otherBefore := b.boxAt(b.Prev), k.boxAt(k.Prev)
	for _, ax := range [...]axis{vertical, horizontal} {
		if ownBefore.shared(otherBefore, ax) > slack || own.shared(other, 1-ax) <= slack {
			continue
		}
		dir := SideOf(*ownBefore.Min.on(ax) - *otherBefore.Min.on(ax))
		depth := dir.Times(other.face(ax, dir) - own.face(ax, -dir))
		// Passing right through counts only if they were in line all along, and not when b has gone round a corner.
		if depth > slack && (own.shared(other, ax) > slack || ownBefore.shared(otherBefore, 1-ax) > slack) {
			return ax, dir
		}
	}
	return vertical, Neither
}

// displace moves b clear of k, and reports false if there is no room.
func (s *Space) displace(b *Body, k *actor) bool {
	ax, dir := approach(b, k.Body)
	lifts := ax == vertical && dir == b.Up()
	if dir == Neither || k.OneWay && (!lifts || b.Dropping || dir.Times(k.Pos.Y-k.Prev.Y) <= 0) {
		return true
	}
	from := b.Pos
	fits := s.ignoring(k.Body).giveWay(b, k.Body, ax, dir)
	s.stop(b, ax, -dir, Hit{})
	b.footing = loose
	if b.slot != 0 && b.Type != Dynamic {
		s.shoveFrom(&s.actors[b.slot-1], from)
	}
	return fits
}

// giveWay moves b along ax until it is clear of k, or else aside. It reports false if there is no room.
func (s mover) giveWay(b, k *Body, ax axis, dir Side) bool {
	slidesClear := func() bool { return !s.slide(b, ax, k.Box().face(ax, dir)-b.Box().face(ax, -dir)).OK }
	if slidesClear() || k.OneWay || !b.Box().Grown(-slack).Overlaps(k.Box()) {
		return true
	}
	return s.slipOut(b, k.Box(), 1-ax) || s.slipPastCorner(b, ax, dir) && slidesClear()
}
