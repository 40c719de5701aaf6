package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func ledgeGrab(w *world.World) {
	eachMotor(w, c.LedgeGrab, func(e *world.Entity, motor *c.MotorData, ability *c.LedgeGrabData) {
		body, up := e.Body, motor.Held.For(e.Body).Y()
		held := keepMove(w, e, motor, c.Hanging, !motor.Lock.Running(w))
		if held && ability.Mantle.Left > 0 {
			mantle(w, e, c.Hanging, &ability.Mantle, ability.Side, ability.ClimbTime)
			return
		}
		side, slack := ability.Side, ability.Reach
		if !held {
			if !motor.InControl(w) || body.Rise() > 0 || ability.Rest.Running(w) {
				return
			}
			side, slack = motor.Held.X(), float64(-body.Rise()*w.Dt()) // or a fast fall would pass it between two ticks
		}
		var wall physics.Hit
		hands, ledge := float64(ability.Hands*body.Size.Y), 0.0
		if side != 0 && up >= 0 && !body.Grounded {
			ledge, wall = w.Space().Ledge(body, side, armsReach, max(hands-slack, 0), hands+ability.Reach)
		}
		if !wall.OK || coveredBy(w, body, wall, ledge, ability.Except) {
			if held {
				motor.EndMove(w, e)
				ability.Rest.Start(w, ability.RegrabTime)
			}
			return
		}
		if !held {
			ability.Side, ability.Mantle = side, c.Mantle{}
			motor.RefillAll()
			c.LedgeGrabbed.Emit(w, e, c.None{})
		}
		pullIn(w, body, side, wall)
		if up > 0 || ability.AutoClimb || ability.JumpClimbs && wantsJump(w, motor) && motor.Held.X() != -side {
			ability.Mantle = planMantle(w, body, side, ledge, motor.Lowest)
		}
		if ability.Mantle.Left > 0 {
			mantle(w, e, c.Hanging, &ability.Mantle, side, ability.ClimbTime)
		} else {
			Cling(w, e, c.Hanging, wall, physics.Vec{Y: physics.Still(body.Up().Times(ledge-hands) / w.Dt())})
		}
	})
}
