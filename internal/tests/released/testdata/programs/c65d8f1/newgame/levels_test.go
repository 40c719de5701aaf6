package main

import (
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
)

func TestTheFirstLevelCanBeFinished(t *testing.T) {
	room := ledgetest.Open(t, "first", plugin)

	room.Solve()
	if room.Count("finished", "hero") != 1 {
		t.Error("the hero should have reached the goal")
	}
}
