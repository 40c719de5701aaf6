package main

import "math"

// strider is a running bird with a saddle.
func strider() []clip {
	// stride is how far its legs swing, tuck how far they are drawn up, and flap the lift of its wing.
	draw := func(t, stride, tuck, flap float64) *canvas {
		c := newCanvas(48, 44)
		body := pt{22, 27 + math.Round(0.7*wave(2*t)*min(stride, 1))}
		head := body.plus(15+stride/3, -16+math.Round(0.7*wave(t)))
		leg := func(phase float64, r ramp) {
			foot := pt{body.x + stride*wave(t+phase) + 6*phase - 1, 41.5 - tuck - 0.5*stride*max(wave(t+phase+0.25), 0)}
			c.part(func(c *canvas) {
				c.line(2, r[2], body.plus(4*phase-1, 5), pt{(body.x+foot.x)/2 - 3, (body.y+foot.y)/2 + 3}, foot)
				c.line(2, r[1], foot.plus(-1, 0), foot.plus(4, 0))
			})
		}
		leg(0.5, orange.dim())
		leg(0, orange)
		c.part(func(c *canvas) {
			for i := range 3 {
				n := float64(i)
				c.line(3, [...]ink{red[1], red[2], orange[2]}[i], body.plus(-8, 0), body.plus(-18+n, -2-4*n+wave(t+n/5)))
			}
		})
		c.part(func(c *canvas) {
			c.line(5, gold[2], body.plus(8, -1), head.plus(-1, 2))
			c.ball(body, 12, 7.5, gold)
			c.line(2, red[2], head.plus(-1, -4), head.plus(-5, -7))
			c.ball(head, 5, 4.5, gold)
			c.polygon(orange[1], head.plus(3, -1), head.plus(8.5, 1.5), head.plus(3, 3))
			c.stamp(round(head.x), round(head.y)-2, basic, "ok kk")
		})
		c.part(func(c *canvas) { c.slab(round(body.x)-7, round(body.y)-8, 12, 4, red) })
		c.part(func(c *canvas) {
			c.polygon(gold[3], body.plus(5, -1), body.plus(3, 4), body.plus(-4, 4-flap/2), body.plus(-10, -flap))
		})
		return c
	}
	return []clip{
		loop("idle", 4, 220, func(t float64) *canvas { return draw(t, 0, 0, 0) }),
		loop("run", 8, 50, func(t float64) *canvas { return draw(t, 7, 0, 1) }),
		still("jump", draw(0.25, 3, 3, -4)),
		loop("fall", 4, 70, func(t float64) *canvas { return draw(0.75, 3, 1, 4+4*wave(t)) }),
		flattened(draw(0, 0, 0, 0)),
	}
}
