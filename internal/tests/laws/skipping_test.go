package laws

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
)

// A world that is observed skips no system. One that has just been forked skips the most.
func TestASkippedSystemHasNothingToDo(t *testing.T) {
	Seeds(t, 24, func(tr *Trial) {
		level := tr.Level(Options{Ticks: 200})
		whole, skipping := tr.Start(level), tr.Start(level)
		engine.World.Observe(whole, func(string) {})
		for _, party := range level.Keys {
			if tr.OneIn(20) {
				skipping = engine.World.Fork(skipping)
			}
			whole.StepParty(party)
			if skipping.StepParty(party); skipping.Hash() != whole.Hash() || len(skipping.Events()) != len(whole.Events()) {
				tr.Fatalf("they differ at tick %d", whole.Tick())
			}
		}
	})
}
