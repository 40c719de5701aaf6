package bench_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/world"
)

var library = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin()) // every other test fails if this does
	l, _ := content.Load(reg, content.Options{})
	return l
})

// A crowd stands on rows of platforms, one to a cell.
const (
	platformWidth         = 9
	cellWidth, cellHeight = 12, 5
)

func columnsFor(n int) int { return int(math.Ceil(math.Sqrt(float64(n)))) }

// cell returns the left end and the top of platform i of n, and where its enemy starts.
func cell(i, n int) (left, top, x float64) {
	left, top = float64(i%columnsFor(n)*cellWidth+1), float64(i/columnsFor(n)*cellHeight+1)
	return left, top, left + 2.01 + float64(i*7%50)/10
}

// crowdText is a level of n platforms, with the archetypes taking turns to stand on them, and a player in the middle.
func crowdText(n int, archetypes ...string) []byte {
	columns := columnsFor(n)
	row := "  " + strings.Repeat("."+strings.Repeat("#", platformWidth)+"..", columns) + "\n"
	var text strings.Builder
	text.WriteString("tiles: |\n" + strings.Repeat(strings.Repeat("  .\n", cellHeight-1)+row, columns) + "entities:\n")
	left, top, _ := cell(columns/2*columns+columns/2, n)
	fmt.Fprintf(&text, "  - {archetype: player, at: [%v, %v], components: {Life: {invincible: true}}}\n", left+1, top)
	for i := range n {
		_, top, x := cell(i, n)
		fmt.Fprintf(&text, "  - {archetype: %s, at: [%v, %v]}\n", archetypes[i%len(archetypes)], x, top)
	}
	return []byte(text.String())
}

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
	return crowdText(n, "charger", eager, "flyer")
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

// rival is one of the things that a benchmark compares. Each turn calls run some times.
type rival struct {
	times int
	run   func()
}

// race runs the rivals in turns, and returns the nanoseconds that a call of each took in its median turn.
func race(b *testing.B, rivals ...rival) []float64 {
	b.Helper()
	turns := make([][]float64, len(rivals))
	for b.Loop() {
		for i, r := range rivals {
			runtime.GC() // so that none pays for another's garbage, or gains from the room that it left
			began := time.Now()
			for range r.times {
				r.run()
			}
			turns[i] = append(turns[i], float64(time.Since(began))/float64(r.times))
		}
	}
	b.ReportMetric(0, "ns/op")
	medians := make([]float64, len(rivals))
	for i := range turns {
		slices.Sort(turns[i])
		medians[i] = turns[i][len(turns[i])/2]
	}
	return medians
}

// ticking returns a rival that steps w, once its first ticks, in which memory grows, are over.
func ticking(w *world.World, times int) rival {
	for range 200 {
		w.Step(0)
	}
	return rival{times, func() { w.Step(0) }}
}
