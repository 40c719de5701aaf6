package main

import "math"

// villager is a marmot in a straw hat, who leans on a staff.
func villager() []clip {
	draw := func(bob float64, hand pt, eyes, mouth string) *canvas {
		c := newCanvas(34, 34)
		head := pt{17, 15 + bob}
		c.part(func(c *canvas) { c.ball(pt{9, 28}, 3.6, 2.6, wood.dim()) })
		c.part(func(c *canvas) {
			c.line(1, wood[3], pt{27, 15}, pt{27, 32})
			c.line(1, wood[1], pt{28, 15}, pt{28, 32})
			c.ball(pt{28, 14}, 2, 2, wood)
		})
		c.sticker(12, 31, shades(wood), "122...122. 1122..1122")
		c.part(func(c *canvas) {
			c.line(2.6, blue[1], pt{21, 23}, pt{26, 23})
			c.oval(pt{27.5, 23}, 1.8, 1.8, wood[2])
			c.ball(pt{17, 25}, 7, 6, blue)
			c.within(func(c *canvas) { c.stamp(17, 22, basic, "w...w wwwww wwwww wfffw wwwww fwwwf .fff.") })
		})
		c.part(func(c *canvas) {
			c.ball(head, 7, 5.8, wood)
			c.ball(head.plus(3.5, 2.5), 4.4, 3, sand)
			x, y := round(head.x), round(head.y)
			c.stamp(x-1, y-2, basic, eyes)
			c.stamp(x-3, y+1, basic, "pp....kk")
			c.stamp(x+1, y+2, basic, mouth)
		})
		c.sticker(7, round(head.y)-10, basic, `
			......YYYYYy........ .....YYyyyyyh....... .....Yyyyyyyh....... .....rrrrrrrr....... .YYYYYYyYYyYYyYYyyy. yyhyhhhhhhhhhhhhhyhh`)
		c.edged(blue[0], func(c *canvas) { arm(c, pt{13, 23 + bob/2}, hand, blue, wood) })
		return c.mended()
	}
	const (
		open, shut       = "ko...k kk...k", "...... kk...k"
		smiling, talking = "k.kk. .koo. ..oo.", ".kkkk .kook .krrk ..kk."
	)
	return []clip{
		loop("idle", 12, 170, func(t float64) *canvas {
			eyes := open
			if t == 0.75 {
				eyes = shut
			}
			return draw(math.Round(0.5+0.4*wave(2*t+0.05)), pt{-1, 3}, eyes, smiling)
		}),
		loop("talk", 6, 110, func(t float64) *canvas {
			beat := round(t*6) % 2
			return draw(float64(1-beat), pt{-5, -1 + 2*wave(t)}, open, []string{smiling, talking}[beat])
		}),
	}
}
