package main

import "math"

func hornet() []clip {
	draw := func(t, curl float64, eye string) *canvas {
		c := newCanvas(28, 24)
		chest := pt{15, 15 + math.Round(0.6*wave(t))}
		wing := func(lean float64, colour ink) {
			c.edged(blue[0], func(c *canvas) {
				root, turns := chest.plus(-1, -3), lean+0.075*wave(2*t+0.25)
				c.line(2, colour, root, root.toward(turns, 5))
				c.line(4.2, colour, root.toward(turns, 5), root.toward(turns, 8))
			})
		}
		wing(0.74, blue[3])
		tail := chest.plus(-6+curl, 2+curl/2)
		c.part(func(c *canvas) { c.line(1, cream[3], tail, tail.toward(0.42-curl/16, 7-curl/2)) })
		c.part(func(c *canvas) {
			c.ball(tail, 5, 4, gold)
			c.within(func(c *canvas) {
				for _, x := range []float64{-2.5, 1.5} {
					c.line(2, wood[0], tail.plus(x-1, -4), tail.plus(x+0.5, 4))
				}
			})
		})
		c.line(1, night, chest.plus(0, 3), chest.plus(1, 6))
		c.line(1, night, chest.plus(2, 3), chest.plus(4, 6))
		c.part(func(c *canvas) { c.ball(chest, 3, 3, orange.dim()) })
		head := chest.plus(5, -1)
		c.line(1, night, head.plus(0, -4), head.plus(2, -7), head.plus(4, -7))
		c.part(func(c *canvas) {
			c.ball(head, 3.8, 3.8, gold)
			c.stamp(round(head.x)-2, round(head.y)-3, basic, eye)
		})
		wing(0.64, white)
		return c
	}
	const cross = "kk... .kkkk .rrok .rrr."
	return []clip{
		loop("idle", 4, 45, func(t float64) *canvas { return draw(t, 0, glare) }),
		loop("run", 4, 30, func(t float64) *canvas { return draw(t, 1, cross) }),
		flattened(draw(0, 0, dazed)),
	}
}

// rocket paints a missile whose middle is at a point.
func rocket(c *canvas, at pt, eye string) {
	c.part(func(c *canvas) {
		c.polygon(red[1], at.plus(-1, 0), at.plus(-7, -6), at.plus(-6, 0), at.plus(-7, 6))
	})
	c.part(func(c *canvas) {
		c.ball(at.plus(2, 0), 6, 3.6, red)
		c.stamp(round(at.x)-5, round(at.y)-3, basic, "oooooooo wwwwwwww wwwwwwww wwwwwwww ffffffff FFFFFFFF")
		c.stamp(round(at.x)-2, round(at.y)-2, basic, eye)
	})
}

func missile() []clip {
	draw := func(t float64) *canvas {
		c := newCanvas(34, 16)
		c.edged(red[1], func(c *canvas) {
			c.polygon(orange[2], pt{12, 5}, pt{3 + 2*wave(t), 8}, pt{12, 11})
			c.polygon(gold[3], pt{12, 6}, pt{7 + wave(t), 8}, pt{12, 10})
		})
		rocket(c, pt{17, 8}, "kk.. .kkk .rk.")
		return c
	}
	return []clip{loop("idle", 4, 45, draw)}
}

// launcher is a tube on a stand, with the next missile's nose in it.
func launcher() []clip {
	draw := func(recoil, nose float64, lamp ink, eye string) *canvas {
		c := newCanvas(40, 32)
		c.part(func(c *canvas) { c.polygon(steel[1], pt{17, 22}, pt{23, 22}, pt{27, 29}, pt{13, 29}) })
		c.part(func(c *canvas) { c.stripes(9, 28, 22, 3, 38) })
		x := 9 - round(recoil)
		c.part(func(c *canvas) { c.ball(pt{float64(x) + 17 + nose, 18}, 6, 3.6, red) })
		c.line(1, night, pt{float64(x) + 4, 12}, pt{float64(x) + 4, 7})
		c.part(func(c *canvas) { c.oval(pt{float64(x) + 4.5, 6}, 1.8, 1.8, lamp) })
		c.part(func(c *canvas) {
			c.slab(x, 12, 18, 12, green.dim())
			c.rect(x+2, 13, 2, 10, gold[2])
			c.stamp(x+8, 15, basic, eye)
		})
		c.part(func(c *canvas) { c.slab(x+17, 11, 3, 14, steel) })
		return c
	}
	return []clip{
		loop("idle", 2, 500, func(t float64) *canvas { return draw(0, 2, red[1+round(2*t)], glare) }),
		loop("warn", 4, 60, func(t float64) *canvas { return draw(1, 4+wave(t), gold[3], seesRed).warning(0.35, 21, 2) }),
		once("fire", 4, 60, func(t float64) *canvas {
			c := draw(4-t*5, -4, red[1], glare)
			c.ball(pt{31 + t*4, 18}, 4-t*3, 6-t*6, cream)
			return c
		}),
		flattened(draw(0, -4, red[0], dazed)),
	}
}

// ring paints one of a worm's rings, with fins that ripple.
func ring(c *canvas, mid pt, t, radius float64) {
	for _, side := range []float64{-1, 1} {
		c.part(func(c *canvas) {
			c.polygon(teal[3], mid.plus(3, 4*side), mid.plus(-4+wave(t), (radius+3.5)*side), mid.plus(-3, 3*side))
		})
	}
	c.part(func(c *canvas) {
		c.ball(mid, radius, radius, violet)
		c.within(func(c *canvas) { c.line(2, pink[3], mid.plus(-2, -7), mid.plus(-3.5, 0), mid.plus(-2, 7)) })
	})
}

func wormSegment() []clip {
	draw := frames(24, 24, func(c *canvas, t float64) { ring(c, pt{12, 12}, t, 6.6) })
	return []clip{loop("idle", 4, 110, draw), flattened(draw(0))}
}

func worm() []clip {
	draw := func(t, gape float64, eye string) *canvas {
		c, mid := newCanvas(32, 24), pt{16, 12}
		for _, side := range []float64{-1, 1} {
			c.part(func(c *canvas) {
				c.polygon(cream[2], mid.plus(3, 2*side), mid.plus(4, 6*side), mid.plus(10, (5+gape)*side), mid.plus(14, (0.5+gape)*side),
					mid.plus(9, (2.5+gape)*side))
			})
		}
		ring(c, mid, t, 7.6)
		c.within(func(c *canvas) { c.oval(mid.plus(7, 1.5), 2.5, 1+gape/2, red[0]) })
		c.stamp(16, 7, basic, eye)
		return c
	}
	return []clip{
		loop("idle", 6, 90, func(t float64) *canvas { return draw(t, 1+wave(t), glare) }),
		loop("bite", 4, 55, func(t float64) *canvas { return draw(t, 2.5+2*wave(t), seesRed) }),
		flattened(draw(0, 0, dazed)),
	}
}
