package systems_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const shelf = `
	..........
	..........
	..........
	.========.
	..........
	..........
	..........
	##########`

func TestAOneWayPlatformHoldsOnlyFromAbove(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, shelf, at("player", 3, 1))
		r.Play(ticks(1) + "jump")
		same(t, "after jumping through", r.Body("player").Pos.Y, 5)
		r.Play("1;" + ticks(1) + "down jump")
		same(t, "after dropping", r.Body("player").Pos.Y, 1)
		same(t, "jumps", jumps(r), "ground")
		r.Play("1; 1 down jump")
		same(t, "on solid floor, down and jump is a jump", jumps(r), "ground ground")
	})
}

func TestDroppingThroughLeavesABlockOnThePlatform(t *testing.T) {
	r := room(t, shelf, at("player", 3, 5), at("block", 4.6, 5))
	always(t, "in place", r.Track("block", "5; 40 down jump"), func(b physics.Body) bool { return b.Pos == physics.Vec{X: 4.6, Y: 5} })
	same(t, "the player", r.Body("player").Pos.Y, 1)
}

const ladder = `
	.........
	.........
	###=H=###
	....H....
	....H....
	....H....
	....H....
	#########`

func TestALadderIsClimbedBothWays(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, ladder, at("player", 4.2, 1))
		track := r.Track("player", ticks(1.5)+"up")
		near(t, "highest", bounds(track).Max.Y, 6, 1e-9)
		same(t, "stands on top", r.Body("player").Grounded, true)
		r.Play(ticks(0.3) + "down; 1")
		held := bounds(r.Track("player", ticks(0.5)))
		same(t, "holds on halfway", held.Min == held.Max && held.Min.Y > 2 && held.Min.Y < 5, true)
		r.Play(ticks(1) + "down")
		same(t, "back down", r.Body("player").Pos.Y, 1)
	})
}

func TestAJumpLeavesALadder(t *testing.T) {
	r := room(t, ladder, at("player", 4.5, 1))
	r.Play("10 up; 5 up jump")
	same(t, "jumps", jumps(r), "ground")
	same(t, "faster than climbing", r.Body("player").Vel.Y > 15, true)
}

func TestASpringThrowsEveryStyleAlikeAndIsNeverCut(t *testing.T) {
	for _, archetype := range []string{"player", "player_classic", "player_acrobat", "hero"} {
		r := room(t, tower, at(archetype, 10, 2), at("spring", 10, 2))
		near(t, archetype, bounds(r.Track("player", "1; 1 right; 75")).Max.Y-2, 10, 0.7)
	}
	near(t, "block", bounds(room(t, tower, at("block", 10, 2), at("spring", 10, 2)).Track("block", "40")).Max.Y-2, 10, 0.4)
}

const hill = `
	..............................
	..............................
	..............................
	.........../####\.............
	........../######\............
	........./########\.../\......
	##############################`

func TestNothingSlidesOnASlope(t *testing.T) {
	for _, archetype := range []string{"player", "block"} {
		r := room(t, hill, at(archetype, 10.3, 5))
		r.Play("40")
		rest := r.Body(archetype).Pos
		always(t, "at rest", r.Track(archetype, "100"), func(b physics.Body) bool { return b.Pos == rest && b.Grounded })
		same(t, "x", rest.X, 10.3)
	}
}

func TestRunningOverSlopesKeepsSpeedAndGround(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, c := range []struct {
			x    float64
			held string
		}{{2, "right"}, {28, "left"}} {
			r := roomAt(t, tps, hill, at("player", c.x, 1))
			r.Play(ticks(0.2) + c.held)
			track := r.Track("player", ticks(2.6)+c.held)
			always(t, "grounded", track, grounded)
			always(t, "at full speed", track, func(b physics.Body) bool {
				return math.Abs(math.Abs(b.Pos.X-b.Prev.X)*float64(tps)-9) < 1e-6
			})
			near(t, "top", bounds(track).Max.Y, 4, 1e-9)
		}
	})
}

func TestWalkersPatrolAcrossSlopes(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, hill, at("walker", 10.5, 2.5, "Patrol: {speed: 6}"))
		track := r.Track("walker", ticks(12))
		always(t, "grounded", track, grounded)
		same(t, "turns, all at the level's edges", r.Count("turned", "walker"), 3)
		near(t, "route", bounds(track).Max.X-bounds(track).Min.X, 28.2, 0.3)
	})
}

func TestAPlatformCarriesItsRidersUpAndDown(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, platform := range []string{"platform", "platform_thin"} {
			for _, rider := range []string{"player", "block", "walker"} {
				r := roomAt(t, tps, tower, at(rider, 10, 10.5),
					at(platform, 10, 10, "Body: {size: [6, 0.5]}", "Path: {points: [[0, 20], [20, 30], [20, 0]], speed: 40, wait: 0}"))
				floor, body := r.Body(platform), r.Body(rider)
				r.Watch(ticks(4), func() {
					if !body.Grounded || math.Abs(body.Pos.Y-floor.Top()) > 1e-6 || rider != "walker" && math.Abs(body.Pos.X-floor.Pos.X) > 1e-6 {
						t.Fatalf("tick %d: the %s is at %v, and the %s at %v", r.Tick(), rider, body.Pos, platform, floor.Pos)
					}
				})
			}
		}
	})
}

func TestAPathTurnsBackOrLoops(t *testing.T) {
	for loop, want := range map[string]physics.Vec{"false": {X: 14, Y: 10}, "true": {X: 11.6, Y: 11.2}} {
		r := room(t, tower, at("platform", 10, 10, "Path: {points: [[4, 0], [4, 3]], speed: 5, wait: 0, loop: "+loop+"}"))
		r.Play("100")
		near(t, "with loop "+loop, r.Body("platform").Pos.Sub(want).Len(), 0, 1e-6)
	}
}

func TestAPlatformCrushesOnlyWhereThereIsNoRoom(t *testing.T) {
	for _, c := range []struct{ rule, tiles, player, platform, cause string }{
		{"a fast piston with room above", tower, at("player", 10, 16), at("platform", 10, 3, "Path: {points: [[0, 30]], speed: 60}"), ""},
		{"a ceiling", field(20, 12, solid(0, 0, 20, 1), solid(0, 8, 20, 9)), at("player", 10, 2.5), at("platform", 10, 2, "Path: {points: [[0, 5]]}"), "platform"},
		{"a ceiling over a thin one", field(20, 12, solid(0, 0, 20, 1), solid(0, 8, 20, 9)), at("player", 10, 2.5), at("platform_thin", 10, 2, "Path: {points: [[0, 5]]}"), ""},
		{"the floor", tower, at("player", 10, 2), at("platform", 10, 5, "Path: {points: [[0, -3]]}"), "platform"},
		{"a push with room", tower, at("player", 10, 2), at("platform", 6, 2.5, "Path: {points: [[10, 0]], speed: 8}"), ""},
		{"a push into a wall", tower, at("player", 58, 2), at("platform", 54, 2.5, "Path: {points: [[4, 0]]}"), "platform"},
	} {
		r := room(t, c.tiles, c.player, c.platform)
		r.Play("85")
		same(t, c.rule, kinds(r, "died"), c.cause)
	}
}

func TestABlockIsPushedOverTileSeams(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, tower, at("player", 8.4, 2), at("block", 10, 2))
		r.Play(ticks(1.5) + "right")
		track := r.Track("block", ticks(3)+"right")
		always(t, "sliding steadily", track, func(b physics.Body) bool { return math.Abs((b.Pos.X-b.Prev.X)*float64(tps)-5) < 0.6 && b.Pos.Y == 2 })
		r.Play(ticks(1))
		same(t, "speed when let go", r.Body("block").Vel.X, 0)
	})
}

func TestAPushIsSharedByMass(t *testing.T) {
	for mass, want := range map[string]float64{"1": 4.5, "2": 3, "8": 1} {
		r := room(t, tower, at("player", 8.4, 2, "Motor: {accel_time: 0}"), at("block", 10, 2, "Body: {mass: "+mass+"}"))
		r.Play("1 right")
		near(t, "with mass "+mass, r.Body("block").Vel.X, want, 1e-4)
	}
}

func TestBlocksStackAndAreStoodOn(t *testing.T) {
	r := room(t, tower, at("block", 10, 3), at("block", 10.5, 6), at("block", 10, 9), at("player", 10, 13))
	r.Play("80")
	always(t, "at rest on top", r.Track("player", "100"), func(b physics.Body) bool { return b.Pos == physics.Vec{X: 10, Y: 8} && b.Grounded })
}

func TestAPushedBlockCarriesItsStackAndStopsAtAWall(t *testing.T) {
	r := room(t, tower, at("player", 50, 2), at("block", 53, 2), at("block", 53, 4))
	r.Until(400, world.Right, func() bool { return r.Body("block").Pos.X == 59 })
	always(t, "at rest", r.Track("player", "10 right; 50 right")[10:], func(b physics.Body) bool { return b.Pos.X == 57.4 })
	near(t, "the upper block", r.Body("block_2").Pos.X, 59, 1e-6)
}
