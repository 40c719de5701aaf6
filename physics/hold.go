package physics

import "math"

// band returns the part of b's box that lies between two heights above its feet.
func (b *Body) band(low, high float64) Box {
	box, one, other := b.Box(), b.Level(low), b.Level(high)
	box.Min.Y, box.Max.Y = min(one, other), max(one, other)
	return box
}

// WallGap returns how far the side of b is from a wall that a sweep toward that side has found.
func (b *Body) WallGap(side Side, wall Hit) float64 {
	return side.Times(wall.Face - b.Box().face(horizontal, side))
}

// Wall finds an upright face within reach of one side of b, between two heights above its feet. Slopes, characters
// and the sides of a level aren't walls.
func (s *Space) Wall(b *Body, side Side, reach, low, high float64) Hit {
	box := b.band(low, high)
	h := s.mover().sweep(b, box, horizontal, side.Times(reach+graze))
	// Of two faces in one plane it is the one that keeps still, or the order of the bodies would decide.
	if h.Body != nil && h.Body.ownVelocity() != (Vec{}) {
		other := s.ignoring(h.Body).sweep(b, box, horizontal, side.Times(reach+graze))
		if other.OK && math.Abs(other.Face-h.Face) < slack && (other.Body == nil || other.Body.ownVelocity() == Vec{}) {
			h = other
		}
	}
	left, right := s.grid.sidesFor(b, box)
	if h.Slope || h.gentle || h.Body != nil && h.Body.Character || h.Body == nil && (int(h.x) < left || int(h.x) >= right) {
		return Hit{}
	}
	return h
}

// Ledge finds the lowest top of a [Space.Wall] that lies between two heights above the feet of b, and has room for a
// hand on it. It returns that top's height above the feet, and the wall under it.
func (s *Space) Ledge(b *Body, side Side, reach, low, high float64) (height float64, wall Hit) {
	// A hand is this thick and this long. The wall is felt for between two depths under it.
	const thick, long, shallow, deep = 0.05, 0.1, 0.12, 0.3
	near := s.mover().sweep(b, b.band(low-deep, high), horizontal, side.Times(reach+graze))
	if !near.OK {
		return 0, Hit{}
	}
	for at := low; at < high; {
		at = min(at+max(0.25, (high-low)/16), high)
		hand := b.band(at, at+thick)
		if s.mover().sweep(b, hand, horizontal, side.Times(b.WallGap(side, near)+long)).OK {
			continue
		}
		tip := near.Face + side.Times(long)
		hand.Min.X, hand.Max.X = min(near.Face, tip), max(near.Face, tip)
		top := s.mover().sweep(b, hand, vertical, b.Up().Times(low-at))
		if !top.OK || top.downhill != Neither {
			continue
		}
		height = b.Up().Times(top.Face - b.Level(0))
		if wall = s.Wall(b, side, reach+long, height-deep, height-shallow); wall.OK {
			return height, wall
		}
	}
	return 0, Hit{}
}

// SetHeight makes b shorter or taller, and leaves its feet where they are. It lifts the blocks and characters that
// stand on it. It reports false, and changes nothing, if there is no room.
func (s *Space) SetHeight(b *Body, height float64) bool {
	from, gain := b.Pos, height-b.Size.Y
	if gain > slack {
		if !s.hasHeadroom(b, b.Up(), gain-slack) {
			return false
		}
		s.mover().push(b, vertical, b.Up().Times(gain))
		short := gain - b.Up().Times(b.Pos.Y-from.Y)
		if b.Pos = from; short > 2*slack {
			s.moved(b)
			return false
		}
	}
	if b.UpsideDown {
		b.Pos.Y, b.Prev.Y = b.Top()-height, b.Prev.Y+b.Size.Y-height
	}
	b.Size.Y, b.lane, b.room = height, lane{}, 0
	s.moved(b)
	return true
}

// hasHeadroom reports whether b could go a distance up or down, with the loose bodies that are in its way.
func (s *Space) hasHeadroom(b *Body, dir Side, distance float64) bool {
	h := s.mover().sweep(b, b.Box(), vertical, dir.Times(distance))
	if !h.OK {
		return true
	}
	left := distance - dir.Times(h.Face-b.Box().face(vertical, dir))
	return left <= 0 || h.Body != nil && h.Body.Type == Dynamic && h.Body.outline == nil && s.hasHeadroom(h.Body, dir, left)
}
