package physics

import (
	"math/bits"
	"slices"
)

const (
	cellShift = 2  // a cell is 4 tiles wide
	fewActors = 8  // up to this many, a scan beats a lookup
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

// rebuild enters the actors from first on.
func (ix *index) rebuild(actors []actor, first int) {
	ix.links, ix.large, ix.heads = ix.links[:0], ix.large[:0], ix.heads[:0]
	ix.buried, ix.crowded = ix.buried[:0], 0
	ix.first, ix.end = first, len(actors)
	if len(actors)-first <= fewActors {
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

// near returns, each once, the actors that may touch box. Pass the result to release when done with it.
func (s *Space) near(box Box) []int32 { return s.search(box, true) }

// nearBody is near, less the actors that b can't notice as both are buried.
func (s *Space) nearBody(b *Body, box Box) []int32 { return s.search(box, !b.buried) }

func (s *Space) search(box Box, buriedToo bool) []int32 {
	start := len(s.index.found)
	if s.sleepers > 0 {
		s.index.found = s.sleeping.search(s.index.found, s.actors, box, false)
	}
	s.index.found = s.index.search(s.index.found, s.actors, box, buriedToo)
	slices.Sort(s.index.found[start:]) // the order of the buckets depends on what is far away
	return s.index.found[start:]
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
