package main

import "math"

func crate(size int) []clip {
	inner, far := size-2, float64(size-3)
	whole := outlined(size, size, night, func(c *canvas) {
		for x := 1; x <= inner; x += 4 {
			c.slab(x, 1, min(4, size-1-x), inner, wood.dim())
		}
		c.within(func(c *canvas) {
			c.edged(wood[0], func(c *canvas) {
				c.line(3, wood[2], pt{3, far}, pt{far, 3})
				c.line(1, wood[3], pt{3, far - 2}, pt{far - 2, 3})
			})
			c.edged(wood[0], func(c *canvas) {
				c.slab(1, 1, 3, inner, wood)
				c.slab(size-4, 1, 3, inner, wood)
				c.slab(1, 1, inner, 3, wood)
				c.slab(1, size-4, inner, 3, wood)
			})
		})
		for i := range 4 {
			c.stamp(1+i%2*(size-6), 1+i/2*(size-6), shades(steel), "3332 3021 3221 2111")
		}
	})
	return []clip{still("idle", whole), once("hit", 5, 60, func(t float64) *canvas {
		if t == 0 {
			return whole.tinted(white, 0.8)
		}
		// The planks part and drop, each at its own pace.
		return whole.mapped(func(x, y int) ink {
			if x%6 == 5 {
				return 0
			}
			return whole.at(x, y-round(t*(float64(inner)+14*chance(x/6))))
		}).mended()
	})}
}

func block() []clip {
	return []clip{still("idle", outlined(32, 32, night, func(c *canvas) {
		c.polygon(steel[1], pt{3, 1}, pt{29, 1}, pt{31, 3}, pt{31, 29}, pt{29, 31}, pt{3, 31}, pt{1, 29}, pt{1, 3})
		c.within(func(c *canvas) {
			c.polygon(steel[3], pt{0, 0}, pt{32, 0}, pt{0, 32})
			c.rect(3, 3, 26, 25, steel[2])
		})
		c.stamp(9, 9, shades(steel).with("abcd", teal), `
			......00...... .....0dd0..... ....0dccd0.... ...0dc00cd0... ..0dc0110cd0.. .0dc01..10cd0. 0dc01.dd.10cd0
			3cb0..cc..0bc3 .3cb0....0bc3. ..3cb0..0bc3.. ...3cb00bc3... ....3cbbc3.... .....3cc3..... ......33......`)
		for i := range 4 {
			c.stamp(5+i%2*20, 5+i/2*19, shades(steel), "01 13")
		}
		c.line(1, steel[1], pt{21, 1}, pt{20, 4}, pt{22, 7})
		c.line(1, steel[1], pt{1, 19}, pt{4, 20}, pt{6, 19})
	}))}
}

// crusher is a riveted weight with a cross face, and warning stripes along its underside.
func crusher() []clip {
	return []clip{still("idle", painted(64, 48, func(c *canvas) {
		c.part(func(c *canvas) {
			c.slab(1, 1, 62, 46, steel)
			c.rect(1, 35, 62, 3, steel[1])
			c.rect(8, 8, 48, 24, steel[3])
			c.rect(8, 8, 48, 23, steel[0])
			c.rect(9, 10, 47, 21, steel[1])
			for x := 3; x < 62; x += 8 {
				c.stamp(x, 4, shades(steel), "31 10")
			}
			c.rect(1, 37, 62, 1, night)
			c.stripes(1, 38, 62, 9, 48)
		})
		c.stamp(20, 13, shades(red), `
			kkk..................kkk kkkkkk............kkkkkk .k22kkkkk......kkkkk22k. .k2YYY2kk......kk2YYY2k.
			.k22Y22k........k22Y22k. ..kkkkk..........kkkkk..`)
		c.stamp(23, 23, shades(steel), ".kkkkkkkkkkkkkkkk. k33k33k33k33k33k3k k22k22k22k22k22k2k kkkkkkkkkkkkkkkkkk")
	}))}
}

// The patterns of both platforms repeat within their middle half, so that they fit any length.
func platform() []clip {
	return []clip{loop("idle", 4, 160, frames(64, 8, func(c *canvas, t float64) {
		c.part(func(c *canvas) {
			for x := 0; x < 64; x += 16 {
				c.slab(max(x, 1), 1, min(16, 63-x), 6, steel)
			}
			for x := 16; x < 48; x += 16 {
				c.rect(x+4, 3, 8, 2, teal[0])
				c.rect(x+4+round(t*8), 3, 2, 2, teal[3])
			}
		})
		for _, x := range []int{1, 55} {
			c.sticker(x, 1, basic, ".YYYYYY. Yyyyyyyh yyHyyHyh yyyyyyyh hhhhhhhh .HHHHHH.")
		}
	}))}
}

func thinPlatform() []clip {
	return []clip{still("idle", outlined(64, 8, night, func(c *canvas) {
		for x := 0; x < 64; x += 8 {
			c.slab(max(x, 1), 1, min(8, 63-x), 3, wood)
			c.stamp(x+3, 2, basic, "H. .. yh")
		}
		c.stamp(1, 1, basic, "YYYy yHyh yyyh .yh. .hh.")
		c.stamp(59, 1, basic, "YYYy yyHh yyyh .yh. .hh.")
	}))}
}

func spring() []clip {
	draw := func(height int) *canvas {
		return painted(24, 22, func(c *canvas) {
			top := 22 - height
			c.part(func(c *canvas) {
				gap := float64(height-6) / 3
				for i := range 3 {
					y := float64(top+3) + gap*float64(i)
					c.line(1, steel[1], pt{16, y}, pt{7, y + gap/2})
					c.line(1, steel[3], pt{7, y + gap/2}, pt{16, y + gap})
				}
			})
			c.part(func(c *canvas) { c.slab(3, 19, 18, 2, steel) })
			c.sticker(1, top, shades(green), ".333333333YY333333333. 222222222yyyy222222222 .1111111hh11hh1111111.")
		})
	}
	sprung := clip{name: "sprung", ms: 45, once: true}
	for _, height := range []int{7, 21, 18, 9, 14, 11} {
		sprung.frames = append(sprung.frames, draw(height))
	}
	return []clip{still("idle", draw(11)), sprung}
}

const cutGem = `
	..3333322.. .3o3332221. 3oo33222211 22222111110 .233222110. ..2322110.. ...23210... ....220.... .....1.....`

var aqua = ramp{0x1c5fb0, 0x22a0e0, 0x4fe0f0, 0xc4fff8}

func gem() []clip {
	return []clip{
		loop("idle", 12, 90, frames(22, 20, func(c *canvas, t float64) {
			y := 7 + round(1.2*wave(t))
			// Cyan alone is lost against sky and water, so it has a gold setting between two dark lines.
			c.part(func(c *canvas) {
				c.edged(gold[2], func(c *canvas) {
					c.part(func(c *canvas) {
						c.stamp(5, y, shades(aqua), cutGem)
						c.within(func(c *canvas) { c.line(2, white, pt{t*48 - 6, 20}, pt{t*48 + 6, 4}) })
					})
				})
			})
			if t > 0.3 && t < 0.6 {
				c.twinkle(15, y, 2-round(math.Abs(t-0.42)*10), aqua)
			}
		})),
		vanishing(22, 20, 10, aqua),
	}
}

func checkpoint() []clip {
	draw := func(t, top, wind float64, cloth, lamp ramp) *canvas {
		return painted(36, 36, func(c *canvas) {
			c.part(func(c *canvas) {
				for i := range 14 {
					out := float64(i)
					x, half := 19+round(out*(0.45+0.55*wind)), 5-out*0.3
					y := top + 5 + (1-wind)*out*0.7 + wave(out/12-t)*out/8*(0.3+wind)
					c.rect(x, round(y-half), 1, round(2*half), cloth[1])
					c.rect(x, round(y-half), 1, round(2*half)-1, cloth[2])
					c.set(x, round(y-half), cloth[3])
				}
			})
			c.part(func(c *canvas) { c.slab(17, 6, 2, 26, wood) })
			c.part(func(c *canvas) { c.ball(pt{18, 4}, 2.6, 2.6, lamp) })
			c.sticker(12, 31, shades(steel), "...333332... ..32222221.. 332212222321 221111121110")
		})
	}
	return []clip{
		loop("idle", 4, 220, func(t float64) *canvas { return draw(t, 10, 0.45, blue, steel) }),
		loop("active", 6, 90, func(t float64) *canvas { return draw(t, 7, 1, gold, gold) }),
	}
}

// goal is a stone gate, with light in it or bars across it.
func goal() []clip {
	draw := func(inside func(x, y int) ink, keystone ramp) *canvas {
		return painted(40, 52, func(c *canvas) {
			arch := pt{20, 19}
			c.oval(arch, 12, 12, night)
			c.rect(8, 19, 24, 31, night)
			c.within(func(c *canvas) { c.fill(inside) })
			for i := range 8 {
				c.part(func(c *canvas) { c.slab(4+i%2*26, 20+i/2*7, 6, 6, cream) })
			}
			for _, i := range []float64{0, 6, 1, 5, 2, 4, 3} {
				stone, from, to := cream, 0.5+i/14, 0.5+(i+1)/14
				if i == 3 {
					stone = keystone
				}
				c.part(func(c *canvas) {
					c.polygon(stone[1], arch.toward(from, 10), arch.toward(from, 17), arch.toward(to, 17), arch.toward(to, 10))
					c.polygon(stone[2], arch.toward(from, 12), arch.toward(from, 17), arch.toward(to, 17), arch.toward(to, 12))
				})
			}
			c.part(func(c *canvas) { c.slab(2, 48, 36, 3, cream.dim()) })
		})
	}
	locked := draw(func(x, y int) ink {
		switch {
		case x%5 == 2 || y%12 == 6:
			return steel[2]
		case x%5 == 3 || y%12 == 7:
			return steel[0]
		}
		return night
	}, steel)
	locked.part(func(c *canvas) { c.stamp(16, 27, basic, padlock) })
	return []clip{loop("idle", 8, 90, func(t float64) *canvas {
		c := draw(func(x, y int) ink {
			dx, dy := float64(x)-19.5, (float64(y)-29)*0.55
			r := math.Hypot(dx, dy)
			glow := 4.3 - r*0.27 + 0.7*wave(r/9+math.Atan2(dy, dx)/math.Pi+t)
			return []ink{orange[1], orange[2], gold[2], gold[3], white}[min(max(floor(glow), 0), 4)]
		}, gold)
		for i := range 3 {
			c.twinkle(13+i*7, 45-mod(round(t*32)+i*19, 32), 1, cream)
		}
		return c
	}), still("locked", locked)}
}

func sign() []clip {
	return []clip{still("idle", painted(20, 20, func(c *canvas) {
		c.part(func(c *canvas) { c.slab(9, 1, 3, 19, wood.dim()) })
		c.sticker(2, 3, shades(wood), `
			.33333333333333. 3222222222222221 3200020000200221 3222222222222221 .222222222222221 3200002002000221
			3222222222222221 320020002222222. .11111111111111.`)
	}))}
}
