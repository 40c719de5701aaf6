package main

import "math"

// Whatever sends or hears a signal has a lamp, which is red while it is off and green while it is on.

func lever() []clip {
	draw := func(lean float64, lamp ramp) *canvas {
		return painted(26, 22, func(c *canvas) {
			hinge := pt{13, 17}
			knob := hinge.toward(0.75+lean, 12)
			c.part(func(c *canvas) {
				c.line(2, steel[2], hinge, knob)
				c.line(1, steel[3], hinge.plus(-0.5, 0), knob.plus(-0.5, 0))
			})
			c.part(func(c *canvas) { c.ball(knob, 3.3, 3.3, lamp) })
			c.sticker(7, 13, shades(lamp), "...YYYYyy... .YYyyyyyyyh. .Yyyk32kyyh. Yyyyk21kyyhh Yyyyykkyyyhh")
			c.part(func(c *canvas) { c.slab(5, 18, 16, 3, steel) })
		})
	}
	on := clip{name: "on", ms: 40, once: true}
	for _, lean := range []float64{-0.04, 0.04, 0.12, 0.09} {
		on.frames = append(on.frames, draw(lean, green))
	}
	return []clip{still("idle", draw(-0.09, red)), on}
}

// timerSwitch is a stopwatch on a stand.
func timerSwitch() []clip {
	draw := func(hand float64, pressed int, rim ramp) *canvas {
		return painted(25, 24, func(c *canvas) {
			dial := pt{12.5, 12.5}
			c.part(func(c *canvas) {
				c.rect(11, 3, 3, 3, steel[2])
				c.slab(10, 1+pressed, 5, 2, gold)
			})
			c.part(func(c *canvas) { c.slab(5, 20, 15, 3, steel) })
			c.part(func(c *canvas) { c.ball(dial, 7.4, 7.4, rim) })
			c.oval(dial, 5.6, 5.6, rim[0])
			c.disc(dial, 4.9, func(_, turns float64) ink {
				if fraction(turns+0.25) < hand {
					return rim[3]
				}
				return white
			})
			for i := range 4 {
				c.oval(dial.toward(float64(i)/4, 4), 0.5, 0.5, steel[2])
			}
			c.line(1, night, dial, dial.toward(hand-0.25, 3.6))
			c.set(12, 12, red[2])
		})
	}
	return []clip{still("idle", draw(0, 0, red)), loop("on", 8, 125, func(t float64) *canvas {
		c := draw(t, 2, green)
		if round(t*8)%4 < 2 {
			c.stamp(1, 4, basic, ".Y...................Y. ..Y.................Y.. ....................... YY...................YY")
		}
		return c
	})}
}

func plate() []clip {
	draw := func(top int, lamp ramp) *canvas {
		return painted(32, 8, func(c *canvas) {
			c.part(func(c *canvas) {
				c.slab(1, 5, 30, 3, steel)
				c.slab(1, 4, 3, 4, gold)
				c.slab(28, 4, 3, 4, gold)
			})
			c.part(func(c *canvas) { c.slab(5, top, 22, 3, lamp) })
		})
	}
	return []clip{still("idle", draw(1, red)), still("on", draw(4, green))}
}

// gateway is a door's frame, with a leaf that slides up into it.
func gateway(leaf *canvas, frame ramp) []clip {
	draw := func(raised int, lamp ramp) *canvas {
		c := newCanvas(16, 48)
		c.rect(1, 0, 14, 48, night.faint(0.2))
		for _, x := range []int{0, 14} {
			c.rect(x, 0, 1, 48, frame[0])
			c.rect(x+1, 0, 1, 48, frame[1])
		}
		c.paste(leaf, 0, -raised)
		c.part(func(c *canvas) { c.slab(1, 1, 14, 5, frame) })
		c.rect(0, 0, 16, 1, night)
		c.stamp(5, 2, shades(lamp), "k3322k k2221k .kkkk.")
		return c
	}
	rising := func(t float64) *canvas { return draw(round(42*math.Pow(t+1.0/8, 1.5)), green) }
	return []clip{still("idle", draw(0, red)), once("open", 8, 35, rising)}
}

func door() []clip {
	leaf := outlined(16, 48, night, func(c *canvas) {
		for y := 7; y < 39; y += 8 {
			c.slab(1, y, 14, 7, blue)
			c.rect(1, y+7, 14, 1, blue[0])
			c.stamp(4, y+2, shades(blue), "...33... ..3003.. .30..03. 30....03")
		}
		c.stripes(1, 39, 14, 8, 50)
	})
	return gateway(leaf, steel)
}

func lockedDoor() []clip {
	leaf := painted(16, 48, func(c *canvas) {
		c.part(func(c *canvas) {
			for x := 1; x < 15; x += 5 {
				c.slab(x, 1, min(5, 15-x), 46, wood)
			}
		})
		for _, y := range []int{10, 40} {
			c.part(func(c *canvas) {
				c.slab(1, y, 14, 3, steel)
				c.stamp(3, y+1, shades(steel), "0...00...0")
			})
		}
		c.sticker(3, 20, basic, `
			..YYYYYY.. .Yyyyyyyh. Yyyykkyyyh Yyykkkkyyh Yyykkkkyyh Yyyykkyyyh Yyyykkyyyh
			Yyykkkkyyh Yyykkkkyyh YyyYYYYyyh .yyyyyyyh. ..hhhhhh..`)
	})
	return gateway(leaf, gold)
}

// teleporter is a whirl of light that hangs between two steel caps.
func teleporter() []clip {
	return []clip{loop("idle", 10, 70, frames(32, 42, func(c *canvas, t float64) {
		mid := pt{16, 21}
		c.ellipse(mid, 13.5+0.7*wave(t), 18, func(float64, float64) ink { return violet[3].faint(0.3) })
		c.edged(violet[0], func(c *canvas) {
			c.ellipse(mid, 10.5, 16, func(u, v float64) ink {
				r := math.Hypot(u, v)
				if r > 0.88 {
					return violet[3]
				}
				glow := 4.4 - 4*r + 1.1*wave(1.4*r+math.Atan2(v, u)/math.Pi+t)
				return []ink{violet[1], violet[2], blue[2], aqua[2], white}[min(max(floor(glow), 0), 4)]
			})
		})
		for i := range 3 {
			rise := fraction(t + float64(i)/3)
			c.twinkle(16+round(12*wave(rise*0.6+float64(i)*0.37)), 35-round(rise*30), 1+round(wave(rise/2)*0.7), aqua)
		}
		c.sticker(11, 2, shades(steel).with("abcd", aqua), "..333322.. 3322dc2221 2111cb1110")
		c.part(func(c *canvas) {
			c.slab(7, 36, 18, 2, gold)
			c.slab(4, 38, 24, 3, steel)
			for i := range 5 {
				c.rect(7+4*i, 39, 2, 1, aqua[3*min(mod(i-round(t*10), 5)/3, 1)])
			}
		})
	}))}
}

// passage is a timbered doorway, with steps that lead off into the dark.
func passage() []clip {
	return []clip{still("idle", painted(36, 50, func(c *canvas) {
		c.rect(5, 6, 26, 44, night)
		for i := range 6 {
			dark := 0.1 + 0.16*float64(i)
			c.rect(7, 46-4*i, 22, 4, wood[1].mix(night, dark+0.1))
			c.rect(7, 46-4*i, 22, 1, wood[3].mix(night, dark))
		}
		c.oval(pt{18, 11}, 6, 6, gold[1].mix(night, 0.75))
		c.part(func(c *canvas) {
			c.line(2.6, wood[1], pt{6, 15}, pt{13, 7})
			c.line(2.6, wood[1], pt{30, 15}, pt{23, 7})
		})
		for _, x := range []int{3, 29} {
			c.part(func(c *canvas) {
				c.slab(x, 6, 4, 40, wood)
				c.rect(x, 6, 1, 40, wood[3])
				c.rect(x+2, 14+x/3, 1, 7, wood[1])
			})
			c.part(func(c *canvas) { c.slab(x-1, 44, 6, 5, cream) })
		}
		c.part(func(c *canvas) {
			c.slab(1, 2, 34, 5, wood)
			c.stamp(4, 4, shades(wood), "00..1111..........111.....00")
		})
		c.sticker(16, 8, basic, ".hh. hYYh yooy yYYy .hh.")
	}))}
}

func prizeBlock() []clip {
	draw := func(r ramp, face func(c *canvas)) *canvas {
		return outlined(32, 40, night, func(c *canvas) {
			c.polygon(r[1], pt{3, 9}, pt{29, 9}, pt{31, 11}, pt{31, 37}, pt{29, 39}, pt{3, 39}, pt{1, 37}, pt{1, 11})
			c.within(func(c *canvas) {
				c.polygon(r[3], pt{0, 8}, pt{32, 8}, pt{0, 40})
				c.rect(3, 11, 26, 25, r[2])
				face(c)
			})
			for i := range 4 {
				c.stamp(4+i%2*22, 12+i/2*21, shades(r), "01 13")
			}
		})
	}
	star := func(c *canvas, r ramp) {
		mid := pt{16, 24.5}
		for i := range 5 {
			turns := 0.75 + float64(i)/5
			c.polygon(r[3], mid, mid.toward(turns-0.1, 5), mid.toward(turns, 11))
			c.polygon(r[2], mid, mid.toward(turns+0.1, 5), mid.toward(turns, 11))
		}
	}
	full := func(t float64) *canvas {
		return draw(gold, func(c *canvas) {
			c.oval(pt{16, 23.5}, 11.5, 11.5, gold[1])
			c.line(4, gold[3], pt{t*110 - 24, 40}, pt{t*110 - 4, 8})
			c.edged(gold[0], func(c *canvas) { star(c, ramp{2: gold[3], 3: white}) })
		})
	}
	spent := draw(wood.dim(), func(c *canvas) { star(c, ramp{2: wood[0], 3: wood[0]}) })
	return []clip{loop("idle", 14, 90, full), {name: "empty", ms: 40, once: true, frames: []*canvas{
		full(0).tinted(white, 0.7).shifted(0, -4), spent.tinted(white, 0.4).shifted(0, -7), spent.shifted(0, -6), spent.shifted(0, -3), spent,
	}}}
}

// fireBar is the furnace that the flames turn round.
func fireBar() []clip {
	return []clip{loop("idle", 4, 110, frames(16, 16, func(c *canvas, t float64) {
		c.part(func(c *canvas) { c.slab(1, 1, 14, 14, steel) })
		for i := range 4 {
			c.set(2+i%2*11, 2+i/2*11, steel[0])
		}
		c.oval(pt{8, 8}, 5, 5, night)
		c.disc(pt{8, 8}, 4, func(distance, _ float64) ink { return heat(0.95 - distance/6 + 0.12*wave(t)) })
	}))}
}
