package main

import "math"

// What the later worlds and their bosses' arenas are furnished with.

func waterBall() []clip {
	return []clip{loop("idle", 6, 60, outlinedFrames(24, 14, night, func(c *canvas, t float64) {
		c.oval(pt{5 - 2*t, 7 + 3*wave(t)}, 1.6, 1.6, blue[3])
		c.ball(pt{12, 7.5}, 5.6+0.6*wave(t), 5.2-0.6*wave(t), blue)
		c.line(1, white, pt{12, 7.5}.toward(t, 3.5), pt{12, 7.5}.toward(t+0.12, 3.5), pt{12, 7.5}.toward(t+0.24, 3))
	}))}
}

func slag() []clip {
	return []clip{loop("idle", 6, 70, outlinedFrames(16, 14, red[0], func(c *canvas, t float64) {
		mid := pt{8, 7}
		c.disc(mid, 6, func(distance, _ float64) ink { return heat(1 - distance/7.5) })
		for i := range 3 {
			c.ball(mid.toward((float64(i)+t)/3, 3.9), 2.3, 2.3, firebrick.dim())
		}
	}))}
}

func feather() []clip {
	return []clip{loop("idle", 4, 70, outlinedFrames(22, 12, night, func(c *canvas, t float64) {
		tail := pt{2, 6 + wave(t)}
		c.polygon(plumage[3], tail, pt{5, 2}, pt{12, 2.5}, pt{17, 6})
		c.polygon(plumage[2], tail, pt{5, 10.5}, pt{12, 10}, pt{17, 6})
		c.within(func(c *canvas) { c.rect(0, 0, 6, 12, gold[2]) })
		c.line(1, white, tail.plus(2, 0), pt{20, 6})
	}))}
}

// gate is a portcullis. A fitted frame repeats its middle, so it can't slide away: its bars climb and fade instead.
func gate() []clip {
	const w, h = 32, 64
	grid := func(raised, bottom int) *canvas {
		return outlined(w, h, night, func(c *canvas) {
			for y := 10 - raised%16; y < bottom-8; y += 16 {
				c.slab(1, y, w-2, 3, steel.dim())
			}
			for x := 2; x < w; x += 8 {
				c.shade(x, 0, 4, bottom-5, func(px, _ int) ink { return steel[[]int{2, 3, 2, 1}[px-x]] })
				c.stamp(x, bottom-5, shades(steel), "2321 2321 .32. .32. .3..")
				for y := 10 - raised%16; y < bottom-8; y += 16 {
					c.stamp(x+1, y, basic, "Yy yh")
				}
			}
		})
	}
	draw := func(open float64) *canvas {
		return painted(w, h, func(c *canvas) {
			c.paste(grid(round(open*48), h).faded(1-open), 0, 0)
			if open > 0.5 {
				c.paste(grid(0, 13), 0, 0)
			}
			c.rect(0, 0, w, 7, night)
			c.slab(1, 1, w-2, 5, copper)
			for x := 3; x < w; x += 8 {
				c.stamp(x, 3, basic, "YH")
			}
		})
	}
	return []clip{still("idle", draw(0)), once("open", 8, 40, func(t float64) *canvas { return draw(t + 1.0/8) })}
}

// cracked is a wall that is waiting for a reason to fall down.
func cracked() []clip {
	mid, stone := pt{16, 16}, ramp{0x4a3c48, 0x8c7870, 0xb8a490, 0xe4d4b8}
	wall := outlined(32, 32, night, func(c *canvas) {
		c.shade(1, 1, 30, 30, func(x, y int) ink { return ground{stone: bricks}.rock(x, y, stone) })
		c.within(func(c *canvas) {
			for i := range 6 {
				turns := (float64(i) + 0.6*chance(i)) / 6
				crack := []pt{mid, mid.toward(turns+0.05, 6), mid.toward(turns-0.03, 10), mid.toward(turns+0.02, 15), mid.toward(turns, 22)}
				c.line(2, night, crack[:3]...)
				c.line(1, night, crack...)
			}
			c.stamp(15, 14, basic, ".h. hYh .h.")
		})
	})
	return []clip{still("idle", wall), once("hit", 5, 50, func(t float64) *canvas {
		if t == 0 {
			return wall.tinted(white, 0.7)
		}
		return painted(32, 32, func(c *canvas) {
			for i := range 9 {
				at := pt{6 + float64(i%3)*10, 6 + float64(i/3)*9}.plus(3*chance(i)-1.5, 6*t*t)
				c.part(func(c *canvas) { c.ball(at, 5.5*(1-t), 4.6*(1-t), stone) })
			}
		})
	})}
}

func lava() []clip {
	return []clip{loop("idle", 12, 130, frames(128, 128, func(c *canvas, t float64) {
		c.fill(func(x, y int) ink {
			u, v := float64(x%32)/32, float64(y%32)/32
			swirl := wave(u+0.2*wave(v+t))*wave(2*v+0.25*wave(u-t)) + 0.3*wave(2*u+v+t)
			switch depth := y - round(1.4+0.9*wave(2*u-t)+0.5*wave(u+t)); {
			case depth < 0:
				return 0
			case depth < 2:
				return gold[3]
			case depth < 4:
				return gold[2]
			case y < 8+round(1.5*wave(2*u+t)) || swirl > 0.7:
				return orange[2]
			case swirl < -0.85:
				return red[1]
			case swirl < -0.3:
				return orange[1].mix(red[1], 0.4)
			}
			return orange[1].mix(orange[2], 0.2)
		})
		for i := range 8 {
			age := fraction(t + float64(i%2)/2)
			c.oval(pt{float64(i*16 + 8), 13 - 10*age}, 0.8+1.6*age, 0.8+1.6*age, gold[3])
		}
	}))}
}

// cloudPlatform has a level top and an outline, which no cloud of a backdrop has.
func cloudPlatform() []clip {
	vapour := ramp{0x8c9cdc, 0xb4c8f4, 0xecf4ff, white}
	return []clip{loop("idle", 4, 240, outlinedFrames(64, 16, blue[0], func(c *canvas, t float64) {
		for x := 8.0; x < 64; x += 8 {
			c.ball(pt{x, 9}, 5.5, 4.6+0.9*wave(x/16+0.25)+0.4*wave(t+x/32), vapour)
		}
		for x := 8.0; x < 64; x += 16 {
			c.oval(pt{x, 5}, 7, 4.2, white)
		}
		c.rect(6, 2, 52, 5, white)
	}))}
}

func balloon() []clip {
	draw := func(t float64) *canvas {
		return outlined(30, 34, night, func(c *canvas) {
			c.line(1, cream[2], pt{15, 28}, pt{15 + wave(t), 31}, pt{15 - wave(t), 33})
			c.polygon(red[1], pt{15, 24}, pt{18, 30}, pt{12, 30})
			c.ellipse(pt{15, 14.5}, 12.6, 12.6+0.4*wave(t), func(u, v float64) ink {
				gore := []ramp{red, cream}[mod(floor(2.5*u/math.Sqrt(1.02-v*v)+0.5), 2)]
				switch {
				case math.Hypot(u+0.35, v+0.5) < 0.2:
					return gore[3]
				case math.Hypot(u+0.15, v+0.25) < 0.92:
					return gore[2]
				}
				return gore[1]
			})
		})
	}
	return []clip{
		loop("idle", 6, 160, draw),
		once("hit", 4, 45, frames(30, 34, func(c *canvas, t float64) {
			for i := range 8 {
				turns := float64(i) / 8
				c.part(func(c *canvas) {
					c.shard(pt{15, 15}.toward(turns, 5+9*t), turns, 7-7*t, 5-4*t, 0.3, []ramp{red, cream}[i%2])
				})
			}
		})),
	}
}

// drowsyFlyer is a plump, pale bat in a nightcap, which shares neither colour nor outline with one that dives.
func drowsyFlyer() []clip {
	fur := ramp{0x4c5490, 0x8490c8, 0xbcc8ec, 0xf0f4ff}
	draw := func(t float64, eyes string) *canvas {
		c := newCanvas(44, 34)
		body := pt{22, 25 + math.Round(0.6*wave(t))}
		x, y := round(body.x), round(body.y)
		for _, side := range []float64{-1, 1} {
			c.part(func(c *canvas) {
				at := func(out, down float64) pt { return body.plus(side*(8+out), down-wave(t)*out*0.4) }
				c.polygon(teal[1], at(0, -3), at(5, -4), at(10, 3), at(6, 2), at(5, 5), at(2, 3), at(0, 4))
				c.line(1, teal[3], at(0, -3), at(5, -4), at(9, 2))
			})
		}
		c.part(func(c *canvas) {
			c.stamp(x+4, y-10, shades(fur), "...22 ..2p2 .2pp2 22222")
			c.ball(body, 10.5, 7.4, fur)
			c.stamp(x-5, y-1, basic, eyes)
			c.stamp(x-7, y+2, basic, "pp.....kk.....pp .......kk.......")
		})
		c.sticker(x-14, y-12, shades(green), `
			.......22332....... .....222222332..... ...221122222232.... ..221..122222222... oo1....11222222222. oo....wooooooooooow`)
		return c
	}
	snore := loop("idle", 8, 170, func(t float64) *canvas {
		c := draw(t, "k..k....k..k .kk......kk.")
		c.sticker(32+round(3*t), 10-round(9*t), basic, "ooooo ...o. ..o.. .o... ooooo")
		return c
	})
	return []clip{snore, flattened(draw(0, "k.k......k.k .k........k. k.k......k.k"))}
}
