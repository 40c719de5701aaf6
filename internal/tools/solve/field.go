package solve

import (
	"image"
	"math"
	"math/bits"

	"github.com/ledge-engine/ledge/physics"
)

const (
	// unreached is the distance from where no way leads. It is finite, so that the search can still be steered.
	unreached = 1 << 20
	// unprovenCost is how many times as much a step costs if it has never been seen to work.
	unprovenCost = 3
	pageSize     = 256
)

// field is the distance through the land to some targets. It is Dijkstra's algorithm with a bucket for each
// distance, and goes only as far as it is asked, so that a near target costs little in a large level.
type field struct {
	land    *land
	targets []spot
	// proven is whether it prefers the steps that have been seen to work.
	proven bool
	// pages hold 1 + each tile's steps, or 0.
	pages   []*[pageSize]int32
	buckets [unprovenCost*costliestStep + 1][]tile
	// front is the distance that is settled next, and waiting counts the tiles in the buckets.
	front   int32
	waiting int
}

func (l *land) fieldTo(proven bool, targets ...spot) *field {
	f := &field{land: l, targets: targets, proven: proven && l.came != nil, pages: make([]*[pageSize]int32, len(l.cost)/pageSize+1)}
	for _, s := range targets {
		s.room.within(s.box, func(t tile) { f.reach(t, 0) })
	}
	return f
}

func (f *field) steps(t tile) int32 {
	if page := f.pages[t/pageSize]; page != nil && page[t%pageSize] != 0 {
		return page[t%pageSize] - 1
	}
	return math.MaxInt32
}

func (f *field) reach(t tile, steps int32) {
	page := f.pages[t/pageSize]
	if page == nil {
		page = new([pageSize]int32)
		f.pages[t/pageSize] = page
	}
	if known := &page[t%pageSize]; *known == 0 || steps+1 < *known {
		bucket := &f.buckets[int(steps)%len(f.buckets)]
		*known, *bucket, f.waiting = steps+1, append(*bucket, t), f.waiting+1
	}
}

func (f *field) advance() {
	bucket := &f.buckets[int(f.front)%len(f.buckets)]
	for _, t := range *bucket {
		if f.steps(t) == f.front {
			f.spread(t)
		}
	}
	f.waiting, *bucket, f.front = f.waiting-len(*bucket), (*bucket)[:0], f.front+1
}

// spread reaches the tiles that lead to t.
func (f *field) spread(t tile) {
	r, scale := f.land.roomOf(t), int32(1)
	for _, from := range f.land.portals[t] {
		f.reach(from, f.front+plainStep)
	}
	if f.proven {
		scale = unprovenCost
		for came := f.land.came[t]; came != 0; came &= came - 1 {
			bit := bits.TrailingZeros64(came)
			way := image.Pt(bit%(2*stride+1)-stride, bit/(2*stride+1)-stride)
			f.reach(r.tile(r.point(t).Add(way)), f.front+plainStep*int32(max(way.X, -way.X, way.Y, -way.Y, 1)))
		}
	}
	for _, n := range r.neighbours(t) {
		if cost := f.land.cost[n]; cost != 0 {
			f.reach(n, f.front+scale*int32(cost))
		}
	}
}

// at returns about how many tiles it is from a point in a room to a target.
func (f *field) at(r *room, p physics.Vec) float64 {
	for own := r.under(p); f.waiting > 0 && f.front <= f.steps(own) && float64(f.front) <= f.known(r, p)*plainStep; {
		f.grow(f.front + plainStep)
	}
	return f.known(r, p)
}

// grow settles all that is within some steps.
func (f *field) grow(steps int32) {
	for f.waiting > 0 && f.front < steps {
		f.advance()
	}
}

// known is [field.at] by what has been settled so far. It changes nothing.
func (f *field) known(r *room, p physics.Vec) float64 {
	own, best := tileOf(p), math.Inf(1)
	for _, step := range [...]image.Point{{}, {X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		at := r.clamp(own.Add(step))
		if steps := f.steps(r.tile(at)); steps != math.MaxInt32 {
			best = min(best, float64(float64(steps)/plainStep)+p.Sub(middleOf(at)).Len())
		}
	}
	switch {
	case !math.IsInf(best, 1):
		return best
	case r != f.targets[0].room:
		return 2 * unreached
	}
	return unreached + p.Sub(f.targets[0].box.Centre()).Len()
}

// way returns where the next few tiles toward a target lead. It changes nothing.
func (f *field) way(r *room, p physics.Vec) physics.Vec {
	const ahead = 4
	at := r.clamp(tileOf(p))
	from, least := at, f.steps(r.tile(at))
	for range ahead {
		here := at
		for _, step := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if steps := f.steps(r.tile(here.Add(step))); steps < least {
				at, least = here.Add(step), steps
			}
		}
	}
	if least == math.MaxInt32 && r == f.targets[0].room {
		return f.targets[0].box.Centre().Sub(p)
	}
	return middleOf(at).Sub(middleOf(from))
}
