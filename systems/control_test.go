package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// well has a ladder all the way up, with a wall beside it, so that every move can begin at any height.
var well = field(40, 70, solid(0, 0, 40, 2), rect{3, 2, 20, 68, 'H'}, solid(20, 2, 21, 68))

const sturdy = "Life: {health: 9, hurt_grace: 0, respawn_grace: 0}, Dash: {cost: 0}, Motor: {max_jumps: 9}"

// control is one way for a body to be moved. begin starts it within a tick or two.
type control struct {
	name  string
	begin func(r *ledgetest.Room)
	// event shows that it began. A climb has none.
	event string
	throw bool
}

// touch puts a new thing where the player is about to be, for one tick.
func touch(archetype string, below float64) func(*ledgetest.Room) {
	return func(r *ledgetest.Room) {
		body := r.Body("player")
		thing := r.Spawn(archetype, body.Pos.Sub(physics.Vec{Y: below}))
		thing.Body.Size.X = 4
		if below > 0 {
			thing.Body.Vel.Y = 60 // so that the player falls relative to it, whatever it is doing
			components.Patrol.Get(thing).Paused = true
		}
		if body.Vel.Y > 0 && archetype == "spring" {
			body.Vel.Y = 0 // a spring lets a rising body pass
		}
		r.Step(0)
		r.Despawn(thing)
	}
}

func press(input string) func(*ledgetest.Room) { return func(r *ledgetest.Room) { r.Play(input) } }

var controls = []control{
	{name: "climb", begin: press("1 up")},
	{name: "dash", begin: press("1 dash"), event: "dashed"},
	{name: "slam", begin: press("1 slam"), event: "slammed"},
	{name: "ground jump", begin: func(r *ledgetest.Room) { r.Body("player").Pos.Y = 2; r.Play("1 jump") }, event: "jumped"},
	{name: "air jump", begin: press("1 jump"), event: "jumped"},
	{name: "wall jump", begin: func(r *ledgetest.Room) { r.Body("player").Pos.X = 19.4; r.Play("1 jump") }, event: "jumped"},
	{name: "spring", begin: touch("spring", 0), event: "bounced", throw: true},
	{name: "bounce", begin: touch("walker", 1.7), event: "bounced", throw: true},
	{name: "knockback", begin: touch("thornback", 0), event: "hurt", throw: true},
}

func inWell(t *testing.T) *ledgetest.Room {
	r := room(t, well, at("hero", 10.5, 30, sturdy))
	r.Play("1")
	return r
}

func peak(r *ledgetest.Room, input string) float64 { return bounds(r.Track("player", input)).Max.Y }

func TestAThrowEndsEveryMoveAndGoesAsHighAsEver(t *testing.T) {
	for _, second := range controls {
		if !second.throw {
			continue
		}
		alone := inWell(t)
		second.begin(alone)
		from := alone.Body("player").Pos.Y
		want := peak(alone, "40") - from
		for _, first := range controls {
			t.Run(first.name+" then "+second.name, func(t *testing.T) {
				r := inWell(t)
				first.begin(r)
				before := r.Count(second.event, "player")
				second.begin(r)
				body := r.Body("player")
				same(t, "throws", r.Count(second.event, "player")-before, 1)
				same(t, "the move", components.Motor.Get(r.Entity("player")).TakenBy(r.World), "")
				if math.Abs(body.Vel.X) > 10 {
					t.Errorf("it keeps a sideways speed of %v", body.Vel.X)
				}
				from := body.Pos.Y
				near(t, "the rise", peak(r, "40")-from, want, 1e-6)
			})
		}
	}
}

func TestNoJumpOrLadderTakesFromAThrow(t *testing.T) {
	for _, throw := range controls {
		if !throw.throw {
			continue
		}
		for _, x := range []float64{10.5, 19.4} { // clear of the wall, and against it
			start := inWell(t)
			throw.begin(start)
			start.Body("player").Pos.X, start.Body("player").Vel.X = x, 0
			thrown := start.Snapshot()
			want := peak(start, "40")
			for wait := range 28 {
				for _, keys := range []string{"1 jump", "3 jump", "6 jump", "1 jump; 1; 1 jump", "40 up", "40 down"} {
					start.Restore(thrown)
					if got := peak(start, fmt.Sprintf("%d; %s; 40", wait, keys)); got < want-0.02 {
						t.Errorf("%s at x = %v, then %d ticks, then %s: it peaks at %v, not %v", throw.name, x, wait, keys, got, want)
					}
				}
			}
		}
	}
}

func TestWhichMoveInterruptsWhich(t *testing.T) {
	// What has the body after each pair: a column for each of the first six controls, as the second.
	want := map[string]string{
		"climb":       "climb dash slam jump jump jump",
		"dash":        "dash dash slam dash dash dash",
		"slam":        "slam slam slam jump slam slam",
		"ground jump": "rise dash slam jump jump jump",
		"air jump":    "rise dash slam jump jump jump",
		"wall jump":   "rise dash slam jump jump jump",
		"spring":      "rise dash slam rise rise jump",
		"bounce":      "rise dash slam jump jump jump",
		"knockback":   "rise dash slam jump jump jump",
	}
	for _, first := range controls {
		var got []string
		for _, second := range controls[:6] {
			r := inWell(t)
			first.begin(r)
			if first.name == "climb" || !first.throw && first.event == "jumped" {
				r.Play("1") // so that the next press is a new one
			}
			if second.name == "ground jump" && first.name == "slam" {
				r.Body("player").Pos.Y = 2
				r.Play("1")
			}
			jumps := r.Count("jumped", "player")
			second.begin(r)
			move := string(components.Motor.Get(r.Entity("player")).TakenBy(r.World))
			switch {
			case move != "":
				got = append(got, move)
			case r.Count("jumped", "player") > jumps:
				got = append(got, "jump")
			case r.Body("player").Vel.Y > 0:
				got = append(got, "rise")
			}
		}
		same(t, "after "+first.name, strings.Join(got, " "), want[first.name])
	}
}

func TestALadderCanBeCaughtOnceAThrowHasPeaked(t *testing.T) {
	r := inWell(t)
	touch("spring", 0)(r)
	r.Play("40 up")
	same(t, "the move", components.Motor.Get(r.Entity("player")).Move, components.Climbing)
}

func TestASpringLeavesADashItsExitSpeed(t *testing.T) {
	r := room(t, tower, at("hero", 10, 2), at("spring", 13, 2))
	r.Step(world.Dash)
	r.Until(20, 0, func() bool { return r.Count("sprung", "") > 0 })
	same(t, "vx", r.Body("player").Vel.X, 9)
}

func TestRollingFromOneKeyToTheOtherCountsAsAPress(t *testing.T) {
	for _, roll := range []string{"10 right; 4 left right; 1 left", "10 right; 12 left right", "10 right; 1 left right"} {
		r := room(t, tower, at("player_acrobat", 59.4, 80))
		r.Play(roll + "; 5 left jump")
		same(t, roll, jumps(r), "wall")
	}
}

func TestALadderEndsOnTheOneWayFloorAtItsFoot(t *testing.T) {
	const tiles = "..... ..H.. ..H.. ===== ..... ..... ..... #####"
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, speed := range []float64{1.3, 7, 200} {
			r := roomAt(t, tps, tiles, at("player", 2.5, 7, fmt.Sprintf("Climb: {speed: %v}", speed)))
			r.Play(ticks(2) + "down")
			near(t, fmt.Sprint("y at speed ", speed), r.Body("player").Pos.Y, 5, 1e-9)
		}
	})
	for wait := 1; wait < 15; wait++ {
		for _, move := range []string{"slam", "dash"} {
			r := room(t, tiles, at("hero", 2.5, 7, "Dash: {aim: true}"))
			r.Play(fmt.Sprintf("%d down; 30 down %s", wait, move))
			near(t, fmt.Sprint("y after a ", move, " at tick ", wait), r.Body("player").Pos.Y, 5, 1e-9)
		}
	}
	r := room(t, "..... ..H.. ..H.. ..... ..... ..... #####", at("player", 2.5, 6), at("platform_thin", 2.5, 3.5))
	r.Play("60 down")
	near(t, "y on a thin platform", r.Body("player").Pos.Y, 4, 1e-9)
}

func TestBeingLoweredOntoACrateIsNoStomp(t *testing.T) {
	slope := room(t, "............ ###\\........ ####..###### ####..###### ############", at("player", 2, 4), at("crate_big", 5, 1))
	slope.Play("40 right")
	same(t, "stomps off a slope", slope.Count("stomped", ""), 0)

	lift := room(t, tower, at("player", 12, 6.5), at("platform", 10, 6, "Path: {points: [[0, -4]], wait: 9}"), at("crate_big", 13, 2))
	lift.Play("100")
	same(t, "stomps off a lift", lift.Count("stomped", ""), 0)
	same(t, "y", lift.Body("player").Pos.Y, 4)
}

func TestTheWorstHazardCounts(t *testing.T) {
	hazard := func(x float64, damage int) string {
		return at("thornback", x, 2, still, fmt.Sprintf("Hazard: {damage: %d}", damage))
	}
	for _, damages := range [][2]int{{1, 3}, {3, 1}} {
		r := room(t, tower, at("hero", 5, 2, "Life: {health: 5}"), hazard(4, damages[0]), hazard(6, damages[1]))
		r.Play("3")
		same(t, fmt.Sprint("health after ", damages), components.Life.Get(r.Entity("player")).Health, 2)
	}
	for damage, deaths := range map[int]int{4: 0, 5: 1} {
		r := room(t, tower, at("hero", 5, 2, "Life: {health: 5, knockback: [0, 0]}"), hazard(4, 1), hazard(8, damage))
		r.Play("25 right")
		same(t, fmt.Sprint("deaths in grace from damage ", damage), r.Count("died", "player"), deaths)
	}
}

func TestAFinishedPlayerWaitsInThePitInNothingsWay(t *testing.T) {
	r := room(t, field(20, 20), at("hero", 10, 3), at("goal", 10, 2))
	r.Play("40")
	hero := r.Player(0).Body
	if hero.Top() > 1 || hero.Tangible() {
		t.Errorf("the hero is at %v, and still in the way", hero.Pos)
	}
}

func TestNothingHarmsAPlayerWhoHasFinished(t *testing.T) {
	for name, r := range map[string]*ledgetest.Room{
		"walker":  room(t, "............ ############", at("player", 2, 1), at("goal", 3, 1), at("walker", 7, 1)),
		"spikes":  room(t, ".....^^^^^^^ ############", at("player", 2, 1), at("goal", 3, 1)),
		"pit":     room(t, "............ #####.......", at("player", 2, 1), at("goal", 3, 1)),
		"crusher": room(t, "....#....... ############", at("player", 2, 1), at("goal", 3, 1), at("crusher", 3, 6)),
	} {
		r.Play("400 right")
		systems.Kill(r.World, r.Entity("player"), "test")
		same(t, name, r.Count("died", "player")+r.Count("hurt", "player"), 0)
		same(t, "within reach of the level", r.Body("player").Pos.Y > -3, true)
	}
}
