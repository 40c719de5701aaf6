package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// bouncer is a body with Bounce, and its velocity before anything has stopped it in this tick.
type bouncer struct {
	entity *world.Entity
	speed  physics.Vec
}

var bouncers = world.NewScratch[[]bouncer]()

// leaveFloors comes before bodies move. A floor may end a fall in the move, or as the ground is sensed, and in both cases
// the body stands now.
func leaveFloors(w *world.World) {
	all := bouncers.Get(w)
	c.Bounce.Each(w, func(e *world.Entity, bounce *c.BounceData) {
		body := e.Body
		if body.Off || body.IsProp() || c.IsCarried(e) {
			bounce.Fall = 0
			return
		}
		if speed := floorRebound(bounce); speed > 0 && body.Standing() {
			c.Throw(w, e, speed)
			body.Grounded = false
			c.Rebounded.Emit(w, e, c.Rebound{Off: "floor"})
		}
		bounce.Fall = max(-body.Rise(), 0)
		*all = append(*all, bouncer{e, body.Vel})
	})
}

// floorRebound returns the speed at which it would leave a floor, or 0.
func floorRebound(bounce *c.BounceData) float64 {
	if bounce.Hop > 0 || bounce.Fall < bounce.From {
		return bounce.Hop
	}
	return bounce.Fall * bounce.Floors
}

// leaveWalls comes after bodies have moved. One that rebounds no longer counts as stopped, so a shot isn't spent.
func leaveWalls(w *world.World) {
	const lock = 0.2 // seconds without steering, or a held key would undo it
	all := bouncers.Get(w)
	for _, b := range *all {
		e, body, bounce := b.entity, b.entity.Body, c.Bounce.Get(b.entity)
		motor := c.Motor.Get(e)
		walks := motor != nil && body.Standing() && motor.TakenBy(w) == ""
		if side := body.BlockedX; bounce.Walls > 0 && side.Times(b.speed.X) >= bounce.From && !walks {
			if motor != nil {
				motor.EndMove(w, e)
			}
			c.Shove(w, e, -b.speed.X*bounce.Walls, lock)
			body.Facing, body.BlockedX = -side, physics.Neither
			c.Rebounded.Emit(w, e, c.Rebound{Off: "wall"})
		}
		switch side := body.BlockedY; {
		case side == -body.Up() && floorRebound(bounce) > 0:
			body.BlockedY = physics.Neither
		case side == body.Up() && bounce.Ceilings > 0 && side.Times(b.speed.Y) >= bounce.From:
			body.Vel.Y, body.BlockedY = -b.speed.Y*bounce.Ceilings, physics.Neither
			c.Rebounded.Emit(w, e, c.Rebound{Off: "ceiling"})
		}
	}
	clear(*all)
	*all = (*all)[:0]
}
