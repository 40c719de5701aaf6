package physics

import (
	"math"
	"math/bits"
	"slices"
)

const (
	cellShift = 2  // a cell is 4 tiles wide
	fewActors = 32 // so many are scanned, which beats a lookup
	mostCells = 64 // an actor over more cells than this is kept in a list of its own
)

// cells is a rectangle of index cells, both ends included.
type cells struct{ x0, y0, x1, y1 int32 }

func cellsOf(b Box) cells {
	at := func(x float64) int32 { return int32(cell(x) >> cellShift) }
	return cells{at(b.Min.X - skin), at(b.Min.Y - skin), at(b.Max.X + skin), at(b.Max.Y + skin)}
}

func (c cells) count() int { return int(c.x1-c.x0+1) * int(c.y1-c.y0+1) }

func (c cells) holds(o cells) bool {
	return c.x0 <= o.x0 && c.y0 <= o.y0 && c.x1 >= o.x1 && c.y1 >= o.y1
}

// index is a spatial hash of the actors. Within a tick it only grows: a moved actor is entered again.
type index struct {
	reached limit
	heads   []int32 // 1 + the first link of each bucket; empty when there are few actors
	// buried is the same for the actors that are buried, and is empty while none is.
	buried  []int32
	crowded int
	shift   uint
	links   []link
	large   []int32
	// It holds the actors from first up to end.
	first, end int
	stamp      uint64
	// found is a stack of query results, because pushes nest.
	found []int32
}

// link is an actor in a bucket. depth counts it and those that follow.
type link struct{ actor, next, depth int32 }

// rebuild enters the actors from first on, unless they are few enough to scan.
func (ix *index) rebuild(actors []actor, first, few int) {
	ix.links, ix.large, ix.heads = ix.links[:0], ix.large[:0], ix.heads[:0]
	ix.buried, ix.crowded = ix.buried[:0], 0
	ix.first, ix.end = first, len(actors)
	if n := len(actors) - first; n <= buriedUnder || n <= few && !mayHeap(actors[first:]) {
		return
	}
	order := uint(bits.Len(uint(len(actors)-first))) + 2
	ix.heads, ix.shift = emptyBuckets(ix.heads, 1<<order), 32-order
	for i := first; i < len(actors); i++ {
		a := &actors[i]
		if !a.asleep {
			ix.bury(actors, a.Body)
		}
		if a.buried && len(ix.buried) == 0 {
			ix.buried = emptyBuckets(ix.buried, len(ix.heads))
		}
		ix.enter(actors, int32(i), cellsOf(a.Box()))
	}
}

func emptyBuckets(old []int32, size int) []int32 {
	heads := slices.Grow(old[:0], size)[:size]
	clear(heads)
	return heads
}

func (ix *index) bucket(heads []int32, x, y int32) *int32 {
	return &heads[(uint32(x)*0x9E3779B1+uint32(y)*0x85EBCA77)>>ix.shift]
}

// cover makes sure that queries anywhere in box find actor i.
func (ix *index) cover(actors []actor, i int32, box Box) {
	if len(ix.heads) == 0 {
		return
	}
	if c := cellsOf(box); !actors[i].cells.holds(c) {
		ix.enter(actors, i, c)
	}
}

func (ix *index) enter(actors []actor, i int32, c cells) {
	actors[i].cells = c
	if c.count() > mostCells {
		ix.large = append(ix.large, i)
		return
	}
	heads := ix.heads
	if actors[i].buried {
		heads = ix.buried
	}
	for y := c.y0; y <= c.y1; y++ {
		for x := c.x0; x <= c.x1; x++ {
			head, depth := ix.bucket(heads, x, y), int32(1)
			if *head != 0 {
				depth += ix.links[*head-1].depth
			}
			ix.links = append(ix.links, link{i, *head, depth})
			*head = int32(len(ix.links))
		}
	}
}

// near returns, in order, the actors that may touch box, where they are or where the index was told that they may be.
// Pass the result to release when done with it.
func (s *Space) near(box Box) []int32 { return s.search(box, nil, math.Inf(1)) }

// nearBody is near for where they are now, less b and those that it can't notice as both are buried. b may be nil.
func (s *Space) nearBody(b *Body, box Box) []int32 { return s.search(box, b, 0.5) }

// search leaves out b, and the actors that are now further from box than margin.
func (s *Space) search(box Box, b *Body, margin float64) []int32 {
	found, start := s.index.found, len(s.index.found)
	left, right := box.Min.X-margin, box.Max.X+margin
	scanned := 0 // the first actor that no index has
	if len(s.sleeping.heads)+len(s.index.heads) > 0 {
		all := s.sleeping.search(found, s.actors, box, false)
		if scanned = s.sleepers; len(s.index.heads) > 0 {
			all, scanned = s.index.search(all, s.actors, box, b == nil || !b.buried), len(s.actors)
		}
		found = all[:start]
		for _, i := range all[start:] {
			if a := &s.actors[i]; a.between(left, right) && a.Body != b && a.level(box, margin) {
				found = append(found, i)
			}
		}
		if len(found) > start+1 {
			slices.Sort(found[start:]) // the order of the buckets depends on what is far away
		}
	}
	for i, actors := scanned, s.actors; uint(i) < uint(len(actors)); i++ {
		if a := &actors[i]; a.between(left, right) && a.Body != b && a.level(box, margin) {
			found = append(found, int32(i))
		}
	}
	s.index.found = found
	return found[start:]
}

// between reports whether b reaches in between two places along x.
func (b *Body) between(left, right float64) bool {
	half := b.halfWidth()
	return b.Pos.X-half <= right && b.Pos.X+half >= left
}

// level reports whether a is within a margin of box along y.
func (a *actor) level(box Box, margin float64) bool {
	margin += a.skirt[0] + a.skirt[1]
	return a.Pos.Y-margin <= box.Max.Y && a.Top()+margin >= box.Min.Y
}

func (ix *index) search(found []int32, actors []actor, box Box, buriedToo bool) []int32 {
	var c cells
	if len(ix.heads) != 0 {
		c = cellsOf(box)
	}
	if len(ix.heads) == 0 || c.count() > ix.end-ix.first {
		for i := ix.first; i < ix.end; i++ {
			found = append(found, int32(i))
		}
		return found
	}
	ix.stamp++
	add := func(i int32) {
		if a := &actors[i]; a.seen != ix.stamp {
			a.seen = ix.stamp
			found = append(found, i)
		}
	}
	for _, i := range ix.large {
		add(i)
	}
	addFrom := func(heads []int32) {
		for y := c.y0; y <= c.y1; y++ {
			for x := c.x0; x <= c.x1; x++ {
				for l := *ix.bucket(heads, x, y); l != 0; l = ix.links[l-1].next {
					add(ix.links[l-1].actor)
				}
			}
		}
	}
	addFrom(ix.heads)
	if buriedToo && len(ix.buried) > 0 {
		addFrom(ix.buried)
	}
	return found
}

func (s *Space) release(found []int32) {
	s.index.found = s.index.found[:len(s.index.found)-len(found)]
}

// nearPath is near for a body that others may have passed in this tick. It leaves out those that nearBody does.
func (s *Space) nearPath(b *Body, box Box) []int32 { return s.search(box, b, math.Inf(1)) }

// apart is a quick way to learn that two bodies have been nowhere near each other in this tick. It may miss that.
func apart(a, b *Body) (far bool) {
	const margin = 0.05
	inline(func() {
		far = math.Abs(a.Pos.X-b.Pos.X) > float64((a.Size.X+b.Size.X)/2)+math.Abs(a.Pos.X-a.Prev.X)+math.Abs(b.Pos.X-b.Prev.X)+margin
	})
	return far
}

// alone is a quick way to learn that no body that could stop b is at box. It may miss that.
func (s *Space) alone(b *Body, box Box) bool {
	const margin = 0.05
	if b.Mask&s.solids == 0 {
		return true
	}
	if len(s.actors) > fewActors {
		return false
	}
	actors, left, right := s.actors, box.Min.X-margin, box.Max.X+margin
	for i := range actors {
		if a := &actors[i]; a.between(left, right) && a.Layer&b.Mask != 0 && a.Body != b && a.level(box, margin) {
			return false
		}
	}
	return true
}
