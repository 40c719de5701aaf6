package bench_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/ledgetest"
)

// pitText has n blocks over one spot, each a step above the one before.
func pitText(n int, step float64) []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "tiles: |\n%s  %s\nentities:\n", strings.Repeat("  .\n", 8+int(float64(n)*step)), strings.Repeat("#", 40))
	text.WriteString("  - {archetype: player, at: [3, 1]}\n")
	for i := range n {
		fmt.Fprintf(&text, "  - {archetype: block, at: [20, %v]}\n", 5+float64(i)*step)
	}
	return []byte(text.String())
}

// dropping returns a rival that plays the same ticks from the start each time.
func dropping(b *testing.B, text []byte, ticks int) bench.Rival {
	b.Helper()
	w := start(b, text)
	first := w.Snapshot()
	return bench.Rival{Times: 1, Run: func() {
		w.Restore(first)
		for range ticks {
			w.Step(0)
		}
	}}
}

// BenchmarkDroppedBlocks drops blocks that start inside each other, and blocks that land on each other.
func BenchmarkDroppedBlocks(b *testing.B) {
	const ticks = 100
	// The steps are those between 100 blocks, and between 1,000.
	for name, step := range map[string][2]float64{"heap": {0, 0}, "overlapping": {0.1, 0.01}, "column": {2.05, 2.05}} {
		b.Run(name, func(b *testing.B) {
			ns := bench.Race(b, dropping(b, pitText(100, step[0]), ticks), dropping(b, pitText(1000, step[1]), ticks))
			b.ReportMetric(ns[1]/ticks/1000, "ns/block")
			b.ReportMetric(ns[1]/ns[0], "1000/100")
		})
	}
}

// doubling starts a level with one thing that spawns its like every second.
func doubling(t testing.TB, parent string) *ledgetest.Room {
	t.Helper()
	drawing := strings.Repeat(strings.Repeat(".", 60)+"\n", 10) + "P" + strings.Repeat(".", 29) + "S\n" + strings.Repeat("#", 60)
	return ledgetest.Draw(t, drawing, ledgetest.Legend{'P': "player", 'S': "spore"}, ledgetest.Archetypes(`
spore:
  extends: `+parent+`
  components:
    Rules: [{when: {after: 1}, do: [{spawn: spore}]}]`))
}

// BenchmarkDoubling reports the mean tick of the slowest second, out of sixteen.
func BenchmarkDoubling(b *testing.B) {
	for _, parent := range []string{"walker", "block", "slime", "boss", "flyer", "shell", "box", "barrel", "gem", "platform"} {
		b.Run(parent, func(b *testing.B) {
			var slowest time.Duration
			var room *ledgetest.Room
			for b.Loop() {
				room = doubling(b, parent)
				for range 16 {
					began := time.Now()
					for range 50 {
						room.World.Step(0) // the room would check every number on each tick
					}
					slowest = max(slowest, time.Since(began)/50)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slowest.Seconds()*1000, "ms/tick")
			b.ReportMetric(float64(len(room.Entities())), "entities")
		})
	}
}
