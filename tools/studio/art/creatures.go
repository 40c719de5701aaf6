package main

import "math"

// whorl is a snail's shell, turned by some turns.
func whorl(c *canvas, mid pt, rx, ry, turned float64) {
	c.part(func(c *canvas) {
		c.ball(mid, rx, ry, red)
		banded := painted(c.w, c.h, func(c *canvas) { c.ball(mid, rx, ry, ramp{orange[1], gold[1], gold[2], gold[3]}) })
		c.ellipse(mid, rx, ry, func(u, v float64) ink {
			switch coil := fraction(math.Hypot(u, v)*1.7 - math.Atan2(v, u)/(2*math.Pi) + turned); {
			case coil < 0.22:
				return red[0]
			case coil < 0.52:
				return banded.at(floor(mid.x+u*rx), floor(mid.y+v*ry))
			}
			return 0
		})
	})
}

// shellback is a snail.
func shellback() []clip {
	draw := func(t, stretch float64, eye string) *canvas {
		c := newCanvas(38, 30)
		reach := stretch * wave(t)
		head := pt{26 + math.Round(reach), 17 + math.Round(0.6*wave(t+0.25))}
		c.part(func(c *canvas) {
			for i, x := range []float64{-2, 3} {
				tip := head.plus(x*1.3+wave(t+float64(i)/3)*0.8, -9)
				c.line(1, teal[2], head.plus(x*0.6, -3), tip)
				c.ball(tip, 1.7, 1.7, gold)
			}
		})
		c.part(func(c *canvas) {
			c.polygon(teal[2], pt{3 - reach, 29}, pt{10, 23}, head.plus(-4, 0), head.plus(4, 2), pt{29, 26}, pt{31 + reach, 29})
			c.within(func(c *canvas) {
				c.shade(0, 26, c.w, 3, func(x, y int) ink {
					if float64(y) > 27+wave(float64(x)/7+t)*0.9 {
						return teal[1]
					}
					return teal[3]
				})
			})
			c.ball(head, 5.5, 5, teal)
			c.stamp(round(head.x)-1, round(head.y)-3, basic, eye)
			c.stamp(round(head.x)+1, round(head.y)+2, basic, ".kkk k...")
		})
		whorl(c, pt{14, 16.5 - math.Round(0.6*wave(t))}, 9, 8.5, 0)
		return c
	}
	return []clip{
		loop("idle", 4, 180, func(t float64) *canvas { return draw(t, 0, glare) }),
		loop("run", 8, 85, func(t float64) *canvas { return draw(t, 1.6, glare) }),
		flattened(draw(0, 0, dazed)),
	}
}

func shell() []clip {
	draw := func(turned float64) *canvas {
		return painted(30, 18, func(c *canvas) { whorl(c, pt{15, 9.5}, 8.6, 7.6, turned) })
	}
	resting := draw(0)
	resting.part(func(c *canvas) { c.stamp(18, 12, shades(teal), ".kkkk. kokok3 kkkkk2 .22221") })
	spin := loop("spin", 6, 40, func(t float64) *canvas { return draw(t).rushing(5, 4, t) })
	return []clip{still("idle", resting), spin, flattened(resting)}
}

// slime is a jelly of some size in pixels.
func slime(halfWidth, height float64) []clip {
	w, h, small := 2*round(halfWidth*1.4), round(height*1.3)+1, height < 16
	draw := func(stretch, lean float64, hurt bool) *canvas {
		c := newCanvas(w, h)
		rx, tall, ground := halfWidth*(1-stretch), height*(1+stretch), float64(h-1)
		mid := pt{float64(w) / 2, ground - tall*0.32}
		c.part(func(c *canvas) {
			dome := painted(w, h-1, func(c *canvas) {
				c.ball(mid, rx, tall*0.68, green)
				c.within(func(c *canvas) {
					c.oval(pt{mid.x, ground + 0.5}, rx, tall*0.16, green[1])
					c.oval(mid.plus(-rx*0.42, -tall*0.42), rx*0.13, tall*0.07, white)
					c.oval(mid.plus(-rx*0.6, 0), rx*0.11, rx*0.11, green[3])
					c.oval(mid.plus(-rx*0.35, tall*0.13), rx*0.07, rx*0.07, green[3])
				})
			})
			c.paste(dome.mapped(func(x, y int) ink { return dome.at(x-round(lean*(ground-float64(y))/tall), y) }), 0, 0)
		})
		x, y := round(mid.x+lean/2), round(mid.y-tall*0.3)
		switch {
		case small && hurt:
			c.stamp(x-1, y, basic, "k....k .k..k. k....k")
		case small:
			c.stamp(x-1, y, basic, "kk..kk ok..ok ok..ok ...... ..kk..")
		case hurt:
			c.stamp(x-2, y, basic, wince)
		default:
			c.stamp(x-2, y-1, basic, scowl)
			c.stamp(x, y+6, basic, "k.....k .kkkkk. ..krk..")
		}
		return c
	}
	return []clip{
		loop("idle", 6, 130, func(t float64) *canvas { return draw(0.05*wave(t), 0, false) }),
		loop("run", 8, 70, func(t float64) *canvas { return draw(0.12*wave(t), halfWidth*0.2*(0.5+wave(t-0.15)), false) }),
		still("jump", draw(0.2, 1, false)),
		still("fall", draw(0.08, 0, false)),
		flattened(draw(0, 0, true)),
	}
}

func bomb() []clip {
	iron := ramp{steel[0], steel[1], steel[1].mix(steel[2], 0.5), steel[3]}
	draw := func(t, reach, swell float64, r ramp, eyes string) *canvas {
		c := newCanvas(30, 32)
		body := pt{15, 21 - math.Round(math.Abs(wave(t))*(0.6+reach/6))}
		foot(c, pt{18, 29.5}, t+0.5, reach, 2.8, red.dim())
		c.part(func(c *canvas) {
			c.line(1, cream[2], body.plus(-2, -9), body.plus(-3, -12), body.plus(-6, -13))
			c.slab(11, round(body.y-swell)-10, 5, 3, gold)
		})
		c.part(func(c *canvas) {
			c.ball(body, 8.4+swell, 8+swell, r)
			c.within(func(c *canvas) { c.rect(0, round(body.y)+3, c.w, 2, red[2]) })
			c.stamp(13, round(body.y)-3, basic, eyes)
		})
		foot(c, pt{12, 29.5}, t, reach, 3, red)
		return c
	}
	const calm, alarmed = "kk.....kk .ook.kok. .ook.ook. .ooo.ooo.", ".ooo.ooo. .oko.oko. .ooo.ooo. .ooo.ooo."
	return []clip{
		loop("idle", 4, 180, func(t float64) *canvas { return draw(t, 0, 0, iron, calm) }),
		loop("run", 8, 65, func(t float64) *canvas { return draw(t, 2.5, 0, iron, calm) }),
		loop("lit", 6, 65, func(t float64) *canvas {
			glow := 0.5 + 0.5*wave(t)
			hot := iron
			for i := range hot {
				hot[i] = iron[i].mix(red[i], 0.25+0.75*glow)
			}
			c := draw(0, 0, glow, hot, alarmed)
			c.edged(orange[1], func(c *canvas) { c.twinkle(8, 7, 2+round(t*6)%2, gold) })
			spit := pt{8, 7}.toward(0.55+0.4*chance(round(t*6)), 6)
			c.set(round(spit.x), round(spit.y), gold[3])
			return c
		}),
		flattened(draw(0, 0, 0, iron, alarmed)),
	}
}

// wisp is a cold flame with a face.
func wisp() []clip {
	pale := ramp{blue[2], blue[3], frost[3], white}
	draw := func(t, trail float64, face string) *canvas {
		c := newCanvas(36, 32)
		body := pt{18, 21 + math.Round(wave(t))}
		c.edged(blue[0], func(c *canvas) {
			for layer, size := range []float64{8.8, 6.4} {
				for up := 0.0; up < 1; up += 0.05 {
					r := max(size*(1-up), 0.7)
					at := body.toward(0.75-trail*up, up*size*1.9).plus(2.2*up*wave(up-2*t), 0)
					c.oval(at, r, r, []ink{aqua[2], frost[3]}[layer])
				}
			}
			c.ball(body.plus(0.5, 0.5), 8, 8, pale)
			c.stamp(15, round(body.y)-3, shades(blue), face)
		})
		return c
	}
	const (
		leering = "00.....00 0000.0000 0o00.0o00 .000.000. ......... 0.......0 .0000000. ..o000o.."
		bashful = "......... 00.....00 ..00.00.. 00.....00 ......... ppp...ppp pp..0..pp ...0.0..."
	)
	hunting := func(trail float64) func(float64) *canvas {
		return func(t float64) *canvas { return draw(t, trail, leering) }
	}
	return []clip{
		loop("idle", 8, 100, hunting(0.08)),
		loop("run", 8, 80, hunting(0.17)),
		loop("shy", 8, 130, func(t float64) *canvas { return draw(t, 0.02, bashful).faded(0.7) }),
		flattened(draw(0, 0, bashful)),
	}
}

// crawler is an urchin on legs.
func crawler() []clip {
	draw := func(t, reach float64, eye string) *canvas {
		c := newCanvas(27, 22)
		body := pt{13.5, 14}
		for i := range 3 {
			foot(c, pt{9 + float64(i)*4.5, 20}, t+float64(i)/2, reach, 1.9, violet)
		}
		c.sticker(3, 2+round(0.5+0.4*wave(t+0.1)), shades(steel), `
			..........r.......... ..........r.......... ...r.....oo2.....r... ...ro....oo2....or... ....oo2..oo2..oo2.... ....ooo2ooo22oo22....
			.....oo2ooo22o22..... .....o22.....o22..... ..................... ...oo...........oo... rrooo...........ooorr
			..222...........222.. ....2...........2....`)
		c.part(func(c *canvas) {
			c.ball(body, 6.4, 5.2, orange)
			c.stamp(11, 11, basic, eye)
		})
		return c
	}
	const watchful = "kk...kk ookkkoo ook.ook ook.ook ....... ..kkk.."
	return []clip{
		loop("idle", 6, 70, func(t float64) *canvas { return draw(t, 1.2, watchful) }),
		loop("run", 6, 70, func(t float64) *canvas { return draw(t, 1.6, watchful) }),
		flattened(draw(0, 0, "k.k.k.k .k...k. k.k.k.k")),
	}
}

// dropper is a mossy stone idol that dozes until someone passes under its spikes.
func dropper() []clip {
	stone := ramp{0x5a4a68, cream[0], cream[1], cream[2]}
	draw := func(eye, mouth string) *canvas {
		c := newCanvas(46, 50)
		c.part(func(c *canvas) {
			for x := 9.0; x < 40; x += 7 {
				c.shard(pt{x, 42}, 0.25, 8, 7, 0.15, ramp{2: steel[2], 3: white})
			}
		})
		c.part(func(c *canvas) {
			c.polygon(stone[1], pt{9, 12}, pt{37, 12}, pt{41, 16}, pt{41, 40}, pt{38, 43}, pt{8, 43}, pt{5, 40}, pt{5, 16})
			c.within(func(c *canvas) {
				c.polygon(stone[3], pt{0, 10}, pt{44, 10}, pt{0, 46})
				c.rect(7, 14, 31, 26, stone[2])
				c.rect(9, 20, 28, 1, stone[3])
				c.rect(9, 21, 28, 2, stone[1])
				c.stamp(20, 22, shades(stone), ".3321. .3321. .3221. .3221. 332211 322221 100001")
				c.line(1, stone[0], pt{33, 12}, pt{31, 15}, pt{33, 18})
				c.line(1, stone[0], pt{5, 33}, pt{8, 34}, pt{9, 37})
				c.stamp(6, 12, shades(green),
					"...333333333332.. ..33222222222211. .32222122221.21.. 32221.1211...1... 221....1......... 21............... 1................")
			})
		})
		half := painted(c.w, c.h, func(c *canvas) {
			c.stamp(10, 22, shades(stone), eye)
			c.stamp(13, 32, shades(stone), mouth)
		})
		c.paste(half, 0, 0)
		c.paste(half.mapped(func(x, y int) ink { return half.at(c.w-1-x, y) }), 0, 0)
		return c
	}
	const (
		dozing   = "......... .1111111. k1111111k .kkkkkkk."
		peeping  = ".1111111. kkkkkkkkk .kYYrrYk. ..kkkkk.."
		staring  = "kkkk..... kYYkkkk.. kYYYrrkkk kYYYrrYYk .kkkkkkk."
		pursed   = ".......... ....kkkkkk ...k333333 ...3......"
		gritted  = "..kkkkkkkk .kookookoo .kffkffkff ..kkkkkkkk"
		shouting = "..kkkkkkkk .kookookoo .kkkkkkkkk .kkkkkrrrr .kookookoo ..kkkkkkkk"
	)
	asleep := draw(dozing, pursed)
	return []clip{
		{name: "idle", ms: 600, frames: []*canvas{asleep, asleep, draw(peeping, pursed)}},
		loop("warn", 4, 45, func(t float64) *canvas { return draw(staring, gritted).shifted(round(wave(t)), 0).warning(0.3, 22, 2) }),
		loop("fall", 3, 50, func(t float64) *canvas {
			c := draw(staring, shouting)
			for i := range 4 {
				c.rect(10+i*8, mod(i*2-round(t*6), 6), 1, 5, white)
			}
			return c
		}),
		flattened(draw(dozing, gritted)),
	}
}
