package physics

// Hit is what stopped a sweep.
type Hit struct {
	// Face is the coordinate, along the sweep, at which the box's front stops.
	Face float64
	// Body is the body that was hit, or nil for terrain.
	Body *Body
	// OK is false if the way is clear.
	OK bool
	// Slope is whether it met the slanted face of a slope, in a floor or a ceiling.
	Slope bool

	// gentle is whether it met a part of a prop that can be walked up. downhill is the way down a steeper part.
	gentle   bool
	downhill Side

	tile Tile
	x, y int32
}

func tileHit(face float64, t Tile, x, y int, slope bool) Hit {
	return Hit{OK: true, Face: face, Slope: slope, tile: t, x: int32(x), y: int32(y)}
}

// Box returns the bounds of the body or tile that was hit.
func (h Hit) Box() Box {
	if h.Body != nil {
		return h.Body.Box()
	}
	box := tileBox(int(h.x), int(h.y))
	part, _ := solidPart(h.tile, int(h.x), int(h.y), box)
	return part
}

// sweepAcross finds the first tile in the way of b as its box moves by dx.
func (g *Grid) sweepAcross(b *Body, box Box, dx float64) (best Hit) {
	if g.unwalled(box.swept(Vec{X: dx})) {
		return Hit{}
	}
	dir := SideOf(dx)
	front, reach := box.face(horizontal, dir), dir.Times(dx)
	left, right := g.sidesFor(b, box)
	edge := right
	if dir < 0 {
		edge = left - 1
	}
	y0, y1 := g.rows(box.Min.Y, box.Max.Y)
	up := b.Up()
	if up < 0 {
		y0, y1 = y1, y0
	}
	column := func(x float64) int { return min(max(cell(x), g.known.left-1), g.known.right) }
	first, last := column(front-dir.Times(slack)), column(front+dx)
	for x := first; (last-x)*int(dir) >= 0 && !best.OK; x += int(dir) {
		near := tileBox(x, 0).face(horizontal, -dir)
		if x == edge && dir.Times(near-front) >= -slack {
			return tileHit(near, Solid, x, row(box.Edge(up), up), false)
		}
		for y := y0; (y1-y)*int(up) >= 0; y += int(up) {
			t := g.At(x, y)
			if !t.blocks() {
				continue
			}
			face, slope, behind := near, false, slack
			if t != Solid {
				distance, slanted, meets := slopes[t].approach(box, y, dir)
				if !meets {
					continue
				}
				if slanted {
					face, slope, behind = near+dir.Times(distance), true, slack/slopes[t].grade()
				}
			}
			// No slope is nearer than a wall in its column, and of the walls the highest wins.
			nearest := !best.OK || !slope || dir.Times(face-best.Face) < 0
			if gap := dir.Times(face - front); gap >= -behind && gap <= reach && nearest {
				best = tileHit(face, t, x, y, slope)
			}
		}
	}
	return best
}

// sweepAlong finds the first tile in the way of b as its box moves up or down by dy. ledges says whether one-way floors count.
func (g *Grid) sweepAlong(b *Body, box Box, dy float64, ledges bool) Hit {
	if dy > 0 {
		return g.sweepUp(box, dy, ledges && b.UpsideDown)
	}
	return g.sweepDown(box, -dy, ledges && !b.UpsideDown)
}

// floorUnder finds the nearest floor of any kind within depth of the feet of b, if it took up box.
func (g *Grid) floorUnder(b *Body, box Box, depth float64) Hit {
	return g.sweepAlong(b, box, b.Up().Times(-depth), true)
}

// sweepDown finds the highest floor within depth under box. ledges says whether one-way floors count.
// Of a slope and a flat tile at one height the slope wins, whichever side it is on; so too in sweepUp.
func (g *Grid) sweepDown(box Box, depth float64, ledges bool) (best Hit) {
	x0, x1 := g.columns(box.Min.X, box.Max.X)
	feet, end := box.Min.Y, box.Min.Y-depth
	for y, last := min(cell(feet+slack), g.known.top-1), max(cell(end-slack), g.known.bottom); y >= last && !best.OK; y-- {
		for x := x0; x <= x1; x++ {
			t := g.At(x, y)
			if t == Empty || !t.blocks() && (!ledges || !g.isLedge(t, x, y, 1)) {
				continue
			}
			top := surface(t, x, y, box.Min.X, box.Max.X)
			if top <= feet+slack && top >= end && (!best.OK || top > best.Face || top == best.Face && t.isRamp()) {
				best = tileHit(top, t, x, y, t.isRamp())
			}
		}
	}
	return best
}

// sweepUp finds the lowest ceiling within height over box.
func (g *Grid) sweepUp(box Box, height float64, ledges bool) (best Hit) {
	x0, x1 := g.columns(box.Min.X, box.Max.X)
	head, end := box.Max.Y, box.Max.Y+height
	first := cell(head - slack)
	if !g.hasSlopes {
		first++ // only a slope can be over the head in its own row
	}
	for y, last := max(first, g.known.bottom), min(cell(end), g.known.top-1); y <= last && !best.OK; y++ {
		for x := x0; x <= x1; x++ {
			t := g.At(x, y)
			if t == Empty || !t.blocks() && (!ledges || !g.isLedge(t, x, y, -1)) {
				continue
			}
			bottom := underside(t, x, y, box.Min.X, box.Max.X)
			if bottom > head-slack && bottom <= end && (!best.OK || bottom < best.Face || bottom == best.Face && slopes[t].Ceiling) {
				best = tileHit(bottom, t, x, y, slopes[t].Ceiling)
			}
		}
	}
	return best
}
