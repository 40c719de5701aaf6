package physics

import "slices"

// The shapes of the probes are part of what "grounded" and "a ledge" mean, so they are the same for every body.
const (
	groundReach   = 0.1
	leastWallSpan = 0.1
	floorRayLift  = 0.05
)

// GroundBox returns where b looks for ground.
func (b *Body) GroundBox() Box {
	box := b.Box()
	box.Min.Y, box.Max.Y = b.Pos.Y-groundReach, b.Pos.Y
	return box
}

// SenseGround grounds each body that isn't rising and has floor in its GroundBox, and sets it down on that floor.
// It returns the places of those that were in the air before.
func (side) SenseGround(s *Space) (landed []int) {
	s.unheld, s.landed, s.trustsTiles = s.unheld[:0], s.landed[:0], true
	rest := s.senseLanes()
	for _, characters := range [...]bool{true, false} { // as in Move, so that a load follows its bearer down
		for _, i := range slices.Backward(rest) {
			if b := s.bodies[i]; b.Character == characters && s.senseFooting(int(i), b) {
				s.landed = append(s.landed, int(i))
			}
		}
	}
	return s.landed
}

// senseLanes grounds the bodies that are walking as they were, which is most of a crowd. It returns the places of
// the rest, last first.
func (s *Space) senseLanes() []int32 {
	bodies, solids, rest, n := s.bodies, s.solids, s.spareList(), 0
	for i := len(bodies) - 1; i >= 0; i-- {
		b := bodies[i]
		if b.Off || b.outline != nil {
			continue
		}
		if room := b.laneRoom(); room > 0 && b.Type == Kinematic && b.Mask&solids == 0 && !b.airborne && b.walksLane() {
			b.Grounded, b.Falling, b.room, b.footing = true, false, room, tiled
			continue
		}
		rest[n] = int32(i)
		n++
	}
	return rest[:n]
}

// senseFooting is SenseGround for one body. It reports whether that has landed.
func (s *Space) senseFooting(place int, b *Body) (landed bool) {
	if b.Type == Static {
		if b.footing < tiled {
			s.senseMount(place, b)
		}
		return false
	}
	stood, footing := b.Grounded, b.footing
	switch room := s.clearRoom(b); {
	case room > 0:
		b.Grounded, b.Falling, b.room, b.footing = true, false, room, tiled
	case b.Vel.Y > stillness || !b.collides():
		b.Grounded = false
	default:
		s.senseGround(b)
	}
	if !b.Grounded && b.Type == Kinematic && (b.Falling || stood && b.Vel.Y == 0 && b.collides()) {
		s.unheld = append(s.unheld, unheld{Place: place, Abandoned: footing == loose})
	}
	landed = b.Grounded && b.airborne
	b.airborne = !b.Grounded
	return landed
}

// clearRoom returns how much of its lane b has to each side, with no solid on it. It isn't positive off the lane.
func (s *Space) clearRoom(b *Body) float32 {
	const enough = 0.5 // for the usual probes and step
	switch {
	case !b.walksLane():
		return 0
	case b.laneRoom() <= 0 || b.Mask&s.solids == 0:
		return b.laneRoom()
	case s.noSolidsNear(b, enough):
		return min(b.laneRoom(), enough)
	}
	return 0
}

func (s *Space) senseGround(b *Body) {
	b.Grounded = false
	probe := b.GroundBox()
	probe.Min.Y -= graze // a floor is often exactly at the reach, and rounding mustn't decide
	if b.Mask&s.solids == 0 && s.grid.isClear(probe) {
		return
	}
	h := s.mover().sweep(b, b.Box(), vertical, probe.Min.Y-b.Pos.Y)
	if !h.OK || s.mover().slipsOff(b, h) {
		return
	}
	b.Grounded, b.Falling, b.footing = true, false, tiled
	b.Pos.Y, b.Vel.Y = h.Face, 0
	if s.grid.hasSlopes && h.Body == nil && b.Type == Dynamic && b.Solid && !b.Character && b.slot != 0 {
		s.actors[b.slot-1].hangSkirt(s.grid)
	}
	s.moved(b)
	if h.Body != nil {
		b.ground, b.footing = h.Body.slot, loose
	} else if b.Type == Kinematic && !b.onLane() {
		b.lane = s.grid.findLane(b)
	}
}

// WallBox returns where b looks for a wall on one side: reach past its edge, and margin short of its head and feet.
func (b *Body) WallBox(side Side, reach, margin float64) Box {
	margin = min(margin, float64((b.Size.Y-leastWallSpan)/2))
	box := b.Box()
	edge := box.face(horizontal, side)
	tip := edge + side.Times(reach)
	return Box{Vec{min(edge, tip), box.Min.Y + max(margin, 0)}, Vec{max(edge, tip), box.Max.Y - max(margin, 0)}}
}

// Walls reports whether a vertical face is in the WallBox on each side of b.
func (s *Space) Walls(b *Body, reach, margin float64) (left, right bool) {
	if b.OnOpenFloor(reach) {
		return false, false
	}
	return s.wall(b, Left, reach, margin), s.wall(b, Right, reach, margin)
}

func (s *Space) wall(b *Body, side Side, reach, margin float64) bool {
	probe, box := b.WallBox(side, reach, margin), b.Box()
	box.Min.Y, box.Max.Y = probe.Min.Y, probe.Max.Y
	h := s.mover().sweep(b, box, horizontal, side.Times(max(reach, slack)+graze))
	return h.OK && !h.Slope && !h.gentle
}

// Ray is a line from one point to another.
type Ray struct{ From, To Vec }

// FloorRay returns the ray with which b looks for floor: from ahead past its front edge and just over its feet,
// depth downward. Slopes under b lengthen it by their rise or fall, so that they aren't taken for ledges.
func (s *Space) FloorRay(b *Body, ahead, depth float64) Ray {
	x := b.Pos.X + b.Facing.Times(b.halfWidth()+ahead)
	level := b.Pos.Y
	if s.grid.hasSlopes {
		level = s.grid.followSlopes(b.Box().face(horizontal, -b.Facing), x, level)
	}
	return Ray{Vec{x, max(level, b.Pos.Y) + floorRayLift}, Vec{x, min(level, b.Pos.Y) + floorRayLift - depth}}
}

// followSlopes returns the height reached by walking from one x to another, starting at level.
func (g *Grid) followSlopes(from, to, level float64) float64 {
	dir := SideOf(to - from)
	for x, last := cell(from), cell(to); dir != Neither && (last-x)*int(dir) >= 0; x += int(dir) {
		exit := min(max(to, float64(x)), float64(x+1))
		over, under := cell(level+slack), cell(level-slack)
		up, down := g.At(x, over), g.At(x, under)
		if near, far := slopes[up].ends(dir); up.isRamp() && far > near {
			level = max(level, surface(up, x, over, exit, exit))
			continue
		}
		// A slope that starts lower down is beyond a ledge.
		if near, far := slopes[down].ends(dir); down.isRamp() && far < near && float64(under)+near > level-slack {
			level = min(level, surface(down, x, under, exit, exit))
		}
	}
	return level
}

// FloorAhead reports whether the FloorRay of b meets anything that b could stand on.
func (s *Space) FloorAhead(b *Body, ahead, depth float64) bool {
	return depth > floorRayLift && ahead >= 0 && b.OnOpenFloor(ahead) || s.floorOn(b, s.FloorRay(b, ahead, depth))
}

func (s *Space) floorOn(b *Body, ray Ray) bool {
	at, from, to := ray.From.X, ray.From.Y, ray.To.Y
	if b.Mask&Terrain != 0 {
		x := cell(at)
		for y := min(cell(from), s.grid.known.top-1); y >= max(cell(to-slack), s.grid.known.bottom); y-- {
			t := s.grid.At(x, y)
			top := surface(t, x, y, at, at)
			if top >= to && (t.blocks() && underside(t, x, y, at, at) <= from || top <= from && s.grid.isLedge(t, x, y)) {
				return true
			}
		}
	}
	if b.Mask&s.solids == 0 {
		return false
	}
	found := s.nearBody(b, Box{ray.To, ray.From})
	s.release(found)
	for _, i := range found {
		a := &s.actors[i]
		box := a.Box()
		if a.outline != nil {
			top, _, ok := a.faceToward(Box{ray.To, ray.From}.Grown(slack), vertical, Right)
			box.Max.Y = top
			if !ok {
				continue
			}
		}
		if s.mover().stops(a, b) && box.Min.X <= at && at <= box.Max.X && box.Max.Y >= to && box.Min.Y <= from &&
			(!a.OneWay || box.Max.Y <= from) {
			return true
		}
	}
	return false
}
