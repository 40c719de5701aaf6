package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jakecoffman/cp/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A bin is 22 wide, and holds boxes and barrels in ten columns.
const binWidth = 22

func inBin(i int) (x, y float64, round bool) {
	return 2.2 + float64(i%10)*2.04 + float64(i/10%3)*0.02, 1 + float64(i/10)*2.02, i%3 == 0
}

func binText(n int) []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "tiles: |\n%s  %s\nentities:\n", strings.Repeat("  #"+strings.Repeat(".", binWidth-1)+"#\n", 40), strings.Repeat("#", binWidth+1))
	for i := range n {
		x, y, round := inBin(i)
		fmt.Fprintf(&text, "  - {archetype: %s, at: [%v, %v]}\n", map[bool]string{false: "box", true: "barrel"}[round], x, y)
	}
	return []byte(text.String())
}

// lastingBin is the same scene in a cp.Space that is never emptied.
func lastingBin(n int) (space *cp.Space) {
	physics.WithChipmunk(func() {
		space = cp.NewSpace()
		space.SetGravity(cp.Vector{Y: -68.75})
		space.SetCollisionSlop(0.006)
		for _, wall := range [...]cp.BB{{L: 0, B: 0, R: binWidth + 1, T: 1}, {L: 0, B: 0, R: 1, T: 41}, {L: binWidth, B: 0, R: binWidth + 1, T: 41}} {
			space.AddShape(cp.NewBox2(space.StaticBody, wall, 0)).SetFriction(1)
		}
		for i := range n {
			x, y, round := inBin(i)
			body := space.AddBody(cp.NewBody(1, cp.MomentForBox(1, 2, 2)))
			body.SetPosition(cp.Vector{X: x, Y: y + 1})
			shape := cp.NewBox(body, 2, 2, 0)
			if round {
				shape = cp.NewCircle(body, 1, cp.Vector{})
				body.SetMoment(0.5)
			}
			space.AddShape(shape).SetFriction(0.7)
		}
	})
	return space
}

// restless returns a rival that steps w, and keeps its props awake with a force too small to move them.
func restless(w *world.World, times int) bench.Rival {
	step := func() {
		components.Prop.Each(w, func(e *world.Entity, _ *components.PropData) {
			components.ApplyForce(e, physics.Vec{Y: -1e-9}, e.Body.Centre())
		})
		w.Step(0)
	}
	for range 100 {
		step()
	}
	return bench.Rival{Times: times, Run: step}
}

func BenchmarkAwakeProps(b *testing.B) {
	const n, substeps = 100, 4
	space := lastingBin(n)
	step := func() {
		for range substeps {
			space.Step(1.0 / world.DefaultTPS / substeps)
		}
	}
	for range 100 {
		step()
	}
	ns := bench.Race(b, restless(start(b, binText(n)), 10), bench.Rival{Times: 10, Run: step})
	b.ReportMetric(ns[0]/n, "ns/prop")
	b.ReportMetric(ns[0]/ns[1], "ledge/lasting")
}

func BenchmarkSleepingProps(b *testing.B) {
	ns := bench.Race(b, ticking(start(b, bench.CrowdText(crowd, "walker")), 64), ticking(start(b, bench.CrowdText(crowd, "box")), 64))
	b.ReportMetric(ns[1]/crowd, "ns/prop")
	b.ReportMetric(ns[1]/ns[0], "walkers/prop")
}

// groupsText has n stacks of three boxes, well apart.
func groupsText(n int) []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "tiles: |\n%s  %s\nentities:\n", strings.Repeat("  .\n", 8), strings.Repeat("#", n*6))
	for i := range 3 * n {
		fmt.Fprintf(&text, "  - {archetype: box, at: [%d, %d]}\n", 3+i/3*6, 1+i%3*2)
	}
	return []byte(text.String())
}

func BenchmarkPropGroups(b *testing.B) {
	ns := bench.Race(b, restless(start(b, groupsText(30)), 30), restless(start(b, groupsText(300)), 3))
	b.ReportMetric(ns[1]/300, "ns/group")
	b.ReportMetric(ns[1]/ns[0], "300/30")
}

func TestSleepingPropsDoNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(100, ticking(start(t, groupsText(30)), 0).Run); n != 0 {
		t.Errorf("%v allocations in a tick", n)
	}
}

func TestAnAwakePropAllocatesOnlyItsOutlineAndItsMemory(t *testing.T) {
	const stacks, each = 30, 2
	if n := testing.AllocsPerRun(20, restless(start(t, groupsText(stacks)), 0).Run); n > 3*stacks*each {
		t.Errorf("%v allocations in a tick of %d props", n, 3*stacks)
	}
}
