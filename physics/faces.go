package physics

import (
	"math"
	"slices"
)

// face is a straight stretch of the terrain's surface, with what is solid on its left. Props collide with whole
// faces, so the seams between tiles can't trip them.
type face struct {
	from, to, normal Vec
	// part, unless Empty, is the sloped tile that this is a flat side of, and corner where that is.
	part   Tile
	corner Vec
	ledge  bool
}

var tileFigures = func() (table [lastSlope + 1]figure) {
	for t := range table {
		table[t] = polygon(Tile(t).Polygon()...)
	}
	return table
}()

func (g *Grid) solidAt(p Vec) bool {
	x, y := cell(p.X), cell(p.Y)
	t := g.At(x, y)
	if !t.IsSlope() {
		return t == Solid
	}
	_, inside := solidPart(t, x, y, Box{p, p})
	return inside
}

// faces appends the faces of the tiles in box, and the sides of the level. One-way floors face up.
func (g *Grid) faces(list []face, box Box, up Side) []face {
	x0, x1 := g.columns(box.Min.X, box.Max.X)
	y0, y1 := g.rows(box.Min.Y, box.Max.Y)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			t, corner := g.At(x, y), Vec{float64(x), float64(y)}
			if t.blocks() {
				list = g.tileFaces(list, t, x, y)
			} else if t != Empty && g.isLedge(t, x, y, up) {
				end := float64(max(up, 0))
				from, to := corner.Add(Vec{end, end}), corner.Add(Vec{1 - end, end})
				list = merged(list, face{from: from, to: to, normal: Vec{Y: float64(up)}, ledge: true})
			}
		}
	}
	// A face that ends at a wall goes on into it, so that nothing small gets through the corner.
	for i := range list {
		f := &list[i]
		along := f.to.Sub(f.from).unit().Scale(0.5)
		if f.part == Empty && g.Under(f.to.Add(along).Sub(f.normal.Scale(0.5))) == Solid && f.normal.X*f.normal.Y == 0 {
			f.to = f.to.Add(along)
		}
		if f.part == Empty && g.Under(f.from.Sub(along).Sub(f.normal.Scale(0.5))) == Solid && f.normal.X*f.normal.Y == 0 {
			f.from = f.from.Sub(along)
		}
	}
	low, high := math.Floor(box.Min.Y)-1, math.Ceil(box.Max.Y)+1
	left, right := g.sides(box)
	if x := float64(left); box.Min.X < x {
		list = append(list, face{from: Vec{x, low}, to: Vec{x, high}, normal: Vec{X: 1}})
	}
	if x := float64(right); box.Max.X > x {
		list = append(list, face{from: Vec{x, high}, to: Vec{x, low}, normal: Vec{X: -1}})
	}
	return list
}

func (g *Grid) tileFaces(list []face, t Tile, x, y int) []face {
	shape, corner := &tileFigures[t], Vec{float64(x), float64(y)}
	for i := range shape.count {
		from, to := shape.edge(i)
		if out := from.Sub(to).across(); t == Solid && g.At(x+int(out.X), y+int(out.Y)) == Solid {
			continue
		}
		f := face{from: corner.Add(from), to: corner.Add(to), normal: outward(from, to)}
		out, tenth := f.normal.Scale(0.001), to.Sub(from).Scale(0.1)
		if g.solidAt(f.from.Add(tenth).Add(out)) && g.solidAt(f.to.Sub(tenth).Add(out)) {
			continue
		}
		if t != Solid && f.normal.X*f.normal.Y == 0 {
			f.part, f.corner = t, corner
		}
		list = merged(list, f)
	}
	return list
}

// merged adds f to the list, as one with the faces that it continues.
func merged(list []face, f face) []face {
	for i := len(list) - 1; i >= 0 && f.part == Empty; i-- {
		switch other := &list[i]; {
		case other.normal != f.normal || other.ledge != f.ledge || other.part != Empty:
			continue
		case other.to == f.from:
			f.from = other.from
		case other.from == f.to:
			f.to = other.to
		default:
			continue
		}
		list = slices.Delete(list, i, i+1)
	}
	return append(list, f)
}

// backsOnto reports whether a point is in the open behind a slope that stands on nothing. Its slab is thicker than it is.
func (f *face) backsOnto(p Vec) bool {
	out := SideOf(f.normal.Y)
	return f.normal.X != 0 && out != Neither && out.Times(p.Y) < min(out.Times(f.from.Y), out.Times(f.to.Y)) &&
		p.X > min(f.from.X, f.to.X)-1 && p.X < max(f.from.X, f.to.X)+1
}

// slab returns the solid behind the face, one tile deep.
func (f *face) slab() figure {
	if f.part != Empty {
		return tileFigures[f.part].moved(f.corner)
	}
	depth := Vec{Y: -float64(SideOf(f.normal.Y))}
	if f.normal.Y == 0 {
		depth.X = -f.normal.X
	}
	return polygon(f.from, f.to, f.to.Add(depth), f.from.Add(depth))
}

// depthOf returns how far a figure reaches into the tiles, at the most.
func (g *Grid) depthOf(f *figure) (depth float64) {
	box := f.bounds()
	left, right := g.sides(box)
	depth = max(0, float64(left)-box.Min.X, box.Max.X-float64(right))
	g.anyTile(box, func(t Tile, x, y int) bool {
		if t.blocks() {
			tile := tileFigures[t].moved(Vec{float64(x), float64(y)})
			gap, _ := f.gapTo(&tile)
			depth = max(depth, -gap)
		}
		return false
	})
	return depth
}
