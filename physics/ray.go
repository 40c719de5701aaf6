package physics

import "math"

// Crossing is where a ray meets a surface.
type Crossing struct {
	// Share is how far along the ray that is, from 0 to 1.
	Share float64
	// Normal has length 1, and points out of the surface. It is zero if the ray starts inside.
	Normal Vec
}

// At returns the point that is a share of the way along the ray.
func (r Ray) At(share float64) Vec { return r.From.Add(r.To.Sub(r.From).Scale(share)) }

// clip is the part of a ray that is inside every half plane so far.
type clip struct {
	Crossing
	leave float64
}

// keep cuts away what is outside a face. distance is how far outside the ray starts, and speed how fast that grows.
func (c *clip) keep(normal Vec, distance, speed float64) {
	switch share := -distance / speed; {
	case speed == 0 && distance >= 0:
		c.leave = -1
	case speed < 0 && share >= c.Share:
		c.Crossing = Crossing{share, normal}
	case speed > 0:
		c.leave = min(c.leave, share)
	}
}

func (c *clip) hits() bool { return c.Share <= 1 && c.Share < c.leave }

func (r Ray) clipTo(box Box) clip {
	c, d := clip{leave: math.Inf(1)}, r.To.Sub(r.From)
	c.keep(Vec{X: -1}, box.Min.X-r.From.X, -d.X)
	c.keep(Vec{X: 1}, r.From.X-box.Max.X, d.X)
	c.keep(Vec{Y: -1}, box.Min.Y-r.From.Y, -d.Y)
	c.keep(Vec{Y: 1}, r.From.Y-box.Max.Y, d.Y)
	return c
}

// CrossesBox returns where the ray enters a box. One that only runs along an edge misses.
func (r Ray) CrossesBox(box Box) (Crossing, bool) {
	c := r.clipTo(box)
	return c.Crossing, c.hits()
}

// CrossesBody is [Ray.CrossesBox] for a body, and meets a prop at its shape.
func (r Ray) CrossesBody(b *Body) (Crossing, bool) {
	if b.outline == nil {
		return r.CrossesBox(b.Box())
	}
	f, d := b.figure(), r.To.Sub(r.From)
	if f.round() {
		return r.strikesCircle(f.corners[0], f.radius)
	}
	c := clip{leave: math.Inf(1)}
	for i := range f.count {
		normal := outward(f.edge(i))
		c.keep(normal, r.From.Sub(f.corners[i]).dot(normal), d.dot(normal))
	}
	return c.Crossing, c.hits()
}

func (r Ray) strikesCircle(centre Vec, radius float64) (Crossing, bool) {
	d, from := r.To.Sub(r.From), r.From.Sub(centre)
	outside, toward := from.dot(from)-float64(radius*radius), -from.dot(d)
	if outside < 0 {
		return Crossing{}, true
	}
	room := float64(toward*toward) - float64(d.dot(d)*outside)
	if toward <= 0 || room <= 0 {
		return Crossing{}, false
	}
	share := (toward - math.Sqrt(room)) / d.dot(d)
	return Crossing{share, r.At(share).Sub(centre).unit()}, share <= 1
}

func (r Ray) hits(b *Body) bool {
	_, ok := r.CrossesBody(b)
	return ok
}

// Cast returns where a ray first meets a solid tile or a slope. It passes through the other kinds of tile.
func (g *Grid) Cast(r Ray) (first Crossing, found bool) {
	d := r.To.Sub(r.From)
	step := 1
	if d.X < 0 {
		step = -1
	}
	column := func(x float64) int { return min(max(cell(x), g.known.left), g.known.right-1) }
	for x, last := column(r.From.X), column(r.To.X); !found && (last-x)*step >= 0; x += step {
		within := r.clipTo(seamless(Box{Vec{float64(x), float64(g.known.bottom)}, Vec{float64(x + 1), float64(g.known.top)}}, d))
		if !within.hits() {
			continue
		}
		enter, leave := r.At(within.Share).Y, r.At(min(within.leave, 1)).Y
		for y := max(cell(min(enter, leave)-slack), g.known.bottom); y <= min(cell(max(enter, leave)+slack), g.known.top-1); y++ {
			if s, ok := g.cross(r, x, y); ok && (!found || s.Share < first.Share) {
				first, found = s, true
			}
		}
	}
	return first, found
}

// seamless gives a tile its lower and left edges, so that a ray along a seam in a wall doesn't slip through.
func seamless(box Box, d Vec) Box {
	if d.X == 0 {
		box.Min.X -= graze
	}
	if d.Y == 0 {
		box.Min.Y -= graze
	}
	return box
}

func (g *Grid) cross(r Ray, x, y int) (Crossing, bool) {
	t, d := g.At(x, y), r.To.Sub(r.From)
	if !t.blocks() {
		return Crossing{}, false
	}
	c := r.clipTo(seamless(tileBox(x, y), d))
	if t.IsSlope() {
		c.keepBehind(slopes[t], r.From.Sub(tileBox(x, y).Centre()), d)
	}
	return c.Crossing, c.hits()
}

// keepBehind cuts away what is outside the face of a slope. The ray starts at from, measured from the tile's centre.
func (c *clip) keepBehind(s Slope, from, d Vec) {
	out := Vec{s.Left - s.Right, 1}
	if s.Ceiling {
		out = out.Scale(-1)
	}
	from.Y -= s.At(0.5) - 0.5
	normal, distance, speed := out.Scale(math.Sqrt(1/out.dot(out))), out.dot(from), out.dot(d)
	c.keep(normal, distance, speed)
	// Where two tiles of one slope meet, rounding mustn't show the side of the second.
	if speed < 0 && c.Normal != (Vec{}) && distance+float64(speed*c.Share) > -graze {
		c.Normal = normal
	}
}

// DistanceTo returns how far a point is from the nearest part of b, which is 0 inside it.
func (b Box) DistanceTo(p Vec) float64 {
	return p.Sub(Vec{min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y)}).Len()
}
