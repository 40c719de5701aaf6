package main

import "strings"

// A particle lives for one pass of its animation.

func dust() []clip {
	return []clip{once("idle", 6, 55, func(t float64) *canvas {
		return painted(10, 10, func(c *canvas) {
			r := 3.4 - 3*t
			c.ball(pt{5, 5}, r, r, ramp{cream[1], cream[1], cream[2], white})
		})
	})}
}

func spark() []clip {
	return []clip{once("idle", 6, 60, func(t float64) *canvas {
		return painted(9, 9, func(c *canvas) { c.twinkle(4, 4, round(3.6-4*t), gold) })
	})}
}

func splinter() []clip {
	return []clip{once("idle", 10, 55, func(t float64) *canvas {
		return painted(12, 12, func(c *canvas) {
			c.edged(wood[0], func(c *canvas) {
				mid, half := pt{6, 6}, 3.5-2.5*t
				c.line(2, wood[2], mid.toward(t*1.25, half), mid.toward(t*1.25, -half))
				c.line(1, wood[3], mid.toward(t*1.25, half), mid)
			})
		})
	})}
}

func puff() []clip {
	return []clip{once("idle", 7, 55, func(t float64) *canvas {
		return painted(20, 20, func(c *canvas) {
			c.edged(cream[0], func(c *canvas) {
				for i := range 4 {
					r := (4.6 - 4*t) * (1 - float64(i)/10)
					c.ball(pt{10, 10}.toward(0.1+float64(i)/4, 2+6*t), r, r, cream)
				}
			})
		})
	})}
}

const (
	padlock = "..wwww.. .wf..fw. .w....f. YYYYYYYy Yyykkyyh Yyykkyyh Yyyykyyh Yyyyyyyh hhhhhhhh"
	heart   = ".222..222. 2332222221 23o2222221 2222222221 1222222211 .12222211. ..122211.. ...1211... ....11...."
	bolt    = "....3332 ...3332. ..3332.. .3332... 33322222 22222221 ...2221. ..2221.. ..221... ..21...."
)

func icons() []clip {
	icon := func(name string, r ramp, drawing string) clip {
		rows := strings.Fields(drawing)
		return still(name, painted(12, 12, func(c *canvas) {
			c.part(func(c *canvas) { c.stamp((12-len(rows[0]))/2, (12-len(rows))/2, shades(r), drawing) })
		}))
	}
	spent := ramp{steel[0], steel[0], steel[0], steel[1]}
	return []clip{
		icon("gem", aqua, "..333322.. .3o332221. 3oo3222211 2222211110 .23322110. ..232110.. ...2210... ....21...."),
		icon("heart", red, heart),
		icon("heart_empty", spent, strings.ReplaceAll(heart, "o", "3")),
		icon("skull", cream, "..333322.. .33222221. 3322222221 32kk22kk21 22kk22kk21 2222kk2221 .12222211. ..212121.. ..212121.."),
		icon("clock", cream, "...YYyy... .YYwwwwyh. .Ywwkwwwh. Ywwwkwwwwh Ywwwkwwwwh ywwwkkkwfh ywwwwwwwfh .ywwwwffh. .hhwfffhh. ...hhhh..."),
		icon("energy", gold, bolt),
		icon("energy_empty", spent, bolt),
		icon("lock", gold, padlock),
	}
}
