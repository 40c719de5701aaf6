package main

import "math"

var (
	sandstone = ramp{0x4c4840, 0xa08c62, 0xcab684, 0xf0e2b0}
	fern      = ramp{0x14463f, 0x1f8662, 0x44bc78, 0xa4ec94}
)

// ashlar is dressed stone, in courses of uneven height.
func ashlar(x, y int) (pt, bool) {
	type course struct{ top, height, shift, split int }
	var row course
	for _, next := range []course{{0, 9, 3, 19}, {9, 7, 12, 12}, {16, 10, 26, 17}, {26, 6, 17, 13}} {
		if mod(y, period) >= next.top {
			row = next
		}
	}
	along, down, width := mod(x+row.shift, period), mod(y, period)-row.top, row.split
	if along >= row.split {
		along, width = along-row.split, period-row.split
	}
	chipped := (along == 0 || along == width-2) && (down == 0 || down == row.height-2)
	centre := pt{float64(x-along) + float64(width)/2, float64(y-down) + float64(row.height)/2}
	return centre, along != width-1 && down != row.height-1 && !chipped
}

func ruins() theme {
	g := ground{
		stone: ashlar, outer: sandstone, pitted: 0.09,
		inner: ramp{0x1c3438, 0x42605a, 0x587868, 0x70907a},
		core:  ramp{0x10232b, 0x142a31, 0x173036, 0x1b363b},
		edge:  0x0c1c24, cover: fern, rounding: 3,
		thickness: func(x int) int {
			return 3 + []int{0, 0, 1, 3, 5, 2, 1, 0, 0, 0, 1, 1, 0, 0, 2, 3, 1, 0, 0, 1, 2, 6, 4, 1, 1, 0, 0, 0, 1, 2, 1, 0}[mod(x, period)]
		},
	}
	return theme{
		ground: g, timber: wood.hazy(sandstone[2], 0.25),
		fringe: func(c *canvas, n int) { blades(c, n, 5, 2, fern) },
		plant:  ruinsPlant,
		hanger: func(c *canvas, n int) {
			strand(c, n, fern, []string{"22... .1... ...22 ...1.", ".2.2. ..... ..... .....", "...32 ...1. 32... .1..."}[n%3])
		},
		buried: func(c *canvas, n int) {
			c.stamp(3+n%3, 2+n%4, shades(g.inner.dim()), []string{
				fossil, "3333333 3.....2 3.333.2 3.3...2 3.32222 3......", "..333.. .3...2. 3..3..2 .2...2. ..222..",
				"..33... .3222.2 3202222 .2222.2 ..22...", "3.3.3 .3.2. ..2.. ..2.. .222.", ".3332. ..21.. .3221. 322221 322211 .2211.",
			}[n])
		},
		prop: ruinsProp,
	}
}

func ruinsPlant(c *canvas, n int) {
	switch {
	case n < 3:
		blades(c, n+20, 8, 7, fern)
	case n < 6:
		for i := range 5 {
			frond(c, pt{8, 16}, 0.6+0.075*float64(i), 6+float64(n), 1.2, fern[1+i%2])
		}
	case n < 8:
		for i := range 3 {
			c.stamp(2+i*4, 3+(n+i*2)%5, shades(wood).with("abcd", fern), ".c 21 21 21 .b .b .b .b .b .b .b .b .b")
		}
	case n < 10:
		c.stamp(n-5, 10, shades(pink).with("abcd", fern), "...o... .3.3.3. .33o33. ..232.. cc.b.cc .bbbbb.")
	default:
		c.edged(sandstone[0], func(c *canvas) { c.stamp(n-7, 12, shades(sandstone), pebbles) })
	}
}

// frond paints a leaf that sets out at an angle in turns, and droops.
func frond(c *canvas, root pt, turns, length, width float64, colour ink) {
	for d := 0.0; d < length; d++ {
		t := d / length
		at := root.toward(turns, d).plus(0, t*t*length*0.42)
		c.rect(floor(at.x), floor(at.y), 1, 1+round(width*wave(t/2)*(0.5+float64(round(d)%2))), colour)
	}
}

func palm(c *canvas, root pt, height, lean float64, r ramp) {
	var top pt
	for up := 0.0; up < height; up++ {
		top = root.plus(lean*up*up/height, -up)
		c.rect(round(top.x-1), round(top.y), 2+round(height/60), 1, r[round(up)/3%2])
	}
	for i := range 9 {
		frond(c, top, 0.47+float64(i)*0.07, height*0.3+8, 1.5+height/36, r[1+i%2])
	}
}

// column paints a fluted shaft that has broken off at a slant.
func column(c *canvas, left, top, w, foot int, r ramp) {
	for i := range w {
		shade := r[[]int{2, 3, 2, 2, 1, 1, 0}[i*7/w]]
		if i%4 == 3 {
			shade = shade.mix(r[0], 0.4)
		}
		broken := top + i + round(4*chance(left, i/2))
		c.shade(left+i, broken, 1, foot-broken, func(_, y int) ink {
			if mod(foot-y, 2*w) == 0 {
				return r[1]
			}
			return shade
		})
	}
}

// creeper winds up from a root.
func creeper(c *canvas, root pt, height, reach float64, r ramp) {
	for up := 0.0; up < height; up += 2 {
		c.oval(root.plus(reach*wave(up/26), -up), 1.8, 1.3, r[1+round(up/2)%2])
	}
}

// idol paints the head of a colossus, asleep.
func idol(c *canvas, chin pt, size float64, r ramp) {
	at := func(x, y float64) pt { return chin.plus(size*(x+y*0.12), -size*y) }
	for i := range 7 {
		c.shard(at(0, 0.6), 0.57+float64(i)*0.066, size*0.8, size*0.22, 0.75, r.dim())
	}
	for _, side := range []float64{-1, 1} {
		c.ball(at(side*0.42, 0.36-side*0.04), size*0.09, size*0.22, r.dim())
	}
	c.ball(at(0, 0.45), size*0.4, size*0.55, ramp{r[0], r[1], r[2], r[2]})
	c.line(size/14, r[3], at(-0.33, 0.76), at(0, 0.8), at(0.33, 0.7))
	for _, side := range []float64{-1, 1} {
		c.line(size/26, r[0], at(side*0.08, 0.52), at(side*0.17, 0.47-side*0.02), at(side*0.28, 0.52-side*0.03))
		c.line(size/30, r[1], at(side*0.05, 0.58), at(side*0.17, 0.63-side*0.02), at(side*0.3, 0.59-side*0.03))
	}
	c.polygon(r[3], at(0, 0.56), at(-0.08, 0.3), at(0, 0.28))
	c.polygon(r[1], at(0, 0.56), at(0.09, 0.29), at(0, 0.28))
	c.line(size/24, r[0], at(-0.13, 0.19), at(0, 0.16), at(0.13, 0.17))
}

func ruinsProp(c *canvas, n int) {
	stone, leaves := sandstone.hazy(teal[1], 0.45), fern.hazy(teal[1], 0.35)
	switch n {
	case 0:
		palm(c, pt{20, 64}, 46, 0.1, leaves)
	case 1:
		c.distant(func(c *canvas) { column(c, 18, 16, 11, 64, stone) })
		creeper(c, pt{23, 63}, 34, 6, leaves)
	case 2:
		for i := range 9 {
			frond(c, pt{24, 63}, 0.57+0.045*float64(i), 22+6*wave(float64(i)/16), 2.6, leaves[i%3])
		}
	default:
		c.distant(func(c *canvas) { idol(c, pt{22, 65}, 26, stone) })
		foliage(c, pt{36, 64}, 7, 4, leaves)
	}
}

// ziggurat paints a stepped temple.
func ziggurat(c *canvas, base pt, width float64, r ramp) {
	const tiers = 6
	step, x := round(width/11), round(base.x)
	for i := range tiers {
		half, top := round(width/2*(1-float64(i)*0.145)), round(base.y)-(i+1)*step
		c.rect(x-half, top, 2*half, step, r[2])
		c.rect(x+half/2, top, half-half/2, step, r[1])
		c.rect(x-half-1, top, 2*half+2, 1, r[3])
		c.rect(x-half, top+1, 2*half, 1, r[1])
	}
	top := round(base.y) - tiers*step
	c.shade(x-step, top, step*3/2, tiers*step, func(_, y int) ink { return r[2+y%2] })
	c.rect(x-step, top-step, 2*step, step, r[2])
	c.rect(x-step/2, top-step*2/3, step*2/3, step*2/3, r[0])
	c.polygon(r[1], middle(x-step-3, top-step), middle(x, top-2*step), middle(x+step+2, top-step))
}

// arches paints a stretch of wall on tall arches, whose top is at a height in each column.
func arches(c *canvas, left, w, spring, span int, top func(x int) int, r ramp) {
	radius := float64(span) * 0.34
	for x := left; x < left+w; x++ {
		dx := float64(mod(x-left, span)-span/2) + 0.5
		c.shade(x, top(x), 1, c.h-top(x), func(x, y int) ink {
			switch d := math.Hypot(dx, float64(min(y-spring, 0))); {
			case d < radius:
				return 0
			case d < radius+3 && dx < 0:
				return r[0]
			case d < radius+2:
				return r[3]
			case y == spring, y%6 == 0 && chance(x/9, y) < 0.5, chance((x+y/6*4)/8, y/6) < 0.16:
				return r[1]
			}
			return r[2]
		})
	}
}

// vines hang from a point, spread over some width.
func vines(c *canvas, from pt, width, longest float64, r ramp) {
	for i := range round(width / 5) {
		seed := round(from.x) + i
		x, length := from.x+width*(chance(seed, 1)-0.5), longest*(0.2+0.8*chance(seed, 2)*chance(seed, 3))
		for d := 0.0; d < length; d++ {
			at := pt{x + 1.2*wave(d/37+chance(seed)), from.y + d}
			c.set(round(at.x), round(at.y), r[1])
			if round(d)%4 == 0 {
				c.rect(round(at.x)+round(d)%8/4*3-2, round(at.y), 2, 2, r[1+i%2])
			}
		}
	}
}

func canopy(c *canvas, r ramp) {
	scatter(5, 31, func(x, luck float64) { vines(c, pt{x, 55}, 70, 70+80*luck, r) })
	c.rect(0, 0, c.w, 24, r[0])
	scatter(18, 32, func(x, luck float64) { foliage(c, pt{x, 22}, 30+6*luck, 26, r.dim()) })
	scatter(18, 33, func(x, luck float64) { foliage(c, pt{x, 54 + 22*rolling(round(x), 2, 5)}, 26+8*luck, 20, r) })
}

// lagoon is the ruins under an open sky.
func lagoon(l light, sun pt, water ink) map[string]*canvas {
	const horizon = 286
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, l.sky...)
			halo(c, sun, 22, l.glow)
			streaks(c, 4, 120, 240, l.sky[1].mix(l.glow, 0.25), l.sky[2].mix(l.glow, 0.35), l.glow)
			sea(c, horizon, l.air.mix(water, 0.3), water, l.glow, sun.x)
		}),
		"far": layer(func(c *canvas) {
			stacks, far := l.away(0.8), l.away(0.62)
			scatter(6, 12, func(x, luck float64) { seaStack(c, pt{x, horizon + 4}, 14+14*luck, 45+75*luck, stacks) })
			ziggurat(c, pt{270, horizon + 4}, 170, far.stone)
			ziggurat(c, pt{560, horizon + 4}, 80, far.stone)
			for _, x := range []float64{170, 186, 200, 344, 362, 380, 515, 604} {
				palm(c, pt{x, horizon + 2}, 16+14*chance(round(x)), chance(round(x), 1)*0.6-0.3, far.leaves)
				foliage(c, pt{x, horizon + 2}, 13, 7, far.leaves)
			}
			mist(c, horizon-40, horizon+4, l.air, 0.5)
			mirror(c, horizon+4, l.air.mix(l.glow, 0.5))
		}),
		"mid": layer(func(c *canvas) {
			mid := l.away(0.26)
			top := func(x int) int { return 212 + max(0, 50-x)/5*7 + max(0, x-196)/4*6 + round(5*chance(x/7)) }
			arches(c, 14, 224, 252, 48, top, mid.stone)
			for _, x := range []float64{62, 84, 150, 178} {
				vines(c, pt{x, 216}, 30, 60, mid.leaves)
				foliage(c, pt{x, 213}, 15, 6, mid.leaves)
			}
			cascade(c, 106, 213, 9, 112, l.air.mix(water, 0.3), l.air.mix(white, 0.5))
			idol(c, pt{470, 326}, 76, mid.stone)
			foliage(c, pt{432, 318}, 18, 10, mid.leaves)
			column(c, 330, 280, 12, 330, mid.stone)
			column(c, 560, 262, 12, 330, mid.stone)
			mist(c, 270, 322, l.air, 0.35)
			mirror(c, 322, l.air.mix(white, 0.4))
		}),
		"near": layer(func(c *canvas) {
			near := l.away(0.14)
			canopy(c, near.leaves)
			palm(c, pt{20, 400}, 140, -0.15, near.leaves)
			palm(c, pt{36, 400}, 84, 0.3, near.leaves)
			palm(c, pt{350, 400}, 100, 0.15, near.leaves)
			scatter(17, 42, func(x, luck float64) { foliage(c, pt{x, 404 - 16*luck}, 24+6*luck, 18, near.leaves.dim()) })
			c.rect(0, 406, c.w, 14, near.leaves[0])
		}),
	}
}

// seaStack paints a pillar of rock with a cap of jungle.
func seaStack(c *canvas, base pt, half, height float64, l light) {
	seed := round(base.x)
	for up := 0.0; up < height; up++ {
		y := round(base.y - up)
		reach := half*(1-0.3*up/height) + 2.5*rolling(y*4, 3, seed)
		c.rect(round(base.x-reach), y, round(2*reach), 1, l.stone[2])
		c.rect(round(base.x+reach*0.2+2*rolling(y*7, 3, seed+1)), y, round(reach*0.8), 1, l.stone[1])
	}
	vines(c, base.plus(0, -height), half*1.4, height*0.6, l.leaves)
	foliage(c, base.plus(0, -height), half*0.85, half*0.5, l.leaves)
}

// drowned is the ruins from inside: halls that the sea has had for a long time.
func drowned(l light) map[string]*canvas {
	hall := func(c *canvas, span, spring int, r ramp) {
		arches(c, 0, backW, spring, span, func(int) int { return 0 }, r)
	}
	return map[string]*canvas{
		"sky": layer(func(c *canvas) { gradient(c, l.sky...) }),
		"far": layer(func(c *canvas) {
			far := l.away(0.72)
			hall(c, 64, 190, far.stone)
			idol(c, pt{392, 320}, 100, ramp{l.stone[2], l.air, l.air.mix(l.glow, 0.12), l.air.mix(l.glow, 0.24)})
			mist(c, 220, 380, l.air, 0.7)
		}),
		"fish": layer(func(c *canvas) {
			flock(c, 5, 140, 300, l.air.mix(l.glow, 0.22), ".###.# ###### .###.#", ".##.# ####. .##.#")
		}),
		"mid": layer(func(c *canvas) {
			mid := l.away(0.25)
			hall(c, 160, 150, mid.stone)
			scatter(8, 3, func(x, luck float64) { vines(c, pt{x, 70}, 50, 90+80*luck, mid.leaves) })
			for x := 0.0; x < backW; x += 160 {
				bloom(c, pt{x, 215}, 30, 44, l.glow, 0.2)
				c.stamp(round(x)-4, 208, legend{'#': l.glow.mix(l.air, 0.5)},
					"....#.... ...#.#... ..#...#.. .#..#..#. ..#...#.. ...#.#... ....#.... ......... ..#####.. ......... ...###...")
			}
			mist(c, 260, 400, l.air, 0.4)
		}),
		"near": layer(func(c *canvas) {
			scatter(3, 8, func(x, luck float64) { column(c, round(x), round(270+50*luck), 22, backH, l.stone) })
			scatter(34, 9, func(x, luck float64) { creeper(c, pt{x, backH}, 40+110*luck*luck, 3, l.leaves) })
			land(c, func(x int) float64 { return 398 + 8*rolling(x, 5, 2) }, l.leaves[0], l.leaves[1])
		}),
	}
}

// jungle hides the lagoon's sea, for a level in which the player must see at a glance where water is.
func jungle(l light) *canvas {
	return layer(func(c *canvas) {
		trees := func(level float64, seed int, r ramp) {
			c.rect(0, round(level)+8, c.w, c.h, r[1])
			for row := range 5 {
				scatter(24, seed+row, func(x, luck float64) { foliage(c, pt{x, level + float64(26*row) - 22*luck + 8}, 20+8*luck, 15, r) })
			}
		}
		trees(276, 50, l.away(0.55).leaves)
		mid := l.away(0.3)
		arches(c, 14, 224, 272, 48, func(x int) int { return 236 + max(0, 50-x)/5*7 + max(0, x-196)/4*6 + round(5*chance(x/7)) }, mid.stone)
		idol(c, pt{470, 336}, 76, mid.stone)
		column(c, 330, 280, 12, 350, mid.stone)
		column(c, 560, 262, 12, 350, mid.stone)
		trees(346, 60, l.away(0.36).leaves)
	})
}

func ruinsBackdrops() backdrops {
	day := light{
		sky: []ink{0x3f9cb4, 0x74c8c8, 0xbce6d0, 0xf8eec4, 0xf8eec4}, air: 0xaadcc8, glow: 0xfffadc,
		stone: ramp{0x46746e, 0x6e9484, 0x94ae90, 0xc0c8a0}, leaves: ramp{0x1e5a5c, 0x286e64, 0x3a866e, 0x58a07a},
	}
	dusk := light{
		sky: []ink{0x25285c, 0x6a4880, 0xd87478, 0xffc484, 0xffc484}, air: 0xc07c84, glow: 0xffe4a8,
		stone: ramp{0x2c2c50, 0x403a60, 0x584a6c, 0x94687a}, leaves: ramp{0x141c38, 0x1a2a44, 0x223a50, 0x34505c},
	}
	deep := light{
		sky: []ink{0x2c8088, 0x2a7c84, 0x1c5a6c, 0x16485c}, air: 0x1c5868, glow: 0x9cf0dc,
		stone: ramp{0x0c2434, 0x102e3e, 0x143646, 0x1e4854}, leaves: ramp{0x0c2a34, 0x12403f, 0x18524a, 0x226454},
	}
	all := backdrops{"ruins": lagoon(day, pt{470, 140}, 0x5cb4b0), "ruins_dusk": lagoon(dusk, pt{400, 252}, 0x484478),
		"ruins_deep": drowned(deep)}
	all["ruins_jungle"] = map[string]*canvas{"mid": jungle(dusk)}
	all["ruins"]["rays"] = rays(day.glow, 0.16)
	all["ruins_dusk"]["fireflies"] = motes(40, gold)
	return all
}
