package physics

import "math"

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
	s.contacts, s.touchers, s.early = s.contacts[:0], s.touchers[:0], false
	var noticed Layers
	bounds := Box{Vec{math.Inf(1), math.Inf(1)}, Vec{math.Inf(-1), math.Inf(-1)}}
	for i := s.sleepers; i < len(s.actors); i++ {
		a := &s.actors[i]
		a.touches = 0
		if a.Type == Dynamic && !a.Off && !a.intangible {
			path := a.path()
			s.index.cover(s.actors, int32(i), path)
			noticed, bounds, s.touchers = noticed|a.Mask, bounds.Union(path.Grown(skin)), append(s.touchers, int32(i))
		}
	}
	if noticed == 0 {
		return
	}
	for _, place := range between(s.bodies, bounds, s.spareList()) {
		i, b := int(place), s.bodies[place]
		if b.Layer&noticed == 0 || b.Off || b.intangible {
			continue
		}
		if path := b.path(); path.Overlaps(bounds) {
			s.findTouchers(i, path)
		}
	}
	s.sortContacts()
}

// between returns, in list, the places of the bodies that may have been within bounds in this tick. Most of
// a crowd is above or below every toucher, which is the cheapest thing to find out.
func between(bodies []*Body, bounds Box, list []int32) []int32 {
	n, left, bottom, right, top := 0, bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y
	for i, b := range bodies {
		if b.Pos.Y > top && b.Prev.Y > top || b.Top() < bottom && b.Prev.Y+b.Size.Y < bottom ||
			b.Pos.X-b.Size.X > right && b.Prev.X-b.Size.X > right || b.Pos.X+b.Size.X < left && b.Prev.X+b.Size.X < left {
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
func (b *Body) path() Box { return b.Box().swept(b.Prev.Sub(b.Pos)) }

func (s *Space) findTouchers(place int, path Box) {
	b, found := s.bodies[place], s.touchers
	if len(s.index.heads) > 0 {
		found = s.nearPath(b, path)
		s.release(found)
	}
	for _, i := range found {
		a := &s.actors[i]
		if int(i) < s.sleepers || a.Type != Dynamic || a.Off || a.intangible || a.Body == b || a.Mask&b.Layer == 0 || apart(a.Body, b) {
			continue
		}
		if a.touches == mostTouches {
			s.reached |= contactLimit
		} else if normal, ok := touches(a.Body, b); ok {
			s.contacts = append(s.contacts, contact{Toucher: a.place, Other: place, Normal: normal})
			a.touches++
		}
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
