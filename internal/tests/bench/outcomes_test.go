package bench_test

import (
	"sync"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

var propLevels = []string{"ledge/landslip", "ledge/long_swing", "ledge/driftwood", "ledge/barrel_run", "ledge/counterweight"}

// replaying returns what plays a level's first ticks again, with other keys each time, as a search does.
func replaying(t testing.TB, name string, keeps bool) (w *world.World, replay func()) {
	t.Helper()
	level, problems := library().Level(name)
	if level == nil {
		t.Fatal(problems)
	}
	w, monkey := level.NewWorld(world.DefaultTPS, 0), soak.NewMonkey(1)
	if keeps {
		engine.World.TakeTurns(w, new(sync.Mutex))
	}
	first := w.Snapshot()
	return w, func() {
		w.Restore(first)
		for range 200 {
			w.Step(monkey.Next())
		}
	}
}

func TestKeptOutcomesChangeNothingInTheCampaign(t *testing.T) {
	for _, name := range propLevels {
		plain, replay := replaying(t, name, false)
		keeping, replayKeeping := replaying(t, name, true)
		for range 3 {
			replay()
			if replayKeeping(); keeping.Hash() != plain.Hash() {
				t.Fatalf("%s ends in another state", name)
			}
		}
	}
}

func BenchmarkOutcomes(b *testing.B) {
	for _, name := range propLevels {
		b.Run(name, func(b *testing.B) {
			_, plain := replaying(b, name, false)
			_, keeping := replaying(b, name, true)
			ns := bench.Race(b, bench.Rival{Times: 1, Run: plain}, bench.Rival{Times: 1, Run: keeping})
			b.ReportMetric(ns[0]/ns[1], "plain/keeping")
		})
	}
}
