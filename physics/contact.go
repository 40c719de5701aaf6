package physics

import "math/bits"

// mostTouches keeps a heap of bodies from making contacts by the square of their number.
const mostTouches = 128

// Contacts returns what FindContacts found, sorted by toucher and then by the other body.
// A toucher has at most 128, with the first bodies in the list. Most systems want systems.Touches instead.
//
// It panics if the tick hasn't yet found them, as there would never be any.
func (side) Contacts(s *Space) []contact {
	if s.early {
		panic(`touches aren't known yet in this tick; give the system After: "touch"`)
	}
	return s.contacts
}

// FindContacts finds what each dynamic body touched during the tick. Both bodies are swept from Prev to Pos,
// so that nothing fast skips a gem or a bullet.
func (side) FindContacts(s *Space) {
	touchers, actors := s.touchers[:0], s.actors
	for i := s.sleepers; uint(i) < uint(len(actors)); i++ {
		if a := &actors[i]; a.Type == Dynamic && !a.Off && !a.intangible {
			touchers, a.touches = append(touchers, int32(i)), 0
		}
	}
	s.contacts, s.touchers, s.early = s.contacts[:0], touchers, false
	switch {
	case len(s.index.buried) > 0 || len(touchers) > 1 && len(s.bodies) > fewBodies:
		s.lookUpContacts()
	case len(touchers) > 2:
		s.siftContacts()
	default:
		for _, i := range touchers {
			a := &actors[i]
			path := a.path().Grown(touchMargin)
			for _, place := range between(s.bodies, a.Body, a.Mask, &path, s.spareList()) {
				s.tryPath(a, &path, int(place))
			}
		}
	}
}

// siftContacts is FindContacts for several touchers among a few bodies.
func (s *Space) siftContacts() {
	var near columns
	near.fill(s.bodies, 1<<len(s.bodies)-1)
	for _, i := range s.touchers {
		a := &s.actors[i]
		path := a.path().Grown(touchMargin)
		for others := near.within(path.Min.X, path.Max.X) &^ (1 << (a.place & 63)); others != 0; others &= others - 1 {
			place := bits.TrailingZeros64(others)
			if b := s.bodies[place]; b.Layer&a.Mask != 0 && b.hasPassed(path.Min.X, path.Max.X) && !b.Off && !b.intangible {
				s.tryPath(a, &path, place)
			}
		}
	}
}

func (s *Space) tryPath(a *actor, path *Box, place int) {
	if s.bodies[place].path().Overlaps(*path) {
		s.tryTouch(a, place)
	}
}

// lookUpContacts is FindContacts for several touchers among many bodies.
func (s *Space) lookUpContacts() {
	var noticed Layers
	var bounds Box
	for n, i := range s.touchers {
		a := &s.actors[i]
		path := a.path()
		s.index.cover(s.actors, i, path)
		if path = path.Grown(touchMargin); n > 0 {
			path = path.Union(bounds)
		}
		noticed, bounds = noticed|a.Mask, path
	}
	for _, place := range between(s.bodies, nil, noticed, &bounds, s.spareList()) {
		if s.bodies[place].path().Overlaps(bounds) {
			s.findTouchers(int(place))
		}
	}
	s.sortContacts()
}

// touchMargin is more than the gap across which anything touches.
const touchMargin = 0.05

// passed returns how far left and right b may have touched anything in this tick.
func (b *Body) passed() (left, right float64) {
	reach := b.halfWidth() + touchMargin
	if left, right = b.Pos.X, b.Prev.X; left > right {
		left, right = right, left
	}
	return left - reach, right + reach
}

// hasPassed reports whether b has been between two places along x in this tick. It may be wrong in saying so.
func (b *Body) hasPassed(left, right float64) bool {
	if b.Pos.X > right {
		return b.Pos.X-b.Size.X <= right || b.Prev.X-b.Size.X <= right
	}
	return b.Pos.X+b.Size.X >= left || b.Prev.X+b.Size.X >= left
}

// hasKeptOver reports whether b has been well clear over another all through this tick.
func (b *Body) hasKeptOver(other *Body) bool {
	low, high := b.Pos.Y-other.Size.Y-touchMargin, b.Prev.Y-other.Size.Y-touchMargin
	return low > other.Pos.Y && high > other.Prev.Y
}

// between returns, in list, the places of the bodies on some layers that may have been within bounds in this tick.
// It leaves out one, which may be nil, and those that can't be touched.
func between(bodies []*Body, but *Body, layers Layers, bounds *Box, list []int32) []int32 {
	n, left, right := 0, bounds.Min.X, bounds.Max.X
	for i, b := range bodies {
		// This is the test of hasPassed, spelled out because a crowd runs it for every body.
		if x, size := b.Pos.X, b.Size.X; x > right {
			if reach := right + size; x > reach && b.Prev.X > reach {
				continue
			}
		} else if reach := left - size; x < reach && b.Prev.X < reach {
			continue
		}
		if b.Layer&layers == 0 || b == but || b.Off || b.intangible ||
			b.Pos.Y > bounds.Max.Y && b.Prev.Y > bounds.Max.Y || b.Top() < bounds.Min.Y && b.Prev.Y+b.Size.Y < bounds.Min.Y {
			continue
		}
		list[n] = int32(i)
		n++
	}
	return list[:n]
}

// sortContacts groups the contacts by toucher. They were found in the order of the other bodies, and keep that.
func (s *Space) sortContacts() {
	if len(s.contacts) < 2 {
		return
	}
	var total int32
	for i := s.sleepers; i < len(s.actors); i++ {
		a := &s.actors[i]
		a.nextContact, total = total, total+int32(a.touches)
	}
	s.unsorted = append(s.unsorted[:0], s.contacts...)
	for _, found := range s.unsorted {
		a := &s.actors[s.bodies[found.Toucher].slot-1]
		s.contacts[a.nextContact] = found
		a.nextContact++
	}
}

// path returns the box around everywhere that b has been in this tick.
func (b *Body) path() (box Box) {
	inline(func() { box = b.Box().swept(b.Prev.Sub(b.Pos)) })
	return box
}

func (s *Space) findTouchers(place int) {
	b, found := s.bodies[place], s.touchers
	if len(s.index.heads) > 0 {
		found = s.nearPath(b, b.path().Grown(touchMargin))
		s.release(found)
	}
	for _, i := range found {
		a := &s.actors[i]
		if int(i) >= s.sleepers && a.Type == Dynamic && !a.Off && !a.intangible && a.Body != b && a.Mask&b.Layer != 0 {
			s.tryTouch(a, place)
		}
	}
}

func (s *Space) tryTouch(a *actor, place int) {
	b := s.bodies[place]
	if apart(a.Body, b) {
		return
	}
	if a.touches == mostTouches {
		s.reached |= contactLimit
	} else if normal, ok := touches(a.Body, b); ok {
		s.contacts = append(s.contacts, contact{Toucher: a.place, Other: place, Normal: normal})
		a.touches++
	}
}

func touches(a, b *Body) (normal Vec, ok bool) {
	if a.outline != nil || b.outline != nil {
		return propTouch(a, b)
	}
	if b.isObstacle() && !a.Sensor {
		normal, ok = a.Box().abuts(b.Box())
		return normal, ok && bears(b, a, normal)
	}
	normal, ok = a.boxAt(a.Prev).crosses(b.boxAt(b.Prev), a.Pos.Sub(a.Prev).Sub(b.Pos.Sub(b.Prev)))
	return normal, ok && (!a.Round && !b.Round || roundsMeet(a, b))
}

// roundsMeet reports whether two bodies, of which at least one is round, overlap where their middles pass nearest,
// or anywhere on their way if the other is a sensor.
func roundsMeet(a, b *Body) bool {
	const stride, mostStrides = 0.25, 64
	if !a.Round {
		a, b = b, a
	}
	travel := a.Pos.Sub(a.Prev).Sub(b.Pos.Sub(b.Prev))
	centre := a.Centre()
	if b.Sensor && !b.Round {
		if b.Box().Overlaps(Box{centre, centre}) {
			return true
		}
		// The middle of an area has no say, or a zone would depend on how it is drawn.
		strides := min(cell(travel.Len()/stride), mostStrides) + 1
		for i := range strides {
			if b.Box().DistanceTo(centre.Sub(travel.Scale(float64(i)/float64(strides)))) < a.radius() {
				return true
			}
		}
		return false
	}
	if squared := travel.dot(travel); squared > 0 {
		back := centre.Sub(b.Centre()).dot(travel) / squared
		centre = centre.Sub(travel.Scale(min(max(back, 0), 1)))
	}
	if b.Round {
		return centre.Sub(b.Centre()).Len() < a.radius()+b.radius()
	}
	return b.Box().DistanceTo(centre) < a.radius()
}

func (b *Body) radius() float64 { return float64(min(b.Size.X, b.Size.Y) / 2) }

// bears reports whether b counts for a on the side that has this normal: any, unless b is a one-way floor.
func bears(b, a *Body, normal Vec) bool { return !b.OneWay || a.Up().Times(normal.Y) > 0 }
