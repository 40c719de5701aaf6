package main

import "math"

var copper = ramp{0x5a2a2a, 0xa04c34, 0xd8804c, 0xf8c088}

// boiler is one pose of the furnace.
type boiler struct {
	t, reach    float64
	body        pt
	near, far   pt      // how far each fist is from where it hangs
	hatch       float64 // how far open, from 0 to 1
	eyes        ink     // their glow, or 0 when they are out
	holds, roar bool    // a lump of slag; flames from the chimney
}

func (b boiler) draw() *canvas {
	c := newCanvas(100, 96)
	body := pt{50, 59 - math.Round(math.Abs(wave(b.t))*(1+b.reach/3))}.add(b.body)
	x, y, swing := round(body.x), round(body.y), b.reach*wave(b.t)
	b.arm(c, body.plus(21, -8), body.plus(32+swing/2, 13).add(b.far), steel.dim())
	b.leg(c, body.plus(11, 18), pt{62, 91}, b.t+0.5, steel.dim())
	b.chimney(c, body.plus(-12, -34))
	c.part(func(c *canvas) {
		vessel(c, body.x, y-27, y+24, 17, func(down float64) float64 {
			return 25 * math.Sqrt(min(down*3.6+0.08, 1, (1-down)*6+0.45))
		}, steel)
		c.within(func(c *canvas) {
			vessel(c, body.x, y-27, y-18, 30, func(float64) float64 { return 23 }, copper)
			vessel(c, body.x, y+18, y+24, 30, func(float64) float64 { return 25 }, copper)
		})
	})
	b.leg(c, body.plus(-11, 21), pt{38, 91}, b.t, steel)
	c.rect(x-9, y-16, 30, 9, night)
	if b.eyes == 0 {
		c.stamp(x-4, y-14, basic, "f...f.........f...f .f.f...........f.f. ..f.............f.. .f.f...........f.f. f...f.........f...f")
	} else {
		c.stamp(x-7, y-15, legend{'e': b.eyes, 'o': white}, `
			eee....................eee eeeeee..............eeeeee eeeooeeee........eeeeooeee .eeoooeeee......eeeeoooee.
			.eeeooeeee......eeeeooeee. ..eeeeeee........eeeeeee..`)
	}
	b.firebox(c, body.plus(6, 7))
	fist := body.plus(-30-swing, 14).add(b.near)
	b.arm(c, body.plus(-22, -7), fist, steel)
	if b.holds {
		c.paste(slag()[0].frames[0], round(fist.x)-8, round(fist.y)-18)
	}
	return c
}

func (b boiler) chimney(c *canvas, top pt) {
	if b.roar {
		tongue(c, top.plus(0, -3), 5.5, 16, b.t)
	} else {
		for i := range 3 {
			age := (float64(i) + b.t) / 3
			c.oval(top.plus(-9*age*age, -3-13*age), 3+3*age, 2.5+2*age, cream[1].faint(1-0.7*age))
		}
	}
	c.part(func(c *canvas) {
		vessel(c, top.x, round(top.y), round(top.y)+14, 30, func(down float64) float64 { return max(7.5-down*9, 4.5) }, steel.dim())
		c.slab(round(top.x)-7, round(top.y), 15, 2, gold)
	})
}

func (b boiler) firebox(c *canvas, at pt) {
	c.part(func(c *canvas) {
		c.ball(at, 14, 12, copper)
		c.oval(at, 11.5, 9.5, night)
		c.ellipse(at, 10.5, 8.5, func(u, v float64) ink {
			if b.hatch == 0 && fraction(u*2.1+0.7) < 0.4 {
				return night
			}
			return heat(0.3 + 0.35*v + 0.14*wave(u*1.5+b.t) + b.hatch*0.6*(1-math.Hypot(u, v)))
		})
	})
	if b.hatch > 0 {
		c.part(func(c *canvas) {
			door := at.plus(13+5*b.hatch, 0)
			c.ball(door, 2+4*b.hatch, 11, copper)
			c.line(1, copper[0], door.plus(-1, -6), door.plus(-1, 6))
			c.line(1, copper[0], door.plus(2, -6), door.plus(2, 6))
		})
	}
}

func (b boiler) leg(c *canvas, hip, foot pt, t float64, r ramp) {
	foot = foot.plus(b.reach*wave(t), -max(0, b.reach*wave(t+0.25)))
	c.part(func(c *canvas) {
		c.line(8, r[1], hip, foot.plus(0, -3))
		c.line(2, r[3], hip.plus(-2, 0), foot.plus(-2, -3))
	})
	c.part(func(c *canvas) {
		c.ball(foot.plus(1, 1), 9, 4, r)
		c.slab(round(foot.x)-8, round(foot.y)+2, 19, 2, copper)
	})
}

func (b boiler) arm(c *canvas, shoulder, fist pt, r ramp) {
	c.part(func(c *canvas) { pipe(c, 6, r, shoulder, fist) })
	c.part(func(c *canvas) {
		c.ball(shoulder, 7, 7, copper)
		c.oval(shoulder, 3.6, 3.6, cream[2])
		c.line(1, red[1], shoulder, shoulder.toward(0.8+0.1*wave(b.t), 3))
	})
	c.part(func(c *canvas) {
		c.ball(fist, 7.5, 7, r)
		c.stamp(round(fist.x)-3, round(fist.y)+1, shades(r), "0..0..0 0..0..0 0..0..0 0..0..0")
	})
}

func furnace() []clip {
	calm, angry := gold[2], red[2]
	beaten := func(sway float64) *canvas { return boiler{body: pt{sway, 6}, near: pt{0, 6}, far: pt{0, 6}}.draw() }
	throw := clip{name: "throw", ms: 80, once: true}
	for i, fist := range []pt{{-4, -14}, {-6, -34}, {2, -44}, {46, -36}, {62, -14}, {52, 0}} {
		throw.frames = append(throw.frames, boiler{body: pt{float64(i/3*4 - 2), 0}, near: fist, holds: i < 3, eyes: angry}.draw())
	}
	return append([]clip{
		loop("idle", 6, 150, func(t float64) *canvas { return boiler{t: t, eyes: calm}.draw() }),
		loop("run", 8, 90, func(t float64) *canvas { return boiler{t: t, reach: 4, eyes: calm}.draw() }),
		loop("warn", 4, 60, func(t float64) *canvas {
			raging := boiler{t: t, body: pt{wave(t), 3}, near: pt{-4, -36}, far: pt{2, -36}, eyes: angry, roar: true}
			return raging.draw().warning(0.3, 62, 20)
		}),
		loop("charge", 6, 45, func(t float64) *canvas {
			return boiler{t: t, reach: 6, body: pt{3, 2}, near: pt{-3, -8}, far: pt{2, -14}, eyes: angry, roar: true}.draw()
		}),
		still("jump", boiler{body: pt{0, -3}, near: pt{-3, -34}, far: pt{3, -34}, eyes: angry, roar: true}.draw()),
		still("fall", boiler{t: 0.5, reach: 4, near: pt{-7, -18}, far: pt{6, -18}, eyes: angry}.draw()),
		loop("open", 6, 80, func(t float64) *canvas {
			return boiler{t: t, body: pt{0, 4}, near: pt{-3, 3}, far: pt{3, 6}, hatch: 1, eyes: steel[2]}.draw()
		}),
		throw,
	}, bossClips(beaten, pt{56, 30})...)
}

// bombHatch is a steel chute with a bomb on its plate, and a shutter that lifts to let one out.
func bombHatch() []clip {
	draw := func(lifted float64, lamp ink) *canvas {
		return outlined(36, 50, night, func(c *canvas) {
			c.slab(2, 3, 32, 46, steel.dim())
			c.stripes(2, 20, 32, 29, 60)
			c.rect(6, 24, 24, 25, night)
			for y := 24 - round(22*lifted); y < 47-round(22*lifted); y += 4 {
				if y >= 24 {
					c.slab(7, y+1, 22, 4, steel.dim())
				}
			}
			c.part(func(c *canvas) { c.oval(pt{18, 11}, 9, 8, cream[2]) })
			c.oval(pt{17, 13}, 4.6, 4.6, night)
			c.set(15, 11, white)
			c.line(1.4, night, pt{19, 10}, pt{21, 7})
			c.twinkle(22, 6, 2, red)
			for _, x := range []float64{5.5, 30.5} {
				c.oval(pt{x, 11}, 1.8, 1.8, lamp)
			}
		})
	}
	return []clip{
		still("idle", draw(0, red[0])),
		once("open", 6, 60, func(t float64) *canvas { return draw(min(1.3*t, 1), gold[3]) }),
	}
}
