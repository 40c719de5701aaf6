package main

import "math"

// hero is a figure on two legs. All share their poses, and differ in their colours and their build.
type hero struct {
	coat, scarf, fur, boots ramp
	build
}

// build draws the parts that make a figure's outline its own.
type build struct {
	// head fills about 18 by 13 pixels from a corner, and tail trails from behind the neck.
	head func(h hero, c *canvas, x, y int, p pose)
	tail func(h hero, c *canvas, knot pt, p pose)
	// gear, unless nil, takes the place of the near arm.
	gear func(c *canvas, shoulder pt)
}

// goat is a young mountain goat in a coat and a long scarf.
func goat(coat, scarf ramp) hero {
	return hero{coat, scarf, cream, wood, build{tail: hero.scarfEnd, head: func(_ hero, c *canvas, x, y int, p pose) {
		c.stamp(x, y, basic, goatHead)
		c.stamp(x+9, y+6, basic, p.eyes)
	}}}
}

const goatHead = `
	...hyyYY..........
	.hhyyyyyY.........
	Hhh..Hhyyy.ww.....
	Hh....Hhhywwww....
	H....fwHhwwwwww...
	....fwwwwwwwwwww..
	.fffFwwwwwwwwwww..
	fpppFfwwwwwwwwwww.
	.fffFfwwwwwwwwwwwF
	....FfwwppwwwwwwwF
	....FffwwwwwwFwwww
	.....Fffwwwwwwkkw.
	......FFffffffff..`

// Eyes are stamped on the head.
const (
	eyesOpen   = "ko...k kk...k kk...k"
	eyesShut   = "...... ...... kk...k"
	eyesFierce = "k..... kk...k kk...k"
	eyesHurt   = "k....k .k..k. k....k"
)

// pose places the hero's parts. Hands are measured from the shoulder, and feet from the ground under the hips.
type pose struct {
	body, head        pt
	nearHand, farHand pt
	nearFoot, farFoot pt
	eyes              string
	scarf, flutter, t float64 // the way the scarf trails, in turns; how much it ripples; and the ripple's phase
}

const (
	heroW, heroH = 44, 36
	trailBehind  = 0.5
)

func (h hero) draw(p pose) *canvas {
	ground := pt{heroW / 2, heroH - 1}
	hips := ground.add(p.body).plus(0, -6)
	neck := hips.plus(p.head.x/2, -8)
	c := newCanvas(heroW, heroH)
	c.part(func(c *canvas) { h.tail(h, c, neck.plus(-3, 1), p) })
	c.part(func(c *canvas) { arm(c, neck.plus(2, 3), p.farHand, h.coat.dim(), h.fur.dim()) })
	c.part(func(c *canvas) { h.leg(c, hips.plus(2, 0), ground.add(p.farFoot), h.fur.dim()) })
	c.part(func(c *canvas) {
		h.leg(c, hips.plus(-2, 0), ground.add(p.nearFoot), h.fur)
		c.stamp(round(hips.x)-5, round(hips.y)-8, shades(h.coat), `
			..122222.. .12222322. .12222322. .122222y2. 1122222222 11222222y2 0112222221 .00111111.`)
	})
	c.part(func(c *canvas) {
		x, y := round(hips.x+p.head.x)-10, round(neck.y+p.head.y)-12
		h.head(h, c, x, y, p)
		c.stamp(round(neck.x)-5, y+12, shades(h.scarf), "232......1. 12233322221 .111222111.")
	})
	h.nearArm(c, neck.plus(-2, 4), p.nearHand)
	return c.mended()
}

func (h hero) scarfEnd(c *canvas, knot pt, p pose) {
	const length = 11
	for i := 0.0; i <= length; i += 0.5 {
		at := knot.toward(p.scarf, i).toward(p.scarf+0.25, wave(i/12-p.t)*p.flutter*i/length)
		shade := 2
		if i > length-3.5 && i < length-1 {
			shade = 3
		}
		c.oval(at.plus(0, 0.7), 1.3, 1.3, h.scarf[1])
		c.oval(at, 1.2, 1.2, h.scarf[shade])
	}
}

func (h hero) nearArm(c *canvas, shoulder, reach pt) {
	if h.gear != nil {
		c.part(func(c *canvas) { h.gear(c, shoulder) })
		return
	}
	c.edged(h.coat[0], func(c *canvas) { arm(c, shoulder, reach, h.coat, h.fur) })
}

func arm(c *canvas, shoulder, reach pt, sleeve, fur ramp) {
	c.line(2.6, sleeve[2], shoulder, shoulder.add(reach))
	c.oval(shoulder.add(reach), 1.7, 1.7, fur[2])
}

func (h hero) leg(c *canvas, hip, foot pt, fur ramp) {
	ankle := foot.plus(0, -2.5)
	bend := max(0, 4-math.Hypot(ankle.x-hip.x, ankle.y-hip.y)) * 0.8
	c.line(3, fur[1], hip, pt{(hip.x+ankle.x)/2 + bend, (hip.y + ankle.y) / 2}, ankle)
	c.stamp(round(foot.x)-2, round(foot.y)-2, shades(h.boots), "122. 1122")
}

func (h hero) clips() []clip {
	return []clip{
		loop("idle", 16, 130, h.idle),
		loop("run", 8, 55, h.run),
		loop("jump", 3, 70, func(t float64) *canvas {
			return h.draw(pose{body: pt{0, -2}, head: pt{1, 0}, nearHand: pt{-4, 3}, farHand: pt{7, -3}, nearFoot: pt{-4, 0},
				farFoot: pt{4, -4}, eyes: eyesOpen, scarf: 0.36, flutter: 1.2, t: t})
		}),
		tucked(loop("crouch", 4, 200, h.crouch)),
		tucked(loop("creep", 6, 80, h.creep)),
		tucked(loop("slide", 3, 50, h.slide)),
		once("air_jump", 9, 40, h.somersault),
		loop("fall", 4, 60, func(t float64) *canvas {
			return h.draw(pose{body: pt{0, -1}, nearHand: pt{-6, -1 + wave(t)}, farHand: pt{7, -wave(t)}, nearFoot: pt{-4, -2},
				farFoot: pt{4, 0}, eyes: eyesOpen, scarf: 0.59, flutter: 2, t: t})
		}),
		tucked(loop("glide", 6, 80, h.glide)),
		tucked(loop("skid", 3, 50, h.skid)),
		loop("wall_slide", 3, 80, func(t float64) *canvas {
			return h.draw(pose{body: pt{2, -1}, head: pt{-2, 0}, nearHand: pt{8, 0}, farHand: pt{5, -5}, nearFoot: pt{6, 0},
				farFoot: pt{7, -4}, eyes: eyesFierce, scarf: 0.58, flutter: 1.5, t: t})
		}),
		tucked(loop("wall_climb", 6, 65, h.wallClimb)),
		tucked(loop("wall_hold", 3, 160, h.wallHold)),
		tucked(loop("tired", 4, 70, h.tired)),
		loop("climb", 6, 80, h.climb),
		tucked(loop("hang", 4, 180, h.hang)),
		tucked(once("mantle", 5, 50, h.mantle)),
		loop("dash", 3, 50, func(t float64) *canvas {
			return h.draw(pose{body: pt{1, 1}, head: pt{4, 1}, nearHand: pt{-6, 0}, farHand: pt{7, 1}, nearFoot: pt{-9, -3},
				farFoot: pt{-4, 0}, eyes: eyesFierce, scarf: trailBehind + 0.02, flutter: 1, t: t})
		}),
		loop("slam", 3, 40, func(t float64) *canvas {
			return h.draw(pose{body: pt{0, 1}, head: pt{1, 1}, nearHand: pt{-7, -3}, farHand: pt{8, -2}, nearFoot: pt{-1, 0},
				farFoot: pt{2, 0}, eyes: eyesFierce, scarf: 0.63, flutter: 1, t: t})
		}),
		once("hit", 6, 60, h.hit),
		tucked(loop("swim", 8, 90, h.swim)),
		tucked(loop("ride", 2, 160, h.ride)),
	}
}

func (h hero) idle(t float64) *canvas {
	p := pose{nearHand: pt{-1, 3}, farHand: pt{3, 3}, nearFoot: pt{-2, 0}, farFoot: pt{3, 0}, eyes: eyesOpen, scarf: 0.4,
		flutter: 1.3, t: 2 * t}
	if wave(2*t-0.05) < 0 {
		p.body.y = 1
	}
	if t == 0.75 {
		p.eyes = eyesShut
	}
	return h.draw(p)
}

func (h hero) run(t float64) *canvas {
	stride := func(t float64) pt { return pt{6 * wave(t), -max(0, 3.5*wave(t+0.3))} }
	return h.draw(pose{
		body: pt{0, -math.Round(1.4 * math.Abs(wave(t)))}, head: pt{2, 0},
		nearHand: pt{-4.5 * wave(t), 2.5 - math.Abs(wave(t))}, farHand: pt{1 + 5*wave(t), 2},
		nearFoot: stride(t), farFoot: stride(t+0.5).plus(1, 0),
		eyes: eyesOpen, scarf: trailBehind, flutter: 2, t: t,
	})
}

// swim is a paddle, with the head up and the legs kicking behind.
func (h hero) swim(t float64) *canvas {
	kick := func(t float64) pt { return pt{-8.5 + wave(t+0.25), -3.5 + 2.5*wave(t)} }
	return h.draw(pose{
		body: pt{-1, -2 + math.Round(0.7*wave(t))}, head: pt{4, 1},
		nearHand: pt{3, 2}.plus(4*wave(t+0.25), 2*wave(t)), farHand: pt{5, 2}.plus(-3*wave(t+0.25), -2*wave(t)),
		nearFoot: kick(2 * t), farFoot: kick(2*t+0.5).plus(2, 1),
		eyes: eyesOpen, scarf: trailBehind + 0.04, flutter: 2.2, t: t,
	})
}

func (h hero) somersault(t float64) *canvas {
	tucked := h.draw(pose{body: pt{-1, -4}, head: pt{2, 3}, nearHand: pt{4, 3}, farHand: pt{4, 3}, nearFoot: pt{1, -6},
		farFoot: pt{4, -7}, eyes: eyesShut, scarf: 0.42, flutter: 2})
	return tucked.turned(pt{heroW / 2, 19}, t*9/8)
}

// climb shows the hero from behind.
func (h hero) climb(t float64) *canvas {
	const mid = heroW / 2
	c := newCanvas(heroW, heroH)
	for _, side := range []float64{-1, 1} {
		lift := 2.5 * side * wave(t+0.08)
		c.part(func(c *canvas) {
			h.leg(c, pt{mid + 2.5*side, 27}, pt{mid + 3*side, 32.5 + lift}, h.fur)
			arm(c, pt{mid + 4*side, 22}, pt{4.5 * side, -3 - lift}, h.coat, h.fur)
		})
	}
	c.part(func(c *canvas) {
		c.ball(pt{mid, 24}, 5.5, 5, h.coat)
		c.oval(pt{mid, 28}, 2, 1.6, cream[2])
	})
	c.part(func(c *canvas) {
		c.stamp(mid-9, 7, shades(h.scarf), `
			...yY........Yy... ..hyY........Yyh.. ..hyy..wwww..yyh.. ...hywwwwwwwwyh... ...HhwwwwwwwwhH...
			...fwwwwwwwwwwf... .fffwwwwwwwwwwfff. ffFfwwwwwwwwwwfFff ...ffwwwwwwwwff... ...FffwwwwwwffF...
			....FFffffffFF.... ....2233333322.... ....1122222211....`)
		c.line(2.4, h.scarf[2], pt{mid, 20}, pt{mid + 2*wave(t), 25})
	})
	return c
}

func (h hero) hit(t float64) *canvas {
	c := h.draw(pose{body: pt{-1, -2}, head: pt{-2, 0}, nearHand: pt{-6, -2}, farHand: pt{7, -2}, nearFoot: pt{-3, -1},
		farFoot: pt{6, -3}, eyes: eyesHurt, scarf: 0.55, flutter: 2, t: t})
	if t == 0 {
		return c.tinted(white, 0.9)
	}
	return c.turned(pt{heroW / 2, 20}, -t*0.12)
}
