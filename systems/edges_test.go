package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestALadderBesideAWallIsClimbedBothWays(t *testing.T) {
	for _, tiles := range []string{
		"......... ....H#### ....H#### ....H#### ....H#### #########",
		"......... ####H.... ....H.... ....H.... ....H.... #########",
	} {
		atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
			r := roomAt(t, tps, tiles, at("player", 4.3, 1))
			r.Play(ticks(1.5) + "up")
			near(t, "top", r.Body("player").Pos.Y, 5, 1e-9)
			r.Body("player").Teleport(physics.Vec{X: 4.5, Y: 5})
			r.Play(ticks(1.5) + "down")
			same(t, "bottom", r.Body("player").Pos.Y, 1)
		})
	}
}

func TestAMovingThinPlatformCanBeDroppedThrough(t *testing.T) {
	for _, path := range []string{"[0, -20]], speed: 0.5", "[0, -20]], speed: 8", "[0, 20]], speed: 8"} {
		r := room(t, tower, at("player", 10, 40.5), at("platform_thin", 10, 40, "Path: {points: ["+path+"}"))
		r.Play("10; 20 down jump")
		same(t, "under it with "+path, r.Body("player").Top() < r.Body("platform_thin").Pos.Y, true)
	}
}

func TestAPressOfJumpDoesNotWeakenASpring(t *testing.T) {
	r := room(t, tower, at("player", 10, 2), at("spring", 10, 2))
	near(t, "height", bounds(r.Track("player", "1; 40 jump")).Max.Y-2, 9.63, 0.01)
}

func TestABlockFlattensAWalkerInItsWay(t *testing.T) {
	r := room(t, tower, at("player", 8, 2), at("block", 10, 2), at("walker", 14, 2, "Patrol: {speed: 1}"), at("walker", 10, 4, still))
	r.Play("200 right")
	same(t, "the walker in front", r.Alive("walker"), false)
	same(t, "the walker on top", r.Alive("walker_2"), true)
	same(t, "deaths", r.Count("died", "player"), 0)
}

func TestABodyPlacedAgainstAWallStartsClearOfIt(t *testing.T) {
	r := room(t, "...#...... ...#...... ##########", at("player", 4.5, 1), at("checkpoint", 4.5, 1), at("walker", 9.5, 1, still))
	same(t, "the walker", r.Body("walker").Pos.X, 9.2)
	r.Play("20 left")
	same(t, "the player", r.Body("player").Pos.X, 4.6)
	r.Until(200, world.Right, func() bool { return r.Count("respawned", "player") == 1 })
	r.Play("20 left")
	same(t, "after respawning", r.Body("player").Pos.X, 4.6)
}

func TestACrateBreaksFromAnyHeightThoughJumpIsWaiting(t *testing.T) {
	for i := range 60 {
		r := room(t, hall, at("player", 30, 4+float64(i)/10, "Motor: {max_jumps: 1, buffer_time: 5}"), at("crate", 30, 2))
		r.Play("40 jump")
		same(t, fmt.Sprint("stomps from drop ", i), r.Count("stomped", "crate"), 1)
	}
}

func TestAJumpFollowsADashAtOnce(t *testing.T) {
	for _, input := range []string{"10 dash; 1 jump", "6 dash; 5 jump"} {
		r := room(t, tower, at("player_dasher", 10, 2))
		r.Play(input)
		same(t, input, jumps(r), "ground")
	}
}

func TestAJumpStraightUpComesDownOnItsPlatform(t *testing.T) {
	r := room(t, tower, at("hero", 10, 20.5), at("platform", 10, 20, "Path: {points: [[40, 0]], speed: 8}"))
	r.Play("10; 70 jump")
	same(t, "height", r.Body("player").Pos.Y, 20.5)
	near(t, "place on it", r.Body("player").Pos.X-r.Body("platform").Pos.X, 0, 0.2)
}

func TestABodyCaughtByAPlatformsEdgeSlipsOut(t *testing.T) {
	for x, want := range map[float64]string{12.55: "", 12.3: "", 12: "platform"} {
		r := room(t, tower, at("player", x, 2), at("platform", 10, 5, "Path: {points: [[0, -3]]}"))
		r.Play("55")
		same(t, fmt.Sprint("cause of death at ", x), kinds(r, "died"), want)
	}
}
