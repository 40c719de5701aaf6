package main

import "math"

// The game turns props about their middle, so the frame of each that moves is as tall as its body.

// box is paler than a crate, and has no brace, as it tumbles rather than breaks.
func box() []clip {
	pine := ramp{wood[1], wood[2], wood[3], sand[3]}
	return []clip{still("idle", outlined(32, 32, night, func(c *canvas) {
		for y := 1; y < 31; y += 6 {
			c.slab(1, y, 30, 6, pine)
			c.rect(7+floor(12*chance(y)), y+2+y/6%2, 6, 1, pine[1])
		}
		c.stamp(11, 10, shades(red), `
			....11.... ...1111... ..111111.. .11111111. 1111111111 ...1111... ...1111... ...1111... ...1111... .......... 1111111111 1111111111`)
		c.within(func(c *canvas) {
			for _, x := range []int{1, 27} {
				c.edged(wood[0], func(c *canvas) { c.slab(x, 1, 4, 30, wood) })
				for y := 3; y < 31; y += 6 {
					c.stamp(x+1, y, shades(steel), "32 10")
				}
			}
		})
	}))}
}

// barrel is seen from its end.
func barrel() []clip {
	return []clip{still("idle", outlined(32, 32, night, func(c *canvas) {
		mid := pt{16, 16}
		c.disc(mid, 15, func(distance, _ float64) ink {
			switch {
			case distance > 14:
				return steel[1]
			case distance > 12:
				return steel[2]
			}
			return wood[0]
		})
		c.paste(painted(32, 32, func(c *canvas) {
			c.oval(mid, 11, 11, wood[2])
			c.within(func(c *canvas) {
				for x := 4; x < 28; x += 6 {
					c.rect(x, 0, 1, 32, wood[1])
					c.rect(x+1, 0, 1, 32, wood[3])
				}
				c.rect(0, 14, 32, 4, red[1])
				c.rect(0, 14, 32, 3, red[2])
			})
		}), 0, 0)
		c.edged(wood[0], func(c *canvas) { c.ball(pt{16, 9.5}, 2.2, 2.2, sand) })
		for i := range 6 {
			c.oval(mid.toward(float64(i)/6, 13.2), 1.1, 1.1, white)
		}
	}))}
}

// plank keeps its nails in the rows and columns that a bridge's short slat still shows.
func plank() []clip {
	return []clip{still("idle", painted(64, 8, func(c *canvas) {
		c.part(func(c *canvas) { c.slab(1, 1, 62, 6, wood) })
		for x := 0; x < 64; x += 16 {
			c.rect(x+7, 3+x/16%2, 6, 1, wood[1])
			c.rect(x+2, 5-x/16%2*3, 4, 1, wood[1+x/16%2*2])
		}
		c.stamp(3, 2, shades(steel), "32 10")
		c.stamp(59, 2, shades(steel), "32 10")
	}))}
}

func pivot() []clip {
	return []clip{still("idle", painted(24, 26, func(c *canvas) {
		c.part(func(c *canvas) {
			c.polygon(steel[1], pt{9.5, 4}, pt{14.5, 4}, pt{22, 22}, pt{2, 22})
			c.polygon(steel[3], pt{9.5, 4}, pt{12, 4}, pt{4, 22}, pt{2, 22})
			c.polygon(steel[2], pt{10.5, 4}, pt{13, 4}, pt{19, 22}, pt{3.5, 22})
			c.polygon(steel[0], pt{12, 11}, pt{15.5, 19}, pt{8.5, 19})
		})
		c.part(func(c *canvas) {
			c.slab(1, 22, 22, 3, wood)
			c.stamp(3, 23, shades(wood), "0................0")
		})
		c.part(func(c *canvas) {
			c.ball(pt{12, 4.5}, 3.4, 3.4, gold)
			c.rect(11, 4, 2, 2, gold[0])
		})
	}))}
}

// ropeLink has no outline at its ends, where it meets the next.
func ropeLink() []clip {
	return []clip{still("idle", painted(6, 16, func(c *canvas) {
		c.rect(0, 0, 6, 16, night)
		c.shade(1, 0, 4, 16, func(x, y int) ink { return []ink{wood[1], sand[3], sand[2], sand[1]}[(x+y)%4] })
		c.within(func(c *canvas) {
			c.shade(4, 0, 1, 16, func(_, y int) ink { return []ink{wood[0], sand[2], sand[1], wood[1]}[y%4] })
		})
	}))}
}

// chainLink is a ring seen from the front, and half of the ring seen from the side at each of its ends.
func chainLink() []clip {
	return []clip{still("idle", painted(8, 16, func(c *canvas) {
		c.sticker(1, 2, shades(steel), ".3332. 332221 32..21 32..21 32..21 32..21 32..21 32..21 32..21 32..21 222211 .1111.")
		c.part(func(c *canvas) {
			c.stamp(3, 0, shades(steel), "32 32 32 32 21")
			c.stamp(3, 11, shades(steel), "33 32 32 32 32")
		})
	}))}
}

func wreckingBall() []clip {
	iron := ramp{steel[0], steel[0].mix(steel[1], 0.5), steel[1], steel[2]}
	return []clip{still("idle", painted(38, 38, func(c *canvas) {
		mid := pt{19, 19}
		c.part(func(c *canvas) {
			c.ball(mid, 18, 18, iron)
			c.oval(pt{12.5, 8.5}, 2.6, 1.6, steel[3])
			c.ellipse(mid, 18, 18, func(u, v float64) ink {
				band := math.Abs(v - 0.22*math.Sqrt(1-u*u))
				switch {
				case band > 0.22:
					return 0
				case band > 0.16:
					return night
				case fraction(math.Asin(u)*1.7+v*1.8) < 0.5:
					return steel[0]
				case u > 0.45:
					return gold[1]
				}
				return gold[2]
			})
			c.line(1, steel[0], pt{28, 10}, pt{26, 12}, pt{28, 14})
			c.stamp(12, 30, shades(steel), "00.......... .2......00.. .........2..")
		})
		c.part(func(c *canvas) { c.slab(16, 1, 6, 3, steel) })
	}))}
}

// pulley is a wheel with four spokes.
func pulley() []clip {
	return []clip{still("idle", outlined(14, 14, night, func(c *canvas) {
		c.disc(pt{7, 7}, 6, func(distance, turns float64) ink {
			switch {
			case distance < 1.5:
				return gold[2]
			case distance > 4.4:
				return steel[2]
			case fraction(4*turns+0.2) < 0.4:
				return steel[3]
			}
			return steel[0]
		})
	}))}
}
