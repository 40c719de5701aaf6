package physics

import (
	"math"
	"slices"
)

// Slope is the shape of a sloped tile. Its face is straight, and rises or falls by 1, 1/2 or 1/4 across the tile.
// So a slope of 1 in 2 takes two tiles to climb one: {Left: 0, Right: 0.5}, and then {Left: 0.5, Right: 1}.
type Slope struct {
	// Left and Right are the heights of the face over the bottom of the tile, at its two sides.
	Left, Right float64
	// Ceiling is whether the tile is solid over the face, and not under it.
	Ceiling bool
}

// slopes holds the shape of each tile, which is zero unless it is a slope.
var slopes = func() (table [256]Slope) {
	table[SlopeUp], table[SlopeDown] = Slope{Right: 1}, Slope{Left: 1}
	next := Ladder + 1
	for _, ceiling := range [...]bool{false, true} {
		for _, rise := range [...]float64{1, 0.5, 0.25} {
			for low := 0.0; low < 1 && (ceiling || rise < 1); low += rise {
				table[next], table[next+1] = Slope{low, low + rise, ceiling}, Slope{low + rise, low, ceiling}
				next += 2
			}
		}
	}
	return table
}()

// lastSlope follows Ladder by 12 gentle floors and 14 ceilings.
const lastSlope = Ladder + 26

// IsSlope reports whether t is a slope of any grade, in a floor or a ceiling.
func (t Tile) IsSlope() bool { return t >= SlopeUp && t <= lastSlope && t != Ladder }

// Slope returns the shape of t, and whether it is a slope.
func (t Tile) Slope() (Slope, bool) { return slopes[t], t.IsSlope() }

// Tile returns the tile that has this shape, and whether there is one. The lower end of the face must be a multiple
// of its rise.
func (s Slope) Tile() (Tile, bool) {
	i := slices.Index(slopes[:lastSlope+1], s)
	if i <= 0 {
		return Empty, false
	}
	return Tile(i), true
}

// At returns the height of the face at x, which is 0 at the left of the tile and 1 at its right.
func (s Slope) At(x float64) float64 { return s.Left + float64((s.Right-s.Left)*x) }

// Polygon returns the corners of what is solid in t, anticlockwise, in a tile that reaches from (0, 0) to (1, 1).
// The polygon is convex. It is nil unless t is Solid or a slope.
func (t Tile) Polygon() []Vec {
	s := slopes[t]
	switch {
	case t == Solid:
		return []Vec{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	case !t.IsSlope():
		return nil
	case s.Ceiling:
		return slices.Compact([]Vec{{1, s.Right}, {1, 1}, {0, 1}, {0, s.Left}})
	}
	return slices.Compact([]Vec{{0, s.Left}, {0, 0}, {1, 0}, {1, s.Right}})
}

func (t Tile) isRamp() bool { return t.IsSlope() && !slopes[t].Ceiling }

// rampFor reports whether t is a slope that is walked on by what has this up.
func (t Tile) rampFor(up Side) bool { return t.IsSlope() && slopes[t].Ceiling == (up < 0) }

// tileFace returns the surface of a tile if way is 1, and its underside if it is -1, at one place across.
func tileFace(t Tile, x, y int, at float64, way Side) float64 {
	if way < 0 {
		return underside(t, x, y, at, at)
	}
	return surface(t, x, y, at, at)
}

// grade returns the rise for each unit across. It is a power of two, so scaling by it rounds nothing.
func (s *Slope) grade() float64 { return math.Abs(s.Right - s.Left) }

// ends returns the heights of the face where something that moves toward dir comes to it, and where it leaves.
func (s *Slope) ends(dir Side) (near, far float64) {
	if dir < 0 {
		return s.Right, s.Left
	}
	return s.Left, s.Right
}

// surface returns the highest point of the blocking tile t at (x, y) between left and right.
func surface(t Tile, x, y int, left, right float64) float64 {
	if !t.isRamp() {
		return float64(y + 1)
	}
	s := &slopes[t]
	low, along := s.Left, right-float64(x)
	if s.Right < s.Left {
		low, along = s.Right, float64(x+1)-left
	}
	return float64(y) + (low + float64(min(along, 1)*s.grade()))
}

// underside returns the lowest point of the blocking tile t at (x, y) between left and right.
func underside(t Tile, x, y int, left, right float64) float64 {
	s := &slopes[t]
	if !s.Ceiling {
		return float64(y)
	}
	high, along := s.Left, right-float64(x)
	if s.Right > s.Left {
		high, along = s.Right, float64(x+1)-left
	}
	return float64(y) + (high - float64(min(along, 1)*s.grade()))
}

// solidPart returns the bounds of what is solid in the tile t at (x, y), over or under box, and whether box is in it.
func solidPart(t Tile, x, y int, box Box) (part Box, inside bool) {
	part = tileBox(x, y)
	part.Min.Y, part.Max.Y = underside(t, x, y, box.Min.X, box.Max.X), surface(t, x, y, box.Min.X, box.Max.X)
	return part, t.blocks() && box.Min.Y < part.Max.Y && box.Max.Y > part.Min.Y
}

// approach says what box meets if it goes toward dir into a slope in row y: its upright side, its face at some
// distance into the tile, or nothing.
func (s *Slope) approach(box Box, y int, dir Side) (distance float64, face, meets bool) {
	near, far := s.ends(dir)
	clearance := box.Min.Y - float64(y)
	if s.Ceiling { // the same, upside down
		near, far, clearance = 1-near, 1-far, float64(y+1)-box.Max.Y
	}
	switch thickest := max(near, far); {
	case thickest < 1 && clearance >= thickest-graze:
		return 0, false, false
	case far > near && clearance >= near-graze:
		return max(clearance-near, 0) / s.grade(), true, true
	}
	return 0, false, true
}
