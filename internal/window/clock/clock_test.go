package clock_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/window/clock"
)

// runner moves one unit a tick.
type runner struct {
	pacer clock.Pacer
	clock clock.Clock
	ticks int
}

func (r *runner) drawnAfter(elapsed time.Duration) float64 {
	r.ticks += r.clock.Advance(r.pacer.Frame(elapsed), 50)
	return float64(r.ticks) + r.clock.Alpha()
}

func TestMotionIsEvenAndKeepsTimeDespiteTimerJitter(t *testing.T) {
	for _, hz := range []int{30, 60, 144, 240} {
		var r runner
		var x float64
		var wasLate time.Duration
		chance := rand.New(rand.NewPCG(1, 2))
		for frame := range 60 * hz {
			late := time.Duration(chance.Int64N(int64(2 * time.Millisecond)))
			next := r.drawnAfter(time.Second/time.Duration(hz) + late - wasLate)
			// Left as measured, a frame would be off by up to 2 ms, which is 0.1 of a tick.
			if off := next - x - 50/float64(hz); frame > 100 && math.Abs(off) > 0.025 {
				t.Fatalf("at %d Hz frame %d is off by %.3f ticks", hz, frame, off)
			}
			x, wasLate = next, late
		}
		if math.Abs(x-3000) > 1 {
			t.Errorf("at %d Hz a minute took %.2f ticks, want 3000", hz, x)
		}
	}
}

func TestAStallDoesNotFastForward(t *testing.T) {
	const frame = time.Second / 60
	var r runner
	var x float64
	for range 200 {
		x = r.drawnAfter(frame)
	}
	if jump := r.drawnAfter(5*time.Second) - x; jump > 1 {
		t.Errorf("a stall moved the game %.2f ticks", jump)
	}
	before := r.ticks
	for range 60 {
		r.drawnAfter(frame)
	}
	if got := r.ticks - before; got < 49 || got > 51 {
		t.Errorf("the second after a stall had %d ticks, want 50", got)
	}
}

func TestAVerySlowMachineStillPlays(t *testing.T) {
	var r runner
	for range 100 {
		r.drawnAfter(time.Second)
	}
	if r.ticks < 400 || r.ticks > 500 {
		t.Errorf("100 slow frames gave %d ticks, want nearly 5 each", r.ticks)
	}
}
