//go:build !js

package screens

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
)

func TestAReloadKeepsAnEntitysSettingsAndTakesNewDefaults(t *testing.T) {
	r := newRig(t, "one", nil)
	r.write("levels/one.yaml", "legend: {P: player, s: {archetype: sentry, name: given, with: {pace: 5}}, t: sentry}\ntiles: [P..s..t., '########']")
	for text, want := range map[string]float64{"2": 2, "3": 3} {
		r.write("archetypes/sentry.yaml", "sentry: {extends: walker, settings: {pace: "+text+"}, components: {Patrol: {speed: $pace}}}")
		r.reload()
		speeds := map[string]float64{}
		for _, e := range r.level().World.Entities() {
			if patrol := components.Patrol.Get(e); patrol != nil {
				speeds[e.Name()] = patrol.Speed
			}
		}
		if speeds["given"] != 5 || speeds["sentry"] != want {
			t.Errorf("with a default of %s the speeds are %v", text, speeds)
		}
	}
}
