package physics

// Up returns the way that is up for the body: 1, or -1 while it is upside down.
func (b *Body) Up() Side {
	if b.UpsideDown {
		return -1
	}
	return 1
}

// Rise returns its speed away from its floor. Code that uses this and [Body.SetRise] works upside down too.
func (b *Body) Rise() float64 { return b.Up().Times(b.Vel.Y) }

// SetRise sets its speed away from its floor.
func (b *Body) SetRise(speed float64) { b.Vel.Y = Still(b.Up().Times(speed)) }

// Level returns the height in the level of what is a distance above its feet.
func (b *Body) Level(aboveFeet float64) float64 {
	if b.UpsideDown {
		return b.Top() - aboveFeet
	}
	return b.Pos.Y + aboveFeet
}

// Feet returns the middle of the side that it stands on: Pos, or the top centre while it is upside down.
func (b *Body) Feet() Vec {
	if b.UpsideDown {
		return Vec{b.Pos.X, b.Top()}
	}
	return b.Pos
}

// PosFor returns the Pos that has its feet at a point.
func (b *Body) PosFor(feet Vec) Vec {
	if b.UpsideDown {
		feet.Y -= b.Size.Y
	}
	return feet
}

// PosAt returns the Pos at which it stands where another body is, whatever their sizes and ways up.
func (b *Body) PosAt(other *Body) Vec { return b.PosFor(Vec{other.Pos.X, other.Box().Edge(-b.Up())}) }

// Above returns how far a height in the level is above its feet. It is the reverse of [Body.Level].
func (b *Body) Above(height float64) float64 { return b.Up().Times(height - b.Feet().Y) }

// Upright turns an offset or a velocity from the body's own frame, where y points to its head, into the level's, or back.
func (b *Body) Upright(v Vec) Vec {
	if b.UpsideDown {
		v.Y = 0 - v.Y
	}
	return v
}

// SetUpsideDown turns the body over where it is, with its velocity. It has no floor until ground is next sensed.
// Setting the field does the same from then on.
func (b *Body) SetUpsideDown(on bool) {
	if b.UpsideDown != on {
		b.UpsideDown = on
		b.loseFloor()
	}
}

func (b *Body) loseFloor() {
	b.Falling = b.Falling || b.Grounded && b.Type == Kinematic
	b.Grounded, b.Dropping, b.asleep, b.lane, b.room, b.ground = false, false, false, lane{}, 0, 0
	if b.footing == tiled {
		b.footing = loose
	}
}

// turnedOver reports whether what b knows of its floor dates from when it was the other way up.
func (b *Body) turnedOver() bool { return b.UpsideDown != b.wasUpsideDown }

// StartWayUp has a body that is being put somewhere be the way up that it is, without having turned over.
func (side) StartWayUp(b *Body) {
	if b.turnedOver() {
		b.wasUpsideDown, b.lane = b.UpsideDown, lane{}
	}
}

// Edge returns the height of the top of b if way is 1, and of its bottom if it is -1.
func (b Box) Edge(way Side) float64 { return b.face(vertical, way) }

// Reaching returns b with that edge at a height.
func (b Box) Reaching(way Side, height float64) Box {
	if way > 0 {
		b.Max.Y = height
	} else {
		b.Min.Y = height
	}
	return b
}

// Higher returns the one of two heights that is further toward s.
func (s Side) Higher(a, b float64) float64 {
	if s < 0 {
		return min(a, b)
	}
	return max(a, b)
}

// row returns the row that holds a height. One that is between two rows belongs to that toward up.
func row(height float64, up Side) int {
	if up < 0 {
		return -cell(-height) - 1
	}
	return cell(height)
}
