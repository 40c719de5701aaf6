package main

import "math"

var (
	straw   = ramp{0x4c4a34, 0x9ca83c, 0xd8d858, 0xfcf8a8}
	blossom = ramp{0xa85c94, 0xd884b0, 0xf4b0cc, 0xffe0ec}
)

func sky() theme {
	g := ground{
		stone: cobbles(2, 3, 0.8), pitted: 0.03,
		outer: ramp{0x45386a, 0x8874a8, 0xac9ac6, 0xdcd0e8},
		inner: ramp{0x372c5a, 0x54467e, 0x665892, 0x7a6ca4},
		core:  ramp{0x2c244c, 0x312853, 0x352c58, 0x3a305e},
		edge:  0x1e1838, cover: straw, rounding: 7,
		thickness: func(x int) int { return 4 + []int{0, 1, 2, 3, 0, 1, 2, 0, 0, 1, 2, 3, 4, 0, 1, 1}[mod(x, tile)] },
	}
	return theme{
		ground: g, timber: wood.hazy(cream[2], 0.2),
		fringe: func(c *canvas, n int) { windswept(c, n, 5, 3) },
		plant: func(c *canvas, n int) {
			switch {
			case n < 6:
				windswept(c, n+9, 7, 8)
			case n < 9:
				c.stamp(n-3, 6, basic.with("abcd", straw), "..owo. .owowo .wofow ..owo. ...b.. ..b... ..b... .b.... .b.c.. .bc...")
			default:
				c.edged(blossom[0], func(c *canvas) { foliage(c, pt{8, 16}, 4.5, float64(n-5), blossom) })
			}
		},
		hanger: func(c *canvas, n int) {
			if n < 3 {
				strand(c, n, wood.hazy(g.outer[1], 0.4), "..... .1... 1.... ...1.")
				return
			}
			c.edged(g.edge, func(c *canvas) {
				c.shard(pt{float64(2 + n), -1}, 0.25, float64(2*n+1), 8, 0.2, g.outer.dim())
				c.shard(pt{12, -1}, 0.25, 5, 5, 0.2, g.outer.dim())
			})
		},
		buried: func(c *canvas, n int) {
			c.stamp(3+n%3, 3+n%4, shades(g.inner), []string{pebbles, fossil, "..3.. .332. 33221 .221. ..1..",
				"....33 ..3322 .3221. 3221.. 1.....", "32 21", pebbles}[n])
		},
		prop: skyProp,
	}
}

// windswept paints grass that leans to the right.
func windswept(c *canvas, seed, n int, height float64) {
	for i := range n {
		root, up := pt{1 + 10*chance(seed, i, 1), tile}, 1+height*chance(seed, i, 3)
		c.line(1, straw[1+i%2], root, root.plus(up/6, -up*0.6), root.plus(up/2, -up))
	}
}

func windmill(c *canvas, foot pt, height float64, walls, sails ramp) {
	hub := foot.plus(0, -height)
	c.polygon(walls[3], foot.plus(-height/4, 0), hub.plus(-height/7, 0), hub.plus(0, -height/5), hub.plus(height/7, 0), foot.plus(height/4, 0))
	c.polygon(walls[2], foot.plus(height/14, 0), hub.plus(0, -height/5), hub.plus(height/7, 0), foot.plus(height/4, 0))
	c.oval(foot.plus(-1, -height/10), height/16, height/8, walls[0])
	for i := range 4 {
		turns := 0.09 + float64(i)/4
		near, tip := hub.toward(turns, height/6), hub.toward(turns, height*0.66)
		c.polygon(sails[3], near, tip, tip.toward(turns+0.25, height/6), near.toward(turns+0.25, height/8))
		c.line(1, sails[0], hub, tip)
	}
}

func skyProp(c *canvas, n int) {
	bark := wood.hazy(0x8874a8, 0.5)
	switch n {
	case 0:
		c.line(3.4, bark[1], pt{15, 64}, pt{16, 50}, pt{22, 38}, pt{30, 30})
		c.line(2, bark[1], pt{16, 50}, pt{12, 38})
		foliage(c, pt{28, 26}, 15, 9, blossom)
		foliage(c, pt{13, 35}, 9, 6, blossom)
		foliage(c, pt{35, 36}, 8, 5, blossom)
	case 1:
		c.distant(func(c *canvas) { windmill(c, pt{24, 64}, 34, cream, bark) })
	case 2:
		c.line(1, bark[0], pt{8, 64}, pt{8, 30})
		c.line(1, bark[0], pt{41, 64}, pt{41, 40})
		for i := range 32 {
			t := float64(i) / 32
			x, y := 9+i, round(31+10*t+5*wave(t/2))
			c.set(x, y, bark[0])
			c.rect(x, y+1, 1, []int{0, 2, 4, 6, 3, 0}[i%6], []ramp{red, cream, gold, blue}[i/6%4].hazy(bark[2], 0.25)[2])
		}
	default:
		foliage(c, pt{19, 61}, 11, 8, blossom)
		foliage(c, pt{32, 63}, 8, 5, blossom)
	}
}

// crag paints the underside of a floating island, from its rim down to some points.
func crag(c *canvas, rim pt, half, depth float64, r ramp) {
	seed := round(rim.x)
	for i, root := range []float64{-0.72, 0.74, -0.42, 0.45, -0.12, 0.15} {
		at := rim.plus(root*half, 0)
		reach, length := half*min(1-math.Abs(root), 0.45), depth*(1.1-math.Abs(root))*(0.7+0.4*chance(seed, i))
		for d := 0.0; d < length; d++ {
			y := round(at.y + d)
			w := reach*math.Pow(1-d/length, 0.75) + 1.2*rolling(y*9, 4, seed+i)
			x := at.x - root*d*0.2
			c.rect(round(x-w), y, round(2*w), 1, r[1])
			c.rect(round(x-w), y, round(w*(0.8+0.4*rolling(y*6, 5, seed+i))), 1, r[2+floor(0.25+chance(y/2, i)*0.9)])
		}
	}
}

// island paints a floating hill. Its top is round and wooded, so that it isn't taken for a platform.
func island(c *canvas, at pt, half float64, l light) {
	seed := round(at.x)
	crag(c, at, half, half*1.3, l.stone)
	vines(c, at, half*1.6, half*0.6, l.leaves)
	hill := func(dx float64) float64 { return half * 0.3 * (1 - dx*dx/half/half) }
	for dx := -half; dx <= half; dx++ {
		x, top := round(at.x+dx), round(at.y-hill(dx))
		c.rect(x, top, 1, round(at.y)-top+2+round(2*chance(x/2)), l.leaves[2])
		c.rect(x, top, 1, 1+round(hill(dx)*(0.4-0.4*dx/half)), l.leaves[3])
	}
	for i := range round(half / 5) {
		dx := half * (1.7*chance(seed, i) - 0.85)
		pine(c, at.plus(dx, 3-hill(dx)*chance(seed, i, 2)), half*(0.25+0.2*chance(seed, i, 1)), l.leaves[0], l.leaves[1])
	}
	if half > 36 {
		windmill(c, at.plus(half/8, 2-hill(0)), half*0.6, l.stone.hazy(l.glow, 0.3), l.stone)
		for part := range 5 {
			opacity := 0.8 - 0.17*float64(part)
			x, top := round(at.x-half*0.86), round(at.y)+part*22
			cascade(c, x, top, 4, 22, l.air.mix(l.glow, 0.5).faint(opacity), l.glow.faint(opacity))
		}
	}
}

// heights is the view over the sea of cloud. weather paints the sky itself.
func heights(l light, clouds ramp, weather func(c *canvas)) map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, l.sky...)
			weather(c)
		}),
		"towers": layer(func(c *canvas) {
			scatter(3, 2, func(x, luck float64) { thunderhead(c, pt{x, 315}, 70+80*luck, clouds.hazy(l.air, 0.55)) })
			billows(c, 300, 9, 1, clouds.hazy(l.air, 0.4))
		}),
		"far": layer(func(c *canvas) {
			scatter(7, 14, func(x, luck float64) { island(c, pt{x, 120 + math.Mod(x*0.83, 150)}, 9+13*luck, l.away(0.66)) })
			billows(c, 330, 14, 5, clouds.hazy(l.air, 0.2))
		}),
		"isles": layer(func(c *canvas) {
			island(c, pt{130, 205}, 54, l.away(0.42))
			island(c, pt{450, 258}, 38, l.away(0.46))
			island(c, pt{215, 250}, 11, l.away(0.46))
		}),
		"near": layer(func(c *canvas) { billows(c, 372, 22, 9, clouds) }),
	}
}

func lightning(c *canvas, from pt, length float64, seed int, colour ink) {
	for i := range round(length / 12) {
		to := from.plus(22*chance(seed, i)-11, 8+8*chance(seed, i, 1))
		c.line(length/90, colour, from, to)
		if i%4 == 2 && length > 60 {
			lightning(c, to, length/3, seed+i+1, colour)
		}
		from = to
	}
}

func skyBackdrops() backdrops {
	day := light{
		sky: []ink{0x2c62c8, 0x4a8ce4, 0x84bcf4, 0xcce4fc, 0xcce4fc}, air: 0xa4ccf6, glow: white,
		stone: ramp{0x4a5c9c, 0x6474b4, 0x8894cc, 0xacb4dc}, leaves: ramp{0x3c7c8c, 0x54989c, 0x7cb4a0, 0xacd4a8},
	}
	dawn := light{
		sky: []ink{0x3c4494, 0x8870b8, 0xec9cac, 0xffdca4, 0xffdca4}, air: 0xe4a4b4, glow: 0xfff0c8,
		stone: ramp{0x544080, 0x6c5094, 0x9468a4, 0xcc8ca8}, leaves: ramp{0x4c4880, 0x645c90, 0x94789c, 0xdca8a0},
	}
	storm := light{
		sky: []ink{0x161a30, 0x28304c, 0x44546c, 0x6c8490, 0x6c8490}, air: 0x46566e, glow: 0x9cb4c4,
		stone: ramp{0x141830, 0x1c2038, 0x282e48, 0x384058}, leaves: ramp{0x14242e, 0x1c3038, 0x284044, 0x385450},
	}
	thunder := ramp{0x20263e, 0x363f5a, 0x46526e, 0x66788e}
	all := backdrops{
		"sky": heights(day, ramp{0x8ca4e0, 0xbcd0f6, 0xdce8fc, 0xf8fcff}, func(c *canvas) {
			halo(c, pt{540, 122}, 17, 0xfffce8)
			streaks(c, 2, 90, 210, 0x68a0e8, 0xa0ccf6, white)
		}),
		"sky_dawn": heights(dawn, ramp{0x8c6cb0, 0xc890bc, 0xf0b0bc, 0xffe0c4}, func(c *canvas) {
			starfield(c, 70, 150, 0xc8c0ec)
			bloom(c, pt{275, 215}, 240, 150, dawn.glow, 0.45)
			halo(c, pt{275, 205}, 30, 0xfff8dc)
			streaks(c, 6, 120, 230, 0x9c74b4, 0xf0a0a4, 0xffe0b0)
		}),
		"sky_storm": heights(storm, thunder, func(c *canvas) {
			bloom(c, pt{420, 170}, 150, 150, storm.glow, 0.3)
			lightning(c, pt{420, 90}, 210, 3, 0xa8bcd4)
		}),
	}
	all["sky"]["birds"] = layer(func(c *canvas) { flock(c, 3, 100, 220, 0xe4f0fc, gulls...) })
	all["sky_storm"]["ceiling"] = layer(func(c *canvas) { billows(c, 305, 20, 21, thunder.hazy(storm.sky[0], 0.4)) }).upsideDown()
	all["sky_storm"]["rain"] = layer(func(c *canvas) {
		scatter(240, 8, func(x, luck float64) {
			c.line(1, storm.glow.faint(0.26), pt{x, luck * backH}, pt{x - 13, luck*backH + 6})
		})
	})
	return all
}
