package bench_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/world"
)

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	for name, r := range map[string]bench.Rival{
		"walkers, touching the player": ticking(start(t, bench.CrowdText(100, "walker")), 0),
		"chargers and flyers":          ticking(start(t, bench.CrowdText(100, "charger", "flyer")), 0),
		"blocks at rest":               ticking(start(t, stacksText(100)), 0),
	} {
		if n := testing.AllocsPerRun(300, r.Run); n != 0 {
			t.Errorf("%s: %v allocations in a tick", name, n)
		}
	}
}

// allocations counts the objects made so far by functions whose names have a prefix.
func allocations(prefix string) (count int64) {
	runtime.GC()
	runtime.GC() // the profile is published a cycle late
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+1000)
	size, _ = runtime.MemProfile(records, true)
	for _, r := range records[:size] {
		for frames, more := runtime.CallersFrames(r.Stack()), true; more; {
			var frame runtime.Frame
			// The standard library, which has no dot in its paths' first part, allocates for its caller.
			if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "github.com/") {
				if strings.HasPrefix(frame.Function, prefix) && !strings.Contains(frame.Function, "bench_test") {
					count += r.AllocObjects
				}
				break
			}
		}
	}
	return count
}

func TestOnlyChipmunkAllocatesDuringAPush(t *testing.T) {
	const ours, chipmunk, ticks = "github.com/ledge-engine/", "github.com/jakecoffman/", 40
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	w := start(t, stacksText(10))
	for range 30 {
		w.Step(world.Right)
	}
	runtime.MemProfileRate = 1
	oursBefore, chipmunkBefore, block := allocations(ours), allocations(chipmunk), w.Entities()[1].Body
	from := block.Pos.X
	for range ticks {
		w.Step(world.Right)
	}
	if n := allocations(ours) - oursBefore; n != 0 || block.Pos.X == from {
		t.Errorf("%d allocations of ours, while the block went from %v to %v", n, from, block.Pos.X)
	}
	t.Logf("Chipmunk made %.1f allocations a tick", float64(allocations(chipmunk)-chipmunkBefore)/ticks)
}
