//go:build !js

package screens

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
)

// inZone plays a floor 200 long, with the player at x = 50 and a zone from 60 to 90 unless the entry says otherwise.
func inZone(t *testing.T, zone string) *rig {
	t.Helper()
	r := newRig(t, "", nil)
	r.write("levels/arena.yaml", "tiles: |\n  "+strings.Repeat("#", 200)+`
entities:
  - {archetype: hero, at: [50, 1]}
  - {archetype: crate, name: guard, at: [150, 1]}
  - {archetype: camera_zone, `+zone+"}\n")
	r.reload()
	r.Session.Play("arena")
	r.frames(60)
	return r
}

// middle is the x of the middle of the view, in tiles.
func (r *rig) middle() float64 { return float64(r.level().Scene.View().Min.X+display.Centre) / 16 }

// runTo returns the most that the view moved in a frame.
func (r *rig) runTo(x float64) (most float64) {
	for n := 0; n < 2000 && r.body().Pos.X < x; n++ {
		was := r.middle()
		r.frames(1, r.control(controls.Right))
		most = max(most, r.middle()-was, was-r.middle())
	}
	return most
}

func TestASmallZoneFixesTheViewAndEasesBothWays(t *testing.T) {
	r := inZone(t, "at: [75, 0], size: [30, 20]")
	in := r.runTo(70)
	first := r.middle()
	r.runTo(88)
	if first != 75 || r.middle() != 75 {
		t.Errorf("the view is at %v and then %v, want 75", first, r.middle())
	}
	out := r.runTo(110)
	if r.middle() < 110 || max(in, out) > 1.3 {
		t.Errorf("the view ends at %v, and moved up to %v and %v a frame", r.middle(), in, out)
	}
}

func TestTheViewKeepsWithinALargeZone(t *testing.T) {
	r := inZone(t, "at: [75, 0], size: [60, 20]")
	first := r.middle()
	r.runTo(104)
	if first != 65 || r.middle() != 85 {
		t.Errorf("the view went from %v to %v, want 65 to 85", first, r.middle())
	}
}

func TestAZoneHoldsOnlyOnItsConditions(t *testing.T) {
	r := inZone(t, "at: [60, 0], size: [30, 20], with: {alive: guard, while: fight}")
	free := r.middle()
	r.Session.SetVariable("fight", 1)
	r.frames(40)
	held := r.middle()
	w := r.level().World
	w.Despawn(w.Find(2))
	r.frames(40)
	if free == 60 || held != 60 || r.middle() != free {
		t.Errorf("the view was at %v, then %v, then %v; want 60 only in between", free, held, r.middle())
	}
}
