package main

import "math"

// A backdrop is as wide as the view, and taller so that it can slide as the camera climbs.
const backW, backH = 640, 420

func layer(paint func(c *canvas)) *canvas {
	return (&canvas{w: backW, h: backH, wraps: true}).fresh(paint)
}

// gradient paints bands that pass through the colours from top to bottom, dithered where they meet.
func gradient(c *canvas, stops ...ink) {
	const bands = 4 // between two colours
	order := [4][2]float64{{0, 0.5}, {0.75, 0.25}, {0.5, 0}, {0.25, 0.75}}
	last := (len(stops) - 1) * bands
	c.fill(func(x, y int) ink {
		band := min(floor(float64(y)/float64(c.h)*float64(last+1)+order[y%4][x%2]*0.3), last)
		return stops[band/bands].mix(stops[min(band/bands+1, len(stops)-1)], float64(band%bands)/bands)
	})
}

// rolling is a smooth curve from about -1 to 1 that repeats across a backdrop, with some swells.
func rolling(x, swells, seed int) float64 {
	t := float64(x) / backW
	return 0.6*wave(t*float64(swells)+chance(seed)) + 0.3*wave(t*float64(2*swells+1)+chance(seed, 1)) +
		0.1*wave(t*float64(5*swells+2)+chance(seed, 2))
}

// land fills everything under a skyline, with a lit rim.
func land(c *canvas, skyline func(x int) float64, body, rim ink) {
	for x := range c.w {
		y := round(skyline(x))
		c.rect(x, y, 1, c.h, body)
		c.rect(x, y, 1, 2, rim)
	}
}

// scatter calls place n times across a backdrop, at uneven gaps, with a number from 0 to 1 for variety.
func scatter(n, seed int, place func(x, luck float64)) {
	for i := range n {
		place((float64(i)+0.7*chance(seed, i))*backW/float64(n), chance(seed, i, 1))
	}
}

// mountain paints a peak with a lit and a shaded face, and snow down to some depth.
func mountain(c *canvas, peak pt, snow float64, rock, ice ramp) {
	seed := round(peak.x)
	for y := round(peak.y); y < c.h; y++ {
		down := float64(y) - peak.y
		rough := min(down/6, 6)
		left, right := peak.x-down*1.05+rough*rolling(y*3, 4, seed), peak.x+down*1.1+rough*rolling(y*3, 4, seed+1)
		ridge := peak.x + down*0.15 + min(down/3, 13)*rolling(y*4, 3, seed+2)
		c.shade(round(left), y, round(right-left)+1, 1, func(x, _ int) ink {
			r := rock
			if down < snow+9*rolling(x*5, 5, seed) {
				r = ice
			}
			gully := rolling(round((float64(x)-peak.x)/(down+25)*260), 3, seed) + 0.25*rolling(y*5, 3, seed)
			if (float64(x) < ridge) == (gully < 0.62) {
				return r[2]
			}
			return r[1]
		})
	}
}

// cloud paints a heap with a flat base.
func cloud(c *canvas, base pt, width float64, r ramp) {
	heap := c.blank()
	for row, puffs := range []int{2, 4, 7} {
		for i := range puffs {
			radius := width * (0.15 - 0.03*float64(row)) * (0.75 + 0.6*chance(round(base.x), row, i))
			at := base.plus((float64(i)-float64(puffs-1)/2)*width*0.15, -width*0.09*float64(2-row)-radius*0.3)
			heap.oval(at, radius*1.2, radius, r[2])
			heap.oval(at.plus(1, -1), radius*1.2-1.5, radius-1.5, r[3])
		}
	}
	heap.within(func(c *canvas) { c.oval(base.plus(-width/8, 1), width*0.55, 4, r[1]) })
	c.shade(0, 0, c.w, round(base.y), heap.at)
}

func pine(c *canvas, root pt, height float64, dark, lit ink) {
	for tier := range 5 {
		top, half := root.plus(0, -height*(0.45+float64(tier)*0.14)), height*(0.27-float64(tier)*0.042)
		drop := height * (0.42 - float64(tier)*0.045)
		c.polygon(dark, top, top.plus(half, drop), top.plus(-half, drop))
		c.polygon(lit, top, top.plus(-half*0.2, drop*0.8), top.plus(-half, drop))
	}
	c.line(2, dark, root, root.plus(0, -height/8))
}

// halo paints a disc in rings of fading light, over what is there.
func halo(c *canvas, at pt, radius float64, light ink) {
	for ring := 3.0; ring >= 1; ring-- {
		r := radius * (1 + ring*ring*0.13)
		c.shade(floor(at.x-r), floor(at.y-r), round(2*r)+2, round(2*r)+2, func(x, y int) ink {
			if p := middle(x, y); math.Hypot(p.x-at.x, p.y-at.y) < r {
				return c.at(x, y).mix(light, 0.1)
			}
			return 0
		})
	}
	c.oval(at, radius, radius, light)
}
