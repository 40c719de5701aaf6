package physics

import (
	"math"
	"unsafe"
)

// lane is a stretch of flat floor with nothing above it, remembered by a kinematic body that walks there.
// Until a tile is edited, while a probe or a move stays within the lane its answer is known without reading any.
// That is what makes crowds cheap. The height is below 0 for a body that is upside down.
type lane struct {
	middle, floor float32
	// width and height are in tiles.
	width, height int16
}

// laneReach bounds the search on each side, in tiles.
const laneReach = 32

// findLane returns the lane around b, which is empty unless b stands on flat tiles.
func (g *Grid) findLane(b *Body) lane {
	up, floor := int(b.Up()), math.Round(b.Feet().Y)
	x, y, rows := cell(b.Pos.X), row(floor, b.Up()), cell(b.Size.Y)+1
	open := func(x int) bool {
		if t := g.At(x, y-up); t != Solid && t != OneWay || x < 0 || x >= g.width {
			return false
		}
		for n := range min(rows, g.known.top-g.known.bottom) {
			if g.At(x, y+n*up).blocks() {
				return false
			}
		}
		return true
	}
	if b.PosFor(Vec{Y: floor}).Y != b.Pos.Y || !open(x) {
		return lane{}
	}
	left, right := x, x+1
	for x-left < laneReach && open(left-1) {
		left--
	}
	for right-x < laneReach && open(right) {
		right++
	}
	return lane{float32(left+right) / 2, float32(floor), int16(right - left), int16(rows * up)}
}

// onLane reports whether the middle of b is on its lane.
func (b *Body) onLane() bool { return b.atLaneLevel() && b.laneLeft() > 0 }

func (b *Body) atLaneLevel() bool {
	if b.UpsideDown {
		return b.Pos.Y == float64(b.lane.floor)-b.Size.Y && b.Size.Y < -float64(b.lane.height)
	}
	return b.atUprightLane()
}

func (b *Body) atUprightLane() bool {
	return b.Pos.Y == float64(b.lane.floor) && b.Size.Y < float64(b.lane.height)
}

// laneLeft returns how far the middle of b is from the nearer end of its lane.
func (b *Body) laneLeft() float64 {
	return float64(float64(b.lane.width)/2) - math.Abs(b.Pos.X-float64(b.lane.middle))
}

// walksLane reports whether b would stay on a lane that it is at the level of.
func (b *Body) walksLane() bool {
	// The shift drops the sign, so this is Vel.Y == 0 without a float comparison.
	return b.Vel.bits()[1]<<1 == 0 && b.Mask&Terrain != 0 && !b.Sensor && !b.Dropping
}

// laneRoom returns how far a body that walks its lane could go to either side and stay within it, a little short.
func (b *Body) laneRoom() float32 {
	return float32(float64((float64(b.lane.width)-b.Size.X)/2) - math.Abs(b.Pos.X-float64(b.lane.middle)) - skin)
}

// OnOpenFloor reports whether b is known to have more than reach of flat floor on each side, with no wall on it.
// It costs next to nothing, so a system for crowds can ask it before it probes. False means only that it isn't known.
func (b *Body) OnOpenFloor(reach float64) bool { return reach < float64(b.room) && b.unmoved() }

// unmoved reports whether b is where the tick found it. Comparing bits in place takes half the instructions that
// floats or math.Float64bits do, and a crowd asks three times in a tick.
func (b *Body) unmoved() bool { return *b.Pos.bits() == *b.Prev.bits() }

func (v *Vec) bits() *[2]uint64 { return (*[2]uint64)(unsafe.Pointer(v)) }

// isZero is false for -0.
func (v *Vec) isZero() bool { return v.bits()[0]|v.bits()[1] == 0 }

// noSolidsNear reports whether no body that could stop b is within reach of its sides or under its feet.
func (s *Space) noSolidsNear(b *Body, reach float64) bool {
	box := b.Box().Grown(math.Abs(reach) + skin)
	return s.alone(b, box) || !s.meetsSolid(b, box)
}

// meetsSolid reports whether a body that could stop b overlaps box.
func (s *Space) meetsSolid(b *Body, box Box) bool {
	found := s.nearBody(b, box)
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; s.mover().stops(a, b) && a.Box().Overlaps(box) {
			return true
		}
	}
	return false
}
