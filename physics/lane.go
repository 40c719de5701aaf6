package physics

import (
	"math"
	"unsafe"
)

// lane is a stretch of flat floor with nothing above it, remembered by a kinematic body that walks there.
// Until a tile is edited, while a probe or a move stays within the lane its answer is known without reading any.
// That is what makes crowds cheap.
type lane struct{ middle, reach, floor, height float32 }

// laneReach bounds the search on each side, in tiles.
const laneReach = 32

// findLane returns the lane around b, which is empty unless b stands on flat tiles.
func (g *Grid) findLane(b *Body) lane {
	x, y, rows := cell(b.Pos.X), cell(b.Pos.Y), cell(b.Size.Y)+1
	open := func(x int) bool {
		if floor := g.At(x, y-1); floor != Solid && floor != OneWay || x < 0 || x >= g.width {
			return false
		}
		for row := y; row < min(y+rows, g.known.top); row++ {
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
	return lane{float32(left+right) / 2, float32(right-left) / 2, float32(y), float32(rows)}
}

// onLane reports whether the middle of b is on its lane.
func (b *Body) onLane() bool { return b.atLaneLevel() && b.laneLeft() > 0 }

func (b *Body) atLaneLevel() bool {
	return b.Pos.Y == float64(b.lane.floor) && b.Size.Y < float64(b.lane.height)
}

// laneLeft returns how far the middle of b is from the nearer end of its lane.
func (b *Body) laneLeft() float64 {
	return float64(b.lane.reach) - math.Abs(b.Pos.X-float64(b.lane.middle))
}

// walksLane reports whether b is standing at the level of its lane, and is stopped by it.
func (b *Body) walksLane() bool {
	return b.atLaneLevel() && b.Vel.Y == 0 && b.Mask&Terrain != 0 && !b.Sensor && !b.Dropping
}

// laneRoom returns how far a body that walks its lane could go to either side and stay within it, a little short.
func (b *Body) laneRoom() float32 { return float32(b.laneLeft() - b.halfWidth() - skin) }

// OnOpenFloor reports whether b is known to have more than reach of flat floor on each side, with no wall on it.
// It costs next to nothing, so a system for crowds can ask it before it probes. False means only that it isn't known.
func (b *Body) OnOpenFloor(reach float64) bool { return reach < float64(b.room) && b.unmoved() }

// unmoved reports whether b is where the tick found it. Comparing bits in place takes half the instructions that
// floats or math.Float64bits do, and a crowd asks three times in a tick.
func (b *Body) unmoved() bool {
	return *(*[2]uint64)(unsafe.Pointer(&b.Pos)) == *(*[2]uint64)(unsafe.Pointer(&b.Prev))
}

// noSolidsNear reports whether no body that could stop b is within reach of its sides or under its feet.
func (s *Space) noSolidsNear(b *Body, reach float64) bool {
	box := b.Box().Grown(math.Abs(reach) + skin)
	found := s.nearBody(b, box)
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; s.mover().stops(a, b) && a.Box().Overlaps(box) {
			return false
		}
	}
	return true
}
