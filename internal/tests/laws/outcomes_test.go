package laws

import (
	"sync"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// A search's worlds keep what came of their props. It plays one stretch with several sets of keys, as this does.
func TestKeptOutcomesChangeNothing(t *testing.T) {
	Seeds(t, 12, func(tr *Trial) {
		level := tr.Level(Options{Ticks: 120})
		plain, keeping := tr.Start(level), tr.Start(level)
		engine.World.TakeTurns(keeping, new(sync.Mutex))
		starts := [2]*world.Snapshot{plain.Snapshot(), keeping.Snapshot()}
		for _, late := range []int{0, 0, 1 + tr.IntN(30)} {
			plain.Restore(starts[0])
			keeping.Restore(starts[1])
			for tick, party := range level.Keys {
				if tick < late {
					party = party.Holding()
				}
				plain.StepParty(party)
				if keeping.StepParty(party); keeping.Hash() != plain.Hash() || len(keeping.Events()) != len(plain.Events()) {
					tr.Fatalf("they differ at tick %d, with keys that begin at %d", plain.Tick(), late)
				}
			}
		}
	})
}
