package mirror_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/world"
)

func crowd(t testing.TB, rows int) *world.World {
	floors := strings.Repeat("  "+strings.Repeat("......W.....", 100)+"\n  "+strings.Repeat("..#########.",
		100)+"\n  "+strings.Repeat("............", 100)+"\n", rows)
	content, err := ledge.Load(ledge.Config{})
	contenttest.Must(t, err)
	level, err := content.ParseLevel("crowd.yaml", []byte("legend: {W: walker}\ntiles: |\n"+floors))
	contenttest.Must(t, err)
	w, err := level.Start(ledge.Options{})
	contenttest.Must(t, err)
	return w
}

type details struct {
	Who    *world.Entity
	Others []*world.Entity
	Any    any
	Next   *details
}

var happened = world.NewEvent[details]("happened", "")

func TestNoEntityInAnEventIsTheOriginal(t *testing.T) {
	w := crowd(t, 1)
	m, e := mirror.New(w), w.Entities()[0]
	loop := &details{Who: e}
	loop.Next = loop
	happened.Emit(w, e, details{Who: e, Others: []*world.Entity{nil, e}, Any: e, Next: loop})
	m.Stepped(w.Events())
	event := m.Events()[0]
	got, twin := event.Details.(details), m.World().Find(e.ID)
	for i, found := range []*world.Entity{event.Entity, got.Who, got.Others[1], got.Any.(*world.Entity), got.Next.Next.Who} {
		if found != twin || found == e {
			t.Errorf("entity %d isn't the copy's", i)
		}
	}
	w.Despawn(e)
	w.Step(0)
	m.Stepped(w.Events())
	if gone := m.Events()[0].Entity; !gone.Gone() || gone.Body == e.Body || gone.Name() != e.Name() || m.World().Hash() != w.Hash() {
		t.Errorf("once it is gone it is %+v, or the copy differs", gone)
	}
}

// BenchmarkCopy compares bringing the copy of 10,000 walkers up to date with the tick that made that necessary.
func BenchmarkCopy(b *testing.B) {
	w := crowd(b, 100)
	m := mirror.New(w)
	m.World()
	var stepping, copying []time.Duration
	for b.Loop() {
		start := time.Now()
		w.Step(0)
		stepped := time.Now()
		m.Stepped(w.Events())
		m.World()
		m.Forget()
		stepping, copying = append(stepping, stepped.Sub(start)), append(copying, time.Since(stepped))
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1e3
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(copying), "copy-ms")
	b.ReportMetric(median(copying)/median(stepping), "ratio")
}
