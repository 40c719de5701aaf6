package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/bench"
)

// askers are enemies that ask about the others in every tick.
var askers = []struct{ name, archetype string }{
	{"hatch", "bomb_hatch"},
	{"near", asking("{near: {who: walker, ahead: 9, above: 5}}", "{play: idle}")},
	{"count", asking("{count: {who: enemy, at_least: 100000}}", "{play: idle}")},
	{"count-within", asking("{count: {who: {is: walker, within: 12}, at_least: 9}}", "{play: idle}")},
	{"nearest", asking("{distance: {who: walker, below: 20}}", "{play: idle}")},
	{"probe", asking("{probe: {at: [3, 0], for: [hazard]}}", "{play: idle}")},
}

func asking(condition, action string) string {
	return "walker, components: {Rules: [{while: " + condition + ", do: [" + action + "]}]}"
}

// rowsText has n things on two rows of platforms. In a square, those of a larger crowd would each have more neighbours.
func rowsText(n int, archetype string) []byte {
	var text strings.Builder
	storey := strings.Repeat("  .\n", bench.CellHeight-1) + "  " + strings.Repeat(".#########..", n/2) + "\n"
	text.WriteString("tiles: |\n" + storey + storey + "entities:\n")
	text.WriteString("  - {archetype: player, at: [2, 1], components: {Life: {invincible: true}}}\n")
	for i := range n {
		fmt.Fprintf(&text, "  - {archetype: %s, at: [%d, %d]}\n", archetype, i/2*bench.CellWidth+3+i*7%5, 1+i%2*bench.CellHeight)
	}
	return []byte(text.String())
}

func BenchmarkAsking(b *testing.B) {
	for _, asker := range askers {
		b.Run(asker.name, func(b *testing.B) {
			few, many := start(b, rowsText(100, asker.archetype)), start(b, rowsText(1000, asker.archetype))
			ns := bench.Race(b, ticking(few, 320), ticking(many, 32))
			b.ReportMetric(ns[1]/1000, "ns/asker")
			b.ReportMetric(ns[1]/ns[0], "1000/100")
		})
	}
}

func TestAskingAndComputingDoNotAllocate(t *testing.T) {
	computing := asking("{near: {who: {is: walker, within: {position: x, modulo: 9, plus: 9}}}}",
		"{set: {name: x, to: {position: x, min: {time: }}}}")
	for _, asker := range append(askers, struct{ name, archetype string }{"computing", computing}) {
		if n := testing.AllocsPerRun(100, ticking(start(t, bench.CrowdText(60, asker.archetype)), 0).Run); n != 0 {
			t.Errorf("%s: %v allocations in a tick", asker.name, n)
		}
	}
}
