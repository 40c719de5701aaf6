package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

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

func canWallJump(w *world.World, wall *c.WallJumpData) bool {
	pressedAway := wall.Steer.Running(w) && wall.Steered == -wall.Wall
	return wall.Coyote.Running(w) && !wall.Rest.Running(w) &&
		(wall.MaxJumps == 0 || wall.Jumps < wall.MaxJumps) &&
		(wall.AwayWindow == 0 || pressedAway)
}

func wallJump(w *world.World, e *world.Entity, motor *c.MotorData, wall *c.WallJumpData) {
	body, away := e.Body, -wall.Wall
	leap(w, e, motor, c.Jump{Kind: c.FromWall, Wall: wall.Wall}, wall.HeightScale)
	if !wall.Additive {
		body.Vel.X = 0
	}
	body.Vel.X += away.Times(wall.Push)
	body.Facing = away

	motor.Jumps = 1 // which hands the air jump back
	motor.Lock.Start(w, wall.LockTime)
	wall.Jumps++
	wall.Leaving = true
	wall.Coyote.Stop()
	wall.Steer.Stop()
	wall.Rest.Start(w, wall.Cooldown)
}

// slide caps the fall of a body that presses into a wall.
func slide(w *world.World, e *world.Entity, motor *c.MotorData, wall *c.WallJumpData) {
	walls := c.WallSense.Get(e)
	wall.Sliding = wall.SlideSpeed > 0 && walls != nil && walls.Wall != 0 && walls.Wall == motor.Held.X() &&
		e.Body.Vel.Y <= 0 && motor.TakenBy(w) == ""
	if wall.Sliding {
		e.Body.Vel.Y = max(e.Body.Vel.Y, -wall.SlideSpeed)
	}
}
