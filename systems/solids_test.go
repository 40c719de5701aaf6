package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/systems"
)

func path(x, y, speed float64) string {
	return fmt.Sprintf("Path: {points: [[%v, %v]], speed: %v, wait: 60}", x, y, speed)
}

// enemies are one kinematic and one static, both standing still.
var enemies = map[string]string{"walker": still, "cannon": "Brain: {states: {idle: {next: [{when: {after: 99}, to: warn}]}}}"}

func TestAMovingSolidLiftsPushesOrCrushesAnEnemy(t *testing.T) {
	for enemy, calm := range enemies {
		for _, speed := range []float64{3, 200} {
			t.Run(fmt.Sprint(enemy, " at ", speed), func(t *testing.T) {
				for _, lift := range []string{"platform", "platform_thin"} {
					r := room(t, tower, at(enemy, 10, 2, calm), at(lift, 10, 1, path(0, 5, speed)))
					r.Play("100")
					near(t, "lifted by "+lift, r.Body(enemy).Pos.Y, 6.5, 1e-6)
				}

				r := room(t, tower, at(enemy, 10, 2, calm), at("crusher", 5, 2, path(10, 0, speed)))
				r.Play("200")
				near(t, "pushed", r.Body(enemy).Box().Min.X, 17, 1e-6)

				for name, crusher := range map[string]string{
					"against the floor": at("crusher", 55, 7, path(0, -5, speed)),
					"against a wall":    at("crusher", 50, 2, path(8, 0, speed)),
				} {
					r = room(t, tower, at(enemy, 55, 2, calm), crusher)
					r.Play("200")
					same(t, "crushed "+name, r.Count("died", enemy), 1)
				}

				r = room(t, cliff, at(enemy, 8, 40, calm), at("crusher", 3, 40, path(6, 0, speed)))
				r.Play("300")
				same(t, "pushed off a ledge", r.Body(enemy).Pos.Y, 2)
			})
		}
	}
}

func TestALiftCrushesAWalkerOnTheCeiling(t *testing.T) {
	r := room(t, hall, at("walker", 15, 2.5, still), at("platform", 15, 2, path(0, 3, 3)))
	r.Play("60")
	same(t, "cause", r.History("died", "walker")[0].Kind, "platform")
}

func TestABlockFlattensEveryEnemyEvenOneThatIsStunned(t *testing.T) {
	for enemy, calm := range map[string]string{"charger": "Brain: {start: stunned}", "cannon": enemies["cannon"]} {
		r := room(t, tower, at("player", 3, 2), at("block", 5, 2), at(enemy, 7.5, 2, calm))
		r.Play("60 right")
		same(t, enemy, r.Alive(enemy), false)
	}
}

func TestADynamicEnemyStopsABlock(t *testing.T) {
	r := room(t, tower, at("player", 3, 2), at("block", 5, 2), at("block", 10, 9), at("boss", 10, 2))
	r.Enable(r.Entity("boss"), brain.Brain, false)
	r.Play("100 right")
	near(t, "the pushed block", r.Body("block").Box().Max.X, r.Body("boss").Box().Min.X, 0.01)
	near(t, "the dropped block", r.Body("block_2").Pos.Y, 5, 1e-9)
}

func TestABlockThatFlattensNothingPushesAnEnemyAside(t *testing.T) {
	r := room(t, tower, at("player", 3, 2), at("block", 5, 2), at("walker", 7.5, 2, still))
	r.Enable(r.Entity("block"), components.Flattener, false)
	r.Play("100 right")
	near(t, "its back", r.Body("walker").Box().Min.X, r.Body("block").Box().Max.X, 1e-6)
	same(t, "pushed", r.Body("walker").Pos.X > 9, true)
}

func TestWhatIsPlacedOnAPlatformRidesIt(t *testing.T) {
	for _, thing := range []string{"spring", "gem", "checkpoint", "goal", "sign", "crate", "cannon"} {
		for _, way := range [][2]float64{{8, 0}, {0, 8}, {-5, -5}} {
			r := room(t, tower, at(thing, 21, 10.5), at("platform", 20, 10, path(way[0], way[1], 6)))
			r.Play("100")
			near(t, fmt.Sprint(thing, way, " x"), r.Body(thing).Pos.X, 21+way[0], 1e-6)
			near(t, fmt.Sprint(thing, way, " y"), r.Body(thing).Pos.Y, 10.5+way[1], 1e-6)
		}
	}
}

func TestAStackRidesWithWhoeverIsOnTop(t *testing.T) {
	for _, way := range [][2]float64{{8, 0}, {0, 8}, {-5, -5}} {
		r := room(t, tower, at("player", 20, 14.5), at("crate_big", 20, 12.5), at("block", 20, 10.5), at("platform", 20, 10, path(way[0], way[1], 6)))
		r.Play("100")
		near(t, fmt.Sprint(way, " x"), r.Body("player").Pos.X, 20+way[0], 1e-6)
		near(t, fmt.Sprint(way, " y"), r.Body("player").Pos.Y, 14.5+way[1], 1e-6)
	}
}

func TestAPassingPlatformLeavesAGemWhereItHangs(t *testing.T) {
	r := room(t, tower, at("gem", 26, 10.5), at("platform", 20, 10, path(12, 0, 6)))
	r.Play("120")
	same(t, "x", r.Body("gem").Pos.X, 26)
}

func TestAnEnemyFallsWhenItsFloorGoes(t *testing.T) {
	for enemy, calm := range enemies {
		r := room(t, tower, at("crate_big", 10, 2), at(enemy, 10, 4, calm))
		r.Play("5")
		systems.Kill(r.World, r.Entity("crate_big"), "test")
		r.Play("30")
		same(t, enemy, r.Body(enemy).Pos.Y, 2)
		same(t, "still falling", r.Body(enemy).Falling, false)

		r = room(t, "... ... ... ... ... ... ...", at("crate_big", 1.5, 2), at(enemy, 1.5, 4, calm))
		r.Play("5")
		systems.Kill(r.World, r.Entity("crate_big"), "test")
		r.Play("60")
		same(t, enemy+" over a pit", r.History("died", enemy)[0].Kind, "pit")
	}
}

func TestABodyHeldOnlyByACornerSlipsPastIt(t *testing.T) {
	ceiling := field(20, 20, solid(0, 0, 20, 1), solid(4, 6, 20, 7))
	for x, deaths := range map[float64]int{3.41: 0, 3.7: 0, 3.8: 1} {
		r := room(t, ceiling, at("hero", x, 1.5), at("walker", 13, 1, still), at("platform", 4, 1, path(0, 9, 3)))
		r.Play("100")
		same(t, fmt.Sprint("deaths of a rider at ", x), r.Count("died", "player"), deaths)
	}
	r := room(t, ceiling, at("hero", 3.5, 3.5), at("block", 2.5, 1.5), at("platform", 2, 1, path(0, 9, 3)))
	r.Play("100")
	same(t, "deaths on a block", r.Count("died", ""), 0)

	r = room(t, ceiling, at("walker", 3.4, 1.5, still), at("platform", 2, 1, path(0, 9, 3)))
	r.Play("100")
	same(t, "deaths of a walker", r.Count("died", ""), 0)
}

func TestAShotNeverStartsBeyondAWall(t *testing.T) {
	for x := 6.1; x < 7.5; x += 0.1 {
		r := room(t, field(12, 8, solid(0, 0, 12, 1), solid(5, 1, 6, 4)), at("player", 2, 1), at("cannon", x, 1))
		r.Play("150")
		same(t, fmt.Sprint("deaths with the cannon at ", x), r.Count("died", "player"), 0)
		same(t, "shots spent", r.Count("expired", ""), 1)
	}
}

func TestWhatIsSpawnedIntoAWallComesOutOnItsMakersSide(t *testing.T) {
	const lay = "Brain: {start: lay, states: {lay: {enter: [{spawn: {archetype: block, offset: [2.8, 0]}}], next: [{when: {after: 9}, to: idle}]}}}"
	r := room(t, tower, at("cannon", 58, 2, lay, "Body: {facing: right}"))
	r.Play("1")
	same(t, "x", r.Entities()[1].Body.Pos.X, 59)
}

func die(r *ledgetest.Room) {
	deaths := r.Count("respawned", "player")
	systems.Kill(r.World, r.Entity("player"), "test")
	r.Until(1000, 0, func() bool { return r.Count("respawned", "player") > deaths })
}

func clearOf(t *testing.T, r *ledgetest.Room, a, b string) {
	t.Helper()
	if r.Body(a).Box().Grown(-1e-6).Overlaps(r.Body(b).Box()) {
		t.Errorf("%s at %v is inside %s at %v", a, r.Body(a).Pos, b, r.Body(b).Pos)
	}
}

func TestNothingComesBackInsideASolid(t *testing.T) {
	r := room(t, tower, at("player", 10, 2), at("crusher", 20, 2, path(-10, 0, 30)))
	die(r)
	clearOf(t, r, "player", "crusher")

	r = room(t, tower, at("player", 20, 2), at("checkpoint", 10, 2), at("crate_big", 10, 2), at("crate_big", 30, 2), at("walker", 33, 2, still))
	systems.Kill(r.World, r.Entity("crate_big"), "test")
	systems.Kill(r.World, r.Entity("crate_big_2"), "test")
	r.Body("walker").Pos.X = 30
	r.Play("70 left")
	die(r)
	same(t, "on the crate", r.Body("player").Pos.Y, 4)
	clearOf(t, r, "walker", "crate_big_2")
	r.Play("20")
	same(t, "stomps", r.Count("stomped", ""), 0)

	r = room(t, tower, at("player", 2, 2), at("block", 10, 2), at("crusher", 20, 2, path(-10, 0, 30)))
	die(r)
	clearOf(t, r, "block", "crusher")
}

func TestARespawnWaitsForACrusherThatLeavesNoRoom(t *testing.T) {
	shaft := field(6, 12, solid(0, 0, 6, 1), solid(0, 1, 1, 12), solid(5, 1, 6, 12), solid(0, 11, 6, 12))
	r := room(t, shaft, at("player", 3, 1), at("crusher", 3, 4, "Body: {size: [4, 9]}, Path: {points: [[0, -3]], wait: 2}"))
	r.Until(300, 0, func() bool { return r.Count("respawned", "player") > 0 })
	clearOf(t, r, "player", "crusher")
}

func TestWhatBeganOnAPlatformComesBackOnIt(t *testing.T) {
	ferry := at("platform", 20, 10, "Body: {size: [14, 0.5]}", path(10, 3, 30))
	r := room(t, tower, at("player", 15, 12), at("block", 18, 10.5), at("block", 18, 12.5), at("crate", 21, 10.5), at("checkpoint", 25, 10.5), ferry)
	systems.Kill(r.World, r.Entity("crate"), "test")
	die(r)
	for name, want := range map[string][2]float64{"player": {25, 15}, "block": {28, 13.5}, "block_2": {28, 15.5}, "crate": {31, 13.5}} {
		near(t, name+" x", r.Body(name).Pos.X, want[0], 1e-6)
		near(t, name+" y", r.Body(name).Pos.Y, want[1], 1e-6)
	}

	r = room(t, tower, at("player", 25, 10.5), at("checkpoint", 25, 10.5), ferry)
	r.Play("2")
	die(r)
	near(t, "at a riding checkpoint", r.Body("player").Pos.X, 35, 1e-6)
}

func TestAGoalShutsAgainWhenAKeeperAppears(t *testing.T) {
	r := room(t, tower, at("player", 10, 2), at("walker", 30, 2, still, "Returns: {always: true}"), at("goal", 14, 2, "Goal: {locked_by: walker}"))
	goal := components.Goal.Get(r.Entity("goal"))
	for _, bringBack := range []func(){func() { die(r) }, func() { r.Spawn("walker", r.Entity("goal").Home.Scale(2)) }} {
		r.Body("player").Teleport(r.Entity("player").Home)
		systems.Kill(r.World, r.Entity("walker"), "test")
		r.Play("2")
		same(t, "locked with no keeper", goal.Locked, false)
		bringBack()
		r.Play("30 right")
		same(t, "finishes", r.Count("finished", ""), 0)
	}
}

func TestWhatIsPlacedJustOverTheStartStaysThere(t *testing.T) {
	for _, archetype := range []string{"solid", "crate", "spring"} {
		r := room(t, hall, at("hero", 4, 2), at(archetype, 4, 3.75))
		r.Play("30 right")
		near(t, archetype, r.Body(archetype).Pos.X, 4, 0)
	}
}
