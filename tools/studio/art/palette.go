package main

import (
	"image/color"
	"maps"
)

// ink is a colour as 0xTTRRGGBB, where TT is its transparency. Zero is no colour at all.
type ink uint32

func (i ink) rgba() color.NRGBA {
	if i == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(i >> 16), uint8(i >> 8), uint8(i), 255 - uint8(i>>24)}
}

// faint returns i with an opacity from 0 to 1. It replaces what it is painted over, and shows the level through it.
func (i ink) faint(opacity float64) ink {
	if i == 0 || opacity <= 0 {
		return 0
	}
	return i&white | ink(round(255*(1-min(opacity, 1))))<<24
}

// mix returns i moved toward o by t, from 0 to 1. No colour stays none.
func (i ink) mix(o ink, t float64) ink {
	if i == 0 {
		return 0
	}
	var out ink
	for shift := 0; shift < 24; shift += 8 {
		a, b := float64(i>>shift&255), float64(o>>shift&255)
		out |= ink(a+(b-a)*t+0.5) << shift
	}
	return out
}

// ramp is one material's shades, from dark to light.
type ramp [4]ink

// dim returns the ramp for a part on the far side of a body.
func (r ramp) dim() ramp { return ramp{r[0], r[0], r[1], r[2]} }

// hazy returns the ramp as seen through air of another colour.
func (r ramp) hazy(air ink, t float64) ramp {
	for i := range r {
		r[i] = r[i].mix(air, t)
	}
	return r
}

const (
	night ink = 0x1b1226 // every outline
	white ink = 0xffffff
)

// Characters and props share these, so that they look the same in every world.
var (
	cream  = ramp{0x9c8496, 0xd3bfb8, 0xf5e9d8, white}
	gold   = ramp{0x8a4b2a, 0xd0862f, 0xf6c445, 0xfff0a0}
	red    = ramp{0x6e1a3c, 0xb52a48, 0xec4d4d, 0xff9678}
	orange = ramp{0x8c2f2a, 0xd9592b, 0xf79436, 0xffd37a}
	pink   = ramp{0x6b1748, 0xb02462, 0xe8487c, 0xff9fb0}
	violet = ramp{0x40225f, 0x7238a0, 0xa85fd6, 0xe0a4f5}
	blue   = ramp{0x26306e, 0x3a56b4, 0x5c8fe6, 0xa6d4ff}
	teal   = ramp{0x1d4660, 0x237a8c, 0x35b5b0, 0x9cf0dc}
	green  = ramp{0x1f5240, 0x2f8a45, 0x6cc24a, 0xc4ec6c}
	wood   = ramp{0x4d2a2c, 0x84492f, 0xb9773f, 0xe6b06a}
	sand   = ramp{0x6b4438, 0xb08458, 0xdcb87c, 0xf8e4b0}
	steel  = ramp{0x2f3350, 0x565f82, 0x8d9ab8, 0xd3deee}
)

// legend gives the ink for each character of a drawing.
type legend map[rune]ink

// with returns the legend with four more characters, for the shades of r.
func (l legend) with(keys string, r ramp) legend {
	l = maps.Clone(l)
	for i, key := range keys {
		l[key] = r[i]
	}
	return l
}

var basic = legend{'k': night, 'p': pink[3], 'r': red[2]}.with("Ffwo", cream).with("HhyY", gold)

// shades is the basic legend with 0 to 3 for a ramp.
func shades(r ramp) legend { return basic.with("0123", r) }
