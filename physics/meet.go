package physics

import (
	"cmp"
	"math/bits"
	"slices"
)

// meetings is the working memory of Meetings.
type meetings struct {
	// layers and masks are those of all the feelers together.
	layers, masks Layers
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

// feeler is an engine.Feeler.
type feeler = struct {
	Body  *Body
	Extra Layers
}

// Meetings returns what some bodies have touched during the tick: any body, of any type, if either has the other's layer in its
// mask. They are sorted by feeler and then by the other body. The slice is good until the next call.
func (side) Meetings(s *Space, feelers []feeler) []meeting {
	m := &s.meetings
	var layers, masks Layers
	for _, f := range feelers {
		b := f.Body
		b.feeling, b.feels, layers, masks = true, b.feels|f.Extra, layers|b.Layer, masks|b.Mask|f.Extra
	}
	m.found, m.layers, m.masks = m.found[:0], layers, masks
	if len(s.bodies) > fewBodies {
		s.meetInBuckets()
	} else {
		s.meetFew()
	}
	for _, f := range feelers {
		f.Body.feeling, f.Body.feels = false, 0
	}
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

// meetFew tests each body that notices any against those that it may meet. Most bodies notice nothing.
func (s *Space) meetFew() {
	bodies, layers := s.bodies, s.meetings.layers
	var feelers, noticers uint64
	for place, b := range bodies {
		if b.feeling {
			if feelers |= 1 << (place & 63); b.Mask|b.feels == 0 {
				continue
			}
		} else if b.Mask&layers == 0 {
			continue
		}
		noticers |= 1 << (place & 63)
	}
	// Filing a body costs about as much as two tests, so it is done for those that would have more.
	var near columns
	var filed uint64
	everyone := uint64(1)<<len(bodies) - 1
	if bits.OnesCount64(noticers&feelers) > 2 {
		filed = everyone
	} else if bits.OnesCount64(noticers) > 2 {
		filed = feelers
	}
	near.fill(bodies, filed)
	// Of two that notice each other, the first tests the pair.
	for ; noticers != 0; noticers &= noticers - 1 {
		place := bits.TrailingZeros64(noticers)
		b, others := bodies[place], feelers
		if b.feeling {
			others = everyone
		}
		left, right := b.passed()
		others &= near.within(left, right) | ^filed
		for notices := b.Mask | b.feels; others != 0; others &= others - 1 {
			other := bits.TrailingZeros64(others)
			if o := bodies[other]; notices&o.Layer != 0 && !o.hasKeptOver(b) && !b.hasKeptOver(o) && o.hasPassed(left, right) &&
				(other > place || (o.Mask|o.feels)&b.Layer == 0) {
				s.meet(place, other)
			}
		}
	}
}

// rank settles ties. It is 0 for a dynamic body that the tick began without, which meets nothing.
func (s *Space) rank(place int) int {
	if b := s.bodies[place]; b.Type == Dynamic {
		return int(b.slot)
	}
	return len(s.actors) + 1 + place
}

func (s *Space) meetInBuckets() {
	m := &s.meetings
	m.entries, m.large, m.left, m.leftFeeling = m.entries[:0], m.large[:0], entry{}, entry{}
	m.heads = emptyBuckets(m.heads, 1<<max(bits.Len(uint(len(s.bodies)))+2, 10))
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
	x0, x1 := cell(path.Min.X)>>cellShift, cell(path.Max.X)>>cellShift
	y0, y1 := cell(path.Min.Y)>>cellShift, cell(path.Max.Y)>>cellShift
	if (x1-x0+1)*(y1-y0+1) > mostCells*mostCells {
		m.large = append(m.large, int32(place))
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
	if !noticed {
		return
	}
	if s.rank(first) < s.rank(second) {
		a, b, first, second = b, a, second, first
	}
	if a == b || !a.feeling && !b.feeling || a.Off || b.Off || a.intangible || b.intangible || s.rank(second) == 0 {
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
