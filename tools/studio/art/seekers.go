package main

import "math"

// gait is one pose of a seeker. Hands and feet are measured from the shoulder and the hip, the far one first.
type gait struct {
	t, lean, bob float64
	hands, feet  [2]pt
	hurt         bool
}

// seeker is a figure on two legs, who runs, jumps and climbs as the player does.
type seeker struct {
	// leg and back are the lengths from the ground to the hip, and from there to the shoulder.
	leg, back   float64
	limbs, shoe ramp
	// behind, trunk and head paint about the hip, the chest and the neck. holding, unless nil, paints at the near hand.
	behind, trunk, head, holding func(c *canvas, at pt, g gait)
}

func (s seeker) draw(g gait) *canvas {
	c := newCanvas(40, 40)
	hip := pt{19, 38.5 - s.leg + math.Round(g.bob)}
	shoulder, scale := hip.plus(math.Round(g.lean), -s.back), s.leg/8
	limb := func(from, way pt, bend float64, r, end ramp, width float64) {
		to := from.plus(way.x*scale, way.y*scale)
		to.y = min(to.y, 37.5)
		c.part(func(c *canvas) {
			c.line(2.6, r[1], from, pt{(from.x+to.x)/2 + bend, (from.y + to.y) / 2}, to)
			c.ball(to.plus(width-1.8, 0), width, 1.7, end)
		})
	}
	s.behind(c, hip, g)
	limb(shoulder.plus(2, 1), g.hands[0], -1, s.limbs.dim(), s.shoe.dim(), 1.8)
	limb(hip.plus(2, 0), g.feet[0], 1.5, s.limbs.dim(), s.shoe.dim(), 2.6)
	limb(hip.plus(-1, 0), g.feet[1], 1.5, s.limbs, s.shoe, 2.6)
	s.trunk(c, pt{(hip.x + shoulder.x) / 2, (hip.y + shoulder.y) / 2}, g)
	s.head(c, shoulder.plus(1, -1), g)
	if s.holding != nil {
		s.holding(c, shoulder.plus(-2+g.hands[1].x*scale, 1+g.hands[1].y*scale), g)
	}
	limb(shoulder.plus(-2, 1), g.hands[1], -1, s.limbs, s.shoe, 1.8)
	return c
}

func (s seeker) clips() []clip {
	stand := func(t float64) gait {
		return gait{t: t, bob: 0.4 + 0.6*wave(t), hands: [2]pt{{3, 5}, {0, 6}}, feet: [2]pt{{1, 9}, {-1, 9}}}
	}
	pose := func(name string, n, ms int, at func(t float64) gait) clip {
		return loop(name, n, ms, func(t float64) *canvas { return s.draw(at(t)) })
	}
	dazed := stand(0)
	dazed.hurt = true
	return []clip{
		pose("idle", 4, 180, stand),
		pose("run", 8, 60, func(t float64) gait {
			step := func(t float64) pt { return pt{6 * wave(t), 8 - 4*max(wave(t+0.25), 0)} }
			return gait{t: 2 * t, lean: 2, bob: -math.Abs(wave(t)), hands: [2]pt{{1 + 5*wave(t), 4}, {1 - 5*wave(t), 4}},
				feet: [2]pt{step(t + 0.5), step(t)}}
		}),
		pose("jump", 2, 110, func(t float64) gait {
			return gait{t: t, lean: 1, bob: -1, hands: [2]pt{{7, -3}, {-5, 4}}, feet: [2]pt{{4, 4}, {-4, 8}}}
		}),
		pose("fall", 2, 90, func(t float64) gait {
			return gait{t: t, lean: -1, bob: -1, hands: [2]pt{{7, -3 - 3*t}, {-7, -4 + 3*t}}, feet: [2]pt{{4, 7}, {-2, 6}}}
		}),
		pose("climb", 6, 80, func(t float64) gait {
			return gait{t: t, hands: [2]pt{{6, -3 + 3*wave(t)}, {9, 1 - 3*wave(t)}}, feet: [2]pt{{3, 5 - 2*wave(t)}, {4, 5 + 2*wave(t)}}}
		}),
		pose("wall_slide", 2, 90, func(t float64) gait {
			return gait{t: t, lean: -1, hands: [2]pt{{6, -4}, {9, 2 + 2*t}}, feet: [2]pt{{3, 4}, {5, 8}}}
		}),
		flattened(s.draw(dazed)),
	}
}

func (g gait) eye(usual string) string {
	if g.hurt {
		return dazed
	}
	return usual
}

// hunter is a wolf in a red scarf.
func hunter() []clip {
	fur := ramp{steel[0], violet[0].mix(steel[1], 0.6), violet[1].mix(steel[2], 0.5), steel[3]}
	return seeker{
		leg: 8, back: 8, limbs: ramp{fur[0], fur[2], fur[2], fur[3]}, shoe: cream,
		behind: func(c *canvas, hip pt, g gait) {
			c.part(func(c *canvas) {
				tip := hip.plus(-11, -4+1.5*wave(g.t))
				c.line(4, fur[1], hip.plus(-3, -1), hip.plus(-7, -1), tip)
				c.oval(tip, 2, 2, cream[2])
			})
			c.part(func(c *canvas) { c.line(2.4, red[1], hip.plus(g.lean-2, -9), hip.plus(g.lean-9, -10-1.5*wave(g.t))) })
		},
		trunk: func(c *canvas, at pt, _ gait) {
			c.part(func(c *canvas) {
				c.ball(at, 5, 6, fur)
				c.within(func(c *canvas) { c.oval(at.plus(3, 1), 2.5, 4, cream[1]) })
			})
		},
		head: func(c *canvas, neck pt, g gait) {
			at := neck.plus(0, -4)
			c.part(func(c *canvas) { c.line(3, red[2], neck.plus(-4, 1), neck.plus(3, 1)) })
			c.part(func(c *canvas) {
				c.polygon(fur[1], at.plus(0, -3), at.plus(3, -10), at.plus(5, -2))
				c.polygon(fur[2], at.plus(-6, -1), at.plus(-4, -10), at.plus(0, -3))
				c.ball(at, 5.6, 4.8, fur)
				c.line(1, pink[2], at.plus(-4, -6), at.plus(-3.5, -4))
				c.stamp(round(at.x)+2, round(at.y)-1, basic, "..wwwwkk wwwwwwkk wkkkkkk. fkokof.. .fff....")
				c.stamp(round(at.x)-2, round(at.y)-4, basic, g.eye(seesRed))
			})
		},
	}.clips()
}

// companion is a fox cub in the hero's colours.
func companion() []clip {
	return seeker{
		leg: 5, back: 5, limbs: ramp{orange[0], orange[2], orange[2], orange[3]}, shoe: wood.dim(),
		behind: func(c *canvas, hip pt, g gait) {
			c.part(func(c *canvas) {
				mid := hip.plus(-8, -4+wave(g.t))
				c.line(3, orange[1], hip, mid)
				c.ball(mid, 3.6, 4.2, orange)
				c.ball(mid.plus(-1.5, -3.5), 2.4, 2.4, cream)
			})
		},
		trunk: func(c *canvas, at pt, _ gait) { c.part(func(c *canvas) { c.ball(at, 4.4, 4.4, teal) }) },
		head: func(c *canvas, neck pt, g gait) {
			at := neck.plus(0, -4)
			c.part(func(c *canvas) {
				c.polygon(orange[1], at.plus(1, -3), at.plus(4.5, -10), at.plus(6, -1))
				c.polygon(orange[2], at.plus(-6, 0), at.plus(-5, -10), at.plus(0, -3))
				c.ball(at, 6.2, 5, orange)
				c.line(1, cream[2], at.plus(-4.5, -6), at.plus(-4, -4))
				c.oval(at.plus(3, 2.6), 4.6, 2.2, cream[2])
				c.stamp(round(at.x)+2, round(at.y)+1, basic, "....kk k..... .kk...")
				c.stamp(round(at.x)-1, round(at.y)-3, basic, g.eye("...... ok..ok kk..kk kk..k."))
			})
		},
	}.clips()
}

// guard is a sentry in a closed helmet, with a spear.
func guard() []clip {
	return seeker{
		leg: 7, back: 8, limbs: ramp{steel[0], steel[2], steel[2], steel[3]}, shoe: wood,
		behind: func(c *canvas, hip pt, g gait) {
			c.part(func(c *canvas) {
				c.polygon(red[1], hip.plus(g.lean-2, -9), hip.plus(-8-g.lean-wave(g.t), 3), hip.plus(0, 2))
			})
		},
		trunk: func(c *canvas, at pt, _ gait) {
			c.part(func(c *canvas) {
				c.ball(at, 6, 6, blue)
				c.within(func(c *canvas) {
					c.rect(0, round(at.y)+2, c.w, 2, wood[1])
					c.rect(round(at.x)+2, round(at.y)+2, 2, 2, gold[2])
				})
			})
		},
		head: func(c *canvas, neck pt, g gait) {
			at := neck.plus(0, -4)
			c.part(func(c *canvas) { c.line(3, red[2], at.plus(0, -7), at.plus(-4, -8), at.plus(-7, -5+wave(g.t))) })
			c.part(func(c *canvas) {
				c.ball(at, 6, 5.8, steel)
				c.rect(round(at.x)-1, round(at.y)-1, 7, 3, night)
				c.rect(round(at.x)-6, round(at.y)-3, 13, 1, gold[2])
				if !g.hurt {
					c.stamp(round(at.x)+1, round(at.y)-1, basic, "YY.YY yy.yy")
				}
			})
		},
		holding: func(c *canvas, hand pt, g gait) {
			way := pt{1, 0}.toward(-0.02, 1)
			if g.lean <= 0 { // at rest it is shouldered
				way = pt{-0.45, -1.9}
			}
			tip := hand.plus(6*way.x, 6*way.y)
			c.part(func(c *canvas) {
				c.line(1, wood[3], hand.plus(-2.5*way.x, -2.5*way.y), tip)
				c.shard(tip, math.Atan2(way.y, way.x)/(2*math.Pi), 5, 3.6, 0.3, steel)
			})
		},
	}.clips()
}

// guardMark is what shows over a guard: nothing, alarm, doubt, or that it gives up.
func guardMark() []clip {
	mark := func(name string, ms int, r ramp, drawing string) clip {
		return loop(name, 4, ms, frames(14, 14, func(c *canvas, t float64) {
			c.sticker(7-len(firstRow(drawing))/2, 12-rows(drawing)+round(wave(t)), shades(r), drawing)
		}))
	}
	return []clip{
		still("idle", newCanvas(14, 14)),
		mark("alarm", 60, red, "333 322 222 222 .2. .2. ... 322 221"),
		mark("doubt", 140, gold, ".3332. 32..22 ....22 ...22. ..22.. ..21.. ...... ..32.. ..21.."),
		mark("shrug", 220, cream, "33..33..33 22..22..22"),
	}
}
