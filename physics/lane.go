package physics

import "math"

// lane is a stretch of flat floor with nothing above it, remembered by a kinematic body that walks there.
// Until a tile is edited, while a probe or a move stays within the lane its answer is known without reading any.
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

// laneRoom returns how far b could go to either side and stay within its lane, a little short. It isn't positive
// unless b stands on the lane.
func (b *Body) laneRoom() float32 {
	if b.Pos.Y != float64(b.lane.floor) || b.Vel.Y != 0 || b.Size.Y >= float64(b.lane.height) ||
		b.Mask&Terrain == 0 || b.Sensor || b.Dropping {
		return 0
	}
	middle, half := float64((float64(b.lane.left)+float64(b.lane.right))/2), float64(float64(b.lane.right-b.lane.left)/2)
	return float32(half - math.Abs(b.Pos.X-middle) - b.halfWidth() - skin)
}

// laneHolds reports whether b is where its ground was sensed, and has more than reach of clear lane on each side.
func (b *Body) laneHolds(reach float64) bool { return reach < float64(b.room) && b.Pos == b.Prev }

// noSolidsNear reports whether no body that could stop b is within reach of its sides or under its feet.
func (s *Space) noSolidsNear(b *Body, reach float64) bool {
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
