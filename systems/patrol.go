package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func patrol(w *world.World) {
	space, walked := w.Space(), 0
	walk := func(e *world.Entity, body *physics.Body, walls *c.WallSenseData, route *c.PatrolData) {
		walked++
		if route.Paused || body.Off || body.Falling {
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
	}
	world.Each3(w, c.Body, c.WallSense, c.Patrol, walk)
	if walked == c.Patrol.Count(w) {
		return
	}
	// With its WallSense off, a walker turns only once it has bumped into the wall.
	c.Patrol.Each(w, func(e *world.Entity, route *c.PatrolData) {
		if walls := c.WallSense.GetEvenOff(e); walls != nil && !e.Has(c.WallSense) {
			walk(e, e.Body, walls, route)
		}
	})
}

// inFlight reports whether e is in the air and will come down by itself.
func inFlight(e *world.Entity) bool {
	return !e.Body.Grounded && c.Falls(e)
}
