package systems

import (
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
		route.Steering = !body.Off && route.Moves()
		if !route.Steering {
			return
		}
		if route.Rest.Running(w) {
			body.Vel = physics.Vec{}
			return
		}
		offset, end := route.Target()
		if body.FlyTo(e.Home.Add(offset), route.Speed, w.Dt()) {
			route.Advance()
			if end {
				route.ArrivedAt = w.Tick()
				route.Rest.StartAfter(w, route.Wait)
			}
		}
	})
}
