package physics

import "math"

// lane is a stretch of flat floor with nothing above it, remembered by a kinematic body that walks there.
// Tiles never change, so while a probe or a move stays within the lane its answer is known without reading any.
// That is what makes crowds cheap.
type lane struct{ left, right, floor, height float32 }

// laneReach bounds the search on each side, in tiles.
const laneReach = 32

// findLane returns the lane around b, which is empty unless b stands on flat tiles.
func (g *Grid) findLane(b *Body) lane {
	x, y, rows := cell(b.Pos.X), cell(b.Pos.Y), cell(b.Size.Y)+1
	open := func(x int) bool {
		if floor := g.At(x, y-1); floor != Solid && floor != OneWay {
			return false
		}
		for row := y; row < min(y+rows, g.height); row++ {
			if g.At(x, row).blocks() {
				return false
			}
		}
		return true
	}
	if float64(y) != b.Pos.Y || !open(x) {
		return lane{}
	}
	left, right := x, x+1
	for x-left < laneReach && open(left-1) {
		left--
	}
	for right-x < laneReach && open(right) {
		right++
	}
	return lane{float32(left), float32(right), float32(y), float32(rows)}
}

// onLane reports whether the middle of b is on its lane.
func (b *Body) onLane() bool {
	return b.Pos.Y == float64(b.lane.floor) && b.Pos.X > float64(b.lane.left) && b.Pos.X < float64(b.lane.right) &&
		b.Size.Y < float64(b.lane.height)
}

// laneHolds reports whether b, with reach to spare on each side, is within its lane.
func (b *Body) laneHolds(reach float64) bool {
	half := b.halfWidth() + math.Abs(reach)
	return b.inLane && b.Pos.Y == float64(b.lane.floor) &&
		b.Pos.X-half > float64(b.lane.left) && b.Pos.X+half < float64(b.lane.right)
}

// noSolidsNear reports whether no body that could stop b is within reach of its sides or under its feet.
func (s *Space) noSolidsNear(b *Body, reach float64) bool {
	return b.Mask&s.solids == 0 || s.searchForNoSolids(b, reach)
}

func (s *Space) searchForNoSolids(b *Body, reach float64) bool {
	box := b.Box().Grown(math.Abs(reach) + skin)
	found := s.near(box)
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; s.stops(a, b) && a.Box().Overlaps(box) {
			return false
		}
	}
	return true
}
