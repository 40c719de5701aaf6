package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// sense finds the ground, and then the walls.
func sense(w *world.World) {
	space := w.Space()
	upside.Overrule(w)
	landed, turned := engine.Physics.SenseGround(space)
	for _, place := range turned {
		turnOver(w, w.Entities()[place])
	}
	for _, place := range landed {
		c.Landed.Emit(w, w.Entities()[place], c.None{})
	}

	c.Motor.Each(w, func(e *world.Entity, motor *c.MotorData) { followThrow(w, e, motor) })
	world.Each2(w, c.Body, c.WallSense, func(e *world.Entity, body *physics.Body, walls *c.WallSenseData) {
		if body.OnOpenFloor(walls.Reach) {
			walls.Left, walls.Right, walls.Wall = false, false, physics.Neither
		} else {
			senseWalls(space, e, walls)
		}
	})
}

func senseWalls(space *physics.Space, e *world.Entity, walls *c.WallSenseData) {
	body := e.Body
	walls.Left, walls.Right = space.Walls(body, walls.Reach, walls.Margin)
	switch {
	case !walls.Left && !walls.Right, body.Off, body.Grounded && e.Has(c.Motor):
		walls.Wall = physics.Neither
	case walls.Left && walls.Right && e.Has(c.Motor) && !e.Has(c.Player): // so that a route has no side
		walls.Wall = body.Facing
	case walls.Right:
		walls.Wall = physics.Right
	default:
		walls.Wall = physics.Left
	}
}

// turnOver ends what a body had from its old floor: a jump, a throw, and the moment in which it could still jump off.
func turnOver(w *world.World, e *world.Entity) {
	if motor := c.Motor.Get(e); motor != nil {
		motor.Jump, motor.Thrown = c.NoJump, false
		motor.Coyote.Stop()
	}
	c.Flipped.Emit(w, e, c.WayUp{UpsideDown: e.Body.UpsideDown})
}
