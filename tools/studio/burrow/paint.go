package main

import (
	"image"
	"math"
)

// A shape gives a point's distance from its edge, below 0 inside. That makes smooth edges, outlines and shading alike.
type shape func(x, y float64) float64

func oval(cx, cy, rx, ry float64) shape {
	return func(x, y float64) float64 {
		a, b := math.Hypot((x-cx)/rx, (y-cy)/ry), math.Hypot((x-cx)/rx/rx, (y-cy)/ry/ry)
		if b == 0 {
			return -min(rx, ry)
		}
		return a * (a - 1) / b
	}
}

func disc(cx, cy, r float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - r }
}

// limb joins two discs.
func limb(x0, y0, r0, x1, y1, r1 float64) shape {
	return func(x, y float64) float64 {
		dx, dy := x1-x0, y1-y0
		t := unit(((x-x0)*dx + (y-y0)*dy) / (dx*dx + dy*dy))
		return math.Hypot(x-x0-t*dx, y-y0-t*dy) - r0 - t*(r1-r0)
	}
}

func box(x0, y0, x1, y1, round float64) shape {
	return func(x, y float64) float64 {
		dx, dy := max(x0-x, x-x1)+round, max(y0-y, y-y1)+round
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - round
	}
}

// with melts two shapes together.
func (s shape) with(o shape, melt float64) shape {
	return func(x, y float64) float64 {
		a, b := s(x, y), o(x, y)
		h := max(melt-math.Abs(a-b), 0) / melt
		return min(a, b) - h*h*melt/4
	}
}

func (s shape) above(level float64) shape {
	return func(x, y float64) float64 { return max(s(x, y), y-level) }
}

func unit(v float64) float64 { return min(1, max(0, v)) }

func wave(t float64) float64 { return math.Sin(2 * math.Pi * t) }

type rgb [3]float64

func hex(v int) rgb { return rgb{float64(v >> 16), float64(v >> 8 & 255), float64(v & 255)} }

func (a rgb) mix(b rgb, t float64) rgb {
	for i := range a {
		a[i] += (b[i] - a[i]) * unit(t)
	}
	return a
}

var ink, cream, gold = hex(0x1a101f), hex(0xfff4de), hex(0xffb838)

// A canvas is drawn on in units of scale pixels, with y down.
type canvas struct {
	*image.RGBA
	scale float64
}

func newCanvas(w, h, scale int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, w*scale, h*scale)), float64(scale)}
}

// part returns the canvas cut down to a rectangle, in the same coordinates.
func (c canvas) part(x, y, w, h int) canvas {
	s := int(c.scale)
	return canvas{c.SubImage(image.Rect(x*s, y*s, (x+w)*s, (y+h)*s)).(*image.RGBA), c.scale}
}

// each lays a colour with an opacity over every pixel.
func (c canvas) each(paint func(x, y float64) (rgb, float64)) {
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		for x := c.Rect.Min.X; x < c.Rect.Max.X; x++ {
			color, alpha := paint((float64(x)+0.5)/c.scale, (float64(y)+0.5)/c.scale)
			pixel, alpha := c.Pix[c.PixOffset(x, y):], unit(alpha)
			for i, v := range [4]float64{color[0], color[1], color[2], 255} {
				pixel[i] = uint8(v*alpha + float64(pixel[i])*(1-alpha) + 0.5)
			}
		}
	}
}

func (c canvas) flat(s shape, color rgb, alpha float64) {
	c.each(func(x, y float64) (rgb, float64) { return color, alpha * unit(0.5-s(x, y)*c.scale) })
}

// solid draws a shape with an outline, lit from above.
func (c canvas) solid(s shape, color rgb) {
	c.each(func(x, y float64) (rgb, float64) {
		d := s(x, y)
		if d > 2 {
			return color, 0
		}
		lit := color.mix(ink, 0.35*unit(1+s(x-1, y+4)/4)).mix(cream, 0.35*unit(0.6+s(x+0.5, y-2.5)/3))
		return lit.mix(color.mix(ink, 0.8), 0.5+d*c.scale), 0.5 + (1-d)*c.scale
	})
}

func (c canvas) glow(cx, cy, r float64, color rgb, alpha float64) {
	c.each(func(x, y float64) (rgb, float64) { return color, alpha * math.Pow(unit(1-math.Hypot(x-cx, y-cy)/r), 2) })
}
