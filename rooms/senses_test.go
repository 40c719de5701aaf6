package rooms_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/components"
)

func TestATrackAndARememberedPlaceGoOverAnEdge(t *testing.T) {
	f := tiledWorld(open("A", 0, 0, false, thing{class: "drake", id: "1", x: 15, y: 1}, placed("gong", 12, 1)), open("B", 20, 0, false))
	f["archetypes/drake.yaml"] = `
drake: {extends: hero, palette: true, components: {Senses: , Parts: [{archetype: scale, count: 3, gap: 1}]}}
scale: {components: {Body: {type: kinematic, size: [0.5, 0.5], sensor: true}}}
gong: {components: {Body: {type: static, sensor: true}, Rules: [{do: [{noise: 9}]}]}}
`
	r := f.start(t, "w")
	r.Play("3")
	drake := r.Player(0)
	heard := func() float64 { return components.Senses.Get(drake).Heard.Box.Centre().X + r.Level().Place.At.X }
	place := heard()
	r.Watch("60 right", func() {
		behind := 0.0
		for _, e := range r.Entities() {
			if e.Archetype() == "scale" {
				behind++
				want(t, "in line", math.Abs(drake.Body.Pos.X-behind-e.Body.Pos.X) < 0.03, true)
			}
		}
		want(t, "segments", behind, 3.0)
	})
	want(t, "room", r.Level().Room, "w/B")
	want(t, "the place of the noise", place > 11 && math.Abs(heard()-place) < 1e-9, true)
}
