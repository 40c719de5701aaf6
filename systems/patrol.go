package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func patrol(w *world.World) {
	walked := 0
	world.Each3(w, c.Body, c.WallSense, c.Patrol, func(e *world.Entity, body *physics.Body, walls *c.WallSenseData, route *c.PatrolData) {
		walked++
		// Most of a crowd has nothing to turn at.
		if body.Type == physics.Kinematic && body.OnOpenFloor(route.Lookahead(w)) && strolls(body, walls, route) {
			body.Vel.X = body.Facing.Times(route.Speed)
			return
		}
		walk(w, e, body, walls, route)
	})
	if walked == c.Patrol.Count(w) {
		return
	}
	// With its WallSense off, a walker turns only once it has bumped into the wall.
	c.Patrol.Each(w, func(e *world.Entity, route *c.PatrolData) {
		if walls := c.WallSense.GetEvenOff(e); walls != nil && !e.Has(c.WallSense) {
			walk(w, e, e.Body, walls, route)
		}
	})
}

// strolls reports whether a walker with floor ahead of it simply goes on.
func strolls(body *physics.Body, walls *c.WallSenseData, route *c.PatrolData) bool {
	const shallowest = 0.1 // a probe that is any shorter may not reach the floor
	return !route.Paused && route.Resumes == 0 && !body.Off && !body.Falling &&
		!walls.Left && !walls.Right && body.BlockedX == 0 && route.ProbeDepth > shallowest
}

func walk(w *world.World, e *world.Entity, body *physics.Body, walls *c.WallSenseData, route *c.PatrolData) {
	if w.Tick() >= route.Resumes {
		route.Resumes = 0
	}
	if route.Paused || route.Resumes != 0 || body.Off || body.Falling {
		return
	}
	// Turn before stepping: a walker that looked under its feet would already hang over the edge. One in flight goes on.
	floor := route.TurnAtLedges && w.Space().FloorAhead(body, route.Lookahead(w), route.ProbeDepth)
	ledge := route.TurnAtLedges && !floor && (body.Grounded || !c.Falls(e))
	if floor && !body.Grounded && body.Vel.Y == 0 {
		c.Drop(e) // it was placed just over its floor, and would walk on air
	}
	wall := walls.Touching(body.Facing) || body.BlockedX == body.Facing
	if (ledge || wall) && route.Speed > 0 && !route.Turned.Running(w) {
		body.Facing = -body.Facing
		route.Turned.StartAfter(w, route.TurnDelay)
		c.Turned.Emit(w, e, c.None{})
	}
	switch {
	case body.Type != physics.Dynamic || !e.Has(c.Motor):
		body.Vel.X = body.Facing.Times(route.Speed)
	case route.Speed > 0:
		c.Motor.Get(e).Walk(body.Facing, route.Speed)
	}
}
