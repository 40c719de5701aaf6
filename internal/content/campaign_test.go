package content_test

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestNoJumpFromALaddersTopReachesTheLookout(t *testing.T) {
	level, problems := withFiles(t, files{"mod.yaml": ""}).Level("rope_and_plank")
	contenttest.Expect(t, problems)
	level, err := level.Without("Climb")
	contenttest.Must(t, err)
	const ladderTop, doubleJump = 41, 9.5
	highest := 0.0
	for again := 5; again < 40; again++ {
		w := level.NewWorld(50, 0)
		body := w.Named("hero").Body
		body.Pos = physics.Vec{X: 188.5, Y: ladderTop}
		for tick := -5; tick < 80; tick++ {
			input := world.Jump
			if tick < 0 || tick == again {
				input = 0
			}
			w.Step(input)
			highest = max(highest, body.Pos.Y)
			if slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Type == world.AnyEvent(components.Finished) }) {
				t.Fatalf("a second jump at tick %d finishes the level", again)
			}
		}
	}
	if highest < ladderTop+doubleJump {
		t.Errorf("the jumps reached only %v, so they weren't from the ladder's top", highest)
	}
}
