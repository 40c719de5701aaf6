package main

import (
	_ "embed"
	"image/color"

	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// The colours that the game draws with. The sprites' palette has them too.
var (
	ink   = color.RGBA{0x0b, 0x0a, 0x12, 0xff}
	steel = color.RGBA{0x74, 0x84, 0x9a, 0xff}
	bone  = color.RGBA{0xf2, 0xe8, 0xcf, 0xff}
	flame = color.RGBA{0xff, 0xd1, 0x66, 0xff}
	blood = color.RGBA{0xc2, 0x38, 0x3a, 0xff}
)

// Glow has no system. It is there for archetypes to set, and for the shader to read.
var Glow = world.NewComponent[GlowData]("Glow", "Lights the dark around it.")

// GlowData is the struct of Glow.
type GlowData struct {
	Radius float64 `yaml:"radius" default:"4" range:"0,100" doc:"How far its light reaches."`
}

//go:embed lantern.kage
var lanternShader []byte

// mostLights is the length of Lights in the shader.
const mostLights = 16

// The lantern goes under the prompts, so that text is never in the dark.
var lantern = view.Pass{Name: "lantern", After: "foreground", Kage: lanternShader, Uniforms: func(f *view.Frame) map[string]any {
	var lights [mostLights * 3]float32
	unused := lights[:]
	Glow.Each(f.World(), func(e *world.Entity, glow *GlowData) {
		if len(unused) == 0 || f.Visible().DistanceTo(f.Centre(e)) > glow.Radius {
			return
		}
		at := f.Pixel(f.Centre(e))
		copy(unused, []float32{float32(at.X), float32(at.Y), float32(glow.Radius * float64(f.TileSize()))})
		unused = unused[3:]
	})
	flicker := 0.02
	if f.Settings.ReduceFlashing {
		flicker = 0
	}
	return map[string]any{"Lights": lights[:], "Seconds": f.Seconds, "Flicker": flicker}
}}

// Beams go over the lantern, so that they shine.
var beams = view.Layer{Name: "beams", After: "lantern", Draw: func(f *view.Frame) {
	w := f.World()
	Turret.Each(w, func(e *world.Entity, turret *TurretData) {
		from, to := f.Centre(e), turret.cast(w, e).Point
		wait := turret.untilBeam(w)
		switch {
		case wait <= 0:
			f.Line(from, to, 6, blood)
			f.Disc(to, 0.4, blood)
			f.Line(from, to, 2, bone)
			f.Disc(to, 0.2, bone)
		case wait <= w.Ticks(turret.Warn):
			f.Line(from, to, 1, blood)
		}
	})
}}
