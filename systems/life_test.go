package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const still = "Patrol: {speed: 0}"

func TestAStompBouncesTheSameFromAnyHeight(t *testing.T) {
	for _, height := range []float64{9, 11, 25, 35} {
		r := room(t, hall, at("player", 14, height), at("walker", 14, 7, still))
		r.Until(100, 0, func() bool { return r.Count("stomped", "walker") == 1 })
		same(t, "the victim is out of play", r.Alive("walker"), false)
		track := r.Track("player", "17")
		near(t, "peak", bounds(track).Max.Y-8.7, 2.73, 0.03)
		same(t, "it lingers", r.Named("walker") != nil, true)
		r.Play("1")
		same(t, "and is removed", r.Named("walker"), nil)
		same(t, "deaths", r.Count("died", "player"), 0)
	}
}

func TestASideTouchKillsAndDoesNotPush(t *testing.T) {
	r := room(t, hall, at("player", 12, 7), at("walker", 16, 7))
	r.Play("60")
	same(t, "cause", kinds(r, "died"), "walker")
	near(t, "the walker", r.Body("walker").Pos.X, 16-60*0.06, 1e-9)
}

func TestJumpingIntoAnEnemyFromBelowKills(t *testing.T) {
	r := room(t, hall, at("player", 30, 2), at("walker", 30, 5, still))
	r.Play("10 jump")
	same(t, "cause", kinds(r, "died"), "walker")
}

func TestLandingOnTwoEnemiesIsAStomp(t *testing.T) {
	for _, second := range []string{"Body: {size: [1.6, 1.7]}", "Body: {size: [1.6, 1.4]}"} {
		r := room(t, hall, at("player", 30.5, 20), at("walker", 30, 2, still), at("walker", 31, 2, still, second))
		r.Play("100")
		same(t, "deaths", r.Count("died", "player"), 0)
		same(t, "stomps", r.Count("stomped", ""), 2)
	}
}

func TestACrateIsGroundUntilItIsStomped(t *testing.T) {
	tiles := field(20, 10, solid(0, 0, 20, 1), solid(0, 1, 5, 3))
	r := room(t, tiles, at("player", 3, 3), at("crate", 5.69, 1.62))
	r.Play("17 right; 20")
	same(t, "stands on it", r.Body("player").Pos.X > 5.6 && r.Body("player").Grounded && r.Alive("crate"), true)
	r.Play("1 jump; 40")
	same(t, "stomps", r.Count("stomped", "crate"), 1)
}

func TestGraceBreaksTheDeathLoop(t *testing.T) {
	for grace, want := range map[float64]int{0: 1, 1.2: 61} {
		r := room(t, hall, at("player", 15, 7, fmt.Sprintf("Life: {respawn_grace: %v}", grace)), at("walker", 15, 7, still))
		r.Play("200")
		back, deaths := r.History("respawned", "player")[0].Tick, r.History("died", "player")
		same(t, "ticks dead", back-deaths[0].Tick, 30)
		same(t, "ticks alive", deaths[1].Tick-back, want)
	}
}

func TestThePlayerReturnsToTheLastCheckpointAtRest(t *testing.T) {
	for cause, tiles := range map[string]string{
		"pit":    field(30, 10, solid(0, 0, 15, 1)),
		"spikes": field(30, 10, solid(0, 0, 30, 1), rect{15, 1, 16, 2, '^'}),
	} {
		r := room(t, tiles, at("player", 2, 1), at("checkpoint", 6, 1), at("checkpoint", 10, 1))
		r.Until(300, world.Right, func() bool { return r.Count("respawned", "player") == 1 })
		same(t, "cause", kinds(r, "died"), cause)
		same(t, "checkpoints", r.Count("checkpoint", "player"), 2)
		same(t, "place", r.Body("player").Pos, physics.Vec{X: 10, Y: 1})
		same(t, "velocity", r.Body("player").Vel, physics.Vec{})
	}
}

func TestNothingFastSkipsAGemOrSpikes(t *testing.T) {
	fast := "Motor: {speed: 200, accel_time: 0}"
	r := roomAt(t, 30, field(60, 5, solid(0, 0, 60, 1), rect{40, 1, 41, 2, '^'}), at("player", 2, 1, fast), at("gem", 12, 1), at("checkpoint", 25, 1))
	r.Play("10 right")
	same(t, "events", fmt.Sprint(r.Count("collected", "player"), r.Count("checkpoint", "player"), kinds(r, "died")), "1 1spikes")
}

func TestHealthAboveOneGivesKnockbackAndGrace(t *testing.T) {
	r := room(t, hall, at("player", 28, 2, "Life: {health: 2}"), at("walker", 30, 2, still))
	r.Until(50, world.Right, func() bool { return r.Count("hurt", "player") == 1 })
	same(t, "thrown", r.Body("player").Vel, physics.Vec{X: -10, Y: 14})
	r.Body("player").Teleport(physics.Vec{X: 30, Y: 2})
	r.Play("50")
	same(t, "alive through the grace", r.Alive("player"), true)
	r.Play("1")
	same(t, "and then dead", r.Alive("player"), false)
	r.Play("30")
	same(t, "health after respawning", components.Life.Get(r.Entity("player")).Health, 2)
}

func TestALevelSaysWhetherEnemiesReturn(t *testing.T) {
	for _, returns := range []bool{true, false} {
		r := ledgetest.Parse(t, fmt.Sprintln("enemies_return:", returns)+
			levelText(field(30, 10, solid(0, 0, 10, 1)), at("player", 5, 5), at("walker", 5, 1, still), at("gem", 8, 1, "Body: {size: [1, 9]}")))
		r.Play("30")
		r.Until(200, world.Right, func() bool { return r.Count("respawned", "player") == 1 })
		same(t, "stomps", r.Count("stomped", "walker"), 1)
		same(t, "the walker is back", r.Alive("walker"), returns)
		same(t, "the gem is back", r.Alive("gem"), false)
	}
}

func TestALockedGoalOpensWhenItsKeeperIsGone(t *testing.T) {
	r := room(t, hall, at("player", 30, 6), at("walker", 30, 2, still), at("goal", 30, 2, "Goal: {locked_by: walker}", "Body: {size: [2, 9]}"))
	r.Until(60, 0, func() bool { return r.Count("finished", "player") == 1 })
	same(t, "finished with the stomp", r.Count("stomped", "walker"), 1)
}
