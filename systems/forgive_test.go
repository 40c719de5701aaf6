package systems_test

import (
	"testing"

	"github.com/ledge-engine/ledge/physics"
)

func TestCornerCorrectionSlipsPastACeilingsEdge(t *testing.T) {
	tiles := field(20, 12, solid(0, 0, 20, 1), solid(0, 4, 10, 5))
	for _, c := range []struct {
		archetype string
		x         float64
		passes    bool
	}{{"hero", 10.3, true}, {"hero", 10.1, false}, {"player", 10.3, false}} {
		track := room(t, tiles, at(c.archetype, c.x, 1)).Track("player", "30 jump")
		same(t, c.archetype+" passes", bounds(track).Max.Y > 6, c.passes)
	}
}

func TestLedgeNudgeLiftsADashThatBarelyMisses(t *testing.T) {
	tiles := field(20, 12, solid(0, 0, 20, 1), solid(10, 1, 20, 6))
	for _, c := range []struct {
		archetype string
		y         float64
		passes    bool
	}{{"hero", 5.7, true}, {"hero", 5.5, false}, {"player_dasher", 5.7, false}} {
		r := room(t, tiles, at(c.archetype, 8, c.y))
		r.Play("10 right dash")
		same(t, c.archetype+" passes", r.Body("player").Pos.X > 11, c.passes)
	}
}

func TestLedgeNudgeLiftsAJumpThatBarelyMisses(t *testing.T) {
	tiles := field(20, 12, solid(0, 0, 20, 1), solid(10, 1, 20, 6))
	for archetype, want := range map[string]bool{"hero": true, "player": false} {
		r := room(t, tiles, at(archetype, 9.4, 1, "Motor: {jump_height: 4.95}"))
		r.Play("40 right jump")
		same(t, archetype+" is on top", r.Body("player").Pos.Y == 6, want)
	}
}

func TestApexHangHalvesGravityOnlyWhileHeld(t *testing.T) {
	held := room(t, tower, at("hero", 10, 2)).Track("player", "20 jump")
	near(t, "held", held[18].Vel.Y-held[19].Vel.Y, 68.75/50/2, 1e-9)
	let := room(t, tower, at("hero", 10, 2)).Track("player", "18 jump; 1")
	near(t, "let go", let[17].Vel.Y*0.4-let[18].Vel.Y, 68.75/50, 1e-9)
}

func TestWallMomentumIsKeptBriefly(t *testing.T) {
	speedOverTheTop := func(archetype string, height int) float64 {
		track := room(t, field(30, 12, solid(0, 0, 30, 1), solid(10, 1, 30, 1+height)), at(archetype, 7, 1)).Track("player", "15 right; 20 right jump")
		for _, b := range track {
			if b.Pos.X > 9.4 {
				return b.Vel.X
			}
		}
		return 0
	}
	same(t, "hero over a low step", speedOverTheTop("hero", 1), 9)
	same(t, "player is slowed", speedOverTheTop("player", 1) < 3, true)
	same(t, "hero is slowed by a high one", speedOverTheTop("hero", 4) < 3, true)
}

func TestAJumpJustAfterAFastPlatformStopsGetsItsSpeed(t *testing.T) {
	const usual = 27.5 - 68.75/50
	for _, c := range []struct {
		path, input string
		want        physics.Vec
	}{ // each stops, or turns back, in tick 25
		{"points: [[5, 0]], speed: 10, wait: 5", "29", physics.Vec{X: 10, Y: usual}},
		{"points: [[5, 0]], speed: 10, wait: 5", "32", physics.Vec{Y: usual}},
		{"points: [[0, 4]], speed: 8, wait: 5", "29", physics.Vec{Y: usual + 8}},
		{"points: [[0, 4]], speed: 8, wait: 0", "28", physics.Vec{Y: usual + 8}},
		{"points: [[5, 0]], speed: 10, wait: 0", "28", physics.Vec{X: -10, Y: usual}},
		{"points: [[2, 0]], speed: 4, wait: 5", "28", physics.Vec{Y: usual}},
	} {
		r := room(t, tower, at("hero", 10, 50.5), at("platform", 10, 50, "Path: {"+c.path+"}"))
		r.Play(c.input + "; 1 jump")
		near(t, c.path+" after "+c.input, r.Body("player").Vel.Sub(c.want).Len(), 0, 1e-9)
	}
}

func TestAPlatformsSpeedIsAddedToAJump(t *testing.T) {
	const usual = 27.5 - 68.75/50
	for _, c := range []struct {
		archetype, path string
		want            physics.Vec
	}{
		{"hero", "points: [[30, 0]], speed: 6", physics.Vec{X: 6, Y: usual}},
		{"hero", "points: [[30, 0]], speed: 40", physics.Vec{X: 12, Y: usual}},
		{"hero", "points: [[0, 30]], speed: 5", physics.Vec{Y: usual + 5}},
		{"hero", "points: [[0, -30]], speed: 5", physics.Vec{Y: usual}},
		{"player", "points: [[30, 0]], speed: 6", physics.Vec{Y: usual}},
	} {
		r := room(t, tower, at(c.archetype, 10, 50.5), at("platform", 10, 50, "Path: {"+c.path+"}"))
		r.Play("10; 1 jump")
		near(t, c.archetype+" with "+c.path, r.Body("player").Vel.Sub(c.want).Len(), 0, 1e-9)
	}
}
