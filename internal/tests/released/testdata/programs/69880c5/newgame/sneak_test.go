package main

import (
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
)

func TestSneakMovesOnlyBehindThePlayersBack(t *testing.T) {
	room := ledgetest.Draw(t, `
		...P......S...
		##############`, ledgetest.Legend{'P': "player", 'S': "sneak"}, plugin)

	room.Play("50") // a second, facing it
	if x := room.Body("sneak").Pos.X; x != 10.5 {
		t.Errorf("it moved to %v while it was watched", x)
	}
	room.Play("1 left; 110")
	if room.Count("died", "player") != 1 {
		t.Error("it should have caught a player who looked away")
	}
}
