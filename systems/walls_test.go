package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	grabs     = "LedgeGrab: {}"
	climbs    = "WallClimb: {}"
	glides    = "Glide: {}"
	everyMove = "Crouch: {}, LedgeGrab: {}, WallClimb: {}, Glide: {}, Skid: {}"
	// hangDepth is how far under a ledge the hero's feet hang.
	hangDepth = 0.85 * 1.7
)

// bluff has its floor at 2, and a wall from x = 20 that is some tiles high.
func bluff(height int, more ...rect) string {
	return field(40, 70, append([]rect{solid(0, 0, 40, 2), solid(20, 2, 40, 2+height)}, more...)...)
}

// hanging returns a hero who hangs from a ledge at (20, 12).
func hanging(t *testing.T, settings string, more ...rect) *ledgetest.Room {
	t.Helper()
	r := room(t, bluff(10, more...), at("hero", 19.3, 10.9, settings))
	r.Play("12 right; 5")
	doing(t, r, components.Hanging)
	return r
}

func staminaOf(r *ledgetest.Room) float64 {
	return components.WallClimb.Get(r.Entity("player")).Stamina
}

func standsAt(t *testing.T, r *ledgetest.Room, y float64) {
	t.Helper()
	if body := r.Body("player"); !body.Grounded || body.Pos.Y < y-0.02 || body.Pos.Y > y+0.02 {
		t.Errorf("at tick %d it is doing %s at %.3f, and not standing at %v", r.Tick(), motorOf(r).Move, body.Pos, y)
	}
}

func TestALedgeIsCaughtAndClimbedAtEveryRate(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, key := range []string{"up", "jump"} {
			r := roomAt(t, tps, bluff(6), at("hero", 18, 2, grabs))
			r.Play(ticks(0.8) + "right jump;" + ticks(1))
			near(t, "x", r.Body("player").Pos.X, 19.4, 1e-9)
			near(t, "y", r.Body("player").Pos.Y, 8-hangDepth, 1e-9)
			r.Play("1 " + key + ";" + ticks(0.27))
			same(t, "climbs", r.Count("mantled", "player"), 1)
			r.Play(ticks(0.3))
			standsAt(t, r, 8)
			same(t, "jumps", jumps(r), "ground")
		}
	})
}

func TestOneJumpAndAGrabReachALedgeOfSeven(t *testing.T) {
	for height, want := range map[int]int{7: 1, 8: 0} {
		r := room(t, bluff(height), at("hero", 18, 2, grabs))
		r.Play("60 right jump")
		same(t, fmt.Sprint("grabs at ", height), r.Count("ledge_grabbed", "player"), want)
	}
}

func TestNoFallIsTooFastToCatchALedge(t *testing.T) {
	for start := 50.0; start < 51; start += 0.07 {
		r := room(t, bluff(10), at("hero", 19.4, start, grabs, "Motor: {max_fall_speed: 90, speed: 0}, WallJump: {slide_speed: 0}"))
		r.Play("60 right")
		near(t, "y", r.Body("player").Pos.Y, 12-hangDepth, 1e-9)
	}
}

func TestEveryWayOffALedge(t *testing.T) {
	r := hanging(t, grabs)
	r.Play("1 down; 150 right")
	standsAt(t, r, 2)
	r = hanging(t, grabs)
	r.Play("1 left jump")
	same(t, "speed away", r.Body("player").Vel.X, -9)
	r.Play("10 left; 1 jump")
	same(t, "jumps", jumps(r), "wall air")
	r = hanging(t, "LedgeGrab: {jump_climbs: false}")
	near(t, "a jump up", peak(r, "40 jump")-12+hangDepth, 4.76, 0.05)
	for input, move := range map[string]components.Move{"2 left dash": components.Dashing, "2 slam": components.Slamming} {
		r = hanging(t, grabs)
		r.Play(input)
		doing(t, r, move)
	}
	r = hanging(t, grabs+", Life: {health: 3}")
	touch("thornback", 0)(r)
	r.Play("3")
	doing(t, r, components.Jumping)
}

func TestALedgeUnderARoofIsClimbedOnlyByOneWhoCanCrouch(t *testing.T) {
	roof := solid(20, 13, 40, 30)
	r := hanging(t, grabs, roof)
	r.Play("30 up")
	doing(t, r, components.Hanging)
	r = hanging(t, everyMove, roof)
	r.Play("30 up; 20 right")
	standsAt(t, r, 12)
	same(t, "height", r.Body("player").Size.Y, 0.9)
	r = room(t, bluff(5, solid(0, 8, 40, 9)), at("hero", 19, 2, crouches, climbs))
	r.Play("100 right up")
	standsAt(t, r, 7)
}

func TestSlopesAreLedgesOnlyOverAWall(t *testing.T) {
	for _, tile := range []byte{'/', '\\'} {
		for _, settings := range []string{grabs, climbs} {
			r := room(t, field(40, 30, solid(0, 0, 40, 2), solid(20, 2, 40, 7), rect{20, 7, 21, 8, tile}), at("hero", 19.3, 6.3, settings))
			r.Play("70 right up")
			standsAt(t, r, 7)
		}
	}
	r := room(t, `..........
		..........
		.......{##
		....../...
		...../#...
		..../##...
		##########`, at("hero", 2, 1, grabs, climbs))
	r.Play("20 right up")
	same(t, "holds", r.Count("ledge_grabbed", "player")+r.Count("wall_grabbed", "player"), 0)
}

func TestAMovingSolidCarriesOneWhoHoldsItAndIsClimbed(t *testing.T) {
	for _, way := range []string{"[8, 0]", "[-8, 0]", "[0, 8]", "[0, -8]", "[6, 6]", "[-6, -6]"} {
		for settings, keys := range map[string][2]string{grabs: {"6 right", "150"}, climbs: {"6 right up", "150 right"}} {
			lift := at("crusher", 22, 20, "Path: {points: ["+way+"], speed: 7, wait: 0.3}")
			r := room(t, bluff(0), at("hero", 19.4, 21.2, settings), lift)
			path := components.Path.Get(r.Entity("crusher"))
			path.Paused = true
			r.Play(keys[0])
			path.Paused = false
			offset := r.Body("player").Pos.Sub(r.Body("crusher").Pos)
			r.Watch(keys[1], func() {
				if now := r.Body("player").Pos.Sub(r.Body("crusher").Pos); !now.Sub(offset).Within(1e-6) {
					t.Fatalf("%s on %s: at tick %d it is at %v from the lift, and was at %v", settings, way, r.Tick(), now, offset)
				}
			})
			r.Until(40, world.Right|world.Up, func() bool { return r.Count("mantled", "player") == 1 })
			r.Play("20")
			standsAt(t, r, r.Body("crusher").Top())
		}
	}
}

func TestAJumpOffAWallThatIsHeldTakesItsSpeed(t *testing.T) {
	for settings, keys := range map[string]string{"LedgeGrab: {jump_climbs: false}": "6 right", climbs: "6 right up"} {
		leap := func(way string) physics.Vec {
			r := room(t, bluff(0), at("hero", 19.4, 21.2, settings), at("crusher", 22, 20, "Path: {points: ["+way+"], speed: 7}"))
			path := components.Path.Get(r.Entity("crusher"))
			path.Paused = true
			r.Play(keys)
			path.Paused = way == "[0, 1]"
			r.Play("20 right; 3 jump")
			return r.Body("player").Vel
		}
		still := leap("[0, 1]")
		for way, want := range map[string]physics.Vec{"[8, 0]": {X: 7}, "[0, 8]": {Y: 7}, "[0, -8]": {}} {
			if got := leap(way).Sub(still); !got.Sub(want).Within(1e-6) {
				t.Errorf("%s on %s: the jump gains %v, want %v", settings, way, got, want)
			}
		}
	}
}

func TestTurningOverEndsAClimbOntoALedge(t *testing.T) {
	r := room(t, bluff(0, solid(20, 10, 24, 12)), at("hero", 19.3, 10.9, grabs, onUse("flip")))
	r.Play("12 right; 2 up; 1 use; 2")
	same(t, "still climbing", motorOf(r).Move == components.Mantling, false)
}

func TestOfTwoWallsInOnePlaneTheStillOneIsHeld(t *testing.T) {
	lift, door := at("crusher", 22, 20, "Path: {points: [[0, -8]], speed: 3}"), at("solid", 21, 12, "Body: {size: [2, 12]}")
	for _, walls := range [][]string{{lift, door}, {door, lift}} {
		r := room(t, bluff(0), at("hero", 19.4, 21.2, climbs), walls[0], walls[1])
		r.Play("3 right up; 1 right")
		was := r.Body("player").Pos.Y
		r.Play("10 right")
		near(t, "the height", r.Body("player").Pos.Y, was, 1e-6)
	}
}

func TestOneWhoHangsIsCrushedOnlyWhereThereIsNoRoom(t *testing.T) {
	for name, c := range map[string]struct {
		way    string
		rock   rect
		deaths int
	}{
		"scraped off by a roof":  {"[0, 8]", solid(10, 26, 20, 27), 0},
		"set down on a floor":    {"[0, -8]", solid(10, 17, 20, 18), 0},
		"pressed against a wall": {"[-8, 0]", solid(14, 10, 15, 30), 1},
	} {
		r := room(t, bluff(0, c.rock), at("hero", 19.4, 21.5, grabs), at("crusher", 22, 20, "Path: {points: ["+c.way+"], speed: 4}"))
		r.Play("25 right")
		doing(t, r, components.Hanging)
		r.Play("70")
		same(t, "deaths when "+name, r.Count("died", "player"), c.deaths)
		same(t, "hanging when "+name, motorOf(r).TakenBy(r.World), "")
	}
}

func TestAWallThatGoesLetsGo(t *testing.T) {
	for settings, keys := range map[string]string{grabs: "right", climbs: "right up"} {
		door := at("door", 20.5, 8, "Body: {size: [1, 5]}")
		r := room(t, bluff(0), at("hero", 19.4, 11.6, settings, onUse("{hide: {who: door, for: 5}}")), door)
		r.Play("2 " + keys + "; 10 right")
		if motorOf(r).TakenBy(r.World) == "" {
			t.Errorf("%s doesn't hold a door", settings)
		}
		r.Play("1 right use; 50")
		standsAt(t, r, 2)
	}
}

func TestBlocksAndPropsAreHeldAndClimbed(t *testing.T) {
	for _, thing := range []string{"block", "box", "crate_big"} {
		for _, settings := range []string{grabs, climbs} {
			r := room(t, bluff(0), at("hero", 17.9, 4.4, settings), at(thing, 20.5, 2, "Body: {size: [4, 4], mass: 50}"))
			r.Until(60, world.Right|world.Up, func() bool { return r.Count("mantled", "player") == 1 })
			r.Play("10")
			standsAt(t, r, 6)
			same(t, thing+" stomped", r.Count("stomped", thing), 0)
		}
	}
}

func TestWindAndWaterLeaveAHoldAlone(t *testing.T) {
	for _, zone := range []string{
		at("wind", 18, 2, "Body: {size: [8, 20]}, Zone: {current: [-6, -2]}"), at("water", 18, 2, "Body: {size: [8, 9.5]}"),
	} {
		r := room(t, bluff(10), at("hero", 19.4, 10.5, grabs), zone)
		r.Play("10 right; 50")
		near(t, "y", r.Body("player").Pos.Y, 12-hangDepth, 1e-9)
		near(t, "x", r.Body("player").Pos.X, 19.4, 1e-9)
		r.Play("13 up")
		standsAt(t, r, 12)
	}
}

func TestStaminaLastsForTenTilesAtEveryRate(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, bluff(40), at("hero", 19.4, 2, climbs))
		near(t, "height", peak(r, ticks(2.5)+"right up")-2, 10, 0.01)
		doing(t, r, components.Tired)
		same(t, "slip", r.Body("player").Vel.Y, -4)
		same(t, "events", r.Count("exhausted", "player"), 1)
		r.Play(ticks(1))
		same(t, "stamina on the ground", staminaOf(r), 10)
		for height, top := range map[int]int{1: 1, 2: 1, 6: 1, 11: 1, 12: 0} {
			r = roomAt(t, tps, bluff(height), at("hero", 18, 2, climbs))
			r.Play(ticks(3) + "right up")
			same(t, fmt.Sprint("tops at ", height), r.Count("mantled", "player"), top)
		}
	})
}

func TestHoldingClimbingDownAndJumpingCostStamina(t *testing.T) {
	r := room(t, bluff(40), at("hero", 19.4, 2, climbs))
	r.Play("25 right up; 50 right")
	near(t, "y", r.Body("player").Pos.Y, 4.5, 1e-9)
	near(t, "stamina", staminaOf(r), 6, 0.11)
	before := staminaOf(r)
	near(t, "a jump up", peak(r, "18 right jump")-4.5, 3.17, 0.01)
	near(t, "its cost", before-staminaOf(r), 3, 0.04)
	r.Play("2 right up; 2 left; 1 left jump")
	same(t, "a jump away", r.Body("player").Vel.X, -10)
	same(t, "stamina after it", staminaOf(r), 0)
	r = room(t, bluff(40), at("hero", 19.4, 2, climbs))
	r.Play("5 right up; 20 up; 5 down")
	near(t, "y, with only up and down", r.Body("player").Pos.Y, 3.8, 1e-9)
	r.Play("20 right down")
	standsAt(t, r, 2)
}

func TestStaminaComesBackAsItIsSetTo(t *testing.T) {
	spent := func(settings string) *ledgetest.Room {
		r := room(t, bluff(40), at("hero", 19.4, 2, settings))
		r.Play("101 right up")
		r.Until(100, 0, func() bool { return r.Body("player").Grounded })
		return r
	}
	r := spent("WallClimb: {rest_time: 2}")
	r.Play("49")
	near(t, "after a second", staminaOf(r), 5, 1e-6)
	r = spent("WallClimb: {rests: false}, " + onUse("refill"))
	r.Play("20 right up")
	standsAt(t, r, 2)
	r.Play("1 use")
	same(t, "after refill", staminaOf(r), 10)
	r = spent("WallClimb: {rests: false}, " + onUse("{hurt: {who: self}}"))
	r.Play("1 use; 40")
	same(t, "after a respawn", staminaOf(r), 10)
}

func TestAGrabActionHoldsAWallWithNoOtherKey(t *testing.T) {
	r := room(t, bluff(40), at("hero", 19.4, 2, "WallClimb: {action: run}"))
	r.Play("10 right up")
	standsAt(t, r, 2)
	r.Play("20 run up; 20 run")
	near(t, "y", r.Body("player").Pos.Y, 4, 1e-9)
	r.Play("20")
	standsAt(t, r, 2)
}

func TestSomeWallsCannotBeClimbed(t *testing.T) {
	vines := at("sign", 20, 2, "Body: {size: [1, 5]}, Tags: [vines]")
	for name, c := range map[string]struct {
		tiles, hero, thing string
		height             float64
	}{
		"ice":             {bluff(0), climbs, at("ice", 21, 2, "Body: {size: [2, 20]}"), 0},
		"the level's end": {field(20, 30, solid(0, 0, 20, 2)), climbs, vines, 0},
		"except":          {bluff(40), "WallClimb: {except: [vines]}", vines, 0},
		"only":            {bluff(40), "WallClimb: {only: [vines]}", vines, 4.5},
	} {
		r := room(t, c.tiles, at("hero", 19.4, 2, c.hero), c.thing)
		near(t, name, peak(r, "80 right up")-2, c.height, 0.2)
	}
}

func TestAGlideCapsTheFallWhileJumpIsHeld(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, plain, at("hero", 5, 2, glides))
		r.Play(ticks(0.3) + "right")
		from := r.Body("player").Pos.X
		always(t, "slow", r.Track("player", ticks(1)+"right jump"), func(b physics.Body) bool { return b.Vel.Y >= -3 })
		doing(t, r, components.Gliding)
		r.Until(3*tps, world.Right|world.Jump, func() bool { return r.Body("player").Grounded })
		near(t, "distance", r.Body("player").Pos.X-from, 20.1, 0.7)
		same(t, "events", r.Count("glided", "player"), 1)
		r.Play("1;" + ticks(0.6) + "jump;" + ticks(0.15))
		doing(t, r, components.Falling)
	})
}

func TestAGlideHasItsOwnKeySpeedAndTime(t *testing.T) {
	r := room(t, tower, at("hero", 5, 100, "Glide: {action: run, speed: 14, time: 1}"))
	r.Play("50 right run")
	same(t, "velocity", r.Body("player").Vel, physics.Vec{X: 14, Y: -3})
	r.Play("1 right run")
	doing(t, r, components.Falling)
	r.Play("200; 25 jump; 5 run")
	doing(t, r, components.Gliding)
}

func TestAGliderRisesInAnyUpdraftAndSwimsInWater(t *testing.T) {
	weak := at("updraft", 10, 2, "Body: {size: [8, 100]}, Zone: {force: [0, 10], drag: 0}")
	r := room(t, tower, at("hero", 10, 50, glides, "Motor: {max_jumps: 1}"), weak)
	r.Play("20; 50 jump")
	near(t, "rise", r.Body("player").Vel.Y, 6, 1e-9)
	r.Play("20")
	doing(t, r, components.Falling)
	strong := at("updraft", 10, 2, "Body: {size: [8, 20]}")
	with, without := room(t, tower, at("hero", 10, 2, glides), strong), room(t, tower, at("hero", 10, 2), strong)
	if a, b := peak(with, "100 jump"), peak(without, "100 jump"); a < b {
		t.Errorf("an updraft takes a glider to %v, and another to %v", a, b)
	}
	r = room(t, tower, at("hero", 10, 12, glides, "Motor: {max_jumps: 0}"), at("water", 10, 2, "Body: {size: [8, 8]}"))
	r.Play("70 jump down")
	doing(t, r, components.Swimming)
}

func TestAGliderStompsSpringsAndTakesRopes(t *testing.T) {
	const settings = glides + ", Motor: {max_jumps: 0}"
	sprung := func(settings string) float64 {
		return peak(room(t, tower, at("hero", 10, 3, settings), at("spring", 10, 2)), "60 jump")
	}
	near(t, "a spring", sprung(settings), sprung("Motor: {max_jumps: 0}"), 0.2)
	r := room(t, tower, at("hero", 10, 5, settings), at("crate", 10, 2))
	r.Play("40 jump")
	same(t, "stomps", r.Count("stomped", "crate"), 1)
	r = room(t, tower, at("hero", 7, 14, everyMove, "Motor: {max_jumps: 0}"), at("rope", 10, 10))
	r.Play("30 jump right up")
	doing(t, r, components.Climbing)
}

func TestABrainUsesEachAbility(t *testing.T) {
	enemy := func(x, y float64, keys string) string {
		return at("walker", x, y, "Body: {type: dynamic, size: [1.2, 1.7]}, Motor: {}, Life: {}", everyMove,
			"Brain: {start: go, states: {go: {do: [{hold: ["+keys+"]}]}}}")
	}
	r := room(t, burrow, at("hero", 2, 2), enemy(18, 2, "right, down"))
	r.Play("100")
	near(t, "creeping", r.Body("walker").Pos.X, 24.8, 0.1)
	r = room(t, bluff(8), at("hero", 2, 2), enemy(18, 2, "right, up"))
	r.Play("120")
	near(t, "climbing", r.Body("walker").Pos.Y, 10, 0)
	r = room(t, bluff(6), at("hero", 2, 2), enemy(18, 2, "right, jump"))
	r.Play("80")
	near(t, "hanging", r.Body("walker").Pos.Y, 8-hangDepth, 1e-9)
	r = room(t, tower, at("hero", 2, 2), enemy(18, 2, "jump"))
	r.Play("50")
	same(t, "gliding", r.Body("walker").Vel.Y, -3)
}

func TestTheSolverFinishesALevelThatNeedsEachAbility(t *testing.T) {
	const plainly, onlySlides = "Motor: {max_jumps: 1}", "Crouch: {creep_speed: 0, slide_speed: 14}"
	for name, c := range map[string]struct {
		tiles, hero string
		goal        physics.Vec
	}{
		"crouched":      {field(40, 20, solid(0, 0, 40, 2), solid(20, 3, 26, 20)), crouches, physics.Vec{X: 30, Y: 2}},
		"slid":          {field(40, 20, solid(0, 0, 40, 2), solid(20, 3, 23, 20)), onlySlides, physics.Vec{X: 30, Y: 2}},
		"ledge_grabbed": {bluff(7), grabs, physics.Vec{X: 25, Y: 9}},
		"wall_grabbed":  {bluff(13), climbs, physics.Vec{X: 25, Y: 15}},
		"glided":        {field(50, 20, solid(0, 0, 18, 2), solid(29, 0, 50, 2)), glides, physics.Vec{X: 32, Y: 2}},
		"skidded":       {bluff(6), "Skid: {}", physics.Vec{X: 25, Y: 8}},
	} {
		t.Run(name, func(t *testing.T) {
			r := room(t, c.tiles, at("player", 14, 2, c.hero, plainly, "WallJump: {height_scale: 0}"), at("goal", c.goal.X, c.goal.Y))
			if r.Solve(); r.Count(name, "player") == 0 {
				t.Error("the run does without it")
			}
		})
	}
}

func TestAChangeInTheMiddleOfAHoldLeavesTheBodyFree(t *testing.T) {
	for _, action := range []string{
		"{take: {component: [LedgeGrab, WallClimb]}}", "{become: player}", "{teleport: {to: self, offset: [-5, 0]}}", "flip",
		"{give: {Body: {size: [2, 3]}}}", "{give: {Body: {size: [0.6, 0.6]}}}",
	} {
		for _, keys := range []string{"12 right", "12 right; 4 up", "12 right; 10 up", "1 right up"} {
			r := room(t, bluff(10, solid(0, 20, 40, 21)), at("hero", 19.3, 10.1, everyMove, onUse(action), "Motor: {max_fall_speed: 1}"))
			r.Watch(keys+"; 1 use; 30 up; 1 down; 20", func() {
				if body := r.Body("player"); r.Grid().Buries(body.Box()) {
					t.Fatalf("%s after %s: at tick %d it is in a wall, at %v", action, keys, r.Tick(), body.Pos)
				}
			})
			same(t, action+" after "+keys, motorOf(r).TakenBy(r.World), "")
		}
	}
}

func TestWhatIsCarriedComesAlong(t *testing.T) {
	const carried = "Rules: [{when: {touched: player}, do: [{attach: {offset: [0, 1.2]}}]}]"
	r := room(t, bluff(5, solid(24, 8, 30, 20)), at("hero", 18, 2, everyMove), at("sign", 18, 2, "Body: {layer: pickup}", carried))
	r.Play("65 right up; 90 right down")
	near(t, "x", r.Body("sign").Pos.X, 28.3, 1)
	near(t, "its height over the player's middle", r.Body("sign").Centre().Y-r.Body("player").Centre().Y, 1.2, 1e-9)
}

func TestEveryAbilityIsTheSameUpsideDown(t *testing.T) {
	tiles := bluff(7, solid(6, 3, 12, 5), solid(24, 10, 40, 30), solid(20, 14, 24, 30), rect{1, 2, 2, 3, '\\'})
	rows := strings.Fields(strings.ReplaceAll(tiles, `\`, "}"))
	slices.Reverse(rows)
	const input = "9 left; 20 down; 9 right; 130 right down; 1 use; 25 right; 4 left; 30 left jump; 40 right jump; 60 right; 8 right up; " +
		"9 right; 9 right jump; 9 right up; 1 down; 40 right; 50 right up; 30 right down; 30 left; 9 right; 10 right down; 20 jump; " +
		"45 left; 40; 12 right; 70 right jump; 20 up"
	settings := strings.Replace(everyMove, crouches, slides, 1) + ", " + onUse("{give: {components: {Body: {size: [1.3, 2.1]}}, for: 0.5}}")
	upright := room(t, tiles, at("hero", 4, 2, settings))
	turned := room(t, strings.Join(rows, "\n"), at("hero", 4, 70-2-1.7, settings, "Body: {upside_down: true}"))
	want := upright.Track("player", input)
	for i, got := range turned.Track("player", strings.NewReplacer("up", "down", "down", "up").Replace(input)) {
		if at := (physics.Vec{X: got.Pos.X, Y: 70 - got.Top()}); !at.Sub(want[i].Pos).Within(1e-6) || got.Size != want[i].Size {
			t.Fatalf("at tick %d it is %v at %v, and upright %v at %v", i+1, got.Size, at, want[i].Size, want[i].Pos)
		}
	}
	for event := range strings.FieldsSeq("crouched slid skidded glided ledge_grabbed wall_grabbed mantled") {
		if turned.Count(event, "player") == 0 {
			t.Errorf("it never %s", event)
		}
	}
}

func TestARopeIsLeftForAWallAndGivesStaminaBack(t *testing.T) {
	r := room(t, bluff(20), at("hero", 19.4, 2, everyMove), at("rope", 16, 8, "Body: {size: [0.25, 8]}"))
	r.Play("60 right up; 1 left jump")
	r.Until(30, world.Left|world.Up|world.Jump, func() bool { return motorOf(r).Move == components.Climbing })
	r.Play("20 up")
	same(t, "stamina", staminaOf(r), 10)
	r.Play("30; 10 right jump")
	r.Until(150, world.Right|world.Up|world.Jump, func() bool { return r.Count("mantled", "player") == 1 })
}
