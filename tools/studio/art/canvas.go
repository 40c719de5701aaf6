package main

import (
	"image"
	"math"
	"strings"
)

// canvas is a picture being painted. Its y points down.
type canvas struct {
	w, h  int
	inks  []ink
	wraps bool // sideways, for a backdrop
}

func newCanvas(w, h int) *canvas { return &canvas{w: w, h: h, inks: make([]ink, w*h)} }

// painted returns a new canvas after paint has had it.
func painted(w, h int, paint func(c *canvas)) *canvas {
	c := newCanvas(w, h)
	paint(c)
	return c
}

// outlined is painted, with an outline round it all.
func outlined(w, h int, edge ink, paint func(c *canvas)) *canvas {
	return painted(w, h, func(c *canvas) { c.edged(edge, paint) })
}

func (c *canvas) blank() *canvas { return &canvas{c.w, c.h, make([]ink, c.w*c.h), c.wraps} }

// fresh returns a new canvas like c, after paint has had it.
func (c *canvas) fresh(paint func(c *canvas)) *canvas {
	b := c.blank()
	paint(b)
	return b
}

func (c *canvas) image() image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, c.w, c.h))
	for i, colour := range c.inks {
		img.SetNRGBA(i%c.w, i/c.w, colour.rgba())
	}
	return img
}

// indexed returns the picture with a palette, which makes a PNG of about half the size, if it has few enough colours for one.
func (c *canvas) indexed() image.Image {
	img := image.NewPaletted(image.Rect(0, 0, c.w, c.h), nil)
	places := map[ink]uint8{}
	for i, colour := range c.inks {
		place, known := places[colour]
		if !known {
			if len(places) > math.MaxUint8 {
				return c.image()
			}
			place = uint8(len(places))
			places[colour], img.Palette = place, append(img.Palette, colour.rgba())
		}
		img.Pix[i] = place
	}
	return img
}

func (c *canvas) index(x, y int) (int, bool) {
	if c.wraps {
		x = mod(x, c.w)
	}
	return y*c.w + x, x >= 0 && x < c.w && y >= 0 && y < c.h
}

func (c *canvas) at(x, y int) ink {
	if i, ok := c.index(x, y); ok {
		return c.inks[i]
	}
	return 0
}

func (c *canvas) set(x, y int, colour ink) {
	if i, ok := c.index(x, y); ok && colour != 0 {
		c.inks[i] = colour
	}
}

// shade paints each pixel of a rectangle with what pick returns for it.
func (c *canvas) shade(x0, y0, w, h int, pick func(x, y int) ink) {
	for y := y0; y < y0+h; y++ {
		for x := x0; x < x0+w; x++ {
			c.set(x, y, pick(x, y))
		}
	}
}

func (c *canvas) fill(pick func(x, y int) ink) { c.shade(0, 0, c.w, c.h, pick) }

// mapped returns a canvas of the same size, with what pick returns for each pixel.
func (c *canvas) mapped(pick func(x, y int) ink) *canvas {
	return c.fresh(func(out *canvas) { out.fill(pick) })
}

func (c *canvas) paste(src *canvas, left, top int) {
	c.shade(left, top, src.w, src.h, func(x, y int) ink { return src.at(x-left, y-top) })
}

// stamp paints a drawing whose rows are separated by white space.
func (c *canvas) stamp(left, top int, inks legend, drawing string) {
	for y, row := range strings.Fields(drawing) {
		for x, key := range row {
			c.set(left+x, top+y, inks[key])
		}
	}
}

// sticker is a stamp with an outline.
func (c *canvas) sticker(left, top int, inks legend, drawing string) {
	c.part(func(c *canvas) { c.stamp(left, top, inks, drawing) })
}

func rows(drawing string) int { return len(strings.Fields(drawing)) }

func firstRow(drawing string) string { return strings.Fields(drawing)[0] }

// part paints on a fresh layer, and lays that on c with an outline.
func (c *canvas) part(paint func(c *canvas)) { c.edged(night, paint) }

func (c *canvas) edged(edge ink, paint func(c *canvas)) {
	layer := c.fresh(paint)
	c.paste(layer.mapped(func(x, y int) ink {
		if layer.at(x, y) == 0 && layer.at(x-1, y)|layer.at(x+1, y)|layer.at(x, y-1)|layer.at(x, y+1) != 0 {
			return edge
		}
		return layer.at(x, y)
	}), 0, 0)
}

// within paints only over what is already painted.
func (c *canvas) within(paint func(c *canvas)) {
	for i, colour := range c.fresh(paint).inks {
		if colour != 0 && c.inks[i] != 0 {
			c.inks[i] = colour
		}
	}
}

// tinted returns c with all but its outline moved toward a colour.
func (c *canvas) tinted(colour ink, t float64) *canvas {
	return c.mapped(func(x, y int) ink {
		if c.at(x, y) == night {
			return night
		}
		return c.at(x, y).mix(colour, t)
	})
}

// faded returns c with an opacity from 0 to 1.
func (c *canvas) faded(opacity float64) *canvas {
	return c.mapped(func(x, y int) ink { return c.at(x, y).faint(opacity) })
}

func (c *canvas) shifted(right, down int) *canvas {
	return c.mapped(func(x, y int) ink { return c.at(x-right, y-down) })
}

// squashed returns c scaled about its bottom centre, with its outline mended.
func (c *canvas) squashed(sx, sy float64) *canvas {
	mid, foot := float64(c.w)/2, float64(c.h)
	return c.mapped(func(x, y int) ink {
		return c.at(floor(mid+(float64(x)+0.5-mid)/sx), floor(foot+(float64(y)+0.5-foot)/sy))
	}).mended()
}

// turned returns c rotated clockwise about a point, with its outline mended.
func (c *canvas) turned(about pt, turns float64) *canvas {
	sin, cos := math.Sincos(-turns * 2 * math.Pi)
	return c.mapped(func(x, y int) ink {
		dx, dy := float64(x)+0.5-about.x, float64(y)+0.5-about.y
		return c.at(floor(about.x+dx*cos-dy*sin), floor(about.y+dx*sin+dy*cos))
	}).mended()
}

func (c *canvas) mended() *canvas {
	return c.mapped(func(x, y int) ink {
		if c.at(x, y) != 0 && min(c.at(x-1, y), c.at(x+1, y), c.at(x, y-1), c.at(x, y+1)) == 0 {
			return night
		}
		return c.at(x, y)
	})
}

func (c *canvas) upsideDown() *canvas {
	return c.mapped(func(x, y int) ink { return c.at(x, c.h-1-y) })
}

func floor(x float64) int { return int(math.Floor(x + 1e-9)) }
func round(x float64) int { return floor(x + 0.5) }
func mod(x, n int) int    { return (x%n + n) % n }

func fraction(x float64) float64 { return x - math.Floor(x) }

// wave is a sine whose period is 1.
func wave(t float64) float64 { return math.Sin(t * 2 * math.Pi) }

// chance returns a number from 0 to 1 that depends only on its arguments.
func chance(seeds ...int) float64 {
	h := uint32(0x9e3779b9)
	for _, s := range seeds {
		h = (h ^ uint32(s)) * 0x85ebca6b
		h = (h ^ h>>15) * 0xc2b2ae35
		h ^= h >> 13
	}
	return float64(h>>8) / (1 << 24)
}
