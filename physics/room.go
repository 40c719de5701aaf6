package physics

import (
	"math"
	"slices"
)

// holdsAny reports whether any of bodies is inside b, and would be stopped by it if it were tangible.
func (b *Body) holdsAny(bodies []*Body) bool {
	solid := *b
	solid.intangible = false
	inner := b.Box().Grown(-slack)
	return slices.ContainsFunc(bodies, func(other *Body) bool {
		return other != b && solid.Stops(other) && other.covers(inner)
	})
}

// WaitForRoom keeps a new solid intangible for as long as something that it would stop is inside it.
func (s *Space) WaitForRoom(b *Body) {
	if b.Solid && b.holdsAny(s.bodies) {
		b.intangible, b.returning = true, true
	}
}

// SolidIn returns a solid body that b is inside, or nil. It looks at the space's bodies, and at others that have
// yet to enter it.
func (s *Space) SolidIn(b *Body, others []*Body) *Body { return s.solidIn(b, b.Box(), others) }

func (s *Space) solidIn(b *Body, box Box, others []*Body) *Body {
	box = box.Grown(-slack)
	holds := func(k *Body) bool { return k.Stops(b) && k.covers(box) }
	if i := slices.IndexFunc(others, holds); i >= 0 {
		return others[i]
	}
	found := s.nearBody(b, box)
	s.release(found)
	for _, i := range found {
		if holds(s.actors[i].Body) {
			return s.actors[i].Body
		}
	}
	return nil
}

// MoveClear moves a body that has appeared inside a solid or a tile to the nearest place where it fits, without passing
// through a wall. It prefers to go up. It reports false, and leaves the body, if there is no such place nearby.
// others are solids that have yet to enter the space.
func (s *Space) MoveClear(b *Body, others []*Body) bool {
	const mostTries = 64
	type try struct {
		at   Vec
		cost float64
	}
	tries, open := []try{{at: s.withinSides(b)}}, s.openPart(b)
	for n := 0; n < len(tries) && n < mostTries; n++ {
		slices.SortStableFunc(tries[n:], func(a, b try) int { return int(SideOf(a.cost - b.cost)) })
		at, cost := tries[n].at, tries[n].cost
		box := b.boxAt(at)
		obstacle, blocked := s.obstacleIn(b, box, others)
		if !blocked {
			s.put(b, at)
			return true
		}
		across, along := b.waysPast(box, obstacle, horizontal), b.waysPast(box, obstacle, vertical)
		for i, d := range [...]Vec{{Y: along[0]}, {X: across[0]}, {X: across[1]}, {Y: along[1]}} {
			next := try{at.Add(d), cost + float64(math.Abs(d.X+d.Y)*[...]float64{0.5, 1, 1, 2}[i])}
			walled := s.wallBetween(b, box, d) || s.wallBetween(b, open.Moved(at), d)
			if !walled && !slices.ContainsFunc(tries, func(t try) bool { return t.at == next.at }) {
				tries = append(tries, next)
			}
		}
	}
	return false
}

// withinSides returns the place of b, moved in if it lies across a side of the level.
func (s *Space) withinSides(b *Body) Vec {
	box, at := b.Box(), b.Pos
	switch left, right := s.grid.sides(box); {
	case b.Mask&Terrain == 0 || b.Sensor:
	case box.Min.X < float64(left)-slack && box.Max.X > float64(left):
		at.X = float64(left) + b.halfWidth()
	case box.Max.X > float64(right)+slack && box.Min.X < float64(right):
		at.X = float64(right) - b.halfWidth()
	}
	return at
}

// openPart returns a speck of b that is clear of the tiles, as from its feet. A tile that b is partly inside doesn't stop
// its box, so this says which side of that tile it is on. It is all of b if there is none.
func (s *Space) openPart(b *Body) Box {
	const speck = 0.01
	heights := [...]float64{0, float64(b.Size.Y / 2), b.Size.Y - speck}
	if b.UpsideDown {
		heights = [...]float64{heights[2], heights[1] - speck, 0}
	}
	for _, y := range heights {
		if part := (Box{Vec{-speck, y}, Vec{speck, y + speck}}); !s.grid.Buries(part.Moved(b.Pos)) {
			return part
		}
	}
	return b.boxAt(Vec{})
}

// KeepReachable puts b as near to where it is as it could get by coming from another place, so that it is never inside
// a wall, or beyond one. It keeps its velocity.
func (s *Space) KeepReachable(b *Body, from Vec) {
	wanted, velocity := b.Pos, b.Vel
	b.Teleport(from)
	s.MoveClear(b, nil)
	s.Shift(b, wanted.Sub(b.Pos))
	b.Teleport(b.Pos)
	b.Vel = velocity
}

func (s *Space) put(b *Body, at Vec) {
	if at != b.Pos {
		velocity := b.Vel
		b.Teleport(at)
		b.Vel, b.footing = velocity, loose
		s.moved(b)
	}
}

// obstacleIn returns the bounds of a solid body or tile that b would be inside if it took up box.
func (s *Space) obstacleIn(b *Body, box Box, others []*Body) (obstacle Box, found bool) {
	if k := s.solidIn(b, box, others); k != nil {
		return k.Box(), true
	}
	if b.Mask&Terrain == 0 || b.Sensor {
		return Box{}, false
	}
	// It is the first tile of the row that is nearest to the feet.
	inner, row := box.Grown(-slack), 0
	s.grid.anyTile(inner, func(t Tile, x, y int) bool {
		if _, inside := solidPart(t, x, y, inner); inside && (!found || y > row) {
			obstacle, _ = solidPart(t, x, y, box) // for the whole box, or a way past a slope would end just inside it
			found, row = true, y
		}
		return found && !b.UpsideDown
	})
	return obstacle, found
}

// wallBetween reports whether a tile or a side of the level would stop box from moving by d, along one axis.
func (s *Space) wallBetween(b *Body, box Box, d Vec) bool {
	var h Hit
	ax := vertical
	switch {
	case b.Mask&Terrain == 0:
	case d.X != 0:
		h, ax = s.grid.sweepAcross(b, box, d.X), horizontal
	default:
		h = s.grid.sweepAlong(b, box, d.Y, true)
	}
	travel := *d.on(ax)
	return h.OK && math.Abs(h.Face-box.face(ax, SideOf(travel))) < math.Abs(travel)-slack
}

// RoomFor finds where b could stand if it had another size, without leaving the space that it takes up now.
// Its feet stay where they are if they can.
func (s *Space) RoomFor(b *Body, size Vec) (at Vec, found bool) {
	wider, taller := max(size.X-b.Size.X, 0)/2, max(size.Y-b.Size.Y, 0)
	resized := Body{Size: size, UpsideDown: b.UpsideDown}
	for _, up := range [...]float64{0, -taller, wider} { // a wider body stands higher on a slope
		for _, across := range [...]float64{0, -wider, wider} {
			at = resized.PosFor(b.Feet().Add(b.Upright(Vec{X: across, Y: up})))
			if _, blocked := s.obstacleIn(b, resized.boxAt(at), nil); !blocked {
				return at, true
			}
		}
	}
	return b.Pos, false
}
