package main

import "math"

// A world's map is as large as the view. The game draws its stops between the rows openTop and openBottom.
const mapW, mapH, openTop, openBottom = 640, 360, 150, 258

// overview is a world seen from above and in front: a plateau with cliffs, under that world's own skyline.
type overview struct {
	skyline []*canvas
	// sunk is the row of the skyline's layers that is at the top of the map.
	sunk                int
	around, soil, cliff ramp
	// paved draws the joints of flagstones on the soil.
	paved bool
	// below paints over what surrounds the plateau, feature the nth of the things on it, and landmarks its far side.
	below, landmarks func(c *canvas)
	feature          func(c *canvas, at pt, n int)
}

// shores returns the plateau's far and near edge in a column.
func shores(x, seed int) (far, near int) {
	out := math.Abs(float64(x)-mapW/2) / (mapW/2 - 8)
	bulge := math.Pow(max(1-math.Pow(out, 7), 0), 0.5)
	return 208 - round(bulge*(88+9*rolling(x, 3, seed))), 208 + round(bulge*(88+13*rolling(x, 3, seed+1)))
}

func (o overview) paint(seed int) *canvas {
	const horizon, cliffHeight = 112, 30
	c := newCanvas(mapW, mapH)
	for _, l := range o.skyline {
		c.shade(0, 0, mapW, horizon, func(x, y int) ink {
			if seen := l.at(x, y+o.sunk); seen <= white {
				return seen
			}
			return 0
		})
	}
	sea(c, horizon, o.around[2], o.around[0], o.around[3], 40)
	if o.below != nil {
		o.below(c)
	}
	rock := ground{stone: cobbles(2, 2, 1)}
	for x := range mapW {
		far, near := shores(x, seed)
		if far == near {
			continue
		}
		foot := near + cliffHeight + round(3*rolling(x*4, 5, seed))
		c.rect(x, foot, 1, 2+round(1.5*wave(float64(x)/23)), o.around[3])
		c.shade(x, near, 1, foot-near, func(x, y int) ink {
			return rock.rock(x*3/2, y, o.cliff).mix(o.cliff[0], 0.6*stepped(float64(y-near)/cliffHeight, 2, x, y))
		})
		c.rect(x, near, 1, 3+round(2*chance(x/2)), o.soil[0])
		c.shade(x, far, 1, near-far, o.earth)
		c.rect(x, far, 1, 1, o.soil[3])
		c.rect(x, near-2, 1, 2, o.soil[3])
	}
	for i := range 260 {
		x, y := round(mapW*chance(i, 1)), round(120+180*chance(i, 2))
		if far, near := shores(x, seed); y > far+8 && y < near-8 && x > 20 && x < mapW-24 {
			c.stamp(x, y, shades(o.soil), []string{"1.1 .1.", "3.. .33", "1..1 1.1.", "33 11"}[i%4])
		}
	}
	o.plant(c, seed, 120, openTop-2)
	o.landmarks(c)
	o.plant(c, seed, openBottom+24, 310)
	return c
}

func (o overview) earth(x, y int) ink {
	if row := y / 9; o.paved && (y%9 == 0 || (x+row*11)%22 == 0) && chance(x/14, row) < 0.6 {
		return o.soil[1]
	}
	patch := rolling(x+round(40*rolling(y*5, 2, 7)), 3, 1)*rolling(y*4+x/3, 2, 2) + 0.06*chance(x/2, y)
	aside := math.Abs(float64(y)-204-14*rolling(x, 2, 5)) / 90
	return o.soil[2].mix(o.soil[1], stepped(aside*aside+0.7*patch+0.15, 3, x, y))
}

// plant scatters features over some rows of the plateau, from back to front.
func (o overview) plant(c *canvas, seed, from, to int) {
	for y := from; y < to; y += 3 {
		scatter(11, y+seed, func(x, luck float64) {
			far, near := shores(round(x), seed)
			if y > far+2 && y < near-3 && rolling(round(x), 4, seed+from) > -0.25 {
				c.oval(pt{x + 3, float64(y)}, 9, 2.5, o.soil[0].mix(o.soil[1], 0.5))
				o.feature(c, pt{x, float64(y)}, floor(luck*12))
			}
		})
	}
}

// standing paints an outlined thing on a small canvas, whose bottom centre then stands at a point.
func (c *canvas) standing(at pt, w, h int, edge ink, paint func(c *canvas, foot pt)) {
	thing := outlined(w, h, edge, func(c *canvas) { paint(c, pt{float64(w) / 2, float64(h)}) })
	c.paste(thing, round(at.x)-w/2, round(at.y)-h)
}

func copse(c *canvas, at pt, size float64, leaves ramp) {
	c.rect(round(at.x)-1, round(at.y)-5, 3, 5, wood[0])
	foliage(c, at.plus(0, -4-size*0.8), size, size*0.8, leaves)
}

func castle(c *canvas, at pt, r ramp) {
	c.standing(at, 150, 132, r[0], func(c *canvas, _ pt) {
		tower(c, 61, 52, 27, r[1], r[2], gold[2])
		tower(c, 34, 72, 16, r[1], r[2], gold[2])
		tower(c, 100, 68, 16, r[1], r[2], gold[2])
		c.shade(16, 100, 118, 32, func(x, y int) ink {
			if y < 104 && x%8 < 3 {
				return 0
			}
			return ground{stone: bricks}.rock(x*2, y*2, ramp{r[1], r[1], r[2], r[2]})
		})
		tower(c, 10, 88, 16, r[2], r[3], gold[2])
		tower(c, 124, 88, 16, r[2], r[3], gold[2])
		c.oval(pt{75, 130}, 11, 19, r[3])
		c.oval(pt{75, 131}, 8, 17, night)
		banner(c, 42, 106, 9, 18, red)
		banner(c, 99, 106, 9, 18, red)
	})
}

func cottage(c *canvas, at pt) {
	c.standing(at, 40, 34, wood[0], func(c *canvas, _ pt) {
		c.slab(7, 19, 26, 15, cream)
		c.slab(26, 4, 4, 10, steel)
		c.polygon(red[1], pt{10, 8}, pt{30, 8}, pt{37, 21}, pt{3, 21})
		c.polygon(red[2], pt{10, 8}, pt{28, 8}, pt{30, 17}, pt{5, 17})
		c.slab(11, 25, 6, 9, wood)
		c.slab(22, 24, 6, 5, blue)
	})
}

func meadowMap(back map[string]*canvas) overview {
	leaves := ramp{0x1f5c44, 0x2f7c48, 0x4ca04c, 0x84c858}
	return overview{
		skyline: []*canvas{back["sky"], back["clouds"], back["peaks"]}, sunk: 160,
		around: ramp{0x3070c0, 0, 0x78bce8, 0xdcf4fc}, soil: ramp{0x2c7040, 0x5cac48, 0x88cc58, 0xbce874}, cliff: meadowGround().outer,
		feature: func(c *canvas, at pt, n int) {
			switch {
			case n < 5:
				copse(c, at, 7+float64(n), leaves)
			case n < 9:
				pine(c, at, float64(12+2*n), leaves[0], leaves[2])
			default:
				c.stamp(round(at.x), round(at.y)-4, basic, "..o....Y. .oyo..YhY ..o..p.Y. ....pop.. .....p...")
			}
		},
		landmarks: func(c *canvas) {
			cottage(c, pt{96, 152})
			cottage(c, pt{138, 146})
			c.standing(pt{330, 148}, 80, 84, wood[0], func(c *canvas, foot pt) { windmill(c, foot, 46, cream, wood) })
			c.standing(pt{530, 152}, 130, 76, steel[0], func(c *canvas, foot pt) {
				mountain(c, foot.plus(-4, -56), 16, ramp{1: steel[1], 2: steel[2]}, ramp{1: steel[3], 2: white})
				c.oval(foot, 12, 20, night)
			})
		},
	}
}

func cavernMap(back map[string]*canvas) overview {
	return overview{
		skyline: []*canvas{back["depths"], back["far"], back["mid"], back["near"]}, sunk: 30,
		around: ramp{0x101430, 0, 0x1e3c60, 0x3c8c94}, soil: ramp{0x1e5c68, 0x3c4878, 0x56649a, 0x58b0a8}, cliff: cavern().outer.dim(),
		feature: func(c *canvas, at pt, n int) {
			c.standing(at, 32, 32, 0x161a38, func(c *canvas, foot pt) {
				switch {
				case n < 5:
					toadstool(c, foot, float64(5+2*n), float64(5+n), []ramp{blue, moss}[n%2])
				case n < 8:
					crystals(c, foot, float64(3*n), amethyst)
				default:
					c.shard(foot, 0.75, float64(2*n), 9, 0.1, steel.dim())
				}
			})
		},
		landmarks: func(c *canvas) {
			c.standing(pt{130, 150}, 90, 90, night, func(c *canvas, foot pt) {
				toadstool(c, foot.plus(-8, 0), 50, 30, blue)
				toadstool(c, foot.plus(24, 0), 22, 16, moss)
			})
			bloom(c, pt{520, 115}, 100, 80, amethyst[3], 0.3)
			c.standing(pt{520, 152}, 110, 110, night, func(c *canvas, foot pt) { crystals(c, foot, 96, amethyst) })
			c.standing(pt{330, 142}, 70, 60, night, func(c *canvas, foot pt) { crystals(c, foot, 52, moss) })
		},
	}
}

func citadelMap(back map[string]*canvas) overview {
	ivy := green.hazy(masonry[0], 0.55)
	return overview{
		skyline: []*canvas{back["sky"], back["clouds"], back["far"]}, sunk: 225, paved: true,
		around: ramp{0x241a44, 0, 0x7c3c70, 0xd87c78}, soil: ramp{0x44304c, 0x785c78, 0x987c8c, 0xd8b898}, cliff: masonry.dim(),
		feature: func(c *canvas, at pt, n int) {
			if n < 9 {
				pine(c, at, float64(14+2*n), ivy[0], ivy[1])
				return
			}
			c.rect(round(at.x), round(at.y)-24, 1, 24, night)
			banner(c, round(at.x)+1, round(at.y)-23, 7, 13, red)
		},
		landmarks: func(c *canvas) {
			for _, x := range []float64{110, 250} {
				c.standing(pt{x, 148}, 44, 90, masonry[0], func(c *canvas, _ pt) { tower(c, 12, 44, 20, masonry[1], masonry[3], gold[2]) })
			}
			castle(c, pt{500, 152}, masonry)
		},
	}
}

func ruinsMap(back map[string]*canvas) overview {
	return overview{
		skyline: []*canvas{back["sky"], back["far"]}, sunk: 176,
		around: ramp{0x1c7890, 0, 0x74ccc0, 0xe0fcec}, soil: ramp{0x2c7c5c, 0xb4b878, 0xe4d49c, 0xf8ecc0}, cliff: ruins().inner,
		below: func(c *canvas) {
			scatter(9, 3, func(x, luck float64) { column(c, round(x), round(326+12*luck), 8, round(350+9*luck), sandstone) })
		},
		feature: func(c *canvas, at pt, n int) {
			switch {
			case n < 4:
				palm(c, at, float64(18+3*n), float64(n)/6-0.25, fern)
			case n < 10:
				foliage(c, at.plus(0, -4), float64(3+n), 6, fern.dim())
			default:
				c.standing(at, 12, 24, sandstone[0], func(c *canvas, _ pt) { column(c, 2, 2, 7, 24, sandstone) })
			}
		},
		landmarks: func(c *canvas) {
			c.standing(pt{130, 150}, 104, 60, sandstone[0], func(c *canvas, _ pt) {
				arches(c, 4, 96, 30, 32, func(x int) int { return 8 + max(x-70, 0)/4*5 + round(3*chance(x/6)) }, sandstone)
				vines(c, pt{36, 8}, 50, 40, fern)
			})
			c.standing(pt{310, 146}, 80, 66, sandstone[0], func(c *canvas, foot pt) { idol(c, foot, 44, sandstone) })
			c.standing(pt{505, 152}, 150, 110, sandstone[0], func(c *canvas, foot pt) { ziggurat(c, foot, 136, sandstone) })
		},
	}
}

func foundryMap(back map[string]*canvas) overview {
	works := light{stone: iron.hazy(firebrick[0], 0.3), glow: orange[2]}
	return overview{
		skyline: []*canvas{back["sky"], back["far"]}, sunk: 205, paved: true,
		around: ramp{0xb03828, 0, 0xec8434, 0xffd37a}, soil: ramp{0x2c2434, 0x504454, 0x6c5c68, 0xa89498}, cliff: firebrick.dim(),
		feature: func(c *canvas, at pt, n int) {
			c.standing(at, 30, 28, night, func(c *canvas, foot pt) {
				switch {
				case n < 3:
					gear(c, foot.plus(0, -5), float64(8+n), copper)
				case n < 6:
					vessel(c, foot.x, 14-n, 28, 8, domed(7, 4, 0.1), works.stone)
				default:
					c.ball(foot, float64(n), float64(n)*0.7, iron.hazy(night, 0.6))
				}
			})
		},
		landmarks: func(c *canvas) {
			soot := iron.hazy(0x806c74, 0.7)
			for _, x := range []float64{120, 150, 470} {
				smoke(c, pt{x, 68}, 80, soot)
				c.standing(pt{x, 140}, 24, 74, night, func(c *canvas, foot pt) { chimney(c, foot.x, 1, 74, 5, firebrick) })
			}
			c.standing(pt{140, 152}, 100, 44, night, func(c *canvas, _ pt) { sheds(c, 2, 16, 4, 28, light{stone: firebrick, glow: gold[2]}) })
			crane(c, pt{290, 146}, 76, copper)
			c.standing(pt{530, 154}, 90, 130, night, func(c *canvas, foot pt) {
				vessel(c, foot.x, 2, 130, 16, func(down float64) float64 { return 40 * min(max(down*2-0.4, 0.25), 1) }, works.stone)
				c.oval(foot, 19, 28, copper[1])
				c.ellipse(foot, 15, 24, func(u, v float64) ink { return heat(1 - math.Hypot(u, v)) })
			})
		},
	}
}

func skyMap(back map[string]*canvas) overview {
	clouds, rock := ramp{0x8ca4e0, 0xbcd0f6, 0xdce8fc, 0xf8fcff}, sky().outer
	return overview{
		skyline: []*canvas{back["sky"], back["towers"], back["far"]}, sunk: 130,
		around: ramp{0x9cbcf0, 0, 0xa4ccf6, rock[0]}, soil: ramp{0x6c7c38, 0xb0bc4c, 0xd4d86c, 0xfcf8a8}, cliff: rock,
		below: func(c *canvas) {
			for level := 112.0; level < mapH; level += 60 {
				billows(c, level, 6+level/22, round(level), clouds)
			}
			scatter(8, 2, func(x, luck float64) {
				x = 60 + x*0.84
				_, near := shores(round(x), 6)
				crag(c, pt{x, float64(near + 18)}, 44, 36+20*luck, rock.dim())
			})
		},
		feature: func(c *canvas, at pt, n int) {
			if n < 7 {
				copse(c, at, float64(6+n), blossom)
				return
			}
			c.ball(at.plus(0, -2), float64(n)/2, float64(n)/3, rock)
		},
		landmarks: func(c *canvas) {
			for i, x := range []float64{120, 260} {
				c.standing(pt{x, 148}, 80, 84, rock[0], func(c *canvas, foot pt) { windmill(c, foot, float64(46-10*i), cream, wood) })
			}
			cloud(c, pt{530, 58}, 130, ramp{1: 0x363f5a, 2: 0x46526e, 3: 0x66788e})
			lightning(c, pt{570, 58}, 60, 3, gold[3])
			c.standing(pt{520, 152}, 100, 96, rock[0], func(c *canvas, foot pt) {
				c.paste(painted(c.w, c.h, func(c *canvas) { crag(c, pt{50, 0}, 44, 84, rock) }).upsideDown(), 0, 0)
				c.shard(foot, 0.75, 76, 24, 0.6, rock.dim())
				c.ball(foot.plus(0, -76), 6, 8, cream)
				c.ball(foot.plus(0, -68), 17, 6, wood)
			})
			c.paste(balloon()[0].frames[0], 380, 50)
		},
	}
}

func (f files) addMaps(views backdrops) {
	add := func(name string, seed int, o overview) {
		f.addPNG("assets/sprites/map_"+name+".png", o.paint(seed).indexed())
	}
	add("meadow", 1, meadowMap(views["meadow"]))
	add("cavern", 2, cavernMap(views["cavern"]))
	add("citadel", 3, citadelMap(views["citadel"]))
	add("ruins", 4, ruinsMap(views["ruins"]))
	add("foundry", 5, foundryMap(views["foundry_yard"]))
	add("sky", 6, skyMap(views["sky"]))
}

// mapMarks are the stops of a map's path, and the dots between them. Each is in the middle of its frame.
func mapMarks() []clip {
	const size = 24
	mid := pt{size / 2, size / 2}
	mark := func(face ramp, radius float64, drawing string) *canvas {
		return painted(size, size, func(c *canvas) {
			c.part(func(c *canvas) {
				c.oval(mid.plus(0, 1), radius, radius, cream[0])
				c.oval(mid, radius, radius-0.5, cream[3])
				c.ball(mid, radius-2, radius-2.5, face)
			})
			c.stamp(size/2-len(firstRow(drawing))/2, size/2-rows(drawing)/2, basic, drawing)
		})
	}
	const star = "....kk.... ...kook... kkkkookkkk kooooooook .kooooook. ..kooook.. .kookkook. .kkk..kkk."
	return []clip{
		still("stop", mark(blue, 9, ".oo. oooo oooo .oo.")),
		still("done", mark(green, 9, "......oo .....ooo oo..oook oooooook koooook. .kook... ..kk....")),
		loop("perfect", 8, 140, func(t float64) *canvas {
			c := mark(gold, 10, star)
			if t < 0.4 {
				c.twinkle(19, 4, 1+round(2*wave(t*1.3)), gold)
			}
			return c
		}),
		still("locked", mark(steel.dim(), 9, "..wwww.. .w....w. .w....w. wwwwwwww wwwkkwww wwwkkwww ffffffff")),
		still("boss", mark(red, 10.5, "..oooooo.. .oooooooo. oooooooooo okkkookkko okkkookkko oooooooooo .oookkooo. ..oooooo.. ..o.oo.o..")),
		still("dot", painted(size, size, func(c *canvas) { c.part(func(c *canvas) { c.ball(mid, 2.2, 2.2, cream) }) })),
	}
}
