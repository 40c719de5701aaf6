package flight

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
)

// graze is how far a box may be inside something and still be clear. It is less than what the physics ignores.
const graze = 1e-8

// sweeper tests a box, by its middle, against the tiles and some solids.
type sweeper struct {
	grid   *physics.Grid
	half   physics.Vec
	solids []physics.Box
}

func tileBox(x, y int) physics.Box {
	return physics.Box{Min: physics.Vec{X: float64(x), Y: float64(y)}, Max: physics.Vec{X: float64(x + 1), Y: float64(y + 1)}}
}

func floor(x float64) int { return int(math.Floor(x)) }

func around(middle, half physics.Vec) physics.Box {
	return physics.Box{Min: middle.Sub(half), Max: middle.Add(half)}
}

// span is a part of a move, in shares of it.
type span struct{ from, to float64 }

func (s span) empty() bool { return s.from > s.to }

// under returns the part in which a number that begins at start, and changes by change, is under limit.
func (s span) under(start, change, limit float64) span {
	switch limit -= graze; {
	case change > 0:
		s.to = min(s.to, (limit-start)/change)
	case change < 0:
		s.from = max(s.from, (limit-start)/change)
	case start >= limit:
		s.from = 2
	}
	return s
}

func (s span) between(start, change, low, high float64) span {
	return s.under(start, change, high).under(-start, -change, -low)
}

// clear reports whether the box can go straight from one place to another.
func (s *sweeper) clear(from, to physics.Vec) bool {
	d, whole := to.Sub(from), span{0, 1}
	// Nothing is beyond the level's sides but other rooms, and a wild place mustn't make a long loop.
	column := func(x float64) int { return floor(min(max(x, -1), float64(s.grid.Width()))) }
	row := func(y float64) int { return floor(min(max(y, -1), float64(s.grid.Height()))) }
	x, last, step := column(from.X-s.half.X), column(to.X+s.half.X), 1
	if d.X < 0 {
		x, last, step = column(from.X+s.half.X), column(to.X-s.half.X), -1
	}
	for ; (last-x)*step >= 0; x += step {
		in := whole.between(from.X, d.X, float64(x)-s.half.X, float64(x+1)+s.half.X)
		if in.empty() {
			continue
		}
		enter, leave := from.Y+float64(d.Y*in.from), from.Y+float64(d.Y*in.to)
		for y, top := row(min(enter, leave)-s.half.Y+graze), row(max(enter, leave)+s.half.Y-graze); y <= top; y++ {
			if t := s.grid.At(x, y); t == physics.Solid || t.IsSlope() && s.meetsSlope(t, from.Sub(tileBox(x, y).Min), d, in) {
				return false
			}
		}
	}
	for _, box := range s.solids {
		in := whole.between(from.X, d.X, box.Min.X-s.half.X, box.Max.X+s.half.X)
		if !in.empty() && !in.between(from.Y, d.Y, box.Min.Y-s.half.Y, box.Max.Y+s.half.Y).empty() {
			return false
		}
	}
	return true
}

// meetsSlope is for a move that is in the slope's column for a span. from is measured from the tile's corner.
func (s *sweeper) meetsSlope(t physics.Tile, from, d physics.Vec, in span) bool {
	slope, _ := t.Slope()
	if slope.Ceiling { // the same, upside down
		slope.Left, slope.Right, from.Y, d.Y = 1-slope.Left, 1-slope.Right, 1-from.Y, -d.Y
	}
	grade := slope.Right - slope.Left
	in = in.between(from.Y, d.Y, -s.half.Y, max(slope.Left, slope.Right)+s.half.Y)
	return !in.under(from.Y-float64(grade*from.X), d.Y-float64(grade*d.X), slope.Left+s.half.Y+float64(math.Abs(grade)*s.half.X)).empty()
}

// reach returns where to head for, to get to a place straight or by one right angle.
func (s *sweeper) reach(from, to physics.Vec) (via physics.Vec, ok bool) {
	for _, via := range [...]physics.Vec{to, {X: from.X, Y: to.Y}, {X: to.X, Y: from.Y}} {
		if (via == to || !via.Sub(from).Within(graze)) && s.clear(from, via) && (via == to || s.clear(via, to)) {
			return via, true
		}
	}
	return to, false
}

// headroom returns the middle of the heights within half a tile of a place at which the box is clear, and how many they are.
// That is below 0 if there are none.
func (s *sweeper) headroom(at physics.Vec) (y, room float64) {
	low, high := at.Y-0.5, at.Y+0.5
	block := func(bottom, top float64) {
		switch bottom, top = bottom-s.half.Y, top+s.half.Y; {
		case top <= low+graze || bottom >= high-graze:
		case bottom-low > high-top:
			high = bottom
		default:
			low = top
		}
	}
	left, right := at.X-s.half.X, at.X+s.half.X
	for x := floor(left + graze); x <= floor(right-graze); x++ {
		for y := floor(at.Y - 0.5 - s.half.Y); y <= floor(at.Y+0.5+s.half.Y); y++ {
			t, bottom := s.grid.At(x, y), float64(y)
			slope, slanted := t.Slope()
			a, b := slope.At(max(left-float64(x), 0)), slope.At(min(right-float64(x), 1))
			switch {
			case t == physics.Solid || x < 0 || x >= s.grid.Width() || y < 0 || y >= s.grid.Height():
				block(bottom, bottom+1)
			case slope.Ceiling:
				block(bottom+min(a, b), bottom+1)
			case slanted:
				block(bottom, bottom+max(a, b))
			}
		}
	}
	for _, box := range s.solids {
		if box.Min.X < right-graze && box.Max.X > left+graze {
			block(box.Min.Y, box.Max.Y)
		}
	}
	return (low + high) / 2, high - low + graze
}

// nudge finds room for the box within half a tile of a place that a slope or a solid is near.
func (s *sweeper) nudge(at physics.Vec) (to physics.Vec, ok bool) {
	least := math.Inf(1)
	try := func(x float64) {
		if off := math.Abs(x - at.X); off <= 0.5+graze && off < least {
			if y, room := s.headroom(physics.Vec{X: x, Y: at.Y}); room >= 0 {
				to, ok, least = physics.Vec{X: x, Y: y}, true, off
			}
		}
	}
	try(at.X)
	for _, box := range s.solids {
		if box.Overlaps(around(at, s.half).Grown(0.5)) {
			try(box.Min.X - s.half.X)
			try(box.Max.X + s.half.X)
		}
	}
	return to, ok
}
