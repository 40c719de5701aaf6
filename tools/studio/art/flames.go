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
		loop("idle", 6, 45, outlinedFrames(w, h, orange[0], func(c *canvas, t float64) {
			for i := range 3 {
				age := (float64(i) + t) / 3
				c.oval(mid.plus(-3-8*age, 2*wave(age*1.3)), 3-2.5*age, 3-2.5*age, heat(0.5-0.4*age))
			}
			c.disc(mid, 4.6, func(distance, turns float64) ink {
				return heat(1.15 - distance/6.5 + 0.16*wave(2*turns-t+distance/6))
			})
		})),
		once("hit", 4, 45, frames(w, h, func(c *canvas, t float64) {
			for i := range 6 {
				c.oval(mid.toward(float64(i)/6, 2.5+4*t), 2.2-1.8*t, 2.2-1.8*t, heat(0.9-t))
			}
		})),
	}
}

func flame() []clip {
	return []clip{loop("idle", 6, 65, frames(16, 18, func(c *canvas, t float64) {
		tongue(c, pt{8, 12}, 5.2, 11, t)
		c.oval(pt{8, 13}, 1.5, 1.5, white)
	}))}
}

// billowing returns how deep a point lies in a ring of clouds about the origin: 1 at a cloud's heart, and below 0
// outside them all. No cloud reaches past limit.
func billowing(p pt, ring, size, limit float64) float64 {
	const clouds = 44
	depth := -1.0
	for i := range clouds {
		r := size * (0.45 + 0.55*chance(i, 1))
		at := pt{}.toward((float64(i)+chance(i, 2))/clouds, min(ring*(0.55+0.6*chance(i, 3)), limit-r))
		depth = max(depth, (r-math.Hypot(p.x-at.x, p.y-at.y))/size)
	}
	return depth
}

// blast is a flash, then billows of fire that cool to smoke and part from the middle.
func blast() []clip {
	const radius = 56
	mid := pt{radius, radius}
	smoke := ramp{steel[1], cream[0], cream[0].mix(cream[1], 0.5), cream[1]}
	cooling := []ink{steel[0], steel[1], red[0], red[1], orange[1], orange[2], gold[2], gold[3], white}
	return []clip{once("idle", 10, 30, frames(2*radius, 2*radius, func(c *canvas, t float64) {
		if t == 0 {
			for i := range 14 {
				c.shard(mid, (float64(i)+chance(i)/2)/14, 36+19*chance(i, 4), 20, 0.1, gold)
			}
			c.oval(mid, 25, 25, gold[3])
			c.oval(mid, 21, 21, white)
			return
		}
		// The shock wave shows how far it hurts.
		c.disc(mid, radius, func(distance, _ float64) ink {
			if distance < radius-5+10*t {
				return 0
			}
			return white.faint(1.1 - 2*t)
		})
		ring, size := 20+36*math.Sqrt(t), 24*min(1, 1.45*(1.1-t))
		cloud := c.blank()
		cloud.disc(mid, radius, func(distance, turns float64) ink {
			p := pt{}.toward(turns, distance)
			core := (1-2.2*t)*1.3 - distance/40
			if max(billowing(p, ring, size, radius-1), core) < 0 {
				return 0
			}
			lit := max(billowing(p.plus(1.5, 2.5), ring, size, radius-1), core)
			if t > 0.65 {
				return smoke[min(max(floor(1+5*lit), 0), 3)]
			}
			warmth := 7.4 - 7.2*t + 3.6*lit - distance/30
			return cooling[min(max(floor(warmth), 0), len(cooling)-1)]
		})
		c.paste(cloud.faded(min(1, 3.2*(1.03-t))), 0, 0)
		for i := range 12 {
			at := mid.toward((float64(i)+chance(i, 7))/12, 53-20*(1-t)*chance(i, 8))
			c.twinkle(round(at.x), round(at.y), round(2.4*(1-t)), gold)
		}
	}))}
}
