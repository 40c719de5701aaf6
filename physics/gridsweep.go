package physics

// Hit is what stopped a sweep.
type Hit struct {
	// Face is the coordinate, along the sweep, at which the box's front stops.
	Face float64
	// Body is the body that was hit, or nil for terrain.
	Body *Body
	// OK is false if the way is clear.
	OK bool
	// Slope is whether it met the slanted face of a slope.
	Slope bool

	x, y int32 // the tile
}

func tileHit(face float64, x, y int, slope bool) Hit {
	return Hit{OK: true, Face: face, Slope: slope, x: int32(x), y: int32(y)}
}

// Box returns the bounds of the body or tile that was hit.
func (h Hit) Box() Box {
	if h.Body != nil {
		return h.Body.Box()
	}
	return tileBox(int(h.x), int(h.y))
}

// sweepAcross finds the first tile in the way of box as it moves by dx.
func (g *Grid) sweepAcross(box Box, dx float64) (best Hit) {
	dir := SideOf(dx)
	front, reach := box.face(horizontal, dir), dir.Times(dx)
	ramp, edge := SlopeUp, g.width
	if dir < 0 {
		ramp, edge = SlopeDown, -1
	}
	y0, y1 := span(box.Min.Y, box.Max.Y, g.height)
	first, last := min(max(cell(front-dir.Times(slack)), -1), g.width), min(max(cell(front+dx), -1), g.width)
	for x := first; (last-x)*int(dir) >= 0 && !best.OK; x += int(dir) {
		near := tileBox(x, 0).face(horizontal, -dir)
		if x == edge && dir.Times(near-front) >= -slack {
			return tileHit(near, x, cell(box.Max.Y), false)
		}
		for y := y0; y <= y1; y++ {
			t := g.At(x, y)
			if !t.blocks() {
				continue
			}
			rise := box.Min.Y - float64(y)
			face, slope := near, t == ramp && rise >= -graze
			if slope {
				face += dir.Times(max(rise, 0))
			}
			// Rows come upward and a slope can only be the lowest, so a wall over it wins.
			if gap := dir.Times(face - front); gap >= -slack && gap <= reach {
				best = tileHit(face, x, y, slope)
			}
		}
	}
	return best
}

// sweepDown finds the highest floor within depth under box. ledges says whether one-way floors count.
func (g *Grid) sweepDown(box Box, depth float64, ledges bool) (best Hit) {
	x0, x1 := span(box.Min.X, box.Max.X, g.width)
	feet, end := box.Min.Y, box.Min.Y-depth
	for y, last := min(cell(feet+slack), g.height-1), max(cell(end-slack), 0); y >= last && !best.OK; y-- {
		for x := x0; x <= x1; x++ {
			t := g.At(x, y)
			if t == Empty || !t.blocks() && (!ledges || !g.isLedge(t, x, y)) {
				continue
			}
			top := surface(t, x, y, box.Min.X, box.Max.X)
			if top <= feet+slack && top >= end && (!best.OK || top > best.Face) {
				best = tileHit(top, x, y, t.IsSlope())
			}
		}
	}
	return best
}

// sweepUp finds the lowest ceiling within height over box.
func (g *Grid) sweepUp(box Box, height float64) Hit {
	x0, x1 := span(box.Min.X, box.Max.X, g.width)
	for y, last := max(cell(box.Max.Y-slack)+1, 0), min(cell(box.Max.Y+height), g.height-1); y <= last; y++ {
		for x := x0; x <= x1; x++ {
			if g.At(x, y).blocks() {
				return tileHit(float64(y), x, y, false)
			}
		}
	}
	return Hit{}
}
