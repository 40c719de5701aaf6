package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var (
	// plain has its floor at 2, and nothing else.
	plain = field(120, 40, solid(0, 0, 120, 2))
	// burrow has a gap one tile high from 20 to 30.
	burrow = field(60, 20, solid(0, 0, 60, 2), solid(20, 3, 30, 20))
)

const (
	crouches = "Crouch: {}"
	slides   = "Crouch: {slide_speed: 14}"
)

func motorOf(r *ledgetest.Room) *components.MotorData {
	return components.Motor.Get(r.Entity("player"))
}

func doing(t *testing.T, r *ledgetest.Room, want components.Move) {
	t.Helper()
	if got := motorOf(r).Move; got != want {
		t.Errorf("at tick %d, at %.2f, it is doing %s and not %s", r.Tick(), r.Body("player").Pos, got, want)
	}
}

// onUse gives a player rules for a press of use.
func onUse(actions string) string { return "Rules: [{when: {pressed: use}, do: [" + actions + "]}]" }

func TestACrouchCreepsThroughAGapAndStandsWhenThereIsRoom(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, burrow, at("hero", 18, 2, crouches))
		body := r.Body("player")
		r.Play(ticks(0.5) + "right")
		near(t, "x, standing", body.Pos.X, 19.4, 1e-9)
		r.Play("1 down")
		same(t, "height", body.Size.Y, 0.9)
		doing(t, r, components.Crouching)
		r.Play(ticks(1) + "right down;" + ticks(1) + "right")
		same(t, "height under the roof", body.Size.Y, 0.9)
		near(t, "speed", body.Vel.X, 3.5, 1e-9)
		doing(t, r, components.Creeping)
		r.Play(ticks(0.2) + "right jump;" + ticks(1.8) + "right")
		same(t, "height beyond it", body.Size.Y, 1.7)
		near(t, "speed beyond it", body.Vel.X, 9, 1e-9)
		same(t, "events", [2]int{r.Count("crouched", "player"), r.Count("stood_up", "player")}, [2]int{1, 1})
	})
}

func TestACrouchStopsARunAsLettingGoDoes(t *testing.T) {
	r := room(t, plain, at("hero", 5, 2, crouches))
	r.Play("30 right; 5 down")
	same(t, "speed", r.Body("player").Vel.X, 0)
	r.Play("20 right; 4 right down")
	near(t, "creep", r.Body("player").Vel.X, 3.5, 1e-9)
	same(t, "slides", r.Count("slid", "player"), 0)
}

func TestACrouchDodgesWhatPassesOverIt(t *testing.T) {
	for input, deaths := range map[string]int{"40": 1, "40 down": 0} {
		r := room(t, plain, at("hero", 10, 2, crouches))
		r.Spawn("pellet", physics.Vec{X: 15, Y: 2.95}).Body.Vel.X = -12
		r.Play(input)
		same(t, "deaths with "+input, r.Count("died", "player"), deaths)
	}
	for input, deaths := range map[string]int{"80": 1, "80 down": 0} {
		r := room(t, plain, at("hero", 10, 2, crouches), at("crusher", 10, 8))
		r.Play(input)
		same(t, "crushes with "+input, r.Count("died", "player"), deaths)
	}
}

func TestOneWhoCannotCreepStillGetsOutFromUnderARoof(t *testing.T) {
	r := room(t, burrow, at("hero", 29, 2, "Crouch: {creep_speed: 0}"))
	r.Play("20 right down")
	near(t, "x", r.Body("player").Pos.X, 29, 0)
	same(t, "height where it was put", r.Body("player").Size.Y, 0.9)
	r.Play("60 right")
	same(t, "height", r.Body("player").Size.Y, 1.7)
}

func TestACrouchGivesWayToLaddersAndDropsThroughFloors(t *testing.T) {
	tiles := field(30, 20, solid(0, 0, 30, 2), rect{2, 7, 28, 8, '='}, rect{20, 2, 21, 8, 'H'})
	r := room(t, tiles, at("hero", 10, 8, crouches))
	r.Play("5 down; 1 down jump; 40")
	near(t, "y", r.Body("player").Pos.Y, 2, 0)
	r = room(t, tiles, at("hero", 20.5, 8, crouches))
	r.Play("2; 20 down")
	doing(t, r, components.Climbing)
	same(t, "crouches", r.Count("crouched", "player"), 0)
}

func TestStandingUpNeverSinksThroughAOneWayFloor(t *testing.T) {
	r := room(t, field(40, 20, rect{0, 4, 40, 5, '='}, solid(20, 6, 30, 7)), at("hero", 18, 5, crouches))
	always(t, "on the floor", r.Track("player", "60 right down; 20"), func(b physics.Body) bool { return b.Pos.Y == 5 && b.Size.Y == 0.9 })
}

func TestStandingUpLiftsABlock(t *testing.T) {
	r := room(t, plain, at("hero", 10, 2, crouches), at("block", 10, 3.7))
	r.Play("30 down")
	near(t, "the block, lowered", r.Body("block").Pos.Y, 2.9, 1e-6)
	r.Play("5")
	near(t, "the block, lifted", r.Body("block").Pos.Y, 3.7, 1e-6)
	same(t, "height", r.Body("player").Size.Y, 1.7)
}

func TestADashFromACrouchStaysLow(t *testing.T) {
	r := room(t, burrow, at("hero", 19, 2, crouches))
	r.Play("3 down; 10 down dash")
	near(t, "x", r.Body("player").Pos.X, 23.8, 1e-6)
}

func TestACrouchRidesLiftsAndPropsAndSlopes(t *testing.T) {
	low := func(b physics.Body) bool { return b.Size.Y == 0.9 }
	for _, floor := range []string{at("platform", 10, 9.5, "Path: {points: [[6, 6]], speed: 8}"), at("box", 10, 8), at("conveyor", 11, 9)} {
		r := room(t, field(40, 20, solid(0, 0, 40, 2), solid(9, 7, 11, 8)), at("hero", 10, 10, crouches), floor)
		r.Play("15")
		always(t, "low on "+floor, r.Track("player", "25 down"), low)
	}
	r := room(t, `..............
		..............
		..../##\......
		.../####\.....
		##############`, at("hero", 1, 1, crouches))
	always(t, "low over a hill", r.Track("player", "150 right down"), low)
	near(t, "x", r.Body("player").Pos.X, 11.3, 0.1)
}

func TestChangesInTheMiddleOfACrouchLeaveTheRightHeight(t *testing.T) {
	for _, c := range []struct {
		change string
		height float64
	}{
		{"{take: Crouch}", 1.7},
		{"{become: player_classic}", 1.7},
		{"{give: {Body: {size: [1.2, 2.6]}}}", 2.6},
		{"{give: {Body: {size: [1.6, 2.6]}}}", 2.6},
		{"{give: {Body: {size: [0.8, 0.6]}}}", 0.6},
		{"{give: {Body: {size: [1.2, 0.9]}}}", 0.9},
		{"{give: {components: {Body: {size: [1.2, 2.6]}}, for: 0.2}}", 1.7},
		{"{give: {Motor: {speed: 10}}}", 1.7},
	} {
		r := room(t, burrow, at("hero", 18, 2, crouches, onUse(c.change)))
		r.Play("100 right down")
		r.Watch("1 use; 250 right", func() {
			if body := r.Body("player"); r.Grid().Buries(body.Box()) || body.Pos.Y != 2 {
				t.Fatalf("%s: at tick %d it is %v at %v", c.change, r.Tick(), body.Size, body.Pos)
			}
		})
		same(t, "height after "+c.change, r.Body("player").Size.Y, c.height)
	}
}

func TestOneWhoDiesCrouchedComesBackStanding(t *testing.T) {
	r := room(t, field(60, 20, solid(0, 0, 60, 2), solid(20, 3, 30, 20), rect{24, 2, 25, 3, '^'}), at("hero", 18, 2, crouches))
	r.Until(200, world.Right|world.Down, func() bool { return r.Count("respawned", "player") == 1 })
	same(t, "body", [2]physics.Vec{r.Body("player").Pos, r.Body("player").Size}, [2]physics.Vec{{X: 18, Y: 2}, {X: 1.2, Y: 1.7}})
}

func slideLength(r *ledgetest.Room, input string) (length float64) {
	r.Watch(input, func() {
		if body := r.Body("player"); motorOf(r).Move == components.Sliding {
			length += math.Abs(body.Pos.X - body.Prev.X)
		}
	})
	return length
}

func TestASlideGoesAsFarAtEveryRate(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, plain, at("hero", 5, 2, slides))
		near(t, "held", slideLength(r, ticks(0.5)+"right;"+ticks(1)+"right down"), 4.5, 0.15)
		doing(t, r, components.Creeping)
		near(t, "tapped", slideLength(r, ticks(0.5)+"right; 1 right down;"+ticks(1)+"right"), 2.36, 0.1)
		near(t, "from rest", slideLength(r, ticks(0.5)+";"+ticks(0.5)+"down"), 0, 0)
	})
}

func TestASlideGainsDownASlopeAndGoesFurtherOnIce(t *testing.T) {
	hill := []rect{solid(0, 0, 60, 2)}
	for i := range 10 {
		hill = append(hill, solid(0, 11-i, 5+i, 12-i), rect{5 + i, 11 - i, 6 + i, 12 - i, '\\'})
	}
	r := room(t, field(60, 20, hill...), at("hero", 6.5, 11.1, slides))
	r.Play("5")
	fastest := 0.0
	r.Watch("100 down", func() { fastest = max(fastest, r.Body("player").Vel.X) })
	near(t, "speed from rest", fastest, 23.4, 0.6)
	r = room(t, field(60, 20, hill...), at("hero", 19, 2, slides))
	r.Play("15 left; 150 left down")
	doing(t, r, components.Creeping)
	r = room(t, plain, at("hero", 5, 3, slides), at("ice", 55, 2, "Body: {size: [110, 1]}"))
	near(t, "on ice", slideLength(r, "80 right; 300 down"), 45.9, 0.3)
}

func TestAJumpFromASlideIsLong(t *testing.T) {
	for settings, want := range map[string]float64{"long_jump: true": 10.8, "long_jump: false": 7.6} {
		r := room(t, plain, at("hero", 5, 2, "Crouch: {slide_speed: 14, "+settings+"}"))
		r.Play("20 right; 1 right down; 1 right down jump")
		body := r.Body("player")
		from := body.Prev.X
		r.Until(100, world.Right|world.Jump, func() bool { return body.Grounded && body.Pos.X > from+1 })
		near(t, settings, body.Pos.X-from, want, 0.1)
	}
}

func TestASlideOnJumpDoesNotJumpButDropsThroughFloors(t *testing.T) {
	const settings = "Crouch: {slide_speed: 14, slide_action: jump, slide_from: 1000}"
	r := room(t, burrow, at("hero", 18, 2, settings))
	near(t, "slide", slideLength(r, "2; 1 down jump; 40"), 4.5, 0.15)
	same(t, "jumps", jumps(r), "")
	r = room(t, field(30, 20, solid(0, 0, 30, 2), rect{2, 7, 28, 8, '='}), at("hero", 10, 8, settings))
	r.Play("5 down; 1 down jump; 40")
	same(t, "where it lands", r.Body("player").Pos, physics.Vec{X: 10, Y: 2})
}

func TestAJumpFromACrouchCanBeHigher(t *testing.T) {
	r := room(t, plain, at("hero", 5, 2, "Crouch: {jump_scale: 1.5}"))
	near(t, "height", peak(r, "3 down; 50 down jump")-2, 7.98, 0.05)
}

func TestASkidBrakesAndThenTurns(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, plain, at("hero", 20, 2, "Skid: {}"))
		r.Play(ticks(0.5) + "right")
		from := r.Body("player").Pos.X
		r.Play(ticks(0.1) + "left")
		doing(t, r, components.Skidding)
		same(t, "facing", r.Body("player").Facing, physics.Right)
		near(t, "length", bounds(r.Track("player", ticks(0.5)+"left")).Max.X-from, 0.92, 0.08)
		same(t, "facing after it", r.Body("player").Facing, physics.Left)
		r.Play(ticks(0.3) + ";" + ticks(0.04) + "right;" + ticks(0.04) + "left")
		same(t, "skids", r.Count("skidded", "player"), 1)
	})
}

func TestAJumpOutOfASkidIsHigherAndGoesTheNewWay(t *testing.T) {
	r := room(t, plain, at("hero", 20, 2, "Skid: {}"))
	r.Play("20 right; 4 left; 1 left jump")
	near(t, "speed", r.Body("player").Vel.X, -4, 1e-9)
	near(t, "height", peak(r, "60 jump")-2, 6.9, 0.05)
	near(t, "the next jump", peak(r, "2; 60 jump")-2, 5.28, 0.01)
}

func TestASkidOffAnEdgeFalls(t *testing.T) {
	r := room(t, cliff, at("hero", 2, 40, "Skid: {braking: 10}"))
	r.Until(100, world.Right, func() bool { return r.Body("player").Pos.X > 9 })
	r.Play("20 left")
	doing(t, r, components.Falling)
}

func TestEachOfFourPlayersHasTheirOwnMoves(t *testing.T) {
	r := room(t, cliff, at("hero", 12, 2, everyMove))
	r.Play("60 left up | down | | left up; 20 left up | down | | left")
	var seen []string
	for slot := range 4 {
		e := r.Player(slot)
		seen = append(seen, fmt.Sprintf("%s %v %.0f", components.Motor.Get(e).Move, e.Body.Size.Y, components.WallClimb.Get(e).Stamina))
	}
	same(t, "players", strings.Join(seen, ", "), "wall_climb 1.7 3, crouch 0.9 10, idle 1.7 10, wall_hold 1.7 7")
}

func TestASlideComesToRestInAValley(t *testing.T) {
	r := room(t, `............
		............
		#\......../#
		##\....../##
		###\..../###
		####\../####
		############`, at("hero", 2.5, 4.1, slides))
	r.Play("5; 400 down")
	doing(t, r, components.Crouching)
	if slid := r.Count("slid", "player"); slid > 2 {
		t.Errorf("it began %d slides", slid)
	}
}

func TestAButtonCanSlideFromRest(t *testing.T) {
	r := room(t, plain, at("hero", 5, 2, "Crouch: {action: use, slide_speed: 14, slide_from: 0}"))
	near(t, "with down", slideLength(r, "40 down"), 0, 0)
	near(t, "with the button", slideLength(r, "40 use"), 4.5, 0.15)
}

func TestAChangeLeavesOneWhoCrouchesOnACeilingWhereTheyAre(t *testing.T) {
	for _, change := range []string{"{give: {Motor: {speed: 10}}}", "{give: {Body: {size: [1.2, 2.6]}}}", "{become: hero}"} {
		r := room(t, field(20, 20, solid(0, 10, 20, 11)), at("hero", 5, 8.3, crouches, "Body: {upside_down: true}", onUse(change)))
		r.Play("5 up; 1 up use")
		near(t, "y after "+change, r.Body("player").Pos.Y, 9.1, 1e-9)
		near(t, "y before "+change, r.Body("player").Prev.Y, 9.1, 1e-9)
	}
}

func TestOneWhoCannotCreepInchesOnlyTheShortestWayOut(t *testing.T) {
	tunnel := field(80, 20, solid(0, 0, 80, 2), solid(14, 3, 20, 20))
	for _, c := range []struct {
		x    float64
		keys string
		out  bool
	}{{15, "right", false}, {15, "left", true}, {19, "right", true}, {19, "left", false}, {17, "left", true}, {17, "right", true}} {
		r := room(t, tunnel, at("hero", c.x, 2, "Crouch: {creep_speed: 0}"))
		r.Play("300 " + c.keys)
		same(t, fmt.Sprint("standing, from ", c.x, " to the ", c.keys), r.Body("player").Size.Y == 1.7, c.out)
	}
}
