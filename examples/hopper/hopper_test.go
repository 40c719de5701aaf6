package hopper_test

import (
	"testing"

	"github.com/ledge-engine/ledge/examples/hopper"
	"github.com/ledge-engine/ledge/ledgetest"
)

var legend = ledgetest.Legend{'P': "player", 'h': "hopper"}

func TestHopperRestsAndThenHopsTowardThePlayer(t *testing.T) {
	room := ledgetest.Draw(t, `
		.P..............h...
		####################`, legend, hopper.Plugin)
	room.Play("50")
	if x := room.Body("hopper").Pos.X; x != 16.5 {
		t.Errorf("it moved to %v during its rest", x)
	}
	room.Play("40")
	if x, hops := room.Body("hopper").Pos.X, room.Count("hopped", "hopper"); x > 14.5 || hops != 1 {
		t.Errorf("it is at %v after %d hops, want 2 tiles nearer after 1", x, hops)
	}
}

func TestHopperCanBeStomped(t *testing.T) {
	room := ledgetest.Draw(t, `
		..P..
		.....
		.....
		..h..
		#####`, legend, hopper.Plugin)
	room.Play("20")
	if room.Alive("hopper") || !room.Alive("player") {
		t.Error("the player should have stomped the hopper")
	}
}
