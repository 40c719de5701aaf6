package physics

import (
	"cmp"
	"math/bits"
	"slices"
)

// Feel asks the next Meetings for what b touches: any body, of any type, if either has the other's layer in
// its mask. b also feels those on the layers of extra.
func (side) Feel(s *Space, b *Body, extra Layers) {
	b.feeling, b.feels = true, b.feels|extra
	s.meetings.layers |= b.Layer
	s.meetings.masks |= b.Mask | extra
	s.meetings.feelers++
}

// meetings is the working memory of Meetings.
type meetings struct {
	// layers and masks are those of all the feelers together.
	layers, masks Layers
	feelers       int
	heads         []int32 // 1 + the last entry of each bucket
	entries       []entry
	large         []int32
	found         []meeting
	// left has the layers of the bodies that found a bucket full, and leftFeeling of those among them that feel.
	left, leftFeeling entry
}

// entry is a body in one bucket, with enough of it to rule most pairs out.
type entry struct {
	left, bottom, right, top float32
	layer, notices           Layers
	place, next              int32
}

// deepestBucket keeps a heap of bodies from meeting by the square of their number. Those past it meet only the first.
const deepestBucket = 64

// Meetings returns what the bodies that called Feel have touched during the tick, sorted by feeler and then by
// the other body. It costs nothing if none did. The slice is good until the next call.
func (side) Meetings(s *Space) []meeting {
	m := &s.meetings
	m.found = m.found[:0]
	if m.feelers == 0 {
		return nil
	}
	size := 1 << max(bits.Len(uint(len(s.bodies)))+2, 10)
	m.heads = slices.Grow(m.heads[:0], size)[:size]
	clear(m.heads)
	m.entries, m.large = m.entries[:0], m.large[:0]
	// Dynamic bodies go first, so that no heap can hide a player.
	for i := range s.actors {
		if a := &s.actors[i]; a.Type == Dynamic {
			s.enterMeeting(a.place)
		}
	}
	for place, b := range s.bodies {
		if b.Type != Dynamic {
			s.enterMeeting(place)
		}
	}
	for _, large := range m.large {
		path := s.bodies[large].path().Grown(skin)
		for place, b := range s.bodies {
			if place != int(large) && path.Overlaps(b.path()) {
				s.meet(int(large), place)
			}
		}
	}
	for _, b := range s.bodies {
		b.feeling, b.feels = false, 0
	}
	m.layers, m.masks, m.feelers, m.left, m.leftFeeling = 0, 0, 0, entry{}, entry{}
	order := func(a, b meeting) int { return cmp.Or(cmp.Compare(a.Feeler, b.Feeler), cmp.Compare(a.Other, b.Other)) }
	slices.SortStableFunc(m.found, order)
	m.found = slices.CompactFunc(m.found, func(a, b meeting) bool { return order(a, b) == 0 })
	return m.found
}

// enterMeeting tests a body against those already in its buckets, and joins them.
func (s *Space) enterMeeting(place int) {
	m, b := &s.meetings, s.bodies[place]
	if b.Off || b.intangible || !b.feeling && b.Layer&m.masks == 0 && b.Mask&m.layers == 0 {
		return
	}
	const (
		margin    = 0.05 // more than skin, and than a float32 loses within any level
		rowStride = 1021
	)
	path := b.path().Grown(margin)
	x0, x1 := cell(path.Min.X)>>cellShift, cell(path.Max.X)>>cellShift
	y0, y1 := cell(path.Min.Y)>>cellShift, cell(path.Max.Y)>>cellShift
	if (x1-x0+1)*(y1-y0+1) > mostCells*mostCells {
		m.large = append(m.large, int32(place))
		return
	}
	own := entry{
		left: float32(path.Min.X), bottom: float32(path.Min.Y), right: float32(path.Max.X), top: float32(path.Max.Y),
		layer: b.Layer, notices: b.Mask | b.feels, place: int32(place),
	}
	leftOut := false
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			head := &m.heads[(x+y*rowStride)&(len(m.heads)-1)]
			own.next = *head
			depth := 0
			for i := own.next; i != 0; {
				other := &m.entries[i-1]
				if own.minds(other) && own.left <= other.right && other.left <= own.right && own.bottom <= other.top && other.bottom <= own.top {
					s.meet(place, int(other.place))
				}
				depth++
				i = other.next
			}
			if depth < deepestBucket {
				m.entries = append(m.entries, own)
				*head = int32(len(m.entries))
			} else {
				leftOut = true
			}
		}
	}
	if leftOut {
		s.leaveOut(&own, b.feeling)
	}
}

func (e *entry) minds(other *entry) bool { return e.notices&other.layer|other.notices&e.layer != 0 }

// leaveOut notes a body that found a bucket full. That matters only if another such body could have met it.
func (s *Space) leaveOut(own *entry, feeling bool) {
	m := &s.meetings
	if own.minds(&m.leftFeeling) || feeling && own.minds(&m.left) {
		s.reached |= meetingLimit
	}
	m.left.layer, m.left.notices = m.left.layer|own.layer, m.left.notices|own.notices
	if feeling {
		m.leftFeeling.layer, m.leftFeeling.notices = m.leftFeeling.layer|own.layer, m.leftFeeling.notices|own.notices
	}
}

// meet notes a touch between two bodies, for each of them that feels.
func (s *Space) meet(first, second int) {
	a, b := s.bodies[first], s.bodies[second]
	noticed := (a.Mask|a.feels)&b.Layer != 0 || (b.Mask|b.feels)&a.Layer != 0
	if a == b || !a.feeling && !b.feeling || !noticed || a.Off || b.Off || a.intangible || b.intangible {
		return
	}
	normal, ok := sideMet(a, b)
	if ok && b.feeling {
		s.meetings.found = append(s.meetings.found, meeting{Feeler: second, Other: first, Normal: normal})
	}
	if ok && a.feeling {
		s.meetings.found = append(s.meetings.found, meeting{Feeler: first, Other: second, Normal: Vec{}.Sub(normal)})
	}
}

// sideMet reports whether a has touched b, and the normal of the side of b on which it did.
func sideMet(a, b *Body) (normal Vec, ok bool) {
	if a.outline != nil || b.outline != nil {
		return propTouch(a, b)
	}
	blocks := func(solid, other *Body) bool {
		return solid.isObstacle() && !other.Sensor && other.Mask&solid.Layer != 0
	}
	if blocks(a, b) || blocks(b, a) {
		normal, ok = a.Box().abuts(b.Box())
		if ok || a.OneWay || b.OneWay {
			return normal, ok && bears(b, a, normal) && bears(a, b, normal.Scale(-1))
		}
		// The straight line between two places can cut a corner that the body went round.
		ok = a.Box().Grown(-skin).Overlaps(b.Box())
	} else {
		normal, ok = a.boxAt(a.Prev).crosses(b.boxAt(b.Prev), a.Pos.Sub(a.Prev).Sub(b.Pos.Sub(b.Prev)))
	}
	if ok && normal == (Vec{}) {
		ax := vertical
		if a.Box().shared(b.Box(), horizontal) < a.Box().shared(b.Box(), vertical) {
			ax = horizontal
		}
		way, tie := a.Centre().Sub(b.Centre()), a.Upright(Vec{1, 1})
		*normal.on(ax) = float64(SideOf(cmp.Or(*way.on(ax), *tie.on(ax))))
	}
	return normal, ok && (!a.Round && !b.Round || roundsMeet(a, b))
}
