package main

var (
	marble  = ramp{0x3a2438, 0xa88478, 0xd8b898, 0xf8e4bc}
	masonry = ramp{0x35263f, 0x6c5470, 0x8a6e84, 0xb0929c}
)

func citadel() theme {
	g := ground{
		stone: bricks, outer: masonry,
		inner: ramp{0x251a32, 0x43334f, 0x52405c, 0x64506a},
		core:  ramp{0x191226, 0x1f172d, 0x221a31, 0x271e36},
		edge:  0x140d1e, cover: marble, rounding: 2,
		thickness: func(x int) int { return 4 + 2*(mod(x+2, 8)/4) },
	}
	ivy := green.hazy(masonry[0], 0.4)
	return theme{
		ground: g, timber: gold.hazy(masonry[1], 0.25),
		fringe: func(c *canvas, n int) { blades(c, n, n/2*2, 2, ivy) },
		plant: func(c *canvas, n int) {
			switch {
			case n < 4:
				blades(c, n, 5, 5, ivy)
			case n < 7:
				c.edged(masonry[0], func(c *canvas) { c.stamp(n-2, 12, shades(masonry), pebbles) })
			case n < 10:
				c.edged(ivy[0], func(c *canvas) { foliage(c, pt{8, 16}, 4.5, float64(n-3), ivy) })
				c.stamp(n-3, 11, basic, "...p. ..... p...p")
			default:
				c.edged(masonry[0], func(c *canvas) {
					c.stamp(4, 7, shades(wood.hazy(masonry[1], 0.4)), ".33221. ..110.. .23221. 2322211 2hyhyh1 2222211 .22211. ..110.. .22211.")
				})
			}
		},
		hanger: func(c *canvas, n int) {
			switch {
			case n < 2:
				strand(c, n, masonry, "..2.. .2.1. .2.1. ..1..")
			case n < 4:
				strand(c, n, ivy, "22... .1... ...22 ...1.")
			default:
				c.edged(masonry[0], func(c *canvas) { banner(c, 3, 0, 9, 14, red.hazy(masonry[0], 0.3)) })
			}
		},
		buried: func(c *canvas, n int) {
			c.stamp(4, n%2*8, shades(g.inner.dim()), []string{
				"3333332 2222221 2202221 2220221 2222021 1111111", "..111.. .10001. 1010101 1010101 1010101 2222222", "22..... ..1.... ..11... ....1..",
			}[n%3])
		},
		prop: citadelProp,
	}
}

func banner(c *canvas, left, top, w, h int, cloth ramp) {
	c.shade(left, top, w, h, func(x, y int) ink {
		fromMid := max(x-left-w/2, left+w/2-x)
		switch {
		case y-top > h-w/2-1+fromMid:
			return 0
		case fromMid+max(y-top-h/3, top+h/3-y) <= w/4:
			return gold[1]
		case fromMid == w/2:
			return cloth[2]
		}
		return cloth[1]
	})
}

func citadelProp(c *canvas, n int) {
	stone, ivy := masonry.hazy(0x6c3c6c, 0.45), green.hazy(masonry[0], 0.5)
	switch n {
	case 0, 1:
		c.distant(func(c *canvas) { column(c, 19, 10+n*26, 11, 64, stone) })
		creeper(c, pt{24, 63}, float64(40-n*22), 6, ivy)
	case 2:
		c.edged(stone[0], func(c *canvas) {
			c.slab(23, 12, 2, 52, stone)
			c.slab(19, 61, 10, 3, stone)
			banner(c, 16, 17, 15, 30, red.hazy(stone[0], 0.35))
			c.slab(14, 15, 19, 2, gold.dim())
		})
	default:
		c.distant(func(c *canvas) {
			for x := 5; x < 42; x += 6 {
				top := 47 + round(5*chance(x))
				c.stamp(x, top, shades(stone), ".3. 321 .1.")
				c.rect(x+1, top+3, 1, 16, stone[2])
			}
			c.rect(4, 58, 41, 1, stone[1])
		})
		creeper(c, pt{14, 63}, 12, 5, ivy)
	}
}

// tower paints a keep with battlements or a spire, and a few lit windows.
func tower(c *canvas, x, top, w int, body, lit, lamp ink) {
	c.rect(x, top, w, c.h, body)
	c.rect(x+w-w/5, top+9, w/5, c.h, lit)
	c.rect(x-3, top, w+6, 6, body)
	c.rect(x+w-1, top, 4, 6, lit)
	if chance(x, top) < 0.55 {
		eaves, half := pt{float64(x) + float64(w)/2, float64(top)}, float64(w)/2+5
		tip := eaves.plus(0, -float64(w)*1.5)
		c.polygon(body, tip, eaves.plus(half*0.5, -half), eaves.plus(half, 0), eaves.plus(-half, 0), eaves.plus(-half*0.5, -half))
		c.polygon(lit, tip, eaves.plus(half*0.5, -half), eaves.plus(half, 0), eaves.plus(half*0.45, 0))
		c.line(1, body, tip.plus(0, 6), tip.plus(0, -8))
		c.polygon(body, tip.plus(0, -8), tip.plus(9, -5), tip.plus(0, -3))
	} else {
		for i := range 4 {
			c.rect(x-3+i*(w+2)/3, top-4, 4, 4, body)
		}
	}
	for y := top + 14; y < c.h; y += 22 {
		if chance(x, y) < 0.6 {
			c.stamp(x+w/4+round(chance(y, x)*float64(w)/4), y, legend{'#': lamp}, ".#. ### ### ### ###")
		}
	}
}

// arcade paints a wall with battlements, pierced by arches.
func arcade(c *canvas, top, span int, body, lit ink) {
	radius := span * 3 / 8
	c.shade(0, top-5, c.w, c.h, func(x, y int) ink {
		dx, dy := mod(x, span)-span/2, min(y-top-14-radius, 0)
		switch d := dx*dx + dy*dy; {
		case y < top && x%16 < 7, d < radius*radius:
			return 0
		case y == top+4, d < (radius+2)*(radius+2) && dx < 0, y%7 == 0 && chance(x/6, y) < 0.12:
			return lit
		}
		return body
	})
}

func citadelBackdrop() map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, 0x1e1844, 0x3c2660, 0x7c3a74, 0xc85c70, 0xf8a070)
			starfield(c, 90, 230, 0xb8a0d8)
			scatter(7, 3, func(x, luck float64) { c.twinkle(round(x), round(20+luck*150), 1, violet) })
			moon := pt{170, 150}
			halo(c, moon, 30, 0xf8dcc8)
			for i := range 7 {
				r := 2 + 4*chance(i, 5)
				c.oval(moon.toward(float64(i)*0.382, 7+2.6*float64(i)), r, r*0.85, 0xe8c0b8)
			}
		}),
		"clouds": layer(func(c *canvas) {
			scatter(7, 5, func(x, luck float64) {
				y := 150 + 150*luck
				shade := ink(0x74407c).mix(0xe88878, luck)
				for i := range 3 {
					at := pt{x + float64(i*i*9%25), y + float64(i*4)}
					c.oval(at.plus(0, 1), 62-float64(i*13), 3, shade.mix(0xffc090, 0.25))
					c.oval(at, 62-float64(i*13), 3, shade)
				}
			})
		}),
		"far": layer(func(c *canvas) {
			const body, lit = 0x86446e, 0x9a5072
			scatter(15, 1, func(x, luck float64) { tower(c, round(x), round(325-85*luck), round(12+10*luck), body, lit, 0xd8886c) })
			land(c, func(x int) float64 { return 345 + 10*rolling(x, 3, 1) }, body, body)
		}),
		"near": layer(func(c *canvas) {
			const body, lit = 0x522f5c, 0x663a66
			arcade(c, 338, 64, body, lit)
			scatter(4, 6, func(x, luck float64) { tower(c, round(x), round(295-85*luck), round(28+12*luck), body, lit, 0xe8a060) })
		}),
	}
}
