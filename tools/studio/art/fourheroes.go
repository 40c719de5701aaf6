package main

import "slices"

// fourHeroes are the sheets of examples/heroes.
func fourHeroes() map[string][]clip {
	gecko := hero{orange, gold, green, green, build{head: geckoHead, tail: geckoTail}}
	robot := hero{blue, steel, steel, red, build{head: robotHead, tail: robotPack, gear: armCannon}}
	hare := hero{red, cream, sand, teal, build{head: hareHead, tail: hareTail}}
	bat := hero{violet, pink, violet, gold, build{head: batHead, tail: batWings}}
	return map[string][]clip{
		"climber": gecko.only("jump", "wall_climb", "wall_hold", "tired", "mantle"),
		"gunner":  robot.only("jump", "crouch", "slide"),
		"runner":  hare.only("jump", "skid", "hang", "mantle"),
		"flipper": bat.only("jump"),
		"berry":   berry(), "shot": shot(3), "charged_shot": shot(7), "charge_glow": chargeGlow(), "bulkhead": bulkhead(),
	}
}

// only returns the clips that every hero needs, and those that are named.
func (h hero) only(names ...string) (clips []clip) {
	for _, c := range h.clips() {
		if slices.Contains(names, c.name) || slices.Contains([]string{"idle", "run", "fall", "hit"}, c.name) {
			c.tucked = false
			clips = append(clips, c)
		}
	}
	return clips
}

func corner(x, y int) pt { return pt{float64(x), float64(y)} }

func geckoHead(h hero, c *canvas, x, y int, p pose) {
	at := corner(x, y)
	c.ball(at.plus(15, 4), 2.8, 3, h.fur.dim())
	c.ball(at.plus(12, 9), 8, 4, h.fur)
	c.within(func(c *canvas) { c.oval(at.plus(14, 12.5), 7, 2, h.fur[3]) })
	c.line(1, h.fur[0], at.plus(11.5, 9.5), at.plus(13.5, 10.5), at.plus(19.5, 10.5))
	c.ball(at.plus(9, 4), 3.6, 3.6, h.fur)
	c.oval(at.plus(9.5, 4), 2.4, 2.4, gold[3])
	c.rect(x+15, y+3, 2, 3, gold[3])
	c.stamp(x+9, y+3, basic, p.eyes)
}

// geckoTail tapers into a curl.
func geckoTail(h hero, c *canvas, knot pt, p pose) {
	at, way := knot.plus(0, 6), 0.44
	if knot.y > 24 { // it lies low
		at = knot.plus(-2, 4)
	}
	for i := 0.0; i < 24; i++ {
		width := 2.3 - i/16
		c.oval(at, width, width, h.fur[2-int(i)/2%2*min(int(i)/4, 1)])
		way += i*0.003 + 0.003*wave(p.t)
		at = at.toward(way, 1.15-i/50)
	}
}

func robotHead(h hero, c *canvas, x, y int, p pose) {
	c.line(1, steel[2], corner(x, y).plus(6.5, 2), corner(x, y).plus(4.5, -2))
	c.oval(corner(x, y).plus(4.5, -2), 1.6, 1.6, red[2])
	c.slab(x+4, y+1, 14, 11, h.coat)
	c.slab(x+2, y+4, 4, 6, steel)
	c.rect(x+8, y+4, 10, 5, night)
	c.stamp(x+10, y+5, legend{'k': teal[3], 'o': white}, p.eyes)
}

func robotPack(_ hero, c *canvas, knot pt, _ pose) {
	c.slab(round(knot.x)-7, round(knot.y)-2, 7, 9, steel)
	c.rect(round(knot.x)-6, round(knot.y), 2, 4, teal[3])
}

// armCannon points ahead in every pose, as the gunner can shoot in any.
func armCannon(c *canvas, shoulder pt) {
	x, y := round(shoulder.x), round(shoulder.y)
	c.slab(x, y-2, 13, 5, steel)
	c.slab(x+11, y-3, 4, 7, gold)
	c.ball(shoulder, 3, 3, red)
}

// hareHead has ears that stand at rest, and stream behind at speed.
func hareHead(h hero, c *canvas, x, y int, p pose) {
	at := corner(x, y)
	lean := 0.7 - 0.13*min(max(p.flutter-1.3, 0)/0.7, 1)
	for i, fur := range []ramp{h.fur.dim(), h.fur} {
		root := at.plus(11.5-3.5*float64(i), 4)
		way := lean + 0.04 - 0.05*float64(i) + 0.01*wave(p.t+float64(i)/4)
		c.line(3.6, fur[2], root.toward(way, 3), root.toward(way, 8.5))
		c.line(2, fur[2], root, root.toward(way, 10))
		c.line(1, pink[2+i], root.toward(way, 3), root.toward(way, 8))
	}
	c.ball(at.plus(11, 8), 6, 5, h.fur)
	c.oval(at.plus(15, 10), 3.4, 2.4, cream[2])
	c.rect(x+17, y+8, 2, 2, pink[2])
	c.stamp(x+9, y+5, basic, p.eyes)
}

func hareTail(_ hero, c *canvas, knot pt, p pose) {
	c.ball(knot.plus(-3.5, 5+0.6*wave(p.t)), 2.8, 2.8, cream)
}

func batHead(h hero, c *canvas, x, y int, p pose) {
	at := corner(x, y)
	for _, side := range []float64{-1, 1} {
		ear := at.plus(11+4*side, 4)
		c.polygon(h.fur[2], ear.plus(-3.5, 2), ear.plus(3*side, -9), ear.plus(3.5, 2))
		c.polygon(pink[3], ear.plus(-1.2, 0), ear.plus(2*side, -5.5), ear.plus(1.8, 0))
	}
	c.ball(at.plus(11, 8), 7, 5.2, h.fur)
	c.oval(at.plus(9.5, 7), 2.2, 2.4, white)
	c.oval(at.plus(14.5, 7), 1.8, 2.4, white)
	c.stamp(x+9, y+6, basic, p.eyes)
	c.stamp(x+10, y+10, basic, "kkkkk .o.o.")
}

// batWings are half folded, and spread in a fall.
func batWings(h hero, c *canvas, knot pt, p pose) {
	back, span, lift := knot.plus(3, 2), 13.0, 2+wave(p.t)
	if p.scarf > trailBehind {
		span, lift = 18, 7+3*wave(p.t)
	}
	for _, side := range []float64{-1, 1} {
		wrist := back.plus(0.65*span*side, -lift-2)
		tips := []pt{back.plus(span*side, 6-lift), back.plus(0.6*span*side, 7-lift/2), back.plus(3*side, 6)}
		c.polygon(pink[1], back, wrist, tips[0], back.plus(0.7*span*side, 3-lift/1.5), tips[1], back.plus(0.4*span*side, 4), tips[2])
		c.line(1, pink[0], wrist, tips[1])
		c.line(1.4, h.fur[2], back, wrist, tips[0])
	}
}

func berry() []clip {
	return []clip{loop("idle", 6, 140, outlinedFrames(18, 18, night, func(c *canvas, t float64) {
		at := pt{9, 9 + float64(round(wave(t)))}
		c.line(2, green[2], at.plus(0, -3), at.plus(3, -6))
		for _, lobe := range []pt{{-2.5, 0}, {2.5, 0}, {0, 3}} {
			c.ball(at.add(lobe), 3.2, 3.2, red)
		}
	}))}
}

// shot is a ball of light with a streak behind it.
func shot(radius float64) []clip {
	size := 2*int(radius) + 2
	return []clip{loop("idle", 4, 50, frames(2*size, size, func(c *canvas, t float64) {
		at := corner(size, size/2)
		c.polygon(teal[2], at.plus(0, -radius), at.plus(-radius*(2+0.3*wave(t)), 0), at.plus(0, radius))
		c.oval(at, radius, radius, teal[3])
		c.oval(at.plus(radius/6, 0), radius*(0.65+0.1*wave(t)), radius*0.65, white)
	}))}
}

// chargeGlow is unseen at rest. Sparks then gather, and circle once the charge is full.
func chargeGlow() []clip {
	sparks := func(r ramp, reach int, place func(n, t float64) (turns, distance float64)) func(float64) *canvas {
		return frames(44, 44, func(c *canvas, t float64) {
			for n := range 6 {
				at := pt{22, 22}.toward(place(float64(n), t))
				c.twinkle(round(at.x), round(at.y), reach, r)
			}
		})
	}
	return []clip{
		still("idle", newCanvas(44, 44)),
		loop("charging", 6, 50, sparks(teal, 1, func(n, t float64) (float64, float64) { return n / 6, 20 - 12*fraction(t+n/2) })),
		loop("full", 6, 40, sparks(gold, 3, func(n, t float64) (float64, float64) { return (n + t) / 6, 17 })),
	}
}

// bulkhead is an armoured door, whose lamp has the colour of the shot that breaks it.
func bulkhead() []clip {
	door := func(t float64) *canvas {
		return outlined(32, 64, night, func(c *canvas) {
			c.slab(1, 1, 30, 62, steel)
			c.stripes(2, 3, 28, 7, 9)
			c.stripes(2, 54, 28, 7, 60)
			c.slab(5, 14, 22, 36, steel.dim())
			c.oval(pt{16, 32}, 8, 8, night)
			c.ball(pt{16, 32}, 6.5, 6.5, teal.hazy(white, 0.2+0.2*wave(t)))
		})
	}
	return []clip{loop("idle", 6, 120, door), once("hit", 4, 50, func(t float64) *canvas { return door(0).tinted(white, 0.8).faded(1 - t) })}
}
