package main

import "math"

func (f files) addSprites() {
	moves := []clip{
		{"idle", 8, 140, func(c canvas, t float64) { mole(c, pose{bob: 0.8 * wave(t), arm: 0.9}) }},
		{"run", 8, 45, func(c canvas, t float64) {
			mole(c, pose{bob: 1.2 * wave(2*t), stride: 7 * wave(t), arm: 0.5 + 0.5*wave(t)})
		}},
		still("jump", func(c canvas) { mole(c, pose{bob: -2, stride: 6, arm: -0.1}) }),
		still("fall", func(c canvas) { mole(c, pose{bob: -1, stride: -4, arm: 0.2}) }),
		{"dig", 6, 42, func(c canvas, t float64) { mole(c, pose{bob: 1 + wave(t), stride: 4, arm: 0.3 + 0.7*wave(t)}) }},
		still("hit", func(c canvas) { mole(c, pose{bob: 3, stride: 8, arm: 0.7, dazed: true}) }),
	}
	f.addSheet("mole", 72, 64, 1, moves...)
	f.addSheet("big_mole", 72, 64, 4, moves[0], moves[2], moves[4], moves[5])
	f.addSheet("amber", 36, 36, 1, clip{"idle", 8, 130, amber})
	f.addSheet("big_amber", 36, 36, 6, still("idle", func(c canvas) { c.glow(18, 18, 18, gold, 0.9); heart(c, 18, 19, 1.1, gold) }))
	f.addSheet("wasp", 44, 38, 1, clip{"idle", 4, 40, wasp}, clip{"run", 4, 25, wasp}, still("hit", func(c canvas) { wasp(c, 0.75) }))
	f.addSheet("beetle", 60, 44, 1, clip{"idle", 1, 100, beetle}, clip{"run", 6, 55, beetle})
	f.addSheet("way_down", 112, 104, 1, clip{"idle", 8, 130, wayDown})
	f.addSheet("notice", 40, 44, 1, still("idle", func(c canvas) {
		c.solid(limb(20, 20, 2, 20, 46, 2.5), wood)
		c.solid(box(3, 4, 37, 27, 5), wood)
		c.flat(limb(20, 9, 2, 20, 16, 1.3).with(disc(20, 21.5, 1.7), 0.1), cream, 1)
	}))
	for name, color := range map[string]rgb{"dust": hex(0xc9a08a), "clod": hex(0x9a6248), "spark": gold, "puff": cream} {
		f.addSheet(name, 14, 14, 1, clip{"idle", 8, 45, func(c canvas, t float64) { c.flat(disc(7, 7, 6-5*t), color, 1-t*t) }})
	}
	f.addSheet("icons", 24, 24, 1,
		still("heart", func(c canvas) { heart(c, 12, 12, 1, pink) }),
		still("heart_empty", func(c canvas) { heart(c, 12, 12, 1, hex(0x54394f)) }),
		still("life", func(c canvas) {
			c.solid(oval(11, 18, 9, 13).above(18).with(limb(2.5, 18, 1.5, 21.5, 18, 1.5), 1), helmet)
			c.solid(disc(17, 11, 3), cream)
		}),
		still("skull", func(c canvas) { c.solid(limb(6, 6, 2, 18, 18, 2).with(limb(18, 6, 2, 6, 18, 2), 1), cream) }))
	f.addSheet("slab", 64, 64, 1, still("idle", func(c canvas) {
		c.flat(box(0, 0, 64, 64, 15), hex(0x7b5566), 1)
		c.flat(box(2.5, 2.5, 61.5, 61.5, 12.5), hex(0x2c1d33), 1)
	}))
	f.addSheet("pebble", 48, 48, 1, still("idle", func(c canvas) {
		c.flat(box(0, 0, 48, 48, 12), hex(0xc9772e), 1)
		c.flat(box(0, 0, 48, 45, 12), hex(0xffc15e), 1)
	}))
	icon := newCanvas(72, 72, 3)
	icon.flat(box(0, 0, 72, 72, 14), hex(0x2c1d33), 1)
	mole(icon, pose{arm: 0.5})
	f.addPNG("icon.png", icon)
}

var fur, pink, wood, helmet = hex(0x7f7fb0), hex(0xff8496), hex(0xa9744a), hex(0xf0793a)

type pose struct {
	bob, stride, arm float64 // the arm's angle is in radians, down from ahead
	dazed            bool
}

func mole(c canvas, p pose) {
	y := p.bob
	c.solid(oval(37-p.stride, 60, 7, 3), pink.mix(ink, 0.25))
	c.solid(limb(20, 50+y, 3, 11, 45+y, 1.5), pink)
	c.solid(oval(34, 44+y/2, 17, 15).with(disc(37, 28+y, 13.5), 8).with(limb(42, 31+y, 7, 56, 31+y, 3), 4), fur)
	c.flat(oval(41, 47+y/2, 8, 9), cream, 0.4)
	c.solid(oval(33+p.stride, 60, 7.5, 3), pink)
	c.solid(disc(58, 30+y, 3.6), pink)
	c.flat(disc(40, 35+y, 3), pink, 0.5)
	if p.dazed {
		c.flat(limb(41, 26+y, 0.9, 46, 31+y, 0.9).with(limb(46, 26+y, 0.9, 41, 31+y, 0.9), 0.1), ink, 1)
	} else {
		c.flat(oval(44, 28.5+y, 2.2, 2.9), ink, 1)
		c.flat(disc(44.7, 27.5+y, 0.9), cream, 1)
	}
	c.solid(oval(36, 23+y, 14.5, 13).above(23+y).with(limb(21, 22.5+y, 1.7, 53, 22.5+y, 1.5), 2), helmet)
	c.solid(oval(48, 16+y, 3.5, 4.5), cream)
	c.glow(50, 16+y, 14, hex(0xffee9e), 0.9)
	sin, cos := math.Sincos(p.arm)
	px, py := 35+12*cos, 42+y+12*sin
	c.solid(limb(35, 42+y, 4, px, py, 3.5), fur)
	for _, spread := range []float64{-0.55, 0, 0.55} {
		c.solid(limb(px, py, 2, px+9*math.Cos(p.arm+spread), py+9*math.Sin(p.arm+spread), 0.7), cream)
	}
	c.solid(disc(px, py, 4.3), pink)
}

func heart(c canvas, x, y, size float64, color rgb) {
	lobe := func(side float64) shape { return limb(x+side*4.5*size, y-3*size, 5.3*size, x, y+7*size, 1.5*size) }
	c.solid(lobe(-1).with(lobe(1), 0.5), color)
	c.flat(oval(x-5*size, y-4.5*size, 2*size, 1.4*size), cream, 0.7)
}

func amber(c canvas, t float64) {
	y := wave(t) * 1.5
	c.glow(18, 19, 18, gold, 0.8)
	c.solid(limb(18, 22+y, 8, 18, 8+y, 2), gold)
	c.flat(oval(15, 19+y, 1.8, 3.2), cream, 0.85)
}

func wasp(c canvas, t float64) {
	lime := hex(0xc8ef5a)
	c.flat(limb(23, 19, 2, 25+3*wave(t), 9-3*wave(t), 5), hex(0xbfe6ff), 0.5)
	c.solid(limb(10, 28, 2.5, 2, 33, 0.3), cream)
	c.solid(oval(17, 26, 10, 8), lime)
	c.flat(oval(13, 26, 1.6, 7).with(oval(19, 26, 1.8, 7.8), 0.1), ink, 0.85)
	c.solid(disc(31, 23, 7), hex(0x6a4a8c))
	c.solid(oval(34, 22, 2.6, 3.2), hex(0xff5a5a))
	c.flat(limb(22, 19, 2, 14-2*wave(t), 10+4*wave(t), 6), hex(0xdff3ff), 0.7)
}

func beetle(c canvas, t float64) {
	shell := hex(0xe0486a)
	for i := range 3 {
		x := 15 + 10*float64(i)
		c.solid(limb(x, 32, 2, x+4*wave(t+float64(i)/2), 41.5, 1.5), hex(0x6a4a8c))
	}
	c.solid(disc(44, 29, 8).with(limb(48, 26, 3.5, 55, 14, 0.8), 3), hex(0x6a4a8c))
	c.solid(oval(24, 30, 20, 21).above(35), shell)
	for _, spot := range [][3]float64{{14, 27, 3}, {24, 18, 3.5}, {32, 28, 3}} {
		c.flat(disc(spot[0], spot[1], spot[2]), ink, 0.5)
	}
	c.flat(disc(47.5, 29, 2.8), cream, 1)
	c.flat(disc(48.5, 29.3, 1.4), ink, 1)
}

func wayDown(c canvas, t float64) {
	mint := hex(0x7fe3c0)
	c.solid(box(20, 14, 92, 150, 36), hex(0x8a7a94))
	c.flat(box(30, 24, 82, 150, 26), ink, 1)
	c.glow(56, 96, 56, mint, 0.85+0.15*wave(t))
	y := 58 + 4*wave(t)
	c.flat(limb(45, y, 3, 56, y+11, 3).with(limb(67, y, 3, 56, y+11, 3), 0.1), cream, 1)
}
