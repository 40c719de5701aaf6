package main

import "math"

func meadowGround() ground {
	return ground{
		stone: cobbles(3, 4, 0.68),
		outer: ramp{0x5a3434, 0x8f5a40, 0xb07a4e, 0xd19f66},
		inner: ramp{0x47292f, 0x623c36, 0x774a3b, 0x8a5a42},
		core:  ramp{0x3c242d, 0x42282f, 0x472b31, 0x4c2f33},
		edge:  0x2a1826, cover: ramp{0x1f4a38, 0x3a9444, 0x6cc24a, 0xb4e664}, rounding: 5,
		thickness: func(x int) int { return 5 + []int{0, 1, 2, 2, 1, 0, 0, 1, 1, 0, -1, 0, 2, 3, 2, 1}[mod(x, tile)] },
	}
}

func meadow() theme {
	g := meadowGround()
	return theme{
		ground: g, timber: wood,
		fringe: func(c *canvas, n int) { blades(c, n, 6, 2.5, g.cover) },
		plant:  meadowPlant,
		hanger: func(c *canvas, n int) { strand(c, n, g.cover, "22... .1... ...22 ...1.") },
		buried: func(c *canvas, n int) {
			c.stamp(2+n%3, 3+n%4, shades(g.inner), []string{pebbles, fossil, pebbles, bone, "32 21", ".332. 32221 .111."}[n])
		},
		prop: meadowProp,
	}
}

func meadowBackdrop() map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, 0x4a9be0, 0x74c0ee, 0xb0e2f0, 0xf0f4d8)
			halo(c, pt{500, 118}, 19, 0xfffbe0)
		}),
		"clouds": layer(func(c *canvas) {
			scatter(5, 3, func(x, luck float64) {
				cloud(c, pt{x, 95 + math.Mod(x*1.7, 130)}, 45+70*luck, ramp{1: 0xbcdcf4, 2: 0xe2f2fb, 3: 0xfafeff})
			})
		}),
		"peaks": layer(func(c *canvas) {
			scatter(5, 8, func(x, luck float64) {
				mountain(c, pt{x, 215 + 40*luck}, -20, ramp{1: 0xa0c8e2, 2: 0xb0d6e8}, ramp{})
			})
			scatter(3, 5, func(x, luck float64) {
				mountain(c, pt{x, 160 + 60*luck}, 42, ramp{1: 0x82aad2, 2: 0x9ac2de}, ramp{1: 0xc2dcf2, 2: 0xf2faff})
			})
		}),
		"hills": layer(func(c *canvas) {
			woodedHill(c, 305, 1, 46, 16, 0x7cbcb8, 0x92ccbe)
			woodedHill(c, 338, 2, 26, 26, 0x68aea4, 0x82c2aa)
		}),
		"woods": layer(func(c *canvas) {
			leaves := ramp{0x43868a, 0x4a908e, 0x559c92, 0x64aa96}
			scatter(11, 4, func(x, luck float64) { pine(c, pt{x, 395}, 50+45*luck, leaves[0], leaves[2]) })
			scatter(20, 6, func(x, luck float64) { foliage(c, pt{x, 392 - 16*luck}, 22+6*luck, 18, leaves) })
			land(c, func(x int) float64 { return 400 + 5*rolling(x, 9, 2) }, leaves[0], leaves[0])
		}),
	}
}

func woodedHill(c *canvas, level float64, seed, trees int, height float64, body, lit ink) {
	skyline := func(x int) float64 { return level + 20*rolling(x, 2, seed) }
	land(c, skyline, body, lit)
	scatter(trees, seed, func(x, luck float64) {
		if rolling(round(x), 4, seed+9) > -0.2 {
			pine(c, pt{x, skyline(round(x)) + 4 + 6*luck}, height*(0.7+0.6*luck), body.mix(teal[1], 0.14), body)
		}
	})
}

func meadowPlant(c *canvas, n int) {
	leaves := meadowGround().cover
	switch {
	case n < 4:
		blades(c, n+10, 9, 7, leaves)
	case n < 9:
		petals := []ramp{cream, gold, cream, violet, blue}[n-4]
		for i := range 2 {
			x, y := 2+i*6+n%3, 6+(n+i)*3%5
			c.stamp(x, y, shades(petals).with("abcd", leaves), ".3. 3y3 .2. .b. cb. .bc .b. .b. .b. .b.")
		}
	case n == 9:
		c.edged(steel[1], func(c *canvas) { c.stamp(3, 12, shades(steel), pebbles) })
	default:
		c.edged(leaves[0], func(c *canvas) { foliage(c, pt{8, 15}, 4.5, 5+float64(n%2), leaves) })
	}
}

func meadowProp(c *canvas, n int) {
	leaves, bark := ramp{0x2c6e58, 0x3c8c58, 0x58aa5c, 0x86c86c}, wood.hazy(0x559c92, 0.3)
	switch n {
	case 0:
		c.edged(bark[0], func(c *canvas) {
			c.polygon(bark[1], pt{21, 30}, pt{27, 30}, pt{27, 58}, pt{31, 64}, pt{17, 64}, pt{21, 58})
			c.line(2, bark[1], pt{24, 48}, pt{33, 36})
			c.line(1, bark[2], pt{22, 42}, pt{22, 58}, pt{19, 63})
		})
		c.edged(leaves[0], func(c *canvas) {
			foliage(c, pt{24, 17}, 14, 12, leaves)
			foliage(c, pt{15, 29}, 11, 9, leaves)
			foliage(c, pt{33, 29}, 10.4, 8, leaves)
		})
	case 1:
		c.rect(22, 52, 4, 12, bark[1])
		c.edged(leaves[0], func(c *canvas) { pine(c, pt{24, 58}, 56, leaves[0].mix(leaves[1], 0.6), leaves[2]) })
	case 2:
		c.edged(leaves[0], func(c *canvas) {
			foliage(c, pt{19, 59}, 12, 10, leaves)
			foliage(c, pt{33, 62}, 9, 7, leaves)
		})
	default:
		c.edged(bark[0], func(c *canvas) {
			c.slab(4, 54, 40, 2, bark)
			c.slab(4, 59, 40, 2, bark)
			for x := 7; x < 44; x += 10 {
				c.slab(x, 50+x%3, 4, 15, bark)
			}
		})
	}
}
