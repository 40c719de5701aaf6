package bench_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/world"
)

var library = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin()) // every other test fails if this does
	l, _ := content.Load(reg, content.Options{})
	return l
})

func load(t testing.TB, text []byte) *content.Level {
	t.Helper()
	level, problems := library().ParseLevel("bench", text)
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

func start(t testing.TB, text []byte) *world.World {
	t.Helper()
	return load(t, text).NewWorld(world.DefaultTPS, 0)
}

// mixedText is a crowd of every Brain enemy. Its cannons fire without waiting for the player to come near.
func mixedText(n int) []byte {
	const eager = "cannon, components: {Brain: {states: {idle: {next: [{when: {chance: {odds: 0.9, per_second: true}}, to: warn}]}}}}"
	return bench.CrowdText(n, "charger", eager, "flyer")
}

// stacksText has n blocks, in stacks of ten, and a player to push the first.
func stacksText(n int) []byte {
	const high = 10
	var text strings.Builder
	fmt.Fprintf(&text, "tiles: |\n%s  %s\nentities:\n", strings.Repeat("  .\n", 2*high+2), strings.Repeat("#", n/high*3+12))
	text.WriteString("  - {archetype: player, at: [7, 1]}\n")
	for i := range n {
		fmt.Fprintf(&text, "  - {archetype: block, at: [%d, %d]}\n", 10+i/high*3, 1+i%high*2)
	}
	return []byte(text.String())
}

// ticking returns a rival that steps w, once its first ticks, in which memory grows, are over.
func ticking(w *world.World, times int) bench.Rival {
	for range 200 {
		w.Step(0)
	}
	return bench.Rival{Times: times, Run: func() { w.Step(0) }}
}
