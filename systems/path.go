package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func path(w *world.World) {
	c.Path.Each(w, func(e *world.Entity, route *c.PathData) {
		body := e.Body
		if body.Off || !route.Moves() {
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
