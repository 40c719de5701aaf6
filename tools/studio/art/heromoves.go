package main

import "math"

// low draws the hero under a tile tall, with the coat lying behind the head. Hands and feet are measured from the ground.
func (h hero) low(p pose) *canvas {
	ground := pt{heroW / 2, heroH - 1}
	back := ground.add(p.body).plus(-5, -5)
	c := newCanvas(heroW, heroH)
	c.part(func(c *canvas) { h.tail(h, c, back.plus(1, -4), p) })
	c.part(func(c *canvas) { h.leg(c, back, ground.add(p.farFoot), h.fur.dim()) })
	c.part(func(c *canvas) { c.oval(ground.add(p.farHand), 1.7, 1.7, h.fur.dim()[2]) })
	c.part(func(c *canvas) { c.ball(back, 5.5, 4, h.coat) })
	c.part(func(c *canvas) { h.leg(c, back.plus(-2, 1), ground.add(p.nearFoot), h.fur) })
	c.part(func(c *canvas) {
		x, y := round(ground.x+p.head.x)-7, round(ground.y+p.head.y)-15
		c.line(3, h.scarf[2], pt{float64(x) + 3, float64(y) + 9}, pt{float64(x) + 6, float64(y) + 13})
		h.head(h, c, x, y, p)
	})
	shoulder := back.plus(3, 2)
	h.nearArm(c, shoulder, pt{ground.x + p.nearHand.x - shoulder.x, ground.y + p.nearHand.y - shoulder.y})
	return c.mended()
}

func (h hero) crouch(t float64) *canvas {
	return h.low(pose{head: pt{0, math.Round(0.5 + 0.5*wave(t))}, nearHand: pt{2, -1.7}, farHand: pt{8, -1.7}, nearFoot: pt{-8, 0},
		farFoot: pt{-4, 0}, eyes: eyesOpen, scarf: 0.45, flutter: 1.2, t: t})
}

func (h hero) creep(t float64) *canvas {
	step := func(t float64) pt { return pt{2.5 * wave(t), -max(0, 1.5*wave(t+0.25))} }
	return h.low(pose{head: pt{0, math.Round(0.5 + 0.5*wave(2*t))}, nearHand: step(t+0.5).plus(2, -1.7), farHand: step(t).plus(7, -1.7),
		nearFoot: step(t).plus(-8, 0), farFoot: step(t+0.5).plus(-6, 0), eyes: eyesOpen, scarf: 0.47, flutter: 1.6, t: t})
}

// slide is on the belly, head first.
func (h hero) slide(t float64) *canvas {
	return h.low(pose{body: pt{-1, 1}, head: pt{0, 1}, nearHand: pt{5, -1.7}, farHand: pt{11, -1.7}, nearFoot: pt{-14, 0},
		farFoot: pt{-13, -3 + wave(t)}, eyes: eyesFierce, scarf: 0.53, flutter: 1.5, t: t})
}

// hang has its hands where LedgeGrab holds a ledge by default.
func (h hero) hang(t float64) *canvas {
	sway := math.Round(wave(t))
	return h.draw(pose{body: pt{3, -1}, head: pt{-4, 0}, nearHand: pt{sway - 2, 3}, farHand: pt{7.5, -11}, nearFoot: pt{2 + sway, 0},
		farFoot: pt{7, -2}, eyes: eyesOpen, scarf: 0.35, flutter: 1.3, t: t})
}

// mantle pulls, pushes down on the ledge, and brings a knee over it.
func (h hero) mantle(t float64) *canvas {
	hands := min(-2+14*t, 5)
	return h.draw(pose{body: pt{2, -1 + 2*t}, head: pt{-2 + 7*t, t}, nearHand: pt{9 - 5*t, hands}, farHand: pt{7 - 2*t, hands},
		nearFoot: pt{1 - 5*t, 0}, farFoot: pt{7, -4 + 2*t}, eyes: eyesFierce, scarf: 0.36, flutter: 1.8, t: t})
}

// onWall reaches up a wall with each hand in turn, by as much as stride says.
func (h hero) onWall(stride float64, eyes string, t float64) *canvas {
	reach := stride * wave(t)
	return h.draw(pose{body: pt{2, -1}, head: pt{-3, 0}, nearHand: pt{8.5, -2 - reach}, farHand: pt{5.5, -5 + reach},
		nearFoot: pt{6, -2 + 0.6*reach}, farFoot: pt{7, -3 - 0.6*reach}, eyes: eyes, scarf: 0.35, flutter: 1.4, t: t})
}

func (h hero) wallClimb(t float64) *canvas { return h.onWall(3.4, eyesFierce, t) }

func (h hero) wallHold(t float64) *canvas { return h.onWall(0, eyesOpen, t) }

// tired scrabbles, and sheds a drop of sweat.
func (h hero) tired(t float64) *canvas {
	c := h.onWall(2, eyesHurt, t).tinted(red[2], 0.25*(1+wave(t))/2)
	c.part(func(c *canvas) { c.oval(pt{12 - 6*t, 6 + 8*t*t}, 1.1, 1.4, blue[3]) })
	return c
}

// glide hangs under a canopy of the scarf's cloth.
func (h hero) glide(t float64) *canvas {
	const mid, half = heroW / 2, 13.0
	c := newCanvas(heroW, heroH)
	c.part(func(c *canvas) {
		for x := -half; x <= half; x += 0.5 {
			out := x / half
			at := pt{mid + x, 3.2 + out*out*(6+wave(t+out/2))}
			c.oval(at.plus(0, 1), 1.4, 1.6, h.scarf[1])
			c.oval(at, 1.4, 1.6, h.scarf[2+mod(floor(x/5+0.5), 2)])
		}
	})
	for _, side := range []float64{-1, 1} {
		c.line(1, night, pt{mid + half*side, 11}, pt{mid + 10.5*side, 22})
	}
	c.paste(h.draw(pose{nearHand: pt{-8, -2}, farHand: pt{8.5, -1}, nearFoot: pt{-4 - wave(t), 0}, farFoot: pt{1 - wave(t+0.2), -1},
		eyes: eyesOpen, scarf: 0.44, flutter: 1, t: t}), 0, 0)
	return c
}

// skid faces the way that it still goes, and leans back on its heels.
func (h hero) skid(t float64) *canvas {
	return h.draw(pose{body: pt{-2, 1}, head: pt{-3, math.Round(0.6 * wave(t))}, nearHand: pt{-7, 0}, farHand: pt{7, -1}, nearFoot: pt{2, 0},
		farFoot: pt{8, 0}, eyes: eyesFierce, scarf: 0.6, flutter: 2, t: t})
}

// ride sits with its knees up, and its hands on the reins.
func (h hero) ride(t float64) *canvas {
	return h.draw(pose{body: pt{-1, 1}, head: pt{1, 2 * t}, nearHand: pt{6, 1}, farHand: pt{6, 1}, nearFoot: pt{3, 0},
		farFoot: pt{6, -2}, eyes: eyesOpen, scarf: 0.47, flutter: 1.6, t: t})
}
