package bench

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// Rival is one of the things that a benchmark compares. Each turn calls Run some times.
type Rival struct {
	Times int
	Run   func()
}

// Race runs the rivals in turns, and returns the nanoseconds of processor time that a call of each took in its median turn.
func Race(b *testing.B, rivals ...Rival) []float64 {
	b.Helper()
	turns := make([][]float64, len(rivals))
	for b.Loop() {
		for i, r := range rivals {
			spent := slow.ProcessorTime(func() {
				for range r.Times {
					r.Run()
				}
			})
			turns[i] = append(turns[i], float64(spent)/float64(r.Times))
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
