package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func path(w *world.World) {
	c.Path.Each(w, func(e *world.Entity, route *c.PathData) {
		body := e.Body
		if route.Steering && len(route.Points) == 0 {
			body.Vel = physics.Vec{} // its points have been taken away on the way
		}
		route.Steering, route.Passed = !body.Off && route.Moves(), 0
		switch {
		case !route.Steering:
			route.Eased = 0
		case route.Parked || route.Rest.Running(w):
			body.Vel = physics.Vec{}
		default:
			followPath(w, e, route)
		}
	})
}

func followPath(w *world.World, e *world.Entity, route *c.PathData) {
	offset := route.Point(route.Heading())
	speed := route.Speed
	if route.Pace != 0 {
		speed = route.Pace
	}
	if route.Ease != 0 {
		speed = eased(w, e, route, speed)
	}
	if !e.Body.FlyTo(e.Home.Add(offset), speed, w.Dt()) {
		return
	}
	_, end := route.Target()
	rests, point := route.Rests(), route.Heading()
	route.Advance()
	switch {
	case end && route.Goal != 0:
		route.ArrivedAt, route.Parked, route.Eased = w.Tick(), true, 0
	case end:
		route.ArrivedAt, route.Eased = w.Tick(), 0
		route.Rest.StartAfter(w, route.Wait)
	case rests:
		route.Eased = 0
		route.Rest.StartAfter(w, route.WaitBetween)
	case route.Ease != 0 || route.Goal != 0:
		// The rest of the tick goes on the next leg, or riders would feel a jolt at each point.
		next, _ := route.Target()
		way, spare := next.Sub(offset), float64(max(speed-e.Body.Vel.Len(), 0)*w.Dt())
		if length := way.Len(); length > 0 {
			e.Body.Vel, route.Passed = e.Body.Vel.Add(way.Scale(min(spare/length, 1)/w.Dt())), point+1
		}
	}
}

// eased returns this tick's speed. Easing is a steady acceleration, so it needs no plan, and any order can interrupt it.
func eased(w *world.World, e *world.Entity, route *c.PathData, speed float64) float64 {
	rate := speed / route.EaseTime
	gain := float64(rate * w.Dt())
	if route.Ease&c.EaseIn != 0 {
		speed = min(speed, route.Eased+gain)
	}
	if half := float64(gain / 2); route.Ease&c.EaseOut != 0 {
		left := route.Remaining(e.Body.Pos.Sub(e.Home))
		speed = min(speed, max(math.Sqrt(float64(2*rate*left)+float64(half*half))-half, half))
	}
	route.Eased = speed
	return speed
}
