package main

import "math"

// hermit is one pose of the crab, which wears a temple's dome.
type hermit struct {
	t, reach    float64
	body        pt
	claws, gape float64 // how far they are raised, and how far open in turns
	thrust      float64 // how far they reach forward
	tuck        float64 // how far the feet are drawn up
	eyes        string
}

const (
	stalkGlare = "kkk.... .kkkkk. oookkkk oookko. .ookko."
	stalkRage  = "kkk.... .kkkkk. YYYrkkk YYYrrY. .YYrrY."
	stalkDazed = "....... .k...k. ..k.k.. ...k... ..k.k.. .k...k."
)

func (h hermit) draw() *canvas {
	c := newCanvas(112, 72)
	body := pt{54, 53 - math.Round(math.Abs(wave(h.t))*1.4)}.add(h.body)
	h.legs(c, body, 0.5, 4, red.dim())
	h.claw(c, body.plus(-20, 0), body.plus(-35+h.thrust, -5-h.claws+wave(h.t)), 8, -1)
	c.part(func(c *canvas) {
		c.ball(body, 27, 12, red)
		c.within(func(c *canvas) {
			c.ball(body.plus(6, 10), 19, 7, sand)
			for x := -6.0; x < 22; x += 6 {
				c.line(1, sand[1], body.plus(x, 5), body.plus(x-1, 12))
			}
		})
		c.stamp(round(body.x)+5, round(body.y)-1, basic, "kkkkkkkkkkkkk kookokkokookk .kokkkkkkokk. ..kkkkkkkkk..")
	})
	h.legs(c, body, 0, 0, red)
	h.dome(c, body.plus(-3, -4))
	for i, x := range []float64{6, 18} {
		eye := body.plus(x+h.thrust/4, -12+0.8*wave(h.t+float64(i)/3))
		c.part(func(c *canvas) {
			c.line(3, red[2], body.plus(x, -4), eye)
			c.ball(eye, 4.6, 4.6, cream)
			c.stamp(round(eye.x)-3, round(eye.y)-3, basic, h.eyes)
		})
	}
	h.claw(c, body.plus(23, 2), body.plus(35+h.thrust, -3-h.claws-wave(h.t)), 11, 1)
	return c
}

func (h hermit) legs(c *canvas, body pt, phase, inset float64, r ramp) {
	for i, x := range []float64{-22, 21, -13} {
		t, out := h.t+phase+float64(i)/3, math.Copysign(1, x)
		hip := body.plus(x-out*inset*1.6, 5)
		toe := pt{hip.x + out*5 + h.reach*wave(t), 70 - h.tuck - max(0, h.reach*wave(t+0.25))}
		knee := pt{(hip.x+toe.x)/2 + out*5, (hip.y+toe.y)/2 - 3}
		c.part(func(c *canvas) {
			c.line(4.4, r[1], hip, knee)
			c.polygon(r[2], knee.plus(-3, 0), knee.plus(3, 0), toe.plus(1, 1), toe.plus(-1, 1))
			c.ball(knee, 3, 3, r)
		})
	}
}

// dome paints the armour, from the middle of its rim.
func (h hermit) dome(c *canvas, rim pt) {
	x, y := round(rim.x), round(rim.y)
	c.part(func(c *canvas) {
		c.paste(painted(c.w, y, func(c *canvas) { c.ball(rim, 28, 21, sandstone) }), 0, 0)
		c.within(func(c *canvas) {
			c.shade(x-28, y-21, 56, 16, func(px, py int) ink {
				if row := (y - py) / 5; (y-py)%5 == 0 || mod(px-x+row*5, 11) == 0 {
					return sandstone[1].mix(sandstone[0], 0.4)
				}
				return 0
			})
			foliage(c, rim.plus(-12, -20), 14, 5, fern)
		})
		c.stamp(x-22, y-22, shades(pink), "3...3. 2.3.2. .222.3 ..2.2. ..21.. ..1...")
	})
	c.part(func(c *canvas) {
		c.slab(x-29, y-5, 58, 6, teal)
		for px := x - 27; px < x+26; px += 6 {
			c.stamp(px, y-4, basic, "yyyy. y..y. y.hhh")
		}
	})
	for _, dx := range []int{-25, -17, -11} {
		c.stamp(x+dx, y+1, shades(fern), "22 21 .1 .2 1.")
	}
}

// claw paints a pincer that points to one side, and further up the higher it is held.
func (h hermit) claw(c *canvas, shoulder, palm pt, size, side float64) {
	aim := -0.09 - h.claws/150 + h.thrust/110
	at := func(turns, distance float64) pt {
		p := pt{}.toward(aim+turns, distance*size)
		return palm.plus(side*p.x, p.y)
	}
	c.part(func(c *canvas) { c.line(6, red[1], shoulder, at(0.5, 0.5)) })
	c.part(func(c *canvas) {
		for _, way := range []float64{1, -1} {
			turn := func(by float64) float64 { return way * (by + h.gape) }
			c.polygon(red[1+round(0.5-way/2)], palm, at(way*0.22, 0.8), at(turn(0.1), 1.2), at(turn(0.05), 1.55), at(turn(0), 1.75),
				at(turn(0.01), 1))
			c.within(func(c *canvas) { c.oval(at(turn(0), 1.75), size*0.4, size*0.4, cream[2]) })
		}
		c.ball(palm, size*0.85, size*0.8, red)
		c.stamp(round(palm.x)-3, round(palm.y)+1, basic, ".w.... wkf..w .f...f")
	})
}

// bossClips are the animations that every boss ends with, made of its beaten pose.
func bossClips(beaten func(sway float64) *canvas, head pt) []clip {
	return []clip{
		loop("stunned", 6, 90, func(t float64) *canvas { return beaten(1.4*wave(t)).stunned(head, 16, t) }),
		loop("hurt", 4, 70, func(t float64) *canvas { return beaten(2.5*wave(t)).tinted(white, 0.4) }),
		flattened(beaten(0)),
	}
}

func crab() []clip {
	beaten := func(sway float64) *canvas {
		return hermit{body: pt{sway, 5}, claws: -5, gape: 0.05, eyes: stalkDazed}.draw()
	}
	return append([]clip{
		loop("idle", 6, 150, func(t float64) *canvas { return hermit{t: t, gape: 0.03 + 0.02*wave(t), eyes: stalkGlare}.draw() }),
		loop("run", 6, 75, func(t float64) *canvas {
			return hermit{t: t, reach: 3.5, claws: 3, gape: 0.03, eyes: stalkGlare}.draw()
		}),
		loop("warn", 4, 60, func(t float64) *canvas {
			return hermit{body: pt{wave(t), 2}, claws: 19, gape: 0.05 + 0.05*wave(t), eyes: stalkRage}.draw().warning(0.3, 64, 14)
		}),
		loop("charge", 6, 40, func(t float64) *canvas {
			return hermit{t: t, reach: 5, body: pt{-3, 2}, thrust: 5, gape: 0.04 + 0.04*wave(t), eyes: stalkRage}.draw()
		}),
		still("jump", hermit{body: pt{0, -4}, claws: 17, gape: 0.08, eyes: stalkRage}.draw()),
		still("fall", hermit{claws: 9, tuck: 4, gape: 0.01, eyes: stalkRage}.draw()),
	}, bossClips(beaten, pt{58, 25})...)
}
