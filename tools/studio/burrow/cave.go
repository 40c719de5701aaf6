package main

import (
	"math"
	"math/rand/v2"
)

const tile = 32

type cave struct{ earth, moss, air, lamp rgb }

func (f files) addCaves() {
	loam := cave{earth: hex(0x8a5540), moss: hex(0x8fc45a), air: hex(0x3b2342), lamp: hex(0xff9d6b)}
	slate := cave{earth: hex(0x4d5f8c), moss: hex(0x5fd6c4), air: hex(0x17294a), lamp: hex(0xb98cff)}
	for name, v := range map[string]cave{"loam": loam, "slate": slate} {
		f.addPNG("assets/themes/"+name+"/tiles.png", v.tileset())
		f.addPNG("assets/themes/"+name+"/far.png", v.backdrop())
	}
	f.addSheet("mound", 8*tile, 104, 1, still("idle", func(c canvas) {
		loam.ground(c, func(x, y float64) float64 { return 4 + 2*wave(x/(8*tile)) - y })
	}))
}

// ground fills a shape with earth that repeats every two tiles, and is mossy where it faces up.
func (v cave) ground(c canvas, s shape) {
	pebbles := []shape{
		oval(13, 14, 6, 4), oval(46, 24, 4, 3), oval(25, 45, 3, 2.5), oval(52, 53, 7, 4.5), disc(33, 8, 1.5), disc(7, 37, 1.5),
	}
	c.each(func(x, y float64) (rgb, float64) {
		d := s(x, y)
		color := v.earth.mix(ink, 0.3+0.05*wave(y/tile+0.2*wave(x/2/tile)))
		for _, pebble := range pebbles {
			color = color.mix(v.earth, 0.6*unit(0.5-pebble(math.Mod(x, 2*tile), math.Mod(y, 2*tile))))
		}
		color = color.mix(v.earth, 1+d/11)
		moss := s(x, y-8-1.8*wave(x/16)-1.2*wave(x/tile+0.3))
		color = color.mix(ink, 0.3*unit(1+moss/3)).mix(v.moss.mix(ink, -d/24), 0.5+moss)
		return color.mix(ink, 0.55*unit(2+d)), 0.5 - d
	})
}

// tileset follows the layout in docs/art.md.
func (v cave) tileset() canvas {
	c := newCanvas(12*tile, 15*tile, 1)
	// at returns some tiles, and where their top left is.
	at := func(column, row, w, h int) (canvas, float64, float64) {
		return c.part(column*tile, row*tile, w*tile, h*tile), float64(column * tile), float64(row * tile)
	}
	for page := range 4 {
		for i := range 24 {
			// A page is one quarter of the texture, so each of its tiles is painted there and then moved.
			part, _, _ := at(page%2*6+i%6, page/2*4+i/6, 1, 1)
			quarter := newCanvas(2*tile, 2*tile, 1).part(page%2*tile, page/2*tile, tile, tile)
			part.Rect = quarter.Rect
			v.groundTile(part, i%6, i/6)
		}
	}
	for i := range 12 {
		part, x, y := at(i, 8, 1, 1)
		switch {
		case i < 4:
			part.solid(box(x+1-9*float64(min(i%3, 1)), y+1, x+31+9*float64(1-i/2), y+10, 4), wood)
		case i < 6:
			part.solid(box(x+5, y-9, x+8, y+41, 1).with(box(x+24, y-9, x+27, y+41, 1), 1).with(box(x+6, y+14, x+26, y+18, 1), 1), wood)
		case i < 8:
			for j, height := range []float64{14, 18, 13} {
				foot := x + 6 + 10*float64(j)
				part.solid(limb(foot, y+34, 4.5, foot+float64(i-6), y+32-height, 0.4), hex(0xffd9e0))
			}
		}
		n := float64(i)
		if part, x, y = at(i, 9, 1, 1); i%3 == 0 {
			v.mushroom(part, x+12+n/2, y+32, 0.9+n/30)
		} else {
			for j := -1.0; j <= 1; j++ {
				part.flat(limb(x+16+4*j, y+33, 1.8, x+16+8*j+2*wave(n/5), y+21+4*j*j+3*wave(n/7+j/3), 0.3), v.moss.mix(ink, 0.2), 1)
			}
		}
		if part, x, y = at(i, 10, 1, 1); i < 6 {
			part.flat(limb(x+9+2*n, y, 1.5, x+11+2*n, y+10+2*n, 0.6), v.moss.mix(ink, 0.5), 1)
			part.glow(x+11+2*n, y+11+2*n, 9, v.lamp, 1)
			part.flat(disc(x+11+2*n, y+11+2*n, 1.8), cream, 1)
		}
	}
	for i := range 2 {
		part, x, y := at(6*i, 11, 3, 4)
		v.mushroom(part, x+42, y+128, 3.4+0.5*float64(i))
		v.mushroom(part, x+70, y+128, 1.8)
	}
	return c
}

func (v cave) groundTile(c canvas, column, row int) {
	x, y := float64(c.Rect.Min.X), float64(c.Rect.Min.Y)
	// reach is how far the ground goes on past a side: nowhere if that is open.
	reach := func(n, open int) float64 {
		if n == open || n == 3 {
			return 0
		}
		return 2 * tile
	}
	switch {
	case column < 4:
		v.ground(c, box(x-reach(column, 0), y-reach(row, 0), x+tile+reach(column, 2), y+tile+reach(row, 2), 8))
	case column == 4:
		cx, cy := x+float64(row%2*tile), y+float64(row/2*tile)
		c.each(func(x, y float64) (rgb, float64) { return v.earth, 1 - math.Hypot(x-cx, y-cy)/11 })
	case row == 0:
		v.ground(c, func(px, py float64) float64 { return (tile - (px - x) - (py - y)) / math.Sqrt2 })
	case row == 2:
		v.ground(c, func(px, py float64) float64 { return (px - x - (py - y)) / math.Sqrt2 })
	}
}

// mushroom is scenery, so it is dimmer than anything that can be touched.
func (v cave) mushroom(c canvas, x, y, size float64) {
	top := y - 13*size
	c.flat(limb(x, y+2, 2.2*size, x+size, top, 1.4*size), v.air.mix(cream, 0.3), 1)
	c.flat(oval(x+size, top+size, 8*size, 7*size).above(top+size), v.air.mix(v.lamp, 0.55), 1)
	c.flat(disc(x-2*size, top-2*size, 1.3*size).with(disc(x+4*size, top-2.6*size, size), 0.1), cream, 0.45)
}

// backdrop is ranks of dripstone in a haze. It repeats sideways.
func (v cave) backdrop() canvas {
	const w, h = 1280, 720
	c := newCanvas(w, h, 1)
	c.each(func(_, y float64) (rgb, float64) { return v.air.mix(v.lamp, 0.16*unit(1-math.Abs(y-400)/400)), 1 })
	for rank := 1.0; rank <= 3; rank++ {
		drips := func(x float64) float64 {
			return math.Pow(0.5+wave(x/w*(12-2*rank)+0.25*wave(3*x/w+rank/3))/2, 3) * (130 + 80*wave(2*x/w+rank*0.37))
		}
		c.each(func(x, y float64) (rgb, float64) {
			depth := 250 - 65*rank
			inside := max(depth+drips(x)-y, y-(h-depth-40-0.7*drips(x+200*rank)))
			return v.air.mix(ink, 0.22*(rank-1)), 0.8 * unit(inside/(14-3*rank))
		})
	}
	luck := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		x, y := 12+luck.IntN(w-24), 100+luck.IntN(h-200)
		c.part(x-12, y-12, 24, 24).glow(float64(x), float64(y), 4+8*luck.Float64(), v.lamp, 0.5)
	}
	return c
}
