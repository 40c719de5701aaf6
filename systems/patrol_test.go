package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

func gapsBetweenTurns(r *ledgetest.Room) string {
	gaps := map[int]bool{}
	turns := r.History("turned", "walker")
	for i := 1; i < len(turns); i++ {
		gaps[turns[i].Tick-turns[i-1].Tick] = true
	}
	return fmt.Sprint(gaps)
}

func TestWalkerTurnsBeforeTheLedge(t *testing.T) {
	r := room(t, hall, at("walker", 14, 7))
	route := bounds(r.Track("walker", "600"))
	near(t, "left turn", route.Min.X, 11.96, 1e-6)
	near(t, "right turn", route.Max.X, 19.04, 1e-6)
	same(t, "ticks a leg", gapsBetweenTurns(r), "map[118:true]")
	same(t, "rise and fall", route.Max.Y-route.Min.Y, 0)
}

func TestCratesAreWallsToAWalker(t *testing.T) {
	route := bounds(room(t, hall, at("walker", 24, 2), at("crate", 20, 2), at("crate", 28, 2)).Track("walker", "400"))
	near(t, "left turn", route.Min.X, 21.6, 1e-6)
	near(t, "right turn", route.Max.X, 26.4, 1e-6)
}

func TestCratesAreGroundToAWalker(t *testing.T) {
	r := room(t, hall, at("crate", 30, 2), at("crate", 31.38, 2), at("crate", 32.76, 2), at("walker", 31, 3.38))
	track := r.Track("walker", "300")
	always(t, "grounded", track, grounded)
	near(t, "route", bounds(track).Max.X-bounds(track).Min.X, 2.2, 0.1)
}

func TestAWalkerInTheAirWaddles(t *testing.T) {
	r := room(t, hall, at("walker", 14, 8.5))
	route := bounds(r.Track("walker", "300"))
	same(t, "ticks a leg", gapsBetweenTurns(r), "map[6:true]")
	near(t, "waddle", route.Max.X-route.Min.X, 0.36, 1e-9)

	r = room(t, hall, at("walker", 14, 8.5, "Patrol: {turn_delay: 0}"))
	r.Play("300")
	same(t, "turns with no delay", r.Count("turned", "walker"), 300)
}

func TestWalkersIgnoreOneAnotherAndPickups(t *testing.T) {
	alone := room(t, hall, at("walker", 14, 7)).Track("walker", "300")
	r := room(t, hall, at("walker", 14, 7), at("walker", 16, 7, "Patrol: {speed: 5}"), at("gem", 13, 7), at("checkpoint", 17, 7))
	same(t, "place", r.Track("walker", "300")[299].Pos, alone[299].Pos)
	same(t, "the gem is left", r.Alive("gem"), true)
}

func TestAFastWalkerStaysOnItsPlatform(t *testing.T) {
	r := roomAt(t, 30, field(80, 10, solid(10, 2, 70, 3)), at("walker", 40, 3, "Patrol: {speed: 100}"))
	always(t, "grounded", r.Track("walker", "300"), grounded)
}

func TestAWalkerThatFallsCanWalkOffLedges(t *testing.T) {
	r := room(t, hall, at("walker", 14, 7, "Gravity: ", "Patrol: {turn_at_ledges: false}"))
	r.Play("150")
	same(t, "height", r.Body("walker").Pos.Y, 2)
	same(t, "facing", r.Body("walker").Facing, physics.Left)
}

func TestAWalkerWithAMotorPatrols(t *testing.T) {
	r := room(t, hall, at("walker", 14, 7, "Body: {type: dynamic}", "Motor: "))
	always(t, "grounded", r.Track("walker", "600"), grounded)
	same(t, "turns", r.Count("turned", "walker") >= 4, true)
}
