package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func skid(w *world.World) {
	eachMotor(w, c.Skid, func(e *world.Entity, motor *c.MotorData, ability *c.SkidData) {
		body, way := e.Body, motor.Held.X()
		speed := way.Times(-body.Vel.X)
		can := body.Standing() && speed > 0 && motor.Tall == 0 && !motor.Lock.Running(w)
		if !keepMove(w, e, motor, c.Skidding, can) {
			if !can || speed < ability.From || !motor.InControl(w) {
				return
			}
			c.Skidded.Emit(w, e, c.None{})
		}
		motor.TakeOver(w, c.Skidding)
		body.Vel.X = physics.Approach(body.Vel.X, 0, float64(ability.Braking*MediumOf(w, e).Grip*w.Dt()))
		if wantsJump(w, motor) && motor.MaxJumps > 0 {
			motor.JumpScale = ability.JumpScale
			body.Vel.X, body.Facing = way.Times(ability.Push), way
		}
	})
}
