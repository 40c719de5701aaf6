package coop

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

// fidgeting plays some keys for the second player, while the first taps theirs and goes nowhere.
func fidgeting(keys string, times int) string {
	return strings.Repeat("10 left | "+keys+"; 10 right | "+keys+"; 5 jump | "+keys+"; 25 | "+keys+";", times)
}

func wantLeader(t *testing.T, room *ledgetest.Room, slot int) {
	t.Helper()
	if back, all := room.Count("caught_up", room.Player(slot).Name()), room.Count("caught_up", ""); back > 0 || all == 0 {
		t.Errorf("of %d who were fetched, the leader was %d times", all, back)
	}
}

func TestWhoeverGoesSomewhereLeadsOneWhoFidgets(t *testing.T) {
	for name, things := range map[string]string{"away from the goal": "G" + dots(9) + "P", "with no goal": dots(10) + "P"} {
		t.Run(name, func(t *testing.T) {
			room, _, two := pair(t, hall(things+dots(130)), ledgetest.Legend{'G': "goal"})
			room.Play(fidgeting("right", 13) + fidgeting("left", 11) + fidgeting("right", 11))
			if wantLeader(t, room, 1); two.Body.Pos.X < 120 {
				t.Errorf("they got to %v", two.Body.Pos)
			}
		})
	}
}

func TestTheLeadPassesFromOneWhoHasStopped(t *testing.T) {
	room, one, two := pair(t, hall("..P"+dots(130)+"G"), ledgetest.Legend{'G': "goal"})
	room.Play("600 right | right;" + fidgeting("left", 12))
	if two.Body.Pos.X > 60 || gap(one, two) > 47 {
		t.Errorf("the one who went back is at %v, and the other at %v", two.Body.Pos, one.Body.Pos)
	}
}

func TestOneWhoWaitsStillLeadsOneWhoFollows(t *testing.T) {
	// The way goes right under a shelf, up, and back along it, so the follower's path takes them out of reach.
	tiles := strings.Repeat(dots(70)+"\n", 6) + strings.Repeat("#", 62) + dots(8) + "\n" + strings.Repeat(dots(70)+"\n", 4) +
		dots(30) + "P" + dots(39) + "\n" + strings.Repeat("#", 70)
	room, one, two := pair(t, tiles, nil)
	for _, x := range []float64{34, 38.5, 43, 47.5, 52, 56.5, 61} {
		put(one, x, 1)
		room.Play("10 down")
	}
	for x := 60.0; x > 15; x -= 4.5 {
		put(one, x, 7)
		room.Play("10 down")
	}
	room.Play("600; 230 | right")
	if wantLeader(t, room, 0); two.Body.Pos.Y < 7 {
		t.Errorf("the follower is at %v", two.Body.Pos)
	}
}

func TestALeaderWhoSlipsIsBroughtBackUp(t *testing.T) {
	tiles := strings.Repeat(dots(20)+"\n", 4) + "====H" + dots(15) + "\n" +
		strings.Repeat("....H"+dots(15)+"\n", 34) + "....P" + dots(15) + "\n"
	room, one, two := pair(t, tiles+strings.Repeat("#", 20), ledgetest.Legend{'P': "hero"})
	put(two, 4.5, 1)
	room.Play("10 jump | ; 30 up | ; 10 up | jump; 500 up | up")
	top := two.Body.Pos.Y
	room.Play("20 right; 150")
	if top < 35 || one.Body.Pos.Y != top || two.Body.Pos.Y != top {
		t.Errorf("from %v, they are at %v and %v", top, one.Body.Pos, two.Body.Pos)
	}
}

func TestTheLeaderCanSetAnEarlierCheckpointAgain(t *testing.T) {
	room, one, _ := pair(t, hall("...P..C.....C....."), ledgetest.Legend{'C': "checkpoint"})
	room.Play("70 right; 70 left")
	if at := components.Player.Get(one).Respawn.X; at != 6.5 {
		t.Errorf("the checkpoint is at %v", at)
	}
}
