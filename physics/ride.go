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
		if h := s.mover().below(b, groundReach); h.OK {
			b.Vel.Y, b.Falling = 0, false
			s.setDown(b, h)
		}
	}
	b.footing = loose
	b.ground = s.rideable(b, s.mountUnder(b, was == loose))
	if b.ground != 0 {
		return
	}
	switch {
	case !b.collides():
		b.footing = hung
	case s.mover().below(b, groundReach).OK:
		b.footing = tiled
	case was == loose:
		s.unheld = append(s.unheld, unheld{Place: place, Abandoned: true})
	default:
		b.footing = hung
	}
}

// rideable returns slot, or 0 if that body is carried by b, as when two that fall opposite ways stand on each other.
func (s *Space) rideable(b *Body, slot int32) int32 {
	for under := slot; under != 0; under = s.actors[under-1].ground {
		if under == b.slot {
			return 0
		}
	}
	return slot
}

// Hang has a static body stay where it is, and not ride what it was set on.
func (side) Hang(b *Body) { b.ground, b.footing = 0, hung }

// mountUnder returns the slot of the solid that b rests on, or 0. The highest under its middle comes first, unless
// tiles are higher, and then tiles. A character is no mount: it merely starts under b.
func (s *Space) mountUnder(b *Body, riding bool) (slot int32) {
	found := s.nearBody(b, b.GroundBox())
	s.release(found)
	up, feet := b.Up(), b.Feet()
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
			if a.akin(b) || !riding && (b.Size.X > 2*a.Size.X || s.grid.floorUnder(b, b.Box(), groundReach).OK) {
				continue
			}
			top, _, ok := a.faceToward(b.Box(), vertical, up)
			if riding && up.Times(top) <= up.Times(feet.Y)+groundReach { // a prop may be nudged after its riders have moved
				top = (-up).Higher(top, feet.Y)
			}
			floor, under = floor.Reaching(up, top), ok
		}
		if !under || !b.RestsOn(floor) {
			continue
		}
		top := up.Times(floor.Edge(up))
		if floor.Min.X <= b.Pos.X && b.Pos.X < floor.Max.X && (middle == 0 || top > highest) {
			middle, highest = i+1, top
		}
		// The order of the actors differs from room to room, so it mustn't decide.
		rise := top - up.Times(aside.Edge(up))
		if slot == 0 || rise > graze || rise >= -graze && floor.DistanceTo(feet) < aside.DistanceTo(feet) {
			slot, aside = i+1, floor
		}
	}
	if slot == 0 {
		return 0
	}
	switch tiles := s.grid.floorUnder(b, b.Box(), groundReach); {
	case middle != 0 && (!tiles.OK || up.Times(tiles.Face) <= highest+slack):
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

// RestsOn reports whether b has what takes up floor for its ground.
func (b *Body) RestsOn(floor Box) bool {
	gap := -b.Above(floor.Edge(b.Up()))
	return gap >= -slack && gap <= groundReach && b.Box().shared(floor, horizontal) > graze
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
	if b.ground == 0 || b.turnedOver() || !b.Standing() && b.Type != Static {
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
		if top, _, under := ground.faceToward(b.Box(), vertical, b.Up()); under && b.Type == Static {
			return top - b.Feet().Y
		}
		return 0
	case ax == horizontal:
		return ground.Pos.X - ground.start.X
	}
	if ground.Pos.Y == ground.start.Y || ground.crushed || b.Box().shared(ground.Box(), horizontal) <= graze {
		return 0
	}
	gap := ground.Box().Edge(b.Up()) - b.Feet().Y
	if b.Type == Dynamic {
		return (-b.Up()).Higher(gap, 0) // rising ground has shoved it already
	}
	return gap
}
