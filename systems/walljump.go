package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// trackWalls notes what a wall jump could push off.
func trackWalls(w *world.World) {
	eachMotor(w, c.WallJump, func(e *world.Entity, motor *c.MotorData, wall *c.WallJumpData) { trackWall(w, e, motor, wall) })
}

func trackWall(w *world.World, e *world.Entity, motor *c.MotorData, wall *c.WallJumpData) {
	var touching physics.Side
	if walls := c.WallSense.Get(e); walls != nil {
		touching = walls.Wall
	}
	// At a high tick rate the wall is still in reach just after a jump. That must not hand out another.
	wall.Leaving = wall.Leaving && touching == wall.Wall && physics.SideOf(e.Body.Vel.X) == -wall.Wall
	switch {
	case e.Body.Grounded:
		wall.Jumps = 0
		wall.Coyote.Stop()
	case touching != 0 && !wall.Leaving:
		wall.Wall = touching
		wall.Coyote.StartAfter(w, wall.CoyoteTime)
	}
	// Rolling from one key to the other steers when the first is let go, and not when the second is pressed.
	side := motor.Pressed.X()
	if side == 0 && motor.Held.X() != wall.Steering {
		side = motor.Held.X()
	}
	wall.Steering = motor.Held.X()
	if side != 0 && wall.AwayWindow > 0 {
		wall.Steered = side
		wall.Steer.Start(w, wall.AwayWindow)
	}
}

// wallSlide caps the fall of a body that presses into a wall.
func wallSlide(w *world.World) {
	eachMotor(w, c.WallJump, func(e *world.Entity, motor *c.MotorData, wall *c.WallJumpData) {
		walls := c.WallSense.Get(e)
		wall.Sliding = walls != nil && walls.Wall != 0 && wall.SlideSpeed > 0 && walls.Wall == motor.Held.X() &&
			e.Body.Rise() <= 0 && motor.TakenBy(w) == ""
		if wall.Sliding {
			e.Body.SetRise(max(e.Body.Rise(), -wall.SlideSpeed))
			motor.Show(c.WallSliding)
		}
	})
}
