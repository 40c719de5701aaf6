package main

import "math"

// These sheets are fitted to bodies of any size, which cuts the last repeat of their middle short. So that the cut
// doesn't show, a solid's pattern repeats with every tile.

// rim returns how many pixels lie between one and the edge of c, whose corners are cut off by bevel.
func (c *canvas) rim(x, y, bevel int) int {
	across, down := min(x, c.w-1-x), min(y, c.h-1-y)
	return min(across, down, across+down-bevel)
}

// conveyor's belt moves a pixel on each frame, which is 3 tiles a second.
func conveyor() []clip {
	return []clip{loop("idle", 16, 21, frames(64, 16, func(c *canvas, t float64) {
		moved := round(t * 16)
		c.fill(func(x, y int) ink {
			along := x
			switch rim := c.rim(x, y, 2); {
			case rim < 0:
				return 0
			case rim == 0 || rim == 3:
				return night
			case rim > 3:
				return steel[0]
			case y >= c.h-3:
				along = -x
			case y > 2 && x < 3:
				along = -y
			case y > 2:
				along = y
			}
			shade := 0
			if y == 1 || x == 1 || y == c.h-3 && x < c.w-3 {
				shade = 1
			}
			if mod(along-moved, 8) < 5 {
				shade += 2
			}
			return steel[shade]
		})
		for x := 8.0; x < 64; x += 16 {
			c.oval(pt{x, 8}, 4, 4, steel[2])
			c.oval(pt{x, 8}, 3, 3, steel[1])
			c.line(2, steel[3], pt{x, 8}.toward(t/2, 2.2), pt{x, 8}.toward(t/2, -2.2))
		}
		for x := 13; x < 60; x += 16 {
			c.stamp(x, 5, basic, "YYY... .YYY.. ..YYYY ..yyyy .yyy.. yyy...")
		}
	}))}
}

var frost = ramp{0x4a86d0, 0x78c0ee, 0xaee6fa, 0xe8fcff}

func ice() []clip {
	return []clip{loop("idle", 8, 160, frames(64, 32, func(c *canvas, t float64) {
		icicles := []int{3, 3, 4, 6, 4, 3, 3, 3, 3, 4, 4, 3, 5, 7, 4, 3}
		c.fill(func(x, y int) ink {
			switch rim, streak := c.rim(x, y, 1), (x+y)%16; {
			case rim < 0:
				return 0
			case rim == 0:
				return night
			case y == 1:
				return white
			case y < icicles[x%16] || x == 1:
				return frost[3]
			case y == c.h-2 || x == c.w-2:
				return frost[0]
			case y == icicles[x%16] || y == c.h-3:
				return frost[1].mix(frost[0], 0.4)
			case streak < 4 || streak == 6:
				return frost[2]
			}
			return frost[1]
		})
		for i, x := range []int{7, 26, 41, 55} {
			if age := mod(round(t*8)-i*3, 8); age < 3 {
				c.twinkle(x, 4, 1+age%2, ramp{2: white})
			}
		}
	}))}
}

// crumble is a row of cracked blocks of sandstone.
func crumble() []clip {
	cracks := [][]pt{
		{{6, 1}, {8, 5}, {5, 8}, {7, 11}, {6, 14}}, {{1, 6}, {5, 7}, {8, 5}, {11, 9}, {14, 8}},
		{{11, 1}, {9, 4}, {10, 8}, {6, 10}, {4, 14}}, {{4, 1}, {5, 5}, {9, 7}, {9, 11}, {12, 14}},
	}
	stone := func(n int, crack ink) *canvas {
		return outlined(16, 16, night, func(c *canvas) {
			c.polygon(sand[1], pt{1, 1}, pt{15, 1}, pt{15, 12}, pt{12, 15}, pt{9, 14}, pt{6, 15}, pt{3, 15}, pt{1, 12})
			c.within(func(c *canvas) {
				c.rect(1, 1, 13, 10, sand[2])
				c.rect(1, 1, 13, 2, sand[3])
				for i := range 5 {
					c.set(2+floor(12*chance(n, i)), 4+floor(7*chance(i, n, 1)), sand[1])
				}
				for i, p := range cracks[n][1:] {
					c.line(1, sand[3], cracks[n][i].plus(1, 0), p.plus(1, 0))
				}
				c.line(1, crack, cracks[n]...)
				c.line(1, crack, cracks[n][2], cracks[(n+1)%4][3])
			})
		})
	}
	wall := func(block func(n int) *canvas) *canvas {
		return painted(64, 32, func(c *canvas) {
			for i := range 8 {
				c.paste(block(i%4), i%4*16, i/4*16)
			}
		})
	}
	return []clip{
		still("idle", wall(func(n int) *canvas { return stone(n, sand[0]) })),
		loop("shake", 4, 45, func(t float64) *canvas {
			return wall(func(n int) *canvas {
				phase := t + float64(n)/4
				return stone(n, night).shifted(round(wave(phase)), max(round(wave(phase+0.25)), 0)).mended()
			})
		}),
	}
}

// draught is streaks of air that blow to the right, each in its own lane. They thin out toward the ends.
func draught(t float64) *canvas {
	const period, lanes, laneWidth = 32, 8, 8
	return painted(2*period, 2*lanes*laneWidth, func(c *canvas) {
		c.fill(func(x, y int) ink { return frost[3].faint(0.02 * float64(min(c.rim(x, y, 4)/2, 4))) })
		for row := range 2 * lanes {
			lane := row % lanes
			y, length := row*laneWidth+2+floor(4*chance(lane, 1)), 14+10*chance(lane, 2)
			head := period * (t*float64(2+lane%2) + float64(lane*3%lanes)/lanes)
			strength := min(0.75+0.6*wave(t+float64(lane*5%lanes)/lanes), 1)
			for x := range c.w {
				behind := period * fraction((head-float64(x))/period)
				opacity := math.Ceil(4*(1-behind/length)) / 4 * strength * min(float64(min(x, c.w-1-x)+1)/6, 1)
				if opacity > 0.12 {
					c.set(x, y, white.faint(1.2*opacity))
					// The shadow is what shows against a pale sky.
					c.set(x, y+1, blue[1].faint(0.6*opacity))
				}
			}
		}
	})
}

func wind() []clip {
	return []clip{loop("idle", 24, 30, draught)}
}

// updraft is warm, and its wisps waver and point upward, as straight blue streaks look like rain.
func updraft() []clip {
	const across, period, length = 32, 64, 26
	return []clip{loop("idle", 24, 30, frames(2*across, 2*period, func(c *canvas, t float64) {
		c.fill(func(x, y int) ink { return gold[3].faint(0.06 * float64(min(c.rim(x, y, 4)/2, 4))) })
		// The shadow is what shows against pale clouds.
		for _, pass := range []struct {
			colour ink
			drop   int
		}{{orange[1], 2}, {white, 1}, {white, 0}} {
			dot := func(x, y int, opacity float64) {
				c.set(x, y+pass.drop, pass.colour.faint(opacity*min(float64(min(y, c.h-1-y))/8, 1)))
			}
			for lane := range 4 {
				sway := func(y int) int { return 8 + lane*across/2 + round(2.4*wave(float64(2*y)/period)) }
				for head := lane%2*period/2 - round(period*t); head < c.h; head += period {
					for down := length; down >= 0; down-- {
						dot(sway(head+down)+pass.drop/2, head+down, math.Ceil(4*(1-float64(down)/length))/4)
					}
					for i := range 5 {
						dot(sway(head)-i, head+i, 1)
						dot(sway(head)+i, head+i, 1)
					}
				}
			}
		}
	}))}
}

// flipZone has a bright rim, as it matters just where that is, and arrows that drift the way that things fall.
func flipZone() []clip {
	const period = 32
	return []clip{loop("idle", 16, 60, frames(2*period, 2*period, func(c *canvas, t float64) {
		c.fill(func(x, y int) ink {
			if min(x, y, c.w-1-x, c.h-1-y) == 0 {
				return violet[3].faint(0.85)
			}
			return violet[1].faint(0.3)
		})
		for column := range 4 {
			for row := range 4 {
				x, top := column*period/2+3, row*period+column%2*period/2-round(period*t)-period/2
				for i := range 10 {
					for depth, colour := range []ink{white.faint(0.8), violet[3].faint(0.8), violet[0].faint(0.5)} {
						if y := top + max(4-i, i-5) + depth; y > 0 && y < c.h-1 {
							c.set(x+i, y, colour)
						}
					}
				}
			}
		}
	}))}
}

func water() []clip {
	return []clip{loop("idle", 12, 100, frames(128, 128, func(c *canvas, t float64) {
		c.fill(func(x, y int) ink {
			along := float64(x) / 16
			switch depth := y - round(1+0.8*wave(along-t)+0.4*wave(along+2*t)); {
			case depth < 0:
				return 0
			case depth == 0:
				return white.faint(0.92)
			case depth == 1:
				return aqua[2].faint(0.8)
			case y < 5+round(wave(along+t)*0.7):
				return aqua[1].faint(0.55)
			}
			return aqua[0].mix(aqua[1], 0.65).faint(0.4)
		})
		// Each glint stays inside one tile.
		for i := range 64 {
			column, row := i%8, i/8
			seed := column%4 + row%4*4
			x, y := column*16+4+floor(8*chance(seed, 2)), row*16+9+floor(5*chance(seed, 3))
			reach := round(1 + 2.6*wave(t+chance(seed, 1)))
			switch {
			case reach <= 0:
			case (column+row)%2 == 0:
				c.rect(x-reach, y, 2*reach, 1, aqua[2].faint(0.65))
				c.rect(x-reach/2+1, y+1, reach, 1, aqua[2].faint(0.5))
			case seed%3 == 0 && row > 0:
				c.stamp(x, y-round(8*fraction(t+chance(seed, 1)+0.1)), legend{'o': aqua[3].faint(0.6)}, ".o. o.o .o.")
			}
		}
	}))}
}
