package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func dash(w *world.World) {
	eachMotor(w, c.Dash, func(e *world.Entity, motor *c.MotorData, ability *c.DashData) {
		body := e.Body
		ability.Energy = physics.Approach(ability.Energy, ability.MaxEnergy, float64(ability.Refill*w.Dt()))

		if motor.Pressed.Has(world.Dash) && physics.Still(ability.Cost-ability.Energy) <= 0 && motor.Interrupt(w, e, c.Dashing) {
			ability.Energy = max(ability.Energy-ability.Cost, 0)
			ability.Velocity = aim(body, motor, ability).Scale(ability.Speed)
			ability.Burst.Start(w, ability.Time)
			c.Dashed.Emit(w, e, c.None{})
		} else if motor.TakenBy(w) != c.Dashing {
			return
		}
		motor.TakeOver(w, c.Dashing)
		body.Vel = ability.Velocity
	})
}

// endDashes hands back the Motors whose dashes are over. It comes before run, so that they steer and jump in that very tick.
func endDashes(w *world.World) {
	eachMotor(w, c.Dash, func(e *world.Entity, motor *c.MotorData, ability *c.DashData) {
		if motor.TakenBy(w) == c.Dashing && !ability.Burst.Running(w) {
			motor.EndMove(w, e)
		}
	})
}

// aim turns the body toward the input, and returns the direction of its dash.
func aim(body *physics.Body, motor *c.MotorData, ability *c.DashData) physics.Vec {
	side, up := motor.Held.X(), motor.Held.Y()
	if side != 0 {
		body.Facing = side
	}
	if !ability.Aim || up == 0 {
		return physics.Vec{X: float64(body.Facing)}
	}
	direction := physics.Vec{X: float64(side), Y: float64(up)}
	return direction.Scale(1 / direction.Len())
}
