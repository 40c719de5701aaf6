package main

import "strings"

// logo spells the name in the meadow's own ground, with the hero on top.
func logo() []clip {
	const cell, left, top = 8, 4, 36
	rows := strings.Fields(`
		##.....#####..#####....#####..#####
		##.....#####..######..######..#####
		##.....##.....##..##..##......##...
		##.....####...##..##..##.###..####.
		##.....####...##..##..##.###..####.
		##.....##.....##..##..##..##..##...
		#####..#####..######..######..#####
		#####..#####..#####....#####..#####`)
	inside := func(x, y int) bool {
		x, y = x-left, y-top
		return x >= 0 && y >= 0 && y/cell < len(rows) && x/cell < len(rows[0]) && rows[y/cell][x/cell] == '#'
	}
	// toAir counts the pixels from a point to the open, going one way.
	toAir := func(x, y, dx, dy int) (n int) {
		for inside(x+dx*n, y+dy*n) {
			n++
		}
		return n
	}
	ground := meadowGround()
	letters := newCanvas(len(rows[0])*cell+2*left, top+len(rows)*cell+8)
	face := letters.mapped(func(x, y int) ink {
		up, down := toAir(x, y, 0, -1), toAir(x, y, 0, 1)
		across := min(toAir(x, y, -1, 0), toAir(x, y, 1, 0))
		if across+min(up, down) < 4 {
			return 0
		}
		if turf := ground.turf(x, up-1); turf != 0 && y < top+2*cell {
			return turf
		}
		return ground.rock(x, y, ramp{gold[1], gold[1].mix(gold[2], 0.5), gold[2], gold[3]}.hazy(orange[1], float64((y-top)/cell)/16))
	})
	letters.part(func(c *canvas) {
		for depth := 4; depth > 0; depth-- {
			c.paste(face.tinted(wood[0], 1), 0, depth)
		}
		c.part(func(c *canvas) { c.paste(face, 0, 0) })
	})
	return []clip{loop("idle", 8, 130, frames(letters.w, letters.h, func(c *canvas, t float64) {
		c.paste(letters, 0, 0)
		c.paste(goat(teal, red).idle(t/2), c.w-heroW+6, top-heroH)
	}))}
}
