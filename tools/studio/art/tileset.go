package main

import (
	"image"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

// theme is one world's tiles. Each painter of scenery draws the nth of its kind.
type theme struct {
	ground
	timber                              ramp
	fringe, plant, hanger, buried, prop func(c *canvas, n int)
}

func (t theme) tileset() *canvas {
	c := newCanvas(assets.TilesetSize.X*tile, assets.TilesetSize.Y*tile)
	for i := range 4 {
		page := t.page(image.Pt(i%2, i/2))
		c.paste(page, i%2*page.w, i/2*page.h)
	}
	fill := func(s assets.Strip, size image.Point, paint func(c *canvas, n int)) {
		for n := range s.Count {
			piece := painted(size.X*tile, size.Y*tile, func(c *canvas) { paint(c, n) })
			c.paste(piece, (s.At.X+n*size.X)*tile, s.At.Y*tile)
		}
	}
	one := image.Pt(1, 1)
	fill(assets.OneWays, one, t.oneWay)
	fill(assets.Ladders, one, t.ladder)
	fill(assets.Spikes, one, spikes)
	fill(assets.Fringes, one, t.fringe)
	fill(assets.Plants, one, t.plant)
	fill(assets.Hangers, one, t.hanger)
	fill(assets.Buried, one, t.buried)
	fill(assets.Props, assets.PropSize, t.prop)
	return c
}

func (t theme) oneWay(c *canvas, span int) {
	left, right := 0, tile
	const bracket = "0000 1211 1211 .11."
	if span == assets.Span(false, true) || span == assets.Span(false, false) {
		left++
		c.sticker(3, 6, shades(t.timber), bracket)
	}
	if span == assets.Span(true, false) || span == assets.Span(false, false) {
		right--
		c.sticker(9, 6, shades(t.timber), bracket)
	}
	c.part(func(c *canvas) {
		c.slab(left, 1, right-left, 4, t.timber)
		c.stamp(2, 2, shades(t.timber), "0....111...0 ..11........")
	})
}

func (t theme) ladder(c *canvas, n int) {
	c.part(func(c *canvas) {
		for y := 2; y < tile; y += 8 {
			c.slab(3, y, 10, 3, t.timber)
		}
		top := -1
		if n == 0 {
			top = 1
		}
		c.slab(1, top, 2, tile+2, t.timber)
		c.slab(13, top, 2, tile+2, t.timber)
	})
}

// spikes look the same in every world, so that nobody has to learn them twice.
func spikes(c *canvas, n int) {
	c.part(func(c *canvas) {
		for i := range 3 {
			blade := "..r. ..r. .rr. .o2. .o2. .o21 oo21 o321"
			if (i+n)%2 == 1 {
				blade = "..r. .rr. .rr. .o2. .o21 oo21 oo21 o321"
			}
			c.stamp(1+i*5, 6, shades(steel), blade)
		}
		c.rect(0, 14, tile, 1, red[1])
		c.rect(0, 15, tile, 1, red[0])
	})
}

// blades paints a tuft of n blades of grass, up to some height.
func blades(c *canvas, seed, n int, height float64, r ramp) {
	for i := range n {
		root := pt{1 + 14*chance(seed, i, 1), tile}
		c.line(1, r[1+i%2], root, root.plus(3*chance(seed, i, 2)-1.5, -1-height*chance(seed, i, 3)))
	}
}

// strand paints something that dangles, with a leaf or a link every few pixels.
func strand(c *canvas, seed int, r ramp, leaf string) {
	for i := range 1 + seed%2 {
		x, length := 3+i*6+round(3*chance(seed, i)), 6+round(8*chance(seed, i, 1))
		c.rect(x, 0, 1, length, r[1])
		for y := 0; y < length; y += 4 {
			c.stamp(x-2, y, shades(r), leaf)
		}
	}
}

// foliage paints a rounded mass of leaves.
func foliage(c *canvas, at pt, rx, ry float64, r ramp) {
	c.oval(at, rx, ry, r[0])
	for i := range round(rx * ry / 4) {
		u, v := 2*chance(i, round(rx), 1)-1, 1-2*float64(i)/(rx*ry/4)
		if u*u+v*v > 1 {
			continue
		}
		leaf, light := at.plus(u*rx*0.9, v*ry*0.9), min(max(round(1.5-v*1.3-u*0.6), 1), 3)
		c.oval(leaf.plus(0, 1), 3.6, 3, r[light-1])
		c.oval(leaf, 3.2, 2.5, r[light])
	}
}

const (
	pebbles = "...332.... ..32221... .222211.32 .111111221"
	fossil  = "..33332.. .32...22. 32.332.21 3.32.2..1 3.2..1.21 2.21..21. .2.1111.. ..2......"
	bone    = "33......32 3233332221 .22222221. 22......21"
)
