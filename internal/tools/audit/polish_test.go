package audit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/world"
)

// A run that clears a wide gap in one exact jump says nothing of a player who has a second one.
func TestPolishAddsTheJumpThatARunLeftOut(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.ParseLevel("gap", []byte(`
legend: {P: hero}
tiles: |
  .P..............................
  ##########........##############`))
	contenttest.Must(t, problems.Err())
	player := &tester{World: level.NewWorld(world.DefaultTPS, 0)}
	player.rests(pause)
	hold := func(keys world.Input, ticks int) []world.Input { return slices.Repeat([]world.Input{keys}, ticks) }
	gap := &leg{from: player.restPoint(), inputs: slices.Concat(hold(world.Right, 55), hold(world.Right|world.Jump, 50))}
	for _, input := range gap.inputs {
		player.Step(input)
	}
	if gap.to = player.restPoint(); gap.to.deaths > 0 || gap.to.X < 17 || !player.supported() {
		t.Fatalf("the jump ends at %v", gap.to.Spot)
	}

	player.measure(gap)
	exact := gap.slack
	player.polish(t.Context(), gap, rand.New(rand.NewPCG(1, 1)), longPolish)
	if exact >= player.Ticks(0.35) || gap.slack < player.Ticks(0.4) || !player.passes(gap, gap.plan) {
		t.Errorf("the slack goes from %d ticks to %d, with %v", exact, gap.slack, gap.plan)
	}
}
