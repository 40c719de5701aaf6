package systems_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAnEasedLiftCarriesItsRiderSmoothly(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, tower, at("hero", 10, 10.5),
			at("platform", 10, 10, "Path: {points: [[3, 4], [6, 8]], speed: 8, ease: both, ease_time: 0.5}"))
		var last, top float64
		r.Watch(ticks(5), func() {
			lift := r.Body("platform")
			near(t, "the change of speed", lift.Vel.Len(), last, 1.3*16/float64(tps))
			near(t, "the rider's slip", r.Body("player").Pos.Sub(lift.Pos).Sub(physics.Vec{Y: 0.5}).Len(), 0, 1e-6)
			last, top = lift.Vel.Len(), max(top, lift.Pos.Y)
		})
		near(t, "the top", top, 18, 1e-9)
	})
}

// ordered has a platform with a path, and gives it an order for each key.
func ordered(t *testing.T, route string) *ledgetest.Room {
	return room(t, tower, at("player", 3, 2), at("platform", 20, 10, "Path: {speed: 5, "+route+"}"), at("gem", 50, 50, `Rules: [
		{when: {pressed: left}, do: [{stop: platform}]}, {when: {pressed: right}, do: [{follow_path: {who: platform}}]},
		{when: {pressed: down}, do: [{follow_path: {who: platform, reverse: true, speed: 10}}]},
		{when: {pressed: up}, do: [{follow_path: {who: platform, to: 3}}]},
		{when: {arrived: {who: platform, at: 1}}, do: [{add: passes}]}]`))
}

func TestAPathObeysOrders(t *testing.T) {
	const square = "points: [[5, 0], [5, 5], [0, 5]]"
	for _, c := range []struct {
		route, keys string
		x, y        float64
		passes      int
	}{
		{square, "19; 1 left; 50", 2, 0, 0},
		{square, "19; 1 left; 50; 1 right; 10", 3, 0, 0},
		{square, "29; 1 down; 10", 1, 0, 0},
		{square + ", wait_between: 1", "110", 5, 1, 1},
		{square + ", wait_between: 1, ease: out", "1 up; 300", 0, 5, 1},
		{square + ", idle: true", "1 up; 20; 1 left; 20; 1 right; 400", 0, 5, 1},
		{square + ", loop: true", "9; 1 up; 65", 0, 5, 0},
		{square + ", loop: true, wait: 0", "9; 1 down; 40", 2, 5, 0},
	} {
		r := ordered(t, c.route)
		r.Play(c.keys)
		got := r.Body("platform").Pos.Sub(physics.Vec{X: 20, Y: 10})
		if passes := world.Variable("passes").Get(r.World); math.Hypot(got.X-c.x, got.Y-c.y) > 1e-6 || passes != c.passes {
			t.Errorf("%s, %s: it is at %v, and passed point 1 %d times", c.route, c.keys, got, passes)
		}
	}
}
