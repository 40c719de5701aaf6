package main

var (
	moss     = ramp{0x123a48, 0x1e7c78, 0x36b896, 0x9af0c0}
	amethyst = ramp{0x3a2a70, 0x5a40a0, 0x7e5cc8, 0xb092e8}
)

func cavern() theme {
	g := ground{
		stone: cobbles(2, 4, 1),
		outer: ramp{0x252648, 0x4c548a, 0x6672a6, 0x909ec8},
		inner: ramp{0x191934, 0x2c2f58, 0x383e6a, 0x48507e},
		core:  ramp{0x121126, 0x16152c, 0x191831, 0x1d1c37},
		edge:  0x0c0a1c, cover: moss, rounding: 4,
		thickness: func(x int) int { return 3 + []int{0, 0, 1, 1, 0, 0, 3, 4, 1, 0, 0, 1, 2, 2, 1, 0}[mod(x, tile)] },
	}
	return theme{
		ground: g, timber: wood.hazy(amethyst[1], 0.15),
		fringe: func(c *canvas, n int) { blades(c, n, 4, 1.5, moss) },
		plant: func(c *canvas, n int) {
			switch {
			case n < 4:
				blades(c, n, 6, 6, moss)
			case n < 8:
				toadstool(c, pt{6 + float64(n%2), tile}, 5+float64(n%3), 3.5, []ramp{blue, moss}[n%2])
				toadstool(c, pt{12, tile}, 3, 2.4, []ramp{blue, moss}[n%2])
			default:
				c.edged(g.edge, func(c *canvas) { c.stamp(n-7, 12, shades(g.outer), pebbles) })
			}
		},
		hanger: func(c *canvas, n int) {
			if n < 4 {
				strand(c, n, moss, "..... ..3.. .....")
				return
			}
			c.edged(g.edge, func(c *canvas) {
				c.shard(pt{6, 0}, 0.25, float64(2*n), 7, 0.2, g.inner)
				c.shard(pt{11, 0}, 0.25, 5, 5, 0.2, g.inner)
			})
		},
		buried: func(c *canvas, n int) {
			if n < 2 {
				c.stamp(4, 4+n, shades(amethyst.dim()), "..3..... .332.... .321..3. ..1..321 ......1.")
				return
			}
			c.stamp(n-1, n, shades(g.inner), []string{pebbles, fossil, "32 21", bone}[n-2])
		},
		prop: cavernProp,
	}
}

func toadstool(c *canvas, root pt, height, radius float64, r ramp) {
	top := root.plus(0, -height)
	c.edged(r[0], func(c *canvas) {
		c.line(radius/2.5, r[3].mix(r[0], 0.45), root, root.plus(radius/6, -height/2), top)
		c.paste(painted(c.w, round(top.y), func(c *canvas) {
			c.ball(top, radius, radius*0.85, r)
			for i := range floor(radius / 3) {
				c.oval(top.toward(0.58+float64(i)*0.11, radius*(0.5+0.15*float64(i%2))), 1.5, 1.1, r[3])
			}
		}), 0, 0)
	})
}

func crystals(c *canvas, root pt, size float64, r ramp) {
	for _, s := range []struct{ lean, length float64 }{{-0.11, 0.55}, {0.12, 0.5}, {0.05, 0.75}, {-0.025, 1}} {
		c.edged(r[1], func(c *canvas) { c.shard(root.plus(s.lean*size, 2), 0.75+s.lean, size*s.length, size/4, 0.78, r) })
	}
}

func cavernProp(c *canvas, n int) {
	const air ink = 0x1e3050
	switch n {
	case 0:
		toadstool(c, pt{20, 64}, 34, 16, blue.hazy(air, 0.4))
		toadstool(c, pt{36, 64}, 15, 9, blue.hazy(air, 0.3))
	case 1:
		crystals(c, pt{24, 64}, 34, amethyst.hazy(air, 0.3))
	case 2:
		toadstool(c, pt{28, 64}, 20, 11, moss.hazy(air, 0.4))
		toadstool(c, pt{14, 64}, 9, 7, moss.hazy(air, 0.3))
	default:
		beam := wood.hazy(air, 0.5)
		c.edged(beam[0], func(c *canvas) {
			c.slab(14, 22, 4, 43, beam)
			c.slab(11, 24, 22, 3, beam)
			c.line(2, beam[1], pt{18, 35}, pt{25, 28})
			c.stamp(27, 27, shades(beam), "..1.. ..1.. .222. 22222 1yYy1 1YYY1 1yYy1 1hyh1 22222")
		})
	}
}

// dripstone paints a floor and a roof of rounded spires, and some pillars where they have met.
func dripstone(c *canvas, seed, pillars int, reach float64, body, rim ink) {
	rock := c.blank()
	spire := func(x, base, length, width float64) {
		for d := 0.0; d < 1; d += 0.004 {
			y := round(base + d*length)
			half := 1 + width*(1-d)*(1-d*0.75) + 1.5*(1-d)*rolling(y*6, 4, round(x))
			rock.rect(round(x-half), y, round(2*half), 1, body)
		}
	}
	land(rock, func(x int) float64 { return backH - reach*0.6 + 12*rolling(x, 4, seed) }, body, body)
	rock.paste(rock.upsideDown(), backW/3, 0)
	scatter(22, seed, func(x, luck float64) { spire(x, reach*0.3, reach*(0.6+1.1*luck*luck), 10+12*luck) })
	scatter(11, seed+1, func(x, luck float64) { spire(x, backH-reach*0.3, -reach*(0.5+luck*luck), 14+12*luck) })
	scatter(pillars, seed+2, func(x, luck float64) {
		for y := range backH {
			waist := float64(y)/backH*2 - 0.9 - 0.3*luck
			half := 7 + 9*luck + 52*waist*waist + 3*rolling(y*3, 5, round(x))
			rock.rect(round(x-half+4*rolling(y, 3, seed)), y, round(2*half), 1, body)
		}
	})
	c.paste(rock.mapped(func(x, y int) ink {
		if rock.at(x, y) != 0 && rock.at(x-3-round(2*rolling(y*9, 4, seed)), y) == 0 {
			return rim
		}
		return rock.at(x, y)
	}), 0, 0)
}

func cavernBackdrop() map[string]*canvas {
	return map[string]*canvas{
		"depths": layer(func(c *canvas) { gradient(c, 0x1c2048, 0x243a64, 0x2c6480, 0x3c8c94) }),
		"far":    layer(func(c *canvas) { dripstone(c, 1, 4, 125, 0x264870, 0x2e587c) }),
		"mid": layer(func(c *canvas) {
			scatter(5, 7, func(x, luck float64) { crystals(c, pt{x, 372}, 40+45*luck, amethyst.hazy(0x264870, 0.62)) })
			dripstone(c, 11, 2, 95, 0x21365e, 0x2a4870)
		}),
		"near": layer(func(c *canvas) { dripstone(c, 23, 0, 66, 0x1c2749, 0x24365c) }),
		"motes": layer(func(c *canvas) {
			scatter(46, 9, func(x, luck float64) { c.twinkle(round(x), round(luck*backH), round(x)%5/4, moss.dim()) })
			*c = *c.tinted(moss[2], 0.7)
		}),
	}
}
