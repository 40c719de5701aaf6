package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func patrol(w *world.World) {
	space := w.Space()
	world.Each3(w, c.Body, c.WallSense, c.Patrol, func(e *world.Entity, body *physics.Body, walls *c.WallSenseData, route *c.PatrolData) {
		if route.Paused || body.Off {
			return
		}
		// Turn before stepping: a walker that looked under its feet would already hang over the edge.
		ledge := route.TurnAtLedges && !space.FloorAhead(body, route.Lookahead(w), route.ProbeDepth) && !inFlight(e)
		wall := walls.Touching(body.Facing) || body.BlockedX == body.Facing
		if (ledge || wall) && route.Speed > 0 && !route.Turned.Running(w) {
			body.Facing = -body.Facing
			route.Turned.StartAfter(w, route.TurnDelay)
			c.Turned.Emit(w, e, c.None{})
		}
		if body.Type == physics.Dynamic && e.Has(c.Motor) {
			if route.Speed > 0 {
				c.Motor.Get(e).Walk(body.Facing, route.Speed)
			}
			return
		}
		body.Vel.X = body.Facing.Times(route.Speed)
	})
}

// inFlight reports whether e is in the air and will come down by itself.
func inFlight(e *world.Entity) bool {
	return !e.Body.Grounded && c.Falls(e)
}
