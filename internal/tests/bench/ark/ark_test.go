package ark_test

import (
	"math"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/tests/bench"
)

func BenchmarkArk(b *testing.B) {
	const crowd = 10_000
	content := fstest.MapFS{"levels/crowd.yaml": {Data: bench.CrowdText(crowd, "walker")}}
	game, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{{Name: "crowd", Content: content}}})
	if err != nil {
		b.Fatal(err)
	}
	level, err := game.Level("crowd")
	if err != nil {
		b.Fatal(err)
	}
	w, err := level.Start(ledge.Options{})
	if err != nil {
		b.Fatal(err)
	}
	peer := newPlain(crowd)
	for range 200 { // by when every walker has turned
		w.Step(0)
		peer.step()
	}
	for i, query := 1, peer.bodies.Query(); query.Next(); i++ {
		if ours := w.Entities()[i].Body.Pos.X; math.Abs(ours-query.Get().x) > 1e-6 {
			b.Fatalf("walker %d is at %v, but at %v on Ark", i, ours, query.Get().x)
		}
	}
	ns := bench.Race(b, bench.Rival{Times: 50, Run: func() { w.Step(0) }}, bench.Rival{Times: 50, Run: peer.step})
	b.ReportMetric(ns[1]/crowd, "ark-ns/walker")
	b.ReportMetric(ns[1]/ns[0], "ark/ledge")
}
