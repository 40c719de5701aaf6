package rooms_test

import (
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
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

func TestARememberedGuardGoesOnToTheNoiseThatItHeard(t *testing.T) {
	f := house([]string{"guard, at: [20, 1], components: {Remembered: {place: true}, Senses: {sight: 0}}", "gong, at: [12, 1]"}, nil)
	f["archetypes/gong.yaml"] = "gong: {components: {Body: {type: static, sensor: true}, Remembered: , Rules: [{once: true, do: [{noise: 9}]}]}}"
	r := f.start(t, "hall")
	r.Play("45")
	before := components.Senses.Get(r.Entity("guard")).Latest()
	before.Tick -= r.Tick()
	r, _ = f.resume(t, "hall", r.World)
	want(t, "what it remembers", components.Senses.Get(r.Entity("guard")).Latest(), before)
	r.Play("140")
	want(t, "at the gong", math.Abs(r.Body("guard").Pos.X-12) < 0.6, true)
}

func TestWhatWasSpawnedKnowsItsMakerAfterContinueAndAfterATrip(t *testing.T) {
	f := house([]string{"nest, at: [12, 5]"}, nil)
	f["levels/hall.yaml"] = strings.Replace(f["levels/hall.yaml"], "hero,", "hero, components: {Rules: [{once: true, do: [{spawn: mark}]}]},", 1)
	f["archetypes/nest.yaml"] = `
mark: {components: {Body: {type: static, sensor: true}, Remembered: }}
nest: {extends: mark, components: {Rules: [{once: true, do: [{spawn: hen}]}]}}
hen: {extends: mark, components: {Rules: [{once: true, do: [{spawn: egg}]}]}}
egg: {extends: mark}
`
	check := func(r *ledgetest.Room) {
		t.Helper()
		all := map[string]*world.Entity{}
		for _, e := range r.Entities() {
			all[e.Archetype()] = e
		}
		for made, maker := range map[string]string{"mark": "hero", "hen": "nest", "egg": "hen"} {
			want(t, "the maker of "+made, all[made].Maker(), all[maker].ID)
		}
	}
	r := f.start(t, "hall")
	r.Play("5")
	check(r)
	r, _ = f.resume(t, "hall", r.World)
	check(r)
	thereAndBack(r)
	check(r)
}
