package main

import "math"

// king is one pose of the boss: the radishes' king, in armour.
type king struct {
	t, reach   float64
	body, head pt
	fists      float64 // how far they are raised
	eyes       ink     // their glow behind the visor, or 0 with the visor open
}

func (k king) draw() *canvas {
	c := newCanvas(76, 68)
	body := pt{38, 47 - math.Round(math.Abs(wave(k.t))*(1+k.reach/4))}.add(k.body)
	swing := k.reach * wave(k.t)
	c.part(func(c *canvas) { k.cape(c, body) })
	k.arm(c, body.plus(15, -8), body.plus(22+swing/2, 5-k.fists), steel.dim())
	k.boot(c, pt{46, 63}, k.t+0.5, steel.dim())
	k.boot(c, pt{30, 63}, k.t, steel)
	c.part(func(c *canvas) {
		c.ball(body, 18, 14, steel)
		x, y := round(body.x), round(body.y)
		c.within(func(c *canvas) {
			c.rect(x-20, y+5, 40, 6, night)
			c.slab(x-20, y+6, 40, 4, red)
		})
		c.part(func(c *canvas) {
			c.slab(x, y+5, 8, 6, gold)
			c.rect(x+2, y+7, 4, 2, gold[0])
		})
	})
	k.helm(c, body.plus(3, -15).add(k.head))
	k.arm(c, body.plus(-14, -7), body.plus(-19-swing, 7-k.fists), steel)
	return c
}

func (k king) cape(c *canvas, body pt) {
	hem := func(i float64) pt { return body.plus(-27-k.reach+i*7, 13+i-k.reach*(3-i)/2+1.5*wave(k.t+i/3)) }
	c.polygon(red[1], body.plus(0, -16), body.plus(-17, -13), hem(0), hem(1), hem(2), hem(3), hem(4))
	c.line(2, red[2], body.plus(-16, -11), hem(0).plus(2, -1))
	c.line(2.5, cream[2], hem(0), hem(1), hem(2), hem(3))
}

func (k king) boot(c *canvas, at pt, t float64, r ramp) {
	at = at.plus(k.reach*wave(t), -max(0, k.reach*0.7*wave(t+0.25)))
	c.part(func(c *canvas) {
		c.line(7, r[1], at.plus(-1, -7), at.plus(-1, -1))
		c.ball(at.plus(1, 0.5), 7, 3.6, r)
	})
}

func (k king) arm(c *canvas, shoulder, fist pt, r ramp) {
	c.part(func(c *canvas) { c.line(6, r[1], shoulder, fist) })
	c.part(func(c *canvas) { c.ball(shoulder, 7, 5.5, gold) })
	c.part(func(c *canvas) {
		c.ball(fist, 6, 6, r)
		c.stamp(round(fist.x)+1, round(fist.y)-2, shades(r), "0000 .... 0000 .... 000.")
	})
}

func (k king) helm(c *canvas, head pt) {
	x, y := round(head.x), round(head.y)
	c.part(func(c *canvas) {
		for i, lean := range []float64{0.56, 0.74, 0.65} {
			c.ball(head.plus(-2, -11).toward(lean+0.02*wave(k.t+float64(i)/4), 7), 5, 3.6, green)
		}
	})
	c.part(func(c *canvas) { c.ball(head, 13, 11.5, steel) })
	c.part(func(c *canvas) {
		if k.eyes == 0 {
			c.ball(head.plus(3, 2), 9, 7, pink)
			c.stamp(x-3, y-3, basic, dazed)
			c.stamp(x+4, y-3, basic, dazed)
			c.stamp(x+1, y+3, basic, "kkkkk kkppk ..pp.")
			return
		}
		c.rect(x-5, y-3, 17, 6, night)
		c.stamp(x-3, y-2, legend{'e': k.eyes, 'o': white}, "ee..........ee eeee......eeee .eooe....eooe. ..eee....eee..")
		c.stamp(x-6, y+3, shades(steel), `
			3333333333333333333 2222202202202202221 .22220220220220221. ..112022022022021.. ....111111111111...`)
	})
	c.sticker(x-10, y-14, basic, `
		YY.......YY.......yy Yyy.....YYyy.....yyh Yyyy...YYyyyy...yyyh YyyyyyyYyrryyyyyyyyh Yyyryyyyyrryyyyyryyh hhhhhhhhhhhhhhhhhhhH`)
}

func boss() []clip {
	calm, angry := gold[2], red[2]
	beaten := king{body: pt{0, 4}, head: pt{2, 2}, fists: -3}
	return []clip{
		loop("idle", 6, 150, func(t float64) *canvas { return king{t: t, eyes: calm}.draw() }),
		loop("run", 8, 85, func(t float64) *canvas { return king{t: t, reach: 4, eyes: calm}.draw() }),
		loop("warn", 4, 60, func(t float64) *canvas {
			return king{body: pt{wave(t), 3}, head: pt{-1, 1}, fists: 24, eyes: angry}.draw().warning(0.3, 55, 8)
		}),
		loop("charge", 6, 45, func(t float64) *canvas {
			return king{t: t, reach: 6, body: pt{1, 1}, head: pt{7, 4}, fists: 6, eyes: angry}.draw()
		}),
		still("jump", king{t: 0.1, reach: 3, body: pt{0, -2}, fists: 22, eyes: angry}.draw()),
		still("fall", king{t: 0.5, reach: 5, head: pt{1, 2}, fists: 13, eyes: angry}.draw()),
		loop("stunned", 6, 90, func(t float64) *canvas {
			dizzy := beaten
			dizzy.head.x += 1.4 * wave(t)
			return dizzy.draw().stunned(pt{43, 14}, 15, t)
		}),
		loop("hurt", 4, 70, func(t float64) *canvas {
			return king{body: pt{2 * wave(t), 2}, head: pt{-2, 2}, fists: 14}.draw().tinted(white, 0.4)
		}),
		flattened(beaten.draw()),
	}
}
