package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAFallEndsExactlyOnTheFloor(t *testing.T) {
	r := room(t, hall, at("player", 30, 30))
	track := r.Track("player", "150")
	same(t, "lowest feet", bounds(track).Min.Y, 2)
	same(t, "falls at the cap", slices.ContainsFunc(track, func(b physics.Body) bool { return b.Vel.Y == -32 }), true)
	same(t, "landings", r.Count("landed", "player"), 1)
}

func TestRunReachesItsSpeedAndStops(t *testing.T) {
	track := room(t, hall, at("player", 25, 2)).Track("player", "60 right; 10")
	near(t, "after 5 ticks", track[4].Vel.X, 7.5, 1e-9)
	always(t, "at full speed over tile seams", track[5:60], func(b physics.Body) bool { return b.Vel.X == 9 })
	near(t, "3 ticks after letting go", track[62].Vel.X, 2.25, 1e-9)
	same(t, "4 ticks after", track[63].Vel.X, 0)
}

func TestJumpHeights(t *testing.T) {
	for _, c := range []struct {
		archetype, input  string
		height, tolerance float64
	}{
		{"player", "60 jump", 5.22, 0.01},
		{"player", "1 jump; 40", 1.21, 0.01},
		{"player", "19 jump; 1; 25 jump; 1; 5 jump; 40", 9.63, 0.04},
		{"player_classic", "90 jump", 5, 0.01},
		{"player_classic", "1 jump; 90", 2.55, 0.01},
		{"player_acrobat", "90 jump", 3.8, 0.1},
		{"player_acrobat", "1 jump; 90", 2, 0.1},
		{"player_dasher", "1 jump; 60", 5.22, 0.01},
	} {
		track := room(t, tower, at(c.archetype, 10, 2)).Track("player", c.input)
		near(t, c.archetype+": "+c.input, bounds(track).Max.Y-2, c.height, c.tolerance)
	}
}

func TestWhichJumpAPressGives(t *testing.T) {
	for _, c := range []struct{ rule, tiles, player, input, want string }{
		{"a third press does nothing", hall, at("player", 30, 2), "19 jump; 1; 25 jump; 1; 5 jump; 40", "ground air"},
		{"holding jumps once", hall, at("player", 30, 2), "200 jump", "ground"},
		{"walking off leaves one air jump", cliff, at("player", 8, 40), "30 right; 3 jump; 2; 3 jump", "air"},
		{"and none with one jump", cliff, at("player", 8, 40, "Motor: {max_jumps: 1}"), "30 right; 3 jump", ""},
		{"so does starting in the air", hall, at("player", 30, 30), "1; 2 jump; 2; 2 jump", "air"},
		{"a wall jump hands the air jump back", hall, at("player", 51, 20), "1; 2 jump; 40 right; 6 jump; 1; 3 jump", "air wall air"},
		{"the ground wins over a wall", hall, at("player", 53.4, 2), "5 right; 5 right jump", "ground"},
		{"a wall's coyote time is used up", hall, at("player", 53.4, 20), "5 right; 1 jump; 1; 1 jump", "wall air"},
		{"with no buffer a press still counts", hall, at("player", 30, 2, "Motor: {buffer_time: 0, coyote_time: 0}"), "5 jump", "ground"},
		{"classic has one jump", tower, at("player_classic", 10, 2), "20 jump; 1; 20 jump", "ground"},
		{"and no wall jump", tower, at("player_classic", 59.4, 90), "10 right; 5 right jump", ""},
		{"acrobat: jump, then away", tower, at("player_acrobat", 59.4, 100), "10 right; 3 jump; 3 jump left", "wall"},
		{"acrobat: away, then jump", tower, at("player_acrobat", 59.4, 100), "10 right; 3 left; 3 jump left", "wall"},
		{"acrobat: jump alone", tower, at("player_acrobat", 59.4, 100), "10 right; 12 right jump", ""},
		{"acrobat: too far apart", tower, at("player_acrobat", 59.4, 100), "10 right; 9 jump; 3 jump left", ""},
		{"dasher has three wall jumps", tower, at("player_dasher", 59.4, 90), "2 right;" + strings.Repeat("2 right jump; 2 right;", 45), "wall wall wall"},
	} {
		r := room(t, c.tiles, c.player)
		r.Play(c.input)
		same(t, c.rule, jumps(r), c.want)
	}
}

func TestCoyoteTimeLastsFiveTicks(t *testing.T) {
	track := room(t, cliff, at("player", 8, 40)).Track("player", "60 right")
	lastGrounded := slices.IndexFunc(track, func(b physics.Body) bool { return !b.Grounded })
	for wait, want := range map[int]string{4: "ground", 5: "air"} {
		r := room(t, cliff, at("player", 8, 40))
		r.Play(fmt.Sprintf("%d right; 3 right jump", lastGrounded+wait))
		same(t, fmt.Sprint("airborne tick ", wait+1), jumps(r), want)
	}
}

func TestAPressIsBufferedForFiveTicks(t *testing.T) {
	player := at("player", 30, 10, "Motor: {max_jumps: 1}")
	r := room(t, hall, player)
	r.Play("60")
	landing := r.History("landed", "player")[0].Tick
	for early, want := range map[int]string{4: "ground", 5: ""} {
		r := room(t, hall, player)
		r.Play(fmt.Sprintf("%d; 20 jump", landing-early-1))
		same(t, fmt.Sprint(early, " ticks early"), jumps(r), want)
	}
}

func TestAPlatformsEdgeIsNoWall(t *testing.T) {
	r := room(t, hall, at("player", 18, 7))
	r.Watch("25 right", func() { same(t, "wall", components.WallSense.Get(r.Entity("player")).Wall, 0) })
}

func TestWallSlide(t *testing.T) {
	track := room(t, hall, at("player", 52, 27)).Track("player", "150 right")
	always(t, "sliding at 4", track[23:], func(b physics.Body) bool { return b.Vel.Y == -4 && b.Pos.X == 53.4 })
}

func TestWallJumpLocksSteering(t *testing.T) {
	for _, c := range []struct {
		lock, reach float64
		atFullPush  int
	}{{0.15, 2.46, 8}, {0, 1.06, 1}} {
		track := room(t, hall, at("player", 52, 20, fmt.Sprintf("WallJump: {lock_time: %v}", c.lock))).Track("player", "30 right; 30 right jump")
		near(t, "reach", 53.4-bounds(track[30:]).Min.X, c.reach, 0.01)
		same(t, "ticks at full push", len(slices.DeleteFunc(track, func(b physics.Body) bool { return b.Vel.X != -10 })), c.atFullPush)
	}
}

func TestAFastTickRateGivesNoSecondWallJump(t *testing.T) {
	r := roomAt(t, 1000, hall, at("player", 53.4, 20))
	r.Play("50 right; 2 jump; 2; 2 jump")
	same(t, "jumps", jumps(r), "wall air")
}

func TestAShaftFourWideIsClimbed(t *testing.T) {
	track := room(t, hall, at("player", 53.4, 4)).Track("player", "2 right;"+strings.Repeat("18 left jump; 1 left; 18 right jump; 1 right;", 4))
	same(t, "reached the top", bounds(track).Max.Y > 30, true)
}

func TestJumpCooldownKeepsGroundJumpsApart(t *testing.T) {
	r := room(t, field(10, 5, solid(0, 0, 10, 1), solid(0, 3, 10, 5)), at("player_dasher", 5, 1, "JumpCooldown: {time: 0.5}"))
	r.Play(strings.Repeat("1 jump; 1;", 30))
	history := r.History("jumped", "player")
	same(t, "ticks between jumps", history[1].Tick-history[0].Tick, 25)
}

func TestAnEnemyRunsAndJumpsWithAMotor(t *testing.T) {
	r := room(t, hall, at("walker", 30, 2, "Body: {type: dynamic}", "Motor: ", "Patrol: {speed: 0}"))
	motor := components.Motor.Get(r.Entity("walker"))
	var highest float64
	for range 30 {
		motor.Intent = world.Right | world.Jump
		r.Step(0)
		highest = max(highest, r.Body("walker").Pos.Y)
	}
	near(t, "height", highest-2, 5.22, 0.01)
	same(t, "speed", r.Body("walker").Vel.X, 9)
}
