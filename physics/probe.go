package physics

// The shapes of the probes are part of what "grounded" and "a ledge" mean, so they are the same for every body.
const (
	groundReach   = 0.1
	leastWallSpan = 0.1
	floorRayLift  = 0.05
)

// GroundBox returns where b looks for ground.
func (b *Body) GroundBox() Box {
	return b.Box().Reaching(b.Up(), b.Feet().Y).Reaching(-b.Up(), b.Level(-groundReach))
}

// SenseGround grounds each body that isn't rising and has floor in its GroundBox, and sets it down on that floor.
// It returns the places of those that were in the air before, and of those that were the other way up.
func (side) SenseGround(s *Space) (landed, turned []int) {
	s.unheld, s.landed, s.turned, s.trustsTiles = s.unheld[:0], s.landed[:0], s.turned[:0], true
	rest := s.senseLanes()
	others := len(rest)
	for n := len(rest) - 1; n >= 0; n-- { // characters go first, as in Move, so that a load follows its bearer down
		if i := rest[n]; s.bodies[i].Character {
			s.senseFooting(int(i))
		} else {
			others--
			rest[others] = i
		}
	}
	for n := len(rest) - 1; n >= others; n-- {
		s.senseFooting(int(rest[n]))
	}
	return s.landed, s.turned
}

// senseLanes grounds the bodies that are walking as they were, which is most of a crowd. It returns the places of
// the rest, last first.
func (s *Space) senseLanes() []int32 {
	bodies, solids, rest, n := s.bodies, s.solids, s.spareList(), 0
	var occupied bands
	s.shunned = 0
	for i := len(bodies) - 1; i >= 0; i-- {
		b := bodies[i]
		switch {
		case b.Type != Kinematic:
			if (b.Type == Static && b.footing >= tiled || b.outline != nil) && !b.turnedOver() {
				continue
			}
		case b.airborne:
			if !b.collides() && !b.Grounded && !b.Falling && !b.turnedOver() { // it flies on, as a platform does
				continue
			}
		default:
			room := b.laneRoom()
			if room <= 0 || b.Off || b.UpsideDown || !b.atUprightLane() || !b.walksLane() {
				break
			}
			if b.Mask&solids != 0 {
				if s.shunned == 0 {
					occupied = s.occupied()
				}
				if s.shunned, b.aloof = s.shunned|b.Mask, bandsAt(b, elbowRoom+skin)&occupied == 0; !b.aloof {
					break
				}
				if room > elbowRoom {
					room = elbowRoom
				}
			}
			b.Grounded, b.Falling, b.room, b.footing = true, false, room, tiled
			continue
		}
		if !b.Off && (b.outline == nil || b.turnedOver()) {
			rest[n] = int32(i)
			n++
		}
	}
	return rest[:n]
}

// senseFooting is SenseGround for one body.
func (s *Space) senseFooting(place int) {
	b := s.bodies[place]
	if b.turnedOver() {
		b.wasUpsideDown, s.turned = b.UpsideDown, append(s.turned, place)
		b.loseFloor()
		if b.outline != nil {
			s.sleepersStale = true
			return
		}
	}
	if b.Type == Static {
		if b.footing < tiled {
			s.senseMount(place, b)
		}
		return
	}
	stood, footing := b.Grounded, b.footing
	var room float32
	if b.atLaneLevel() {
		room = s.clearRoom(b)
	}
	switch {
	case room > 0:
		b.Grounded, b.Falling, b.room, b.footing = true, false, room, tiled
	case b.Rise() > stillness || !b.collides():
		b.Grounded = false
	default:
		s.senseGround(b)
	}
	if !b.Grounded && b.Type == Kinematic && (b.Falling || stood && b.Vel.Y == 0 && b.collides()) {
		s.unheld = append(s.unheld, unheld{Place: place, Abandoned: footing == loose})
	}
	if b.Grounded && !stood && b.ground != 0 { // one that is put just over a sleeping prop never runs into it
		s.actors[b.ground-1].Wake()
	}
	if b.Grounded && b.airborne {
		s.landed = append(s.landed, place)
	}
	b.airborne = !b.Grounded
}

// elbowRoom is how much of its lane a walker among solids makes sure of. That does for the usual probes and step.
const elbowRoom = 0.5

// clearRoom returns how much of its lane b has to each side, with no solid on it. It isn't positive off the lane.
func (s *Space) clearRoom(b *Body) float32 {
	if !b.walksLane() {
		return 0
	}
	room := b.laneRoom()
	if room <= 0 || b.Mask&s.solids == 0 {
		return room
	}
	box := b.Box().Grown(elbowRoom + skin)
	alone := s.alone(b, box)
	if !alone && s.meetsSolid(b, box) {
		return 0
	}
	if alone && b.Mask&^s.shunned == 0 {
		b.aloof = true
	}
	return min(room, elbowRoom)
}

func (s *Space) senseGround(b *Body) {
	b.Grounded = false
	down := -b.Up()
	var h Hit
	if alone := s.alone(b, b.lowered(b.Box(), groundReach+graze)); alone && s.grid.bears(b) {
		h.OK, h.Face = true, b.Pos.Y
	} else if probe := b.lowered(b.GroundBox(), graze); !alone || !s.grid.isClear(probe) {
		// A floor is often exactly at the reach, and rounding mustn't decide.
		h = s.mover().sweep(b, b.Box(), vertical, probe.Edge(down)-b.Feet().Y)
	}
	if !h.OK || h.downhill != Neither && s.mover().slipsOff(b, h) {
		return
	}
	b.Grounded, b.Falling, b.footing = true, false, tiled
	b.setFace(vertical, down, h.Face)
	b.Vel.Y = 0
	if s.grid.hasSlopes && h.Body == nil && b.Type == Dynamic && b.Solid && !b.Character && b.slot != 0 {
		s.actors[b.slot-1].hangSkirt(s.grid)
	}
	s.moved(b)
	if h.Body != nil {
		b.ground, b.footing = s.rideable(b, h.Body.slot), loose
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
	box, aside := b.Box(), max(reach, 0)+skin
	box.Min.X, box.Max.X = box.Min.X-aside, box.Max.X+aside
	if s.grid.unwalled(box) && s.alone(b, box) {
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
	up, feet := b.Up(), b.Feet().Y
	level, lift := feet, up.Times(floorRayLift)
	if s.grid.hasSlopes {
		level = s.grid.followSlopes(b.Box().face(horizontal, -b.Facing), x, level, up)
	}
	return Ray{Vec{x, up.Higher(level, feet) + lift}, Vec{x, (-up).Higher(level, feet) + lift - up.Times(depth)}}
}

// followSlopes returns the height reached by walking from one x to another, starting at level.
func (g *Grid) followSlopes(from, to, level float64, up Side) float64 {
	dir := SideOf(to - from)
	for x, last := cell(from), cell(to); dir != Neither && (last-x)*int(dir) >= 0; x += int(dir) {
		exit := min(max(to, float64(x)), float64(x+1))
		over, under := row(level+up.Times(slack), up), row(level-up.Times(slack), up)
		rising, falling := g.At(x, over), g.At(x, under)
		if near, far := slopes[rising].ends(dir); rising.rampFor(up) && up.Times(far-near) > 0 {
			level = up.Higher(level, tileFace(rising, x, over, exit, up))
			continue
		}
		// A slope that starts lower down is beyond a ledge.
		near, far := slopes[falling].ends(dir)
		if falling.rampFor(up) && up.Times(far-near) < 0 && up.Times(float64(under)+near) > up.Times(level)-slack {
			level = (-up).Higher(level, tileFace(falling, x, under, exit, up))
		}
	}
	return level
}

// FloorAhead reports whether the FloorRay of b meets anything that b could stand on.
func (s *Space) FloorAhead(b *Body, ahead, depth float64) bool {
	return depth > floorRayLift && ahead >= 0 && b.OnOpenFloor(ahead) || s.floorOn(b, s.FloorRay(b, ahead, depth))
}

func (s *Space) floorOn(b *Body, ray Ray) bool {
	// Heights here grow toward its head.
	up := b.Up()
	at, from, to := ray.From.X, up.Times(ray.From.Y), up.Times(ray.To.Y)
	line := Box{ray.To, ray.To}.Union(Box{ray.From, ray.From})
	if b.Mask&Terrain != 0 {
		x, near, far := cell(at), row(ray.From.Y, up), row(ray.To.Y-up.Times(slack), up)
		for y := min(max(near, far), s.grid.known.top-1); y >= max(min(near, far), s.grid.known.bottom); y-- {
			t := s.grid.At(x, y)
			top := up.Times(tileFace(t, x, y, at, up))
			if top >= to && (t.blocks() && up.Times(tileFace(t, x, y, at, -up)) <= from || top <= from && s.grid.isLedge(t, x, y, up)) {
				return true
			}
		}
	}
	if b.Mask&s.solids == 0 {
		return false
	}
	found := s.nearBody(b, line)
	s.release(found)
	for _, i := range found {
		a := &s.actors[i]
		box := a.Box()
		if a.outline != nil {
			top, _, ok := a.faceToward(line.Grown(slack), vertical, up)
			box = box.Reaching(up, top)
			if !ok {
				continue
			}
		}
		top, bottom := up.Times(box.Edge(up)), up.Times(box.Edge(-up))
		if s.mover().stops(a, b) && box.Min.X <= at && at <= box.Max.X && top >= to && bottom <= from && (!a.OneWay || top <= from) {
			return true
		}
	}
	return false
}
