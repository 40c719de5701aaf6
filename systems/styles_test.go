package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/physics"
)

func TestClassicSteersAtOnce(t *testing.T) {
	for _, y := range []float64{2, 60} {
		track := room(t, tower, at("player_classic", 10, y)).Track("player", "1 right; 1 left; 1")
		same(t, "speeds", fmt.Sprint(track[0].Vel.X, track[1].Vel.X, math.Abs(track[2].Vel.X)), "5 -5 0")
	}
}

func TestAcrobatRunsWithTheRunKey(t *testing.T) {
	track := room(t, tower, at("player_acrobat", 10, 2)).Track("player", "1 right; 1 right run")
	same(t, "speeds", fmt.Sprint(track[0].Vel.X, track[1].Vel.X), "5 8")
}

func TestAcrobatHalvesTheGapInTheAirAtAnyRate(t *testing.T) {
	for _, tps := range []int{50, 100, 150} {
		track := roomAt(t, tps, tower, at("player_acrobat", 10, 60)).Track("player", fmt.Sprint(tps*2/50, " right"))
		near(t, "speed after 0.04 s", track[len(track)-1].Vel.X, 3.75, 1e-9)
	}
}

func TestAcrobatKeepsFacingInTheAir(t *testing.T) {
	track := room(t, tower, at("player_acrobat", 10, 2)).Track("player", "3 right; 3 right jump; 10 left jump")
	always(t, "facing right", track, func(b physics.Body) bool { return b.Facing == physics.Right })
}

func TestAcrobatLeavesAWallAtFourteen(t *testing.T) {
	r := room(t, tower, at("player_acrobat", 59.4, 100))
	r.Play("10 right; 1 jump left")
	near(t, "vx", r.Body("player").Vel.X, -6.26, 0.005)
	near(t, "vy, less a tick of gravity and lift", r.Body("player").Vel.Y+4.81/50, 12.52, 0.005)
}

func TestDashIsLevelAndEnds(t *testing.T) {
	track := room(t, tower, at("player_dasher", 10, 60)).Track("player", "5; 12 right dash")
	near(t, "distance", track[14].Pos.X-track[4].Pos.X, 4.8, 1e-9)
	same(t, "drop", track[14].Pos.Y, track[4].Pos.Y)
	near(t, "speed after it", track[15].Vel.X, 9, 1e-9)
	same(t, "falling after it", track[15].Vel.Y < 0, true)
}

func TestDashSpendsEnergy(t *testing.T) {
	r := room(t, tower, at("player_dasher", 5, 2))
	r.Play(strings.Repeat("1 dash; 11;", 3) + "100; 1 dash")
	var ticks []int
	for _, e := range r.History("dashed", "player") {
		ticks = append(ticks, e.Tick)
	}
	same(t, "ticks", fmt.Sprint(ticks), "[1 13 137]")
}

func TestSlamEndsADash(t *testing.T) {
	r := room(t, tower, at("player_dasher", 10, 30))
	track := r.Track("player", "3 right dash; 60 right slam")
	same(t, "velocity", track[3].Vel, physics.Vec{Y: -40})
	same(t, "slam_landed with landed", r.History("slam_landed", "player")[0].Tick, r.History("landed", "player")[0].Tick)
	r.Play("2; 5 slam")
	same(t, "slams, with one tried on the ground", r.Count("slammed", "player"), 1)
}

func TestMovesAreAnnounced(t *testing.T) {
	r := room(t, tower, at("hero", 10, 2))
	r.Play("5 right; 28 jump; 2; 28 jump; 1 dash; 12; 1 slam; 40")
	same(t, "moves", kinds(r, "move_changed"), "run jump fall air_jump fall dash fall slam idle")
}
