package main

import "math"

type pt struct{ x, y float64 }

func (p pt) plus(x, y float64) pt { return pt{p.x + x, p.y + y} }
func (p pt) add(o pt) pt          { return p.plus(o.x, o.y) }

// toward returns the point that is a distance away, at an angle in turns clockwise from the right.
func (p pt) toward(turns, distance float64) pt {
	return p.plus(wave(turns+0.25)*distance, wave(turns)*distance)
}

func middle(x, y int) pt { return pt{float64(x) + 0.5, float64(y) + 0.5} }

func (c *canvas) rect(x, y, w, h int, colour ink) {
	c.shade(x, y, w, h, func(int, int) ink { return colour })
}

// slab is a rectangle lit from the top left.
func (c *canvas) slab(x, y, w, h int, r ramp) {
	c.rect(x, y, w, h, r[1])
	c.rect(x, y, w-1, h-1, r[2])
	c.rect(x, y, w-1, 1, r[3])
}

// stripes is a rectangle of warning stripes, which darken toward the row dark.
func (c *canvas) stripes(left, top, w, h, dark int) {
	c.shade(left, top, w, h, func(x, y int) ink {
		if (x+y)%8 < 4 {
			return steel[0]
		}
		return gold[min(max((dark-y)/3, 1), 3)]
	})
}

// ellipse paints each pixel inside with what pick returns for its place, from -1 to 1 on each axis.
func (c *canvas) ellipse(at pt, rx, ry float64, pick func(u, v float64) ink) {
	c.shade(floor(at.x-rx), floor(at.y-ry), floor(2*rx)+2, floor(2*ry)+2, func(x, y int) ink {
		p := middle(x, y)
		if u, v := (p.x-at.x)/rx, (p.y-at.y)/ry; u*u+v*v <= 1 {
			return pick(u, v)
		}
		return 0
	})
}

func (c *canvas) oval(at pt, rx, ry float64, colour ink) {
	c.ellipse(at, rx, ry, func(float64, float64) ink { return colour })
}

// ball is an oval lit from the top left.
func (c *canvas) ball(at pt, rx, ry float64, r ramp) {
	c.ellipse(at, rx, ry, func(u, v float64) ink {
		switch {
		case math.Hypot(u+0.3, (v+0.55)*1.4) < 0.34:
			return r[3]
		case math.Hypot(u+0.1, v+0.3) < 0.88:
			return r[2]
		case math.Hypot(u+0.05, v+0.2) < 1.08:
			return r[1]
		}
		return r[0]
	})
}

// disc paints each pixel of a circle with what pick returns for its distance from the centre, and its angle in
// turns clockwise from the right.
func (c *canvas) disc(at pt, radius float64, pick func(distance, turns float64) ink) {
	c.ellipse(at, radius, radius, func(u, v float64) ink {
		return pick(math.Hypot(u, v)*radius, fraction(math.Atan2(v, u)/(2*math.Pi)))
	})
}

// line joins points with a round pen.
func (c *canvas) line(width float64, colour ink, points ...pt) {
	for i, to := range points[1:] {
		from := points[i]
		steps := math.Max(math.Ceil(math.Max(math.Abs(to.x-from.x), math.Abs(to.y-from.y))), 1)
		for s := 0.0; s <= steps; s++ {
			p := from.plus((to.x-from.x)*s/steps, (to.y-from.y)*s/steps)
			c.set(floor(p.x), floor(p.y), colour)
			if width > 1 {
				c.oval(p, width/2, width/2, colour)
			}
		}
	}
}

func (c *canvas) polygon(colour ink, points ...pt) {
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = pt{min(lo.x, p.x), min(lo.y, p.y)}, pt{max(hi.x, p.x), max(hi.y, p.y)}
	}
	c.shade(floor(lo.x), floor(lo.y), floor(hi.x-lo.x)+2, floor(hi.y-lo.y)+2, func(x, y int) ink {
		p, inside := middle(x, y), false
		for i, a := range points {
			b := points[(i+1)%len(points)]
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
				inside = !inside
			}
		}
		if inside {
			return colour
		}
		return 0
	})
}

// shard is a pointed crystal, lit on one side, that grows from root at an angle in turns. Up to shoulder,
// a part of its length, it keeps its width.
func (c *canvas) shard(root pt, turns, length, width, shoulder float64, r ramp) {
	tip, neck := root.toward(turns, length), root.toward(turns, length*shoulder)
	for side, colour := range []ink{r[3], r[2]} {
		across := turns - 0.25 + float64(side)/2
		c.polygon(colour, root, root.toward(across, width/2), neck.toward(across, width/2), tip)
	}
}

// twinkle is a four-pointed star.
func (c *canvas) twinkle(x, y, reach int, r ramp) {
	c.rect(x-reach, y, 2*reach+1, 1, r[2])
	c.rect(x, y-reach, 1, 2*reach+1, r[2])
	if reach > 2 {
		c.rect(x-1, y-1, 3, 3, r[3])
	}
	c.set(x, y, white)
}
