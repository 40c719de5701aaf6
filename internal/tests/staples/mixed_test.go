package staples_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

var everything = strings.Fields(`switch plate timer_switch door key locked_door teleporter teleporter conveyor ice wind updraft water crumble
	prize_block armour ember dash_crystal shellback shell slime bomb wisp crawler dropper fire_bar villager walker block crate spring cannon`)

// Any mix of them, with ladders and slopes, comes out the same after a restore, and leaves no one in a wall.
func TestAnyMixRestoresExactly(t *testing.T) {
	tiles := strings.Repeat("#"+strings.Repeat(".", 46)+"#\n", 8) + strings.Repeat("#.H"+strings.Repeat(".", 44)+"#\n", 5) +
		"#.H" + strings.Repeat(".", 43) + "/#\n" + strings.Repeat("#", 48)
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		entities := []string{at("hero", 4, 1)}
		for x := 9.0; x < 44; x += 4.25 {
			for _, y := range []float64{1, 6} {
				entities = append(entities, at(everything[random.IntN(len(everything))], x, y))
			}
		}
		r, monkey := roomOf(t, tiles, entities...), soak.NewMonkey(seed)
		inputs := make([]world.Input, 40)
		for range 40 {
			before := r.Snapshot()
			for i := range inputs {
				inputs[i] = monkey.Next() | world.Input(random.IntN(4))*world.Attack
				r.World.Step(inputs[i])
			}
			want := r.Hash()
			r.Restore(before)
			for _, held := range inputs {
				r.World.Step(held)
			}
			if r.Hash() != want {
				t.Fatalf("seed %d: a restore came out differently by tick %d among %v", seed, r.Tick(), entities)
			}
			for _, e := range r.Entities() {
				if body := e.Body; body.Tangible() && !body.Sensor && body.Mask != 0 && !r.Grid().IsOpen(body.Box().Grown(-0.01)) {
					t.Fatalf("seed %d: at tick %d, %s is in a wall at %v, among %v", seed, r.Tick(), e.Name(), body.Pos, entities)
				}
			}
		}
	}
}
