package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

var legend = ledgetest.Legend{'K': "knight", 's': "soot", 'W': "watcher", 'C': "cracked_floor", 'b': "boots"}

func health(room *ledgetest.Room) int { return components.Life.Get(room.Entity("knight")).Health }

func TestASootTakesTwoCutsOrOneKeenOne(t *testing.T) {
	for whetted, cuts := range []int{2, 1} {
		room := ledgetest.Draw(t, `
			..K...s.
			########`, legend, plugin)
		edge.Set(room.World, whetted)
		room.Play("20")
		for range cuts {
			if !room.Alive("soot") {
				t.Fatalf("it fell to fewer than %d cuts", cuts)
			}
			room.Play("1 attack; 19")
		}
		if room.Alive("soot") {
			t.Errorf("it stood %d cuts", cuts)
		}
	}
}

func TestABeamBurnsTheKnightAfterItsRest(t *testing.T) {
	room := ledgetest.Draw(t, `
		..W..
		.....
		.....
		..K..
		#####`, legend, plugin)
	room.Play("79")
	if health(room) != 4 {
		t.Error("it burned during its rest")
	}
	room.Play("1")
	if health(room) != 3 {
		t.Errorf("the knight has %d health, want 3", health(room))
	}
}

func TestARoofStopsABeam(t *testing.T) {
	room := ledgetest.Draw(t, `
		..W..
		..#..
		.....
		..K..
		#####`, legend, plugin)
	room.Play("120")
	if room.Count("fired", "watcher") != 1 || health(room) != 4 {
		t.Error("it should have fired, and hit only the roof")
	}
}

func TestOnlyASlamBreaksACrackedFloor(t *testing.T) {
	room := ledgetest.Draw(t, `
		..K..b.
		...C.##
		#######`, legend, plugin)
	const stamp = "15 jump; 1 slam; 40"
	room.Play(stamp)
	if !room.Alive("cracked_floor") {
		t.Fatal("it broke without the boots")
	}
	room.Play("25 right; 35 left; 10; " + stamp)
	if room.Alive("cracked_floor") {
		t.Error("it held under the boots")
	}
}

func TestTheShippedRunEarnsBothAbilitiesAndLightsTheHearth(t *testing.T) {
	room := ledgetest.Replay(t, "levels/keep.input", plugin)
	for _, event := range []string{"dashed", "slam_landed", "finished"} {
		if room.Count(event, "knight") == 0 {
			t.Errorf("the knight never %s", event)
		}
	}
}

func TestTheLintFindsABeamOverABrazier(t *testing.T) {
	level := filepath.Join(t.TempDir(), "trap.yaml")
	err := os.WriteFile(level, []byte(`tiles: "\n\n\n\n\n########"
entities:
  - {archetype: knight, at: [1, 1]}
  - {archetype: brazier, at: [4, 1]}
  - {archetype: watcher, at: [4, 4]}`), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	game.Run([]string{"check", "--mods-folder=", level}, &out, &out)
	if !strings.Contains(out.String(), "trap.yaml:5:") || !strings.Contains(out.String(), "beam crosses the checkpoint") {
		t.Errorf("check said:\n%s", &out)
	}
}
