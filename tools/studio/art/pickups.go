package main

import "math"

// treasure returns the animations of a pickup: it bobs and glints, and goes in a twinkle. Its middle is 9 pixels
// above the bottom centre of a frame.
func treasure(w, h int, sparkle ramp, paint func(c *canvas, mid pt, t float64)) []clip {
	return []clip{
		loop("idle", 12, 90, frames(w, h, func(c *canvas, t float64) {
			paint(c, pt{float64(w / 2), float64(h - 9 + round(1.2*wave(t)))}, t)
			if t > 0.3 && t < 0.6 {
				c.twinkle(w/2+6, h-15, 2-round(math.Abs(t-0.42)*10), sparkle)
			}
		})),
		vanishing(w, h, w/2, sparkle),
	}
}

// vanishing is the twinkle that rises, in column x, from where a pickup was.
func vanishing(w, h, x int, sparkle ramp) clip {
	return once("hit", 6, 50, frames(w, h, func(c *canvas, t float64) {
		if t < 0.8 {
			c.twinkle(x, h-9-round(t*6), 6-round(t*7), sparkle)
		}
	}))
}

// glinting stamps a drawing with an outline, and sweeps a gleam across it.
func glinting(c *canvas, corner pt, t float64, inks legend, drawing string) {
	c.part(func(c *canvas) {
		c.stamp(round(corner.x), round(corner.y), inks, drawing)
		c.within(func(c *canvas) { c.line(2, white, corner.plus(t*48-12, 12), corner.plus(t*48-2, 0)) })
	})
}

func key() []clip {
	return treasure(22, 22, gold, func(c *canvas, mid pt, t float64) {
		glinting(c, mid.plus(-8, -4), t, basic, `
			..YYYy.......... .YyyyyY......... Yyh..Yyy........ Yy....yYYYYYYYYY Yy....yyyyyyyyyh
			yyy..Yyh...yh.yh .hyyyyh....yh.yh ..hhhh.....hh.hh`)
	})
}

func extraLife() []clip {
	return treasure(22, 22, green, func(c *canvas, mid pt, t float64) {
		glinting(c, mid.plus(-6, -5), t, shades(green), `
			..333..333.. .3333332222. 333222222221 33222oo22221 3222oooo2221 .222oooo221.
			..222oo221.. ...222221... ....2211.... .....11.....`)
	})
}

func armour() []clip {
	const w, h = 44, 30
	clips := treasure(w, h, blue, func(c *canvas, mid pt, t float64) {
		glinting(c, mid.plus(-6, -6), t, shades(blue), `
			YYY..YY..yyy Y3YYYYYyyy2h Y3322oo2221h Y3222oo2221h Y2oooooooo1h Y2ffooofff1h Y2222oo2111h
			.y222oo211h. .y222of111h. ..y22ff11h.. ...hy11hh... .....hh.....`)
	})
	// The hero's head moves too much for a helmet to sit on it, so what is worn is a bubble, circled by small shields.
	return append(clips, loop("worn", 12, 70, frames(w, h, func(c *canvas, t float64) {
		const radius = 17.5
		mid := pt{w / 2, h - 9}
		c.disc(mid, radius, func(distance, turns float64) ink {
			fade := min((h-mid.toward(turns, distance).y)/7, 1)
			switch {
			case distance > radius-1:
				return blue[1].faint(0.8 * fade)
			case distance > radius-2 && wave(2*turns-t) > 0.5:
				return white.faint(fade)
			case distance > radius-2:
				return blue[3].faint(0.85 * fade)
			case distance > radius-4:
				return blue[3].faint(0.4 * fade)
			}
			return blue[3].faint(0.12 * fade)
		})
		for i := range 2 {
			turns := (t + float64(i)) / 2
			at := mid.plus(17*wave(turns+0.25), 3*wave(turns)+1)
			if behind := turns > 0.5 && math.Abs(at.x-mid.x) < 11; !behind {
				c.sticker(round(at.x)-2, round(at.y)-2, shades(blue), "YYYyy Y3o2h Y2o1h .y1h. ..h..")
			}
		}
	})))
}

// ember is a flame in a golden brazier, so that it doesn't look like one that burns.
func ember() []clip {
	const w, h = 44, 32
	clips := treasure(w, h, gold, func(c *canvas, mid pt, t float64) {
		c.oval(mid.plus(0, -1), 9+0.6*wave(2*t), 9, gold[3].faint(0.3))
		tongue(c, mid.plus(0, -1), 4, 10, 2*t)
		glinting(c, mid.plus(-6, 1), t, shades(aqua), "YYYYYYYYYyyy .Yyyy32yyyh. ..yyy21yhh.. ....hhhh.... ...Yyyyyh...")
	})
	// It floats behind the shoulder of a hero whose middle it is attached to.
	return append(clips, loop("worn", 12, 80, frames(w, h, func(c *canvas, t float64) {
		at := pt{7, 13 + math.Round(1.4*wave(t))}
		c.oval(at.plus(0, -1), 6, 6, gold[3].faint(0.3))
		tongue(c, at, 3, 8, 2*t)
	})))
}

func dashCrystal() []clip {
	return treasure(24, 24, green, func(c *canvas, mid pt, t float64) {
		c.oval(mid, 9+0.6*wave(2*t), 8, green[3].faint(0.25))
		c.part(func(c *canvas) {
			top, bottom := mid.plus(0, -7.5), mid.plus(0, 7.5)
			// Its facets pass from left to right as it turns.
			for i := -1.0; i < 3; i++ {
				edge := func(i float64) pt { return mid.plus(-6.5*wave(0.25+min(max(i+fraction(2*t), 0), 3)/6), 0) }
				shade := min(max(round(2.6-i-fraction(2*t)), 0), 3)
				c.polygon([]ink{green[1], green[2], green[3], white}[shade], top, edge(i), edge(i+1))
				c.polygon(green[shade], bottom, edge(i), edge(i+1))
			}
		})
	})
}
