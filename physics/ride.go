package physics

// footing says what held a body up when it was last sensed.
type footing uint8

const (
	unsensed footing = iota
	// loose is another body, which may move or go, or tiles that have since been edited.
	loose
	tiled
	// hung is a static body that was set in the air, or that nothing can hold up.
	hung
)

// Unheld returns what this tick's SenseGround found with no floor. Whether each falls is for the systems to say.
func (side) Unheld(s *Space) []unheld { return s.unheld }

// senseMount finds what a static body rides. It rides only what it was set on, so that a platform which passes
// under a gem doesn't take it along.
func (s *Space) senseMount(place int, b *Body) {
	was := b.footing
	if b.Falling {
		if h := s.mover().sweep(b, b.Box(), vertical, -groundReach); h.OK {
			b.Pos.Y, b.Vel.Y, b.Falling = h.Face, 0, false
			s.moved(b)
		}
	}
	b.footing = loose
	b.ground = s.mountUnder(b, was == loose)
	if b.ground != 0 {
		return
	}
	switch {
	case !b.collides():
		b.footing = hung
	case s.mover().sweep(b, b.Box(), vertical, -groundReach).OK:
		b.footing = tiled
	case was == loose:
		s.unheld = append(s.unheld, unheld{Place: place, Abandoned: true})
	default:
		b.footing = hung
	}
}

// Hang has a static body stay where it is, and not ride what it was set on.
func (side) Hang(b *Body) { b.ground, b.footing = 0, hung }

// mountUnder returns the slot of the solid that b rests on, or 0. The highest under its middle comes first, unless
// tiles are higher, and then tiles. A character is no mount: it merely starts under b.
func (s *Space) mountUnder(b *Body, riding bool) (slot int32) {
	found := s.nearBody(b, b.GroundBox())
	s.release(found)
	var middle int32
	var highest float64
	var aside Box // the highest of all, and of those the nearest
	for _, i := range found {
		a := &s.actors[i]
		if a.Body == b || !a.isObstacle() || a.Character && a.Type == Dynamic {
			continue
		}
		floor, under := a.Box(), true
		if a.outline != nil {
			// What is set partly on tiles, such as a zone over a bridge, belongs to them. What dwarfs a prop wasn't set on it.
			if a.akin(b) || !riding && (b.Size.X > 2*a.Size.X || s.grid.sweepDown(b.Box(), groundReach, true).OK) {
				continue
			}
			floor.Max.Y, _, under = a.faceToward(b.Box(), vertical, Right)
			if riding && floor.Max.Y <= b.Pos.Y+groundReach { // a prop may be nudged after its riders have moved
				floor.Max.Y = min(floor.Max.Y, b.Pos.Y)
			}
		}
		if !under || !RestsOn(b.Box(), floor) {
			continue
		}
		if floor.Min.X <= b.Pos.X && b.Pos.X < floor.Max.X && (middle == 0 || floor.Max.Y > highest) {
			middle, highest = i+1, floor.Max.Y
		}
		// The order of the actors differs from room to room, so it mustn't decide.
		rise := floor.Max.Y - aside.Max.Y
		if slot == 0 || rise > graze || rise >= -graze && floor.DistanceTo(b.Pos) < aside.DistanceTo(b.Pos) {
			slot, aside = i+1, floor
		}
	}
	if slot == 0 {
		return 0
	}
	switch tiles := s.grid.sweepDown(b.Box(), groundReach, true); {
	case middle != 0 && (!tiles.OK || tiles.Face <= highest+slack):
		return middle
	case tiles.OK:
		return 0
	}
	return slot
}

// mountedOn reports whether b is a static body that rides another.
func (b *Body) mountedOn(mount *Body) bool {
	return b.Type == Static && b.ground != 0 && b.ground == mount.slot
}

// RestsOn reports whether a body that takes up box has the top of floor for its ground.
func RestsOn(box, floor Box) bool {
	gap := box.Min.Y - floor.Max.Y
	return gap >= -slack && gap <= groundReach && box.shared(floor, horizontal) > graze
}

// pinned reports whether no sweep moves b in this tick: it is static with nothing to move it, or a prop.
func (b *Body) pinned() bool {
	return b.Type == Static && b.ground == 0 && !b.Falling || b.outline != nil
}

// ownVelocity returns how fast b moves by itself. A static body's velocity counts only while it falls.
func (b *Body) ownVelocity() Vec {
	switch {
	case b.Type != Static:
		return b.Vel
	case b.Falling:
		return Vec{Y: b.Vel.Y}
	}
	return Vec{}
}

// carrier returns the actor whose movement b shares in this tick, or nil.
func (s *Space) carrier(b *Body) *actor {
	if b.ground == 0 || !b.Standing() && b.Type != Static {
		return nil
	}
	return &s.actors[b.ground-1]
}

// carried returns how far along ax b must go to stay with ground, which has moved.
func (s *Space) carried(b *Body, ground *actor, ax axis) float64 {
	switch {
	case ground.outline != nil && ax == horizontal:
		return carriedBy(ground.Body, b)
	case ground.outline != nil:
		// tread keeps on top what the prop stops, which a static body needn't be.
		if top, _, under := ground.faceToward(b.Box(), vertical, Right); under && b.Type == Static {
			return top - b.Pos.Y
		}
		return 0
	case ax == horizontal:
		return ground.Pos.X - ground.start.X
	}
	if ground.Pos.Y == ground.start.Y || ground.crushed || b.Box().shared(ground.Box(), horizontal) <= graze {
		return 0
	}
	gap := ground.Top() - b.Pos.Y
	if b.Type == Dynamic {
		return min(gap, 0) // rising ground has shoved it already
	}
	return gap
}
