package main

import "math"

// Faces, for stamping. All look right.
const (
	scowl   = "kk.......kk .kkk...kkk. .ookk.kkok. .ookk.ookk. .ooko.ooko. ..oo...oo.."
	wince   = "........... .kk.....kk. ...kk.kk... .kk.....kk."
	glare   = "kk... .kkkk .ookk .ook."
	seesRed = "kk... .kkkk .YYrk .YYr."
	dazed   = "..... .k.k. ..k.. .k.k."
)

// foot paints one foot of a walking pair, t through a stride of some reach.
func foot(c *canvas, at pt, t, reach, size float64, r ramp) {
	c.part(func(c *canvas) {
		c.ball(at.plus(reach*wave(t), -max(0, reach*0.6*wave(t+0.25))), size, size*0.6, r)
	})
}

// stunned circles a head with stars.
func (c *canvas) stunned(at pt, radius, t float64) *canvas {
	for i := range 3 {
		turn := (t + float64(i)) / 3
		c.part(func(c *canvas) { c.twinkle(round(at.x+radius*wave(turn)), round(at.y+2*wave(turn+0.25)), 1, gold) })
	}
	return c
}

// warning returns an enemy that is about to attack: flushed, and with a mark over it.
func (c *canvas) warning(flush float64, x, y int) *canvas {
	c = c.tinted(red[2], flush)
	c.sticker(x, y, basic, "YY YY yy yy .. yy")
	return c
}

// rushing paints three speed lines at the left edge.
func (c *canvas) rushing(top, gap int, t float64) *canvas {
	for i := range 3 {
		c.rect(mod(round(-t*6)+i*2, 3), top+i*gap, 3, 1, white)
	}
	return c
}

// walker is a cross radish.
func walker() []clip {
	draw := func(t, reach float64, face string) *canvas {
		c := newCanvas(36, 36)
		bob := math.Round(math.Abs(wave(t)) * (0.6 + reach/4))
		body := pt{18, 22 - bob}
		foot(c, pt{22, 33}, t+0.5, reach, 3.6, wood.dim())
		c.part(func(c *canvas) {
			for i, lean := range []float64{0.59, 0.82, 0.69} {
				root, lean := body.plus(-1, -9), lean+0.025*wave(t+float64(i)/5)
				c.line(2, green[1], root, root.toward(lean, 4))
				c.ball(root.toward(lean, 5.5), 3.2, 2.8, green)
			}
		})
		c.part(func(c *canvas) {
			c.ball(body, 12, 10.5, pink)
			c.within(func(c *canvas) { c.ball(body.plus(1, 10), 11, 5, cream) })
			c.stamp(17, round(body.y)-5, basic, face)
			c.stamp(19, round(body.y)+2, basic, ".kkkkk. kokkkok")
			c.stamp(8, round(body.y)-1, shades(pink), "111. .... .111")
		})
		foot(c, pt{14, 33}, t, reach, 4, wood)
		return c
	}
	return []clip{
		loop("idle", 4, 180, func(t float64) *canvas { return draw(t, 0, scowl) }),
		loop("run", 8, 75, func(t float64) *canvas { return draw(t, 3.5, scowl) }),
		flattened(draw(0, 0, wince)),
	}
}

// boar is one pose of the charger.
type boar struct {
	t, reach, stoop float64
	eye             string
}

func (b boar) draw() *canvas {
	c := newCanvas(40, 34)
	body := pt{17, 21 - math.Round(math.Abs(wave(b.t))*(0.6+b.reach/5))}
	head := body.plus(8, 1+b.stoop)
	legs := func(shift, phase float64, r ramp) {
		for i, x := range []float64{11 + shift, 22 + shift} {
			t := b.t + phase + float64(i)/2
			hoof := pt{x + b.reach*wave(t), 31.5 - max(0, b.reach*0.6*wave(t+0.25))}
			c.part(func(c *canvas) {
				c.line(3.4, r[1], pt{x, 26}, hoof.plus(0, -1))
				c.rect(round(hoof.x)-2, floor(hoof.y), 4, 2, steel[0])
			})
		}
	}
	legs(3, 0.5, orange.dim())
	legs(0, 0, orange)
	c.part(func(c *canvas) {
		c.line(1, orange[2], body.plus(-10, -2), body.plus(-13, -3), body.plus(-13+wave(b.t), -6))
		c.ball(body, 11, 8, orange)
		for i := range 5 {
			x := float64(i)*3.2 - 6
			c.ball(body.plus(x, -6.5+math.Abs(x-2)*0.25), 3, 3, wood.dim())
		}
	})
	c.edged(orange[0], func(c *canvas) { c.ball(head, 6.5, 6.5, orange) })
	c.sticker(round(head.x)+4, round(head.y)-1, shades(pink), ".333. 33303 23303 2222. .11..")
	c.sticker(round(head.x)-5, round(head.y)-9, shades(orange), "2... 232. 2p32 .p22")
	c.sticker(round(head.x), round(head.y)+1, basic, "...o ..oo fwo. .f..")
	c.stamp(round(head.x)-2, round(head.y)-5, basic, b.eye)
	return c.mended()
}

func charger() []clip {
	return []clip{
		loop("idle", 4, 180, func(t float64) *canvas { return boar{t, 0, 0, glare}.draw() }),
		loop("run", 6, 85, func(t float64) *canvas { return boar{t, 2.5, 0, glare}.draw() }),
		loop("warn", 4, 60, func(t float64) *canvas { return boar{t, 1.5, 3, seesRed}.draw().warning(0.35, 27, 3+round(wave(t))) }),
		loop("charge", 6, 40, func(t float64) *canvas { return boar{t, 4.5, 2, seesRed}.draw().rushing(13, 6, t) }),
		loop("stunned", 6, 90, func(t float64) *canvas {
			return boar{0, 0, 3, dazed}.draw().squashed(1, 0.9).stunned(pt{22, 8}, 8, t)
		}),
		flattened(boar{eye: dazed}.draw()),
	}
}

func cannon() []clip {
	draw := func(recoil, swell float64, eye string) *canvas {
		c := newCanvas(36, 30)
		breech := pt{15 - recoil, 18}
		c.part(func(c *canvas) {
			c.line(1, cream[1], breech.plus(-4, -6), breech.plus(-6, -9), breech.plus(-8, -9))
			x := round(breech.x)
			c.ball(breech, 7.5+swell, 7+swell, steel)
			c.stamp(x+4, 13, shades(steel), "22222222 33333333 22222222 22222222 22222222 22222222 11111111 11111111 11111111 00000000")
			c.stamp(x-1, 13, basic, eye)
		})
		c.part(func(c *canvas) { c.slab(round(breech.x)+11, 12, 3, 12, gold) })
		c.part(func(c *canvas) { c.slab(8, 25, 19, 3, red) })
		for _, x := range []float64{12, 23} {
			c.part(func(c *canvas) {
				c.ball(pt{x, 26}, 3.2, 3.2, wood)
				c.rect(round(x)-1, 25, 2, 2, wood[0])
			})
		}
		return c
	}
	return []clip{
		loop("idle", 2, 500, func(t float64) *canvas { return draw(0, t, glare) }),
		loop("warn", 4, 60, func(t float64) *canvas {
			c := draw(1, 1+0.6*wave(t), seesRed).warning(0.35, 21, 2)
			c.twinkle(6, 8, 2+round(wave(t)), gold)
			return c
		}),
		once("fire", 4, 60, func(t float64) *canvas {
			c := draw(4-t*5, 0, glare)
			if t < 0.7 {
				c.ball(pt{30 + t*4, 18}, 4-t*3, 6-t*6, ramp{orange[1], orange[2], gold[3], white})
			}
			return c
		}),
		flattened(draw(0, 0, dazed)),
	}
}

func pellet() []clip {
	return []clip{loop("idle", 4, 60, outlinedFrames(24, 11, red[0], func(c *canvas, t float64) {
		c.polygon(red[2], pt{11, 1}, pt{3 + wave(t), 3}, pt{6, 5}, pt{2 - wave(t), 7}, pt{11, 10})
		c.oval(pt{12, 5.5}, 4.6, 4.6, red[2])
		c.oval(pt{11.5, 5.5}, 4+wave(t)/2, 3.4, orange[2])
		c.oval(pt{13, 5.5}, 2.4, 2.4, gold[3])
	}))}
}

// flyer is a bat.
func flyer() []clip {
	draw := func(lift, span float64, eyes string) *canvas {
		c := newCanvas(40, 28)
		body := pt{20, 19 + math.Round(lift)}
		for _, side := range []float64{-1, 1} {
			c.part(func(c *canvas) {
				at := func(out, down float64) pt { return body.plus(side*(4+out*span), down-lift*out*0.75) }
				c.polygon(pink[1], at(0, -3), at(7, -7), at(14, -1), at(10, -1), at(9, 3), at(5, 1), at(3, 4), at(0, 3))
				c.line(1, pink[0], at(7, -6), at(8.5, 1))
				c.line(1, violet[3], at(0, -3), at(7, -7), at(13, -2))
			})
		}
		c.part(func(c *canvas) {
			x, y := round(body.x), round(body.y)
			c.stamp(x-6, y-10, shades(violet), "2..........2 22........22 2p2......2p2 2pp2....2pp2 2222....2222 .222....222.")
			c.ball(body, 7, 6.5, violet)
			c.stamp(x-3, y-3, basic, eyes)
			c.stamp(x-1, y+2, basic, "kkkkk o...o")
		})
		return c
	}
	const watchful, furious = "kk.....kk YYkk.kkYk YYk...YYk .Y.....Y.", "kk.....kk rrkk.kkrr rYr...rYr .r.....r."
	flap := func(t float64) *canvas { return draw(wave(t)*0.8+0.1, 1-0.15*math.Abs(wave(t)), watchful) }
	return []clip{
		loop("idle", 6, 85, flap),
		loop("run", 6, 60, flap),
		loop("warn", 2, 60, func(t float64) *canvas { return draw(0.9-t/2, 1, furious).warning(0.35, 19, 2) }),
		loop("dive", 2, 60, func(t float64) *canvas { return draw(1, 0.45+t/5, furious).turned(pt{20, 18}, -0.1) }),
		flattened(draw(0, 0.8, "k.k...k.k .k.....k. k.k...k.k")),
	}
}

// spiky is a beetle that nobody should land on.
func spiky() []clip {
	draw := func(t, reach float64) *canvas {
		c := newCanvas(40, 28)
		shell := pt{19, 21 - math.Round(math.Abs(wave(t))*0.8)}
		for i := range 3 {
			foot(c, pt{12 + float64(i)*7, 25.5}, t+float64(i)/2, reach, 2.6, steel)
		}
		c.part(func(c *canvas) {
			c.ball(shell.plus(11, 0), 5, 4.2, steel)
			c.line(2, red[2], shell.plus(15, 1), shell.plus(17, -1), shell.plus(17, -4))
			c.stamp(29, round(shell.y)-3, basic, seesRed)
		})
		c.part(func(c *canvas) {
			for i := range 5 {
				turn := 0.57 + float64(i)*0.085
				c.shard(shell.toward(turn, 7), turn, 12, 7, 0.15, ramp{2: steel[2], 3: white})
				c.within(func(c *canvas) { c.oval(shell.toward(turn, 17.5), 2.2, 2.2, red[2]) })
			}
		})
		c.part(func(c *canvas) {
			dome := painted(c.w, round(shell.y)+2, func(c *canvas) { c.ball(shell, 10.5, 8, blue) })
			c.paste(dome, 0, 0)
			c.stamp(8, round(shell.y)-2, shades(blue),
				"....0.....0.....0.... ....0.....0.....0.... ...0......0......0... 333333333333333333332 111111111111111111111")
		})
		return c
	}
	return []clip{
		loop("idle", 4, 180, func(t float64) *canvas { return draw(t, 0) }),
		loop("run", 6, 70, func(t float64) *canvas { return draw(t, 2) }),
	}
}

// hopper is a toad.
func hopper() []clip {
	draw := func(rise, throat float64, toes pt, eye string) *canvas {
		c := newCanvas(32, 28)
		body := pt{16, 20 - rise}
		c.part(func(c *canvas) {
			c.ball(body, 9, 6.5, gold)
			c.ball(body.plus(6, -6), 2.6, 3, gold)
			c.ball(body.plus(0.5, -6), 3.5, 3.5, gold)
			c.ball(body.plus(5, 3.5), 4+throat, 2.5+throat, cream)
			x, y := round(body.x), round(body.y)
			c.stamp(x-1, y-8, basic, eye)
			c.stamp(x+1, y-1, basic, "k....... .kkkkkkk")
			c.stamp(x-7, y-4, shades(orange), "..11. ..11. 1.... ...1.")
			c.line(2, gold[1], body.plus(3, 5), body.plus(4, 6+rise/2))
		})
		c.part(func(c *canvas) {
			c.line(2.4, orange[1], body.plus(-5, 4), toes, toes.plus(4, 0))
			c.ball(body.plus(-5, 3), 4, 3.2, orange)
		})
		return c
	}
	const open = "oooo..oo ookk..ok ookk..ok"
	return []clip{
		loop("idle", 4, 160, func(t float64) *canvas { return draw(0, 0.6+0.8*wave(t), pt{10, 26}, open) }),
		still("jump", draw(5, 0, pt{5, 26}, open)),
		still("fall", draw(3, 1, pt{12, 26}, open)),
		flattened(draw(0, 0, pt{10, 26}, "k.k...k. .k.....k k.k...k.")),
	}
}
