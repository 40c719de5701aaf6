package bench_test

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

const crowd = 10_000

func mustAgree(t testing.TB, n, ticks int) (*world.World, *naive) {
	t.Helper()
	w, slow, least := start(t, bench.CrowdText(n, "walker")), newNaive(n), newFloor(n)
	for range ticks {
		w.Step(0)
		slow.step()
		least.step()
	}
	for i, e := range w.Entities()[1:] {
		if x := e.Body.Pos.X; math.Abs(x-least.walkers[i].x) > 1e-6 || math.Abs(x-slow.bodies[i].Position().X) > 1e-6 {
			t.Fatalf("walker %d is at %v, but at %v in the floor and %v in the naive baseline", i, x, least.walkers[i].x, slow.bodies[i].Position().X)
		}
	}
	return w, slow
}

func TestTheBaselinesAgreeWithLedge(t *testing.T) { mustAgree(t, 100, 600) }

func BenchmarkWalkers(b *testing.B) {
	w, least := start(b, bench.CrowdText(crowd, "walker")), newFloor(crowd)
	ns := bench.Race(b, ticking(w, 50), bench.Rival{Times: 200, Run: least.step})
	b.ReportMetric(ns[0]/crowd, "ledge-ns/walker")
	b.ReportMetric(ns[1]/crowd, "floor-ns/walker")
	b.ReportMetric(ns[0]/ns[1], "ledge/floor")
}

func BenchmarkNaive(b *testing.B) {
	w, slow := mustAgree(b, crowd, 130) // by when every walker has turned
	ns := bench.Race(b, ticking(w, 50), bench.Rival{Times: 1, Run: slow.step})
	b.ReportMetric(ns[1]/crowd, "naive-ns/walker")
	b.ReportMetric(ns[1]/ns[0], "naive/ledge")
}

func BenchmarkGrowth(b *testing.B) {
	ns := bench.Race(b, ticking(start(b, bench.CrowdText(1000, "walker")), 500), ticking(start(b, bench.CrowdText(100_000, "walker")), 5))
	b.ReportMetric(ns[0]/1000, "1k-ns/walker")
	b.ReportMetric(ns[1]/100_000, "100k-ns/walker")
	b.ReportMetric(ns[1]/100/ns[0], "100k/1k")
}

func BenchmarkMixed(b *testing.B) {
	mixed := start(b, mixedText(crowd))
	ns := bench.Race(b, ticking(start(b, bench.CrowdText(crowd, "walker")), 50), ticking(mixed, 20))
	b.ReportMetric(float64(len(mixed.Entities())-crowd-1), "projectiles")
	b.ReportMetric(ns[1]/crowd, "ns/enemy")
	b.ReportMetric(ns[1]/ns[0], "mixed/walkers")
}

// BenchmarkTouches has every enemy test for touches of the others, and of the player.
func BenchmarkTouches(b *testing.B) {
	const feeler = "walker, components: {Body: {mask: [terrain, prop, enemy]}, Rules: [{when: touched, do: [{face: back}]}]}"
	ns := bench.Race(b, ticking(start(b, bench.CrowdText(crowd, "walker")), 50), ticking(start(b, bench.CrowdText(crowd, feeler)), 20),
		ticking(start(b, bench.CrowdText(crowd/10, feeler)), 200))
	b.ReportMetric(ns[1]/crowd, "ns/enemy")
	b.ReportMetric(ns[1]/ns[0], "touching/walkers")
	b.ReportMetric(ns[1]/ns[2], "10k/1k")
}

func BenchmarkBlocks(b *testing.B) {
	ns := bench.Race(b, ticking(start(b, stacksText(100)), 200), ticking(start(b, stacksText(1000)), 20))
	b.ReportMetric(ns[1]/1000, "ns/block")
	b.ReportMetric(ns[1]/ns[0], "1000/100")
}

func BenchmarkLoad(b *testing.B) {
	small, large := bench.CrowdText(crowd, "walker"), bench.CrowdText(10*crowd, "walker")
	ns := bench.Race(b, bench.Rival{Times: 1, Run: func() { start(b, small) }}, bench.Rival{Times: 1, Run: func() { start(b, large) }})
	b.ReportMetric(ns[1]/1e6, "100k-ms")
	b.ReportMetric(ns[1]/ns[0], "time-ratio")
	b.ReportMetric(bytesKept(b, large)/bytesKept(b, small), "memory-ratio")
}

// BenchmarkSnapshot reports the cost in ticks for the campaign's median level, and for its worst.
func BenchmarkSnapshot(b *testing.B) {
	var rivals []bench.Rival
	for _, region := range library().Campaign.Worlds {
		for _, name := range region.Levels {
			level, problems := library().Level(name)
			if level == nil {
				b.Fatal(problems)
			}
			w, monkey := level.NewWorld(world.DefaultTPS, 0), soak.NewMonkey(1)
			rivals = append(rivals, bench.Rival{Times: 1000, Run: func() { w.Step(monkey.Next()) }}, bench.Rival{Times: 200, Run: func() { w.Restore(w.Snapshot()) }})
		}
	}
	var ticks []float64
	for pair := range slices.Chunk(bench.Race(b, rivals...), 2) {
		ticks = append(ticks, pair[1]/pair[0])
	}
	slices.Sort(ticks)
	b.ReportMetric(ticks[len(ticks)/2], "median-ticks")
	b.ReportMetric(ticks[len(ticks)-1], "worst-ticks")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// bytesKept returns the memory of a running level, with its tiles.
func bytesKept(t testing.TB, text []byte) float64 {
	t.Helper()
	library()
	before := liveHeap()
	w := start(t, text)
	w.Step(0)
	kept := liveHeap() - before
	runtime.KeepAlive(w)
	runtime.KeepAlive(text)
	return kept
}

func TestAWalkerTakesUnderAKilobyte(t *testing.T) {
	each := bytesKept(t, bench.CrowdText(crowd, "walker")) / crowd
	if t.Logf("%.0f bytes a walker, with its share of the tiles", each); each > 1024 {
		t.Fail()
	}
}
