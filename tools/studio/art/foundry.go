package main

import "math"

var (
	iron      = ramp{0x1e1c2c, 0x565a74, 0x8a92aa, 0xcad2e0}
	firebrick = ramp{0x2c1820, 0x7c3a34, 0xa2503c, 0xc87450}
)

func smallBricks(x, y int) (pt, bool) {
	row := floor(float64(y) * 6 / period)
	top, along := (row*period+5*period*6+5)/6-5*period, mod(x+3+row*8, tile)
	return pt{float64(x-along) + 8, float64(top) + 2.5}, along != tile-1 && floor(float64(y+1)*6/period) == row
}

// treadPlate is the riveted iron along the top of the foundry's ground.
func treadPlate(x, depth int) ink {
	switch along := mod(x, tile); {
	case depth < 1 || depth > 5:
		return 0
	case along == tile-1:
		return iron[0]
	case along%9 == 3 && depth == 3:
		return iron[3]
	case along%9 == 3 && depth == 4:
		return iron[0]
	}
	return 0
}

func foundry() theme {
	g := ground{
		stone: smallBricks, outer: firebrick, pitted: 0.05,
		inner: ramp{0x1e121a, 0x46242a, 0x582e2e, 0x6a3a34},
		core:  ramp{0x140d16, 0x1b1119, 0x1f131b, 0x24161e},
		edge:  0x0e0910, cover: iron, rounding: 2, inlay: treadPlate,
		thickness: func(int) int { return 6 },
	}
	dull := iron.hazy(firebrick[0], 0.45)
	return theme{
		ground: g, timber: gold.hazy(iron[1], 0.2),
		fringe: func(c *canvas, n int) { c.stamp(2+n*3, 15, shades(dull), []string{"", "11.1", "", "1"}[n]) },
		plant: func(c *canvas, n int) {
			drawing := []string{
				"..21... .2101.2 2110121", ".232. ..1.. ..1..", "..2..... .2r1.21. 21101101", "33.....3. .2222222. 22.....2.",
				".2.2. 23222 .2.1. 22111 .1.1.", "3...... .2.22.. ..2221. ..2221.",
			}[n%6]
			if n < 9 {
				c.stamp(2+n%5, tile-rows(drawing), shades(dull), drawing)
			}
		},
		hanger: func(c *canvas, n int) {
			switch {
			case n < 3:
				strand(c, n, dull, "..2.. .2.1. .2.1. ..1..")
			case n < 5:
				c.stamp(5, 0, shades(dull), "..2.. .2.1. ..1.. .2.1. ..1.. .222. ..2.. ..22. ...21 2..21 .221.")
			default:
				c.oval(pt{8.5, 9}, 6.5, 6.5, gold[2].faint(0.18))
				c.stamp(5, 0, shades(dull), "...1... ...1... ...1... ...1... ..222.. .22211. 2221111 ..yYy.. ...y...")
			}
		},
		buried: func(c *canvas, n int) {
			c.stamp(3, 3+n%2*3, shades(g.inner).with("abcd", orange.hazy(g.core[0], 0.5)), []string{
				"222222222 2a0b0b0a1 2b0c0c0b1 2b0c0c0b1 111111111", "..2.2.. .22221. 222.211 .2...1. 221.111 .11111. ..1.1..",
				"a...... .ab.... ...ba.. ...a.ba", "2.......2 222222222 211111112 1.......1", "32 21", ".222. 2...1 2.1.1 2...1 .111.",
			}[n])
		},
		prop: foundryProp,
	}
}

// gear paints a spoked wheel with teeth.
func gear(c *canvas, at pt, radius float64, r ramp) {
	teeth, tooth := math.Round(5+radius/4), 2+radius/9
	c.disc(at, radius, func(distance, turns float64) ink {
		rim, spoke := radius-tooth, math.Abs(fraction(turns*6+radius/7)-0.5)*distance < radius/14+0.6
		switch {
		case distance > rim && fraction(turns*teeth) > 0.5, distance < radius*0.08:
			return 0
		case distance < radius*0.22:
			return r[2]
		case distance < rim*0.74 && !spoke:
			return 0
		case distance > rim*0.74 && distance < rim*0.74+1.5 && turns < 0.5:
			return r[3]
		case distance > rim*0.86 && turns < 0.45:
			return r[2]
		}
		return r[1]
	})
}

// vessel paints something round and upright, hooped with rivets. half is its radius at a part of the way down.
func vessel(c *canvas, x float64, top, bottom, hoops int, half func(down float64) float64, r ramp) {
	for y := top; y < bottom; y++ {
		reach := half(float64(y-top) / float64(bottom-top))
		c.shade(round(x-reach), y, round(2*reach), 1, func(px, _ int) ink {
			shade := []int{1, 2, 3, 2, 2, 1, 1, 1, 0, 0}[min(max(floor((float64(px)-x+reach)/reach*5), 0), 9)]
			switch row := (y - top) % hoops; {
			case row == hoops-1:
				shade = 0
			case row == 2 && px%5 == 0:
				shade = min(shade+1, 3)
			}
			return r[shade]
		})
	}
}

// domed is the shape of a vessel with a round top.
func domed(half, steepness, flat float64) func(down float64) float64 {
	return func(down float64) float64 { return half * math.Sqrt(min(down*steepness+flat, 1)) }
}

func pipe(c *canvas, width float64, r ramp, points ...pt) {
	c.line(width, r[0], points...)
	lit := make([]pt, len(points))
	for i, p := range points {
		lit[i] = p.plus(-width/8, -width/8)
	}
	c.line(width*0.65, r[1], lit...)
	c.line(width*0.2, r[2], lit...)
	for _, p := range points {
		c.ball(p, width*0.68, width*0.68, r.dim())
	}
}

// truss paints a lattice girder between two points.
func truss(c *canvas, from, to pt, width float64, colour ink) {
	turns, length := math.Atan2(to.y-from.y, to.x-from.x)/(2*math.Pi), math.Hypot(to.x-from.x, to.y-from.y)
	side := func(d, way float64) pt { return from.toward(turns, d).toward(turns+0.25, way*width/2) }
	for _, way := range []float64{-1, 1} {
		c.line(width/5, colour, side(0, way), side(length, way))
		for d := 0.0; d+width <= length+1; d += width {
			c.line(1, colour, side(d, way), side(d+width, -way))
		}
	}
}

func chain(c *canvas, x, top, bottom int, r ramp) {
	for y := top; y < bottom; y += 8 {
		c.stamp(x-2, y, shades(r), ".111. 2...1 2...1 2.1.1 .111. ..2.. ..2.. ..2..")
	}
}

func foundryProp(c *canvas, n int) {
	r := iron.hazy(firebrick[1], 0.45)
	c.distant(func(c *canvas) {
		switch n {
		case 0:
			gear(c, pt{20, 52}, 16, r)
			gear(c, pt{38, 59}, 9, r)
		case 1:
			pipe(c, 5, r, pt{16, 66}, pt{16, 38}, pt{26, 28}, pt{33, 35}, pt{33, 66})
			// A handwheel: smooth, and as dull as its pipe, or it is taken for something that hurts.
			brass := gold.hazy(firebrick[1], 0.6)
			c.disc(pt{16, 50}, 7.5, func(distance, _ float64) ink {
				if distance < 5.5 {
					return r[0]
				}
				return brass[2]
			})
			c.rect(10, 49, 12, 2, brass[1])
			c.rect(15, 44, 2, 12, brass[1])
			c.oval(pt{16, 50}, 2, 2, brass[3])
			c.ball(pt{26, 22}, 4.5, 4.5, cream)
			c.line(1, red[1], pt{26, 22}, pt{28, 19})
		case 2:
			c.line(2, r[1], pt{20, 64}, pt{20, 20}, pt{24, 15}, pt{30, 17})
			c.oval(pt{30.5, 24}, 4, 4, gold[3])
			c.polygon(r[2], pt{30.5, 16}, pt{37, 23}, pt{24, 23})
		default:
			for i := range 70 {
				x := 19 * (2*chance(i, 1) - 1)
				c.ball(pt{24 + x, 64 - (19-math.Abs(x))*0.8*(1-float64(i)/70)}, 2.6, 2.2, r.dim())
			}
			c.line(1.5, wood[2], pt{27, 52}, pt{35, 36})
		}
	})
}

// blastFurnace paints a bottle of iron with a fire in its foot.
func blastFurnace(c *canvas, x float64, top int, half float64, l light) {
	pipe(c, half/4, l.stone, pt{x, float64(top + 40)}, pt{x + half*1.5, float64(top + 70)}, pt{x + half*1.5, backH})
	vessel(c, x, 0, top, 30, func(float64) float64 { return half * 0.26 }, l.stone)
	vessel(c, x, top, backH, 22, func(down float64) float64 { return half * min(0.38+down*1.7, 1) }, l.stone)
	mouth := pt{x, float64(top+backH)/2 - 6}
	bloom(c, mouth, half*1.2, half*1.3, l.glow, 0.4)
	c.ellipse(mouth, half*0.42, half*0.42, func(u, v float64) ink {
		if math.Hypot(u, v) > 0.82 || fraction(u*2.5+0.15) < 0.3 {
			return l.stone[0]
		}
		return l.glow.mix(gold[3], math.Floor(max(v+0.3, 0)*3)/6)
	})
}

// ladle paints a pot on a chain, which pours.
func ladle(c *canvas, at pt, l light) {
	x, y := round(at.x), round(at.y)
	chain(c, x, 0, y-20, l.stone)
	c.line(2, l.stone[1], at.plus(-17, 8), at.plus(0, -20), at.plus(17, 8))
	vessel(c, at.x, y, y+28, 10, func(down float64) float64 { return 17 * math.Sqrt(1-down*down*0.8) }, l.stone)
	c.oval(at, 16, 2.5, l.glow)
	bloom(c, at.plus(17, 14), 24, 30, l.glow, 0.35)
	c.rect(x+14, y+4, 10, c.h, l.glow.faint(0.14))
	cascade(c, x+17, y, 4, c.h, l.glow.mix(l.air, 0.35), l.glow)
}

func gantries(c *canvas, r ramp) {
	truss(c, pt{0, 66}, pt{backW, 66}, 16, r[1])
	scatter(7, 6, func(x, luck float64) {
		end := 100 + round(12*luck)*8
		chain(c, round(x), 76, end, r)
		c.stamp(round(x)-4, end+4, shades(r), "..2222.. ..1111.. ...11... ...111.. ....111. 1....11. 11..111. .11111..")
	})
	scatter(3, 7, func(x, luck float64) {
		gear(c, pt{x, 372}, 44+16*luck, r)
		gear(c, pt{x + 66 + 14*luck, 392}, 30, r)
	})
	pipe(c, 12, r, pt{0, 404}, pt{160, 404}, pt{320, 404}, pt{480, 404}, pt{backW, 404})
	c.rect(0, 410, c.w, 10, r[0])
}

func castingHall(l light) map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) { gradient(c, l.sky...) }),
		"far": layer(func(c *canvas) {
			far := l.away(0.7)
			c.fill(func(x, y int) ink {
				dx := float64(x%128) - 63.5
				if math.Hypot(dx, float64(min(y-150, 0))) > 40 || y > 290 || x%16 != 0 && y%22 != 0 {
					return 0
				}
				return far.stone[1]
			})
			arches(c, 0, backW, 150, 128, func(int) int { return 0 }, far.stone)
			land(c, func(int) float64 { return 290 }, far.stone[2], far.stone[1])
			mist(c, 200, 380, l.glow.mix(l.air, 0.45), 0.7)
		}),
		"mid": layer(func(c *canvas) {
			mid := l.away(0.3)
			truss(c, pt{160, 150}, pt{440, 120}, 10, mid.stone[1])
			blastFurnace(c, 150, 170, 46, mid)
			blastFurnace(c, 450, 205, 36, mid)
			ladle(c, pt{310, 200}, mid)
			vessel(c, 590, 270, backH, 18, domed(26, 7, 0.02), mid.stone)
		}),
		"near": layer(func(c *canvas) { gantries(c, l.stone) }),
	}
}

// furnaceHeart is the foundry's deepest floor, where one great fire is kept.
func furnaceHeart(l light) map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, l.sky...)
			heart := pt{320, 215}
			bloom(c, heart, 260, 220, l.glow, 0.3)
			far := l.away(0.55)
			for i := range 10 {
				turns := (float64(i) + 0.5) / 10
				pipe(c, 13, far.stone, heart.toward(turns, 110), heart.toward(turns, 190), heart.toward(turns, 300),
					pt{heart.toward(turns, 300).x, 215 + 300*math.Copysign(1, wave(turns))})
			}
			c.disc(heart, 100, func(distance, turns float64) ink {
				return l.air.mix(l.glow, math.Floor(6*(1.1-distance/125+0.08*wave(turns*5+distance/30)))/6)
			})
			gear(c, heart, 128, far.stone)
			bloom(c, heart, 130, 130, l.glow, 0.3)
		}),
		"mid": layer(func(c *canvas) {
			mid := l.away(0.25)
			scatter(3, 4, func(x, luck float64) { ladle(c, pt{x, 130 + 90*luck}, mid) })
			scatter(8, 5, func(x, luck float64) {
				vessel(c, x, round(335-70*luck), backH, 16, domed(12+12*luck, 5, 0.05), mid.stone)
			})
			bloom(c, pt{320, backH}, 320, 110, l.glow, 0.25)
		}),
		"near": layer(func(c *canvas) { gantries(c, l.stone) }),
	}
}

func chimney(c *canvas, x float64, top, foot int, half float64, r ramp) {
	vessel(c, x, top, foot, 24, func(down float64) float64 { return half * (1 + down*0.6) }, r)
	c.rect(round(x-half)-1, top, round(2*half)+2, 3, r[1])
}

func smoke(c *canvas, from pt, length float64, r ramp) {
	for i := 22; i >= 0; i-- {
		t := float64(i) / 22
		c.puff(from.plus(-length*t*t+6*t*wave(chance(i, round(from.x))), -length*0.6*t), 2.5+length*0.12*t*(0.6+0.6*chance(i)), r)
	}
}

// sheds paints a workshop with a saw-toothed roof.
func sheds(c *canvas, left, top, bays, height int, l light) {
	for x := range bays * 24 {
		roof := top - x%24/2
		c.rect(left+x, roof, 1, top+height-roof, l.stone[1])
		c.rect(left+x, roof, 1, 2, l.stone[3])
		if x%8 > 4 && chance(left, x/8) < 0.7 {
			c.rect(left+x, top+6, 1, 6, l.glow)
		}
	}
}

func crane(c *canvas, foot pt, height float64, r ramp) {
	top := foot.plus(0, -height)
	truss(c, foot, top, 10, r[1])
	truss(c, top.plus(-22, 14), top.plus(84, -26), 7, r[1])
	c.line(1, r[1], top.plus(-22, 14), top.plus(0, -24), top.plus(84, -28), top.plus(84, 34))
	c.line(2, r[1], top, top.plus(0, -24))
	c.ball(top.plus(84, 36), 3, 4, r)
	c.ball(top.plus(-22, 19), 7, 7, r.dim())
}

func yard(l light) map[string]*canvas {
	return map[string]*canvas{
		"sky": layer(func(c *canvas) {
			gradient(c, l.sky...)
			halo(c, pt{190, 190}, 26, 0xfce8b8)
			streaks(c, 7, 90, 230, l.sky[1].mix(l.air, 0.3), l.air, 0xfce8b8)
		}),
		"far": layer(func(c *canvas) {
			far := l.away(0.7)
			scatter(9, 3, func(x, luck float64) {
				top := 270 - 70*luck
				smoke(c, pt{x, top}, 50+50*luck, l.away(0.86).stone)
				chimney(c, x, round(top), backH, 3, far.stone)
				sheds(c, round(x)-20, round(305-18*luck), 3, backH, far)
			})
			mist(c, 280, 360, l.air, 0.6)
		}),
		"mid": layer(func(c *canvas) {
			mid := l.away(0.42)
			for _, x := range []float64{120, 150, 470} {
				top := 180 + 50*chance(round(x))
				smoke(c, pt{x, top}, 130, l.away(0.68).stone)
				chimney(c, x, round(top), backH, 6, mid.stone)
			}
			vessel(c, 330, 262, backH, 16, domed(44, 6, 0.01), mid.stone)
			truss(c, pt{360, 330}, pt{470, 265}, 8, mid.stone[1])
			sheds(c, 50, 312, 7, backH, mid)
			sheds(c, 430, 322, 6, backH, mid)
			mist(c, 310, 400, l.air, 0.4)
		}),
		"near": layer(func(c *canvas) {
			near := l.away(0.18)
			crane(c, pt{250, 400}, 190, near.stone)
			gear(c, pt{540, 366}, 38, near.stone)
			land(c, func(x int) float64 { return 378 + 26*rolling(x, 3, 4) + 2*chance(x/3) }, near.stone[1], near.stone[2])
		}),
	}
}

func foundryBackdrops() backdrops {
	hall := light{
		sky: []ink{0x3a2438, 0x6a343c, 0xb05c3c, 0xe09048}, air: 0x5c3038, glow: 0xf08438,
		stone: ramp{0x1c1424, 0x281c2e, 0x362636, 0x503440},
	}
	core := light{
		sky: []ink{0x1c0c1c, 0x3a1020, 0x641c24, 0x983024}, air: 0x681c24, glow: 0xf07830,
		stone: ramp{0x160a18, 0x220f1e, 0x341624, 0x58222a},
	}
	smog := light{
		sky: []ink{0x4a5470, 0x7c7888, 0xc49c84, 0xecbc80, 0xecbc80}, air: 0xc09c88, glow: 0xffc060,
		stone: ramp{0x302c44, 0x403850, 0x54485c, 0x706068},
	}
	all := backdrops{"foundry": castingHall(hall), "foundry_core": furnaceHeart(core), "foundry_yard": yard(smog)}
	all["foundry"]["sparks"] = motes(60, orange)
	return all
}
