package main

import "strings"

// A particle lives for one pass of its animation.

func dust() []clip {
	return []clip{once("idle", 6, 55, frames(10, 10, func(c *canvas, t float64) {
		r := 3.4 - 3*t
		c.ball(pt{5, 5}, r, r, ramp{cream[1], cream[1], cream[2], white})
	}))}
}

func spark() []clip {
	return []clip{once("idle", 6, 60, func(t float64) *canvas {
		return painted(9, 9, func(c *canvas) { c.twinkle(4, 4, round(3.6-4*t), gold) })
	})}
}

func splinter() []clip {
	return []clip{once("idle", 10, 55, outlinedFrames(12, 12, wood[0], func(c *canvas, t float64) {
		mid, half := pt{6, 6}, 3.5-2.5*t
		c.line(2, wood[2], mid.toward(t*1.25, half), mid.toward(t*1.25, -half))
		c.line(1, wood[3], mid.toward(t*1.25, half), mid)
	}))}
}

func puff() []clip {
	return []clip{once("idle", 7, 55, outlinedFrames(20, 20, cream[0], func(c *canvas, t float64) {
		for i := range 4 {
			r := (4.6 - 4*t) * (1 - float64(i)/10)
			c.ball(pt{10, 10}.toward(0.1+float64(i)/4, 2+6*t), r, r, cream)
		}
	}))}
}

const (
	padlock = "..wwww.. .wf..fw. .w....f. YYYYYYYy Yyykkyyh Yyykkyyh Yyyykyyh Yyyyyyyh hhhhhhhh"
	heart   = ".222..222. 2332222221 23o2222221 2222222221 1222222211 .12222211. ..122211.. ...1211... ....11...."
	bolt    = "....3332 ...3332. ..3332.. .3332... 33322222 22222221 ...2221. ..2221.. ..221... ..21...."
)

func icon(name string, r ramp, drawing string) clip {
	left, top := (12-len(firstRow(drawing)))/2, (12-rows(drawing))/2
	return still(name, painted(12, 12, func(c *canvas) { c.sticker(left, top, shades(r), drawing) }))
}

var spent = ramp{steel[0], steel[0], steel[0], steel[1]}

// gauges are the icons for which the sheet of icons has no room.
func gauges() []clip {
	const (
		arm    = "...3332... ..33221... ..3221.... .332...... .322.3332. 3322332221 3222222221 2222222211 .11111111."
		canopy = "...3322... .33332222. 3332332221 3222222211 1...11...1 .1..11..1. ..1.11.1.. ...1221... ....11...."
	)
	return []clip{
		icon("stamina", green, arm), icon("stamina_empty", spent, arm), icon("glide", red, canopy), icon("glide_empty", spent, canopy),
	}
}

func icons() []clip {
	return []clip{
		icon("gem", aqua, "..333322.. .3o332221. 3oo3222211 2222211110 .23322110. ..232110.. ...2210... ....21...."),
		icon("heart", red, heart),
		icon("life", green, heart),
		icon("heart_empty", spent, strings.ReplaceAll(heart, "o", "3")),
		icon("skull", cream, "..333322.. .33222221. 3322222221 32kk22kk21 22kk22kk21 2222kk2221 .12222211. ..212121.. ..212121.."),
		icon("clock", cream, "...YYyy... .YYwwwwyh. .Ywwkwwwh. Ywwwkwwwwh Ywwwkwwwwh ywwwkkkwfh ywwwwwwwfh .ywwwwffh. .hhwfffhh. ...hhhh..."),
		icon("energy", gold, bolt),
		icon("energy_empty", spent, bolt),
		icon("lock", gold, padlock),
	}
}

func bubble() []clip {
	return []clip{once("idle", 8, 80, frames(11, 11, func(c *canvas, t float64) {
		mid, r := pt{5.5, 5.5}, 2.2+2*t
		if t > 0.8 {
			for i := range 6 {
				c.oval(mid.toward(float64(i)/6, 4.4), 0.7, 0.7, aqua[3])
			}
			return
		}
		c.oval(mid, r, r, aqua[3])
		c.oval(mid, r-1, r-1, aqua[2].faint(0.3))
		c.set(round(5-r/3), round(5-r/3), white)
	}))}
}

// blob is a drop of liquid that wobbles as it shrinks.
func blob(radius float64, r ramp) []clip {
	return []clip{once("idle", 7, 60, frames(10, 10, func(c *canvas, t float64) {
		size, wobble := radius*(1-0.7*t), 0.18*wave(1.5*t+0.25)
		c.edged(r[0], func(c *canvas) { c.ball(pt{5, 5}, size*(1-wobble), size*(1+wobble), r) })
	}))}
}

func droplet() []clip { return blob(2.4, ramp{aqua[1], aqua[2], aqua[3], white}) }

func goo() []clip { return blob(3.2, green) }

func cinder() []clip {
	cooling := []ink{white, gold[3], gold[2], orange[2], orange[1], red[1], red[0]}
	return []clip{once("idle", 6, 70, frames(7, 7, func(c *canvas, t float64) {
		age, r := round(t*6), 2.4-2*t
		c.oval(pt{3.5, 3.5}, r, r, cooling[age+1])
		c.oval(pt{3.5, 3.5}, r/2, r/2, cooling[max(age-1, 0)])
	}))}
}

func rubble() []clip {
	return []clip{once("idle", 9, 60, outlinedFrames(12, 12, sand[0], func(c *canvas, t float64) {
		corner := func(turns, reach float64) pt { return pt{6, 6}.toward(turns+t, reach*(1-0.65*t)) }
		c.polygon(sand[1], corner(0, 4.4), corner(0.22, 3.4), corner(0.45, 4.2), corner(0.62, 3.4), corner(0.8, 3.8))
		c.within(func(c *canvas) { c.ball(pt{5.5, 5}, 4-2*t, 3.4-2*t, sand) })
	}))}
}
