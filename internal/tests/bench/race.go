package bench

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// Rival is one of the things that a benchmark compares. Each turn calls Run some times.
type Rival struct {
	Times int
	Run   func()
}

// Race runs the rivals in turns, and returns the nanoseconds that a call of each took in its median turn.
func Race(b *testing.B, rivals ...Rival) []float64 {
	b.Helper()
	turns := make([][]float64, len(rivals))
	for b.Loop() {
		for i, r := range rivals {
			runtime.GC() // so that none pays for another's garbage, or gains from the room that it left
			began := time.Now()
			for range r.Times {
				r.Run()
			}
			turns[i] = append(turns[i], float64(time.Since(began))/float64(r.Times))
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
