package released_test

import (
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
)

// A patch reaches every heir, also those that Ledge added after the patch was written.
func TestAPatchThatRemovesAComponentBreaksNoLaterHeir(t *testing.T) {
	for _, patch := range []string{
		"any_enemy: {patch: true, remove: [Stompable, Hazard, Returns, Feel]}",
		"walker: {patch: true, remove: [Stompable, Hazard]}",
		"walker: {patch: true, remove: [Patrol, WallSense]}\nthornback: {patch: true, components: {WallSense: }}\n" +
			"charger: {patch: true, components: {WallSense: , Patrol: }}",
		"pellet: {patch: true, remove: [Hazard, Projectile, Lifetime]}",
	} {
		_, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{ledgetest.Archetypes(patch)}})
		if err != nil {
			t.Errorf("%s\n%v", patch, err)
		}
	}
}
