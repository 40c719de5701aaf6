package main

import "math"

// light is the hour and the weather of a backdrop.
type light struct {
	sky           []ink // from top to bottom
	air, glow     ink   // what distance fades to, and what shines
	stone, leaves ramp  // as they look from near by
}

// away returns the light with its materials seen through some air, from 0 to 1.
func (l light) away(t float64) light {
	l.stone, l.leaves, l.glow = l.stone.hazy(l.air, t), l.leaves.hazy(l.air, t), l.glow.mix(l.air, t)
	return l
}

// stepped rounds t down to one of a few levels from 0 to 1, dithered where they meet. Few colours make a small file.
func stepped(t float64, levels, x, y int) float64 {
	order := [2][2]float64{{0, 0.5}, {0.75, 0.25}}
	return float64(min(max(floor(t*float64(levels)+order[y&1][x&1]*0.4), 0), levels)) / float64(levels)
}

// mist thickens from one row down to another, over what is painted.
func mist(c *canvas, from, to int, air ink, thickest float64) {
	c.shade(0, from, c.w, c.h-from, func(x, y int) ink {
		return c.at(x, y).mix(air, thickest*stepped(float64(y-from)/float64(to-from), 4, x, y))
	})
}

// bloom lights what is painted around a point.
func bloom(c *canvas, at pt, rx, ry float64, glow ink, strength float64) {
	c.shade(floor(at.x-rx), floor(at.y-ry), round(2*rx), round(2*ry), func(x, y int) ink {
		near := 1 - math.Hypot((float64(x)-at.x)/rx, (float64(y)-at.y)/ry)
		return c.at(x, y).mix(glow, strength*stepped(near, 4, x, y))
	})
}

// mirror replaces what is under a waterline with a rippled reflection of what is over it.
func mirror(c *canvas, waterline int, foam ink) {
	for y := waterline; y < c.h; y++ {
		depth := y - waterline
		ripple := round(wave(float64(y)/5) * (1 + float64(depth)/18))
		for x := range c.w {
			seen := c.at(x+ripple, waterline-1-depth*3/2).faint(0.5 - 0.15*float64(depth/18))
			if depth == 0 && seen != 0 {
				seen = foam
			}
			c.inks[y*c.w+x] = seen
		}
	}
}

// sea paints open water from the horizon down, with a glittering path under the sun.
func sea(c *canvas, horizon int, far, near, glint ink, sun float64) {
	c.shade(0, horizon, c.w, c.h-horizon, func(x, y int) ink {
		return far.mix(near, stepped(float64(y-horizon)/float64(c.h-horizon), 6, x, y))
	})
	for i := range 260 {
		down := chance(i, 1) * float64(c.h-horizon)
		x, strength := chance(i, 2)*backW, 0.25
		if i%2 == 0 {
			x, strength = sun+(chance(i, 2)-chance(i, 4))*(20+down), 0.8
		}
		c.rect(round(x), horizon+round(down), 3+round(down*chance(i, 3)/6), 1, far.mix(glint, strength))
	}
}

// rays is a layer of slanting shafts of light, which fade on their way down.
func rays(glow ink, strength float64) *canvas {
	return layer(func(c *canvas) {
		c.fill(func(x, y int) ink {
			shaft := min(max(rolling(x+y/2, 4, 3)*2.2-0.3, 0), 1)
			return glow.faint(strength * math.Floor(4.9*shaft*(1-float64(y)/backH)) / 4)
		})
	})
}

// motes is a layer of specks that hang in the air.
func motes(n int, r ramp) *canvas {
	return layer(func(c *canvas) {
		scatter(n, 17, func(x, luck float64) {
			y := round(luck * backH)
			if round(x)%4 == 0 {
				c.oval(middle(round(x), y), 2.2, 2.2, r[2].faint(0.25))
			}
			c.set(round(x), y, r[2+round(x)%2].faint(0.85))
		})
	})
}

func starfield(c *canvas, n int, lowest float64, colour ink) {
	scatter(n, 2, func(x, luck float64) { c.set(round(x), round(luck*luck*lowest), colour) })
}

// streaks paints long thin clouds between two heights, lit from below.
func streaks(c *canvas, seed int, top, bottom float64, high, low, lit ink) {
	scatter(8, seed, func(x, luck float64) {
		shade := high.mix(low, luck)
		for i := range 4 {
			at, reach := pt{x + 50*chance(seed, i, round(x)), top + (bottom-top)*luck + float64(i*3)}, 70-float64(i*14)
			c.oval(at.plus(2, 1), reach, 2.6, shade.mix(lit, 0.5))
			c.oval(at, reach, 2.6, shade)
		}
	})
}

// puff paints one billow, lit from above.
func (c *canvas) puff(at pt, radius float64, r ramp) {
	c.ellipse(at, radius*1.3, radius, func(u, v float64) ink {
		switch {
		case math.Hypot(u+0.08, v-0.2) > 1:
			return r[3]
		case math.Hypot(u+0.12, v-0.75) > 1:
			return r[2]
		}
		return r[1]
	})
}

// billows paints a bank of cloud from a level down.
func billows(c *canvas, level, size float64, seed int, r ramp) {
	for row := range 3 {
		top := func(x float64) float64 { return level + size*(1.1*float64(row)+0.9*rolling(round(x), 3, seed+row)) }
		land(c, func(x int) float64 { return top(float64(x)) + size*0.3 }, r[1], r[1])
		scatter(round(backW/size/1.1), seed+row, func(x, luck float64) { c.puff(pt{x, top(x) + size*0.3*luck}, size*(0.45+0.6*luck), r) })
		r = r.hazy(r[0], 0.22)
	}
}

// thunderhead paints a tower of cloud.
func thunderhead(c *canvas, base pt, height float64, r ramp) {
	const puffs = 46
	for i := range puffs {
		down, seed := float64(i)/puffs, round(base.x)
		at := base.plus((chance(seed, i)-0.5)*height*(0.25+down), -height*(1-down))
		c.puff(at, height*(0.08+0.08*chance(seed, i, 1)), r)
	}
}

// cascade paints something that pours from a lip.
func cascade(c *canvas, x, top, w, length int, dull, bright ink) {
	c.shade(x, top, w, length, func(x, y int) ink {
		if chance(x, (y+round(40*chance(x)))/11) < 0.4 {
			return bright
		}
		return dull
	})
}

// flock paints birds, or whatever else the drawing is, in loose groups.
func flock(c *canvas, seed int, top, bottom float64, colour ink, drawings ...string) {
	scatter(3, seed, func(x, luck float64) {
		for i := range 4 + round(5*luck) {
			at := pt{x + 70*chance(seed, i, round(x)), top + (bottom-top)*luck + 30*chance(i, round(x))}
			c.stamp(round(at.x), round(at.y), legend{'#': colour}, drawings[i%len(drawings)])
		}
	})
}

var gulls = []string{"##...## ..#.#.. ...#...", ".##.##. #..#..#", "#...# .#.#. ..#.."}

// relit returns c with its shades, from the darkest to the lightest, spread between two colours.
func (c *canvas) relit(dark, bright ink) *canvas {
	luma := func(i ink) float64 { return float64(3*(i>>16&255) + 6*(i>>8&255) + i&255) }
	lo, hi := math.Inf(1), 0.0
	for _, i := range c.inks {
		if i != 0 {
			lo, hi = min(lo, luma(i)), max(hi, luma(i))
		}
	}
	return c.mapped(func(x, y int) ink {
		if c.at(x, y) == 0 {
			return 0
		}
		return dark.mix(bright, (luma(c.at(x, y))-lo)/(hi-lo))
	})
}

// distant paints scenery that the backdrop shows through, with no outline, so that nobody tries to stand on it.
func (c *canvas) distant(paint func(c *canvas)) {
	c.paste(painted(c.w, c.h, paint).faded(0.6), 0, 0)
}
