package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// jump gives one key three jumps: the first that applies wins.
func jump(w *world.World) {
	eachMotor(w, c.Body, func(e *world.Entity, motor *c.MotorData, body *physics.Body) {
		taken, wall := motor.TakenBy(w), c.WallJump.Get(e)
		trackGround(w, e, motor)
		if wall != nil {
			trackWall(w, e, motor, wall)
		}
		if motor.Pressed.Has(world.Jump) {
			motor.Buffer.Start(w, max(motor.BufferTime, w.Dt()))
		}

		switch {
		case !motor.Buffer.Running(w), taken != "" && taken != c.Climbing, settlingOnVictim(w, e):
		case motor.Held.Y() < 0 && w.Space().DropThrough(body):
			motor.Buffer.Stop()
			motor.Coyote.Stop()
		case motor.Coyote.Running(w) && motor.MaxJumps > 0:
			groundJump(w, e, motor)
		case wall != nil && canWallJump(w, wall):
			wallJump(w, e, motor, wall)
		case outruns(body, motor, motor.AirJumpScale):
			// An air jump would gain nothing, so it is kept for later.
		case motor.Jumps < motor.MaxJumps:
			leap(w, e, motor, c.Jump{Kind: c.FromAir}, motor.AirJumpScale)
			motor.Jumps++
		}

		if motor.Jump != c.NoJump && !motor.Released && !motor.Held.Has(world.Jump) {
			motor.Released = true
			if body.Vel.Y > 0 {
				body.Vel.Y *= motor.JumpCut
			}
		}
	})
}

func trackGround(w *world.World, e *world.Entity, motor *c.MotorData) {
	switch {
	case e.Body.Grounded || motor.TakenBy(w) == c.Climbing || mediumOf(w, e).swim > 0:
		motor.Jumps, motor.Jump = 0, c.NoJump
		motor.Coyote.StartAfter(w, motor.CoyoteTime)
		if momentum := c.PlatformMomentum.Get(e); momentum != nil {
			momentum.Carried = groundSpeed(w, e)
			momentum.Carried.X += mediumOf(w, e).belt
		}
	case !motor.Coyote.Running(w):
		motor.Jumps = max(motor.Jumps, 1)
	}
}

func groundJump(w *world.World, e *world.Entity, motor *c.MotorData) {
	if cooldown := c.JumpCooldown.Get(e); cooldown != nil {
		if cooldown.Rest.Running(w) {
			return
		}
		cooldown.Rest.Start(w, cooldown.Time)
	}
	carried := groundSpeed(w, e)
	leap(w, e, motor, c.Jump{Kind: c.FromGround}, 1)
	motor.Jumps = 1
	if momentum := c.PlatformMomentum.Get(e); momentum != nil {
		momentum.Drift = physics.Approach(0, momentum.Carried.X, momentum.Cap.X)
		e.Body.Vel.X += momentum.Drift
		e.Body.Vel.Y += min(max(momentum.Carried.Y, 0), momentum.Cap.Y)
	} else if place, ok := w.Space().Ground(e.Body); ok && w.Entities()[place].Body.IsProp() {
		e.Body.Vel = e.Body.Vel.Add(physics.Vec{X: carried.X, Y: max(carried.Y, 0)})
	}
}

// leap is what every jump does. share is its height, as a share of the Motor's.
func leap(w *world.World, e *world.Entity, motor *c.MotorData, jump c.Jump, share float64) {
	motor.EndMove(w, e)
	e.Body.Vel.Y, e.Body.Dropping = motor.JumpSpeed(share), false
	motor.Jump, motor.JumpedAt, motor.Released = jump.Kind, w.Tick(), false
	motor.Buffer.Stop()
	motor.Coyote.Stop()
	c.Jumped.Emit(w, e, jump)
}
