package main

import "math"

// heat is the colour of fire, from 0 at its rim to 1 at its heart.
func heat(t float64) ink {
	return []ink{red[2], orange[2], gold[2], gold[3], white}[min(max(floor(t*5), 0), 4)]
}

// tongue is a flame with a round base, that tapers to a swaying tip.
func tongue(c *canvas, base pt, radius, height, t float64) {
	c.edged(red[0], func(c *canvas) {
		for layer, size := range []float64{1, 0.74, 0.46} {
			for up := 0.0; up < 1; up += 0.05 {
				sway := wave(up*0.8-t) * up * radius * 0.45
				at := base.plus(sway*size, (1-size)*radius*0.45-up*size*(height-radius/2+wave(2*t)))
				r := max(radius*size*(1-up), 0.6)
				c.oval(at, r, r, []ink{red[2], orange[2], gold[3]}[layer])
			}
		}
	})
}

// fire is the hero's shot. It is gold and whirls, so that nobody takes it for a cannon's.
func fire() []clip {
	const w, h = 26, 13
	mid := pt{w / 2, 7.5}
	return []clip{
		loop("idle", 6, 45, func(t float64) *canvas {
			return painted(w, h, func(c *canvas) {
				c.edged(orange[0], func(c *canvas) {
					for i := range 3 {
						age := (float64(i) + t) / 3
						c.oval(mid.plus(-3-8*age, 2*wave(age*1.3)), 3-2.5*age, 3-2.5*age, heat(0.5-0.4*age))
					}
					c.disc(mid, 4.6, func(distance, turns float64) ink {
						return heat(1.15 - distance/6.5 + 0.16*wave(2*turns-t+distance/6))
					})
				})
			})
		}),
		once("hit", 4, 45, func(t float64) *canvas {
			return painted(w, h, func(c *canvas) {
				for i := range 6 {
					c.oval(mid.toward(float64(i)/6, 2.5+4*t), 2.2-1.8*t, 2.2-1.8*t, heat(0.9-t))
				}
			})
		}),
	}
}

func flame() []clip {
	return []clip{loop("idle", 6, 65, func(t float64) *canvas {
		return painted(16, 18, func(c *canvas) {
			tongue(c, pt{8, 12}, 5.2, 11, t)
			c.oval(pt{8, 13}, 1.5, 1.5, white)
		})
	})}
}

// blast is a flash, then billows of fire that cool to smoke and part from the middle.
func blast() []clip {
	const frames, radius = 10, 56
	mid := pt{radius, radius}
	fires := []ramp{
		{gold[2], gold[3], white, white}, {orange[2], gold[2], gold[3], white}, {red[2], orange[2], gold[2], gold[3]},
		{red[1], orange[1], orange[2], gold[2]}, {steel[0], red[0], red[1], orange[1]}, {steel[0], steel[1], cream[0], cream[1]},
	}
	billows := func(c *canvas, count int, reach, size float64, r ramp) {
		for i := range count {
			swell := size * (0.8 + 0.3*chance(i, count))
			at := mid.toward((float64(i)+0.4*chance(count, i))/float64(count), min(reach, radius-1.5-swell))
			c.edged(r[0], func(c *canvas) { c.ball(at, swell, swell, r) })
		}
	}
	return []clip{once("idle", frames, 30, func(t float64) *canvas {
		return painted(2*radius, 2*radius, func(c *canvas) {
			frame := round(t * frames)
			cooled := func(lag int) ramp { return fires[min(max((frame-lag)*3/4, 0), len(fires)-1)] }
			if frame == 0 {
				for i := range 12 {
					c.shard(mid, float64(i)/12, 54-float64(i%2)*14, 22, 0.2, gold)
				}
				c.oval(mid, 27, 27, gold[3])
				c.oval(mid, 23, 23, white)
				return
			}
			if frame < 4 {
				c.oval(mid, radius, radius, gold[3].faint(1.1-2*t))
				c.oval(mid, radius-5+10*t, radius-5+10*t, orange[2].faint(0.5-t))
			}
			left := min(1, (1-t)*1.7)
			billows(c, 13, 28+45*t, 16*left, cooled(0))
			if frame < 8 {
				billows(c, 8, 14+26*t, 17*min(1, (0.85-t)*2.2), cooled(2))
			}
			if frame < 5 {
				c.ball(mid, 24-36*t, 24-36*t, cooled(3))
			}
			for i := range 9 {
				at := mid.toward(chance(i, 7), 30+22*math.Sqrt(t)*chance(i, 8))
				c.twinkle(round(at.x), round(at.y), round(2.4*(1-t)), gold)
			}
		})
	})}
}
