package main

import "math"

var plumage = ramp{0x24286a, 0x3c4ca8, 0x6080dc, 0xb0d0fc}

// stormBird is one pose of the roc.
type stormBird struct {
	t          float64
	lift, span float64 // of the wings: from -1 for down to 1 for up, and from 0 for shut to 1
	body, head pt
	gape       float64
	talons     pt // how far they are from where they hang
	eye        string
}

const (
	rocGlare = "kkkk.... .kkkkkk. .YYYkkkk .YYYkkY. ..YYYY.."
	rocRage  = "kkkk.... .kkkkkk. .rrrokkk .rrroor. ..rrrr.."
	rocDazed = "..k...k. ...k.k.. ....k... ...k.k.. ..k...k."
)

// quill paints a long feather with a tip of another colour.
func quill(c *canvas, root pt, turns, length, width float64, r ramp, tip ink) {
	c.edged(r[0], func(c *canvas) {
		c.shard(root, turns, length, width, 0.72, ramp{2: r[1], 3: r[2]})
		c.within(func(c *canvas) { c.oval(root.toward(turns, length), length/4.5, length/4.5, tip) })
	})
}

func (b stormBird) draw() *canvas {
	c := newCanvas(120, 92)
	body := pt{58, 69 + math.Round(b.lift*1.5)}.add(b.body)
	b.wing(c, body.plus(9, -8), 0.07, plumage.dim())
	c.part(func(c *canvas) {
		for i := range 4 {
			quill(c, body.plus(-14, 2), 0.44+float64(i)*0.035+0.01*wave(b.t), 27+float64(i%3*2), 7, plumage, gold[2])
		}
	})
	b.leg(c, body.plus(8, 9), gold.dim())
	head := body.plus(20, -11).add(b.head)
	c.part(func(c *canvas) {
		for i := range 3 {
			quill(c, head.plus(-2, -4), 0.54+float64(i)*0.055+0.01*wave(b.t), 19-float64(i*2), 6, gold, white)
		}
		c.ball(body, 21, 13.5, plumage)
		c.line(15, cream[1], body.plus(12, 0), head)
		c.ball(body.plus(11, 2), 10.5, 10, cream)
		for i := range 6 {
			c.stamp(round(body.x)+5+i%3*4+i/3*2, round(body.y)+1+i/3*4, basic, "F.F .F.")
		}
		c.ball(head, 10, 9, cream)
	})
	c.part(func(c *canvas) {
		c.polygon(gold[1], head.plus(5, 2), head.plus(15, 3+b.gape), head.plus(5, 7))
		c.polygon(gold[2], head.plus(7, -4), head.plus(15, -3), head.plus(19, 1), head.plus(18, 7), head.plus(15, 2), head.plus(5, 2))
		c.line(1, gold[3], head.plus(8, -3), head.plus(14, -2), head.plus(17, 0))
	})
	c.stamp(round(head.x)-2, round(head.y)-5, basic, b.eye)
	b.leg(c, body.plus(-2, 10), gold)
	b.wing(c, body.plus(1, -5), 0, plumage)
	return c
}

func (b stormBird) leg(c *canvas, hip pt, r ramp) {
	ankle := hip.plus(1, 7).add(b.talons)
	c.part(func(c *canvas) {
		c.line(3, r[1], hip, ankle)
		for _, toe := range []float64{-4, 1, 5} {
			c.line(2, r[2], ankle, ankle.plus(toe, 2))
			c.line(1, white, ankle.plus(toe, 3), ankle.plus(toe*1.1, 4))
		}
	})
}

// wing fans its feathers out from an arm, which points back and swings up or down.
func (b stormBird) wing(c *canvas, shoulder pt, lead float64, r ramp) {
	arm := 0.585 + 0.155*b.lift + lead*max(b.lift+0.4, 0)
	wrist := shoulder.toward(arm, 10+14*b.span)
	along := func(t float64) pt { return shoulder.plus((wrist.x-shoulder.x)*t, (wrist.y-shoulder.y)*t) }
	fan := 0.04 + 0.17*b.span*(0.6+0.4*b.lift)
	c.part(func(c *canvas) {
		for i := range 8 {
			t := float64(i) / 7
			quill(c, along(min(t*1.4, 1)), arm-0.02-fan*(1-t*t), 19+9*t, 8, r, r[3])
		}
		for i := range 6 {
			t := float64(i) / 5
			quill(c, along(t), arm-0.03-fan*(1-t*t), 12, 7, r, r[2])
		}
		c.line(7, r[2], shoulder, wrist)
		bolt := func(t, out float64) pt { return along(t).toward(arm-0.25, out) }
		c.line(1.8, gold[2], bolt(0.1, -1), bolt(0.55, 3), bolt(0.55, -1), bolt(1.1, 2))
	})
}

func roc() []clip {
	flying := func(t float64, eye string) stormBird {
		return stormBird{t: t, lift: 0.15 + 0.85*wave(t), span: 1, eye: eye}
	}
	beaten := func(sway float64) *canvas {
		return stormBird{lift: -0.8, span: 0.5, body: pt{0, 8}, head: pt{sway, 7}, gape: 4, talons: pt{5, -8}, eye: rocDazed}.draw()
	}
	return append([]clip{
		loop("idle", 8, 90, func(t float64) *canvas { return flying(t, rocGlare).draw() }),
		loop("run", 8, 65, func(t float64) *canvas {
			b := flying(t, rocGlare)
			b.head, b.talons = pt{2, 3}, pt{-5, -2}
			return b.draw()
		}),
		loop("warn", 4, 60, func(t float64) *canvas {
			return stormBird{t: t, lift: 0.95, span: 1, head: pt{wave(t) - 2, -4}, gape: 7, eye: rocRage}.draw().warning(0.3, 92, 32)
		}),
		loop("charge", 4, 50, func(t float64) *canvas {
			return stormBird{t: t, lift: -0.2 + 0.1*wave(t), span: 0.7, head: pt{6, 8}, gape: 4, talons: pt{-7, -3}, eye: rocRage}.draw()
		}),
		still("jump", stormBird{lift: -0.7, span: 1, head: pt{0, -4}, eye: rocGlare}.draw()),
		still("fall", stormBird{lift: 1, span: 1, talons: pt{5, 0}, eye: rocGlare}.draw()),
		loop("dive", 4, 50, func(t float64) *canvas {
			b := stormBird{t: t, lift: 0.08 * wave(t), span: 0.4, body: pt{0, -6}, head: pt{6, 8}, gape: 5, talons: pt{-6, -3}, eye: rocRage}
			return b.draw().turned(pt{60, 66}, 0.09)
		}),
		loop("flap", 6, 50, func(t float64) *canvas {
			b := flying(t, rocRage)
			b.body, b.head, b.gape, b.talons = pt{0, -3}, pt{-1, 0}, 6, pt{4, 0}
			return b.draw().turned(pt{60, 72}, -0.05)
		}),
	}, bossClips(beaten, pt{78, 48})...)
}
