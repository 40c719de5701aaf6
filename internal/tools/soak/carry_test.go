package soak_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestWhatIsCarriedMayReachIntoAWallUntilItIsLetGo(t *testing.T) {
	room := ledgetest.Draw(t, `
		.........#
		.........#
		.P..S....#
		##########`, ledgetest.Legend{'P': "player", 'S': "shell"})
	buried := func() bool { return room.Grid().Buries(room.Body("shell").Box()) }
	for range 80 {
		room.Play("1 right use")
		if err := soak.Check(room.World); err != nil {
			t.Fatal(err)
		}
	}
	if !buried() {
		t.Fatal("the shell was never carried to the wall")
	}
	room.Play("2")
	if buried() {
		t.Error("the shell was left in the wall")
	}
}
