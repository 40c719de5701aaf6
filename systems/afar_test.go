package systems_test

import (
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

// withFarSolids adds so many that the space looks its bodies up, and doesn't scan them.
func withFarSolids(entities ...string) []string {
	for i := range 40 {
		entities = append(entities, at("solid", 40+float64(i), 36))
	}
	return entities
}

func TestAFastPropMeetsAWalkerWhateverIsFarAway(t *testing.T) {
	for i := range 24 {
		both := []string{at("barrel", 3+float64(i%8)*0.3, 2), at("walker", 12.8+float64(i/8)*0.4, 2)}
		var ends [2][2]physics.Vec
		for n, r := range []*ledgetest.Room{room(t, yard, both...), room(t, yard, withFarSolids(both...)...)} {
			barrel := r.Body("barrel")
			barrel.Vel.X = 100
			r.Play("8")
			ends[n] = [...]physics.Vec{barrel.Pos, barrel.Vel}
		}
		if ends[0] != ends[1] {
			t.Errorf("the barrel's place and speed are %v, and %v with solids far away", ends[0], ends[1])
		}
	}
}

func TestAPropJustOverASpringTouchesItWhateverIsFarAway(t *testing.T) {
	for _, more := range [][]string{nil, {at("block", 1, 2), at("block", 70, 2)}} {
		r := room(t, yard, append(more, at("spring", 20, 2), at("box", 20, 10))...)
		box := r.Body("box")
		box.Teleport(physics.Vec{X: 20, Y: r.Body("spring").Top() + 0.03})
		if r.Play("1"); box.Vel.Y <= 0 {
			t.Errorf("with %d blocks it is %g over the spring, and not thrown", len(more), box.Pos.Y-r.Body("spring").Top())
		}
	}
}
