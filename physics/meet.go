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
	heads         []int32 // 1 + the last entry of each bucket; empty when all the bodies would fit in one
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
	m.heads, m.entries, m.large = m.heads[:0], m.entries[:0], m.large[:0]
	if len(s.bodies) > deepestBucket {
		m.heads = emptyBuckets(m.heads, 1<<max(bits.Len(uint(len(s.bodies)))+2, 10))
	}
	// Dynamic bodies go first, so that no heap can hide a player.
	for i := range s.actors {
		if a := &s.actors[i]; a.Type == Dynamic && m.concern(a.Body) {
			s.enterMeeting(a.place)
		}
	}
	for place, b := range s.bodies {
		if m.concern(b) && b.Type != Dynamic {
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
	if len(m.found) > 1 {
		slices.SortStableFunc(m.found, func(a, b meeting) int {
			if a.Feeler != b.Feeler {
				return a.Feeler - b.Feeler
			}
			return a.Other - b.Other
		})
		m.found = slices.CompactFunc(m.found, func(a, b meeting) bool { return a.Feeler == b.Feeler && a.Other == b.Other })
	}
	return m.found
}

// concern reports whether b feels or may be felt.
func (m *meetings) concern(b *Body) bool {
	return (b.Layer&m.masks|b.Mask&m.layers != 0 || b.feeling) && !b.Off && !b.intangible
}

// enterMeeting tests a body against those already in its buckets, and joins them.
func (s *Space) enterMeeting(place int) {
	m, b := &s.meetings, s.bodies[place]
	const (
		margin    = 0.05 // more than skin, and than a float32 loses within any level
		rowStride = 1021
	)
	path := b.path().Grown(margin)
	own := entry{
		left: float32(path.Min.X), bottom: float32(path.Min.Y), right: float32(path.Max.X), top: float32(path.Max.Y),
		layer: b.Layer, notices: b.Mask | b.feels, place: int32(place),
	}
	var x0, x1, y0, y1 int
	if len(m.heads) > 0 || own.right-own.left+own.top-own.bottom > mostCells {
		x0, x1 = cell(path.Min.X)>>cellShift, cell(path.Max.X)>>cellShift
		y0, y1 = cell(path.Min.Y)>>cellShift, cell(path.Max.Y)>>cellShift
	}
	if (x1-x0+1)*(y1-y0+1) > mostCells*mostCells {
		m.large = append(m.large, int32(place))
		return
	}
	if len(m.heads) == 0 {
		for i := range m.entries {
			if other := &m.entries[i]; own.overlaps(other) && own.minds(other) {
				s.meet(place, int(other.place))
			}
		}
		m.entries = append(m.entries, own)
		return
	}
	leftOut := false
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			head := &m.heads[(x+y*rowStride)&(len(m.heads)-1)]
			own.next = *head
			depth := 0
			for i := own.next; i != 0; {
				other := &m.entries[i-1]
				if own.minds(other) && own.overlaps(other) {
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

func (e *entry) overlaps(other *entry) bool {
	return e.left <= other.right && other.left <= e.right && e.bottom <= other.top && other.bottom <= e.top
}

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
