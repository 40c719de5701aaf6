package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func slam(w *world.World) {
	eachMotor(w, c.Slam, func(e *world.Entity, motor *c.MotorData, ability *c.SlamData) {
		slamming := motor.TakenBy(w) == c.Slamming
		switch {
		case slamming && e.Body.Grounded:
			motor.EndMove(w, e)
			c.SlamLanded.Emit(w, e, c.None{})
			return
		case slamming:
		case motor.Pressed.Has(world.Slam) && !e.Body.Grounded && motor.Interrupt(w, e, c.Slamming):
			c.Slammed.Emit(w, e, c.None{})
		default:
			return
		}
		motor.TakeOver(w, c.Slamming)
		e.Body.Vel = physics.Vec{Y: e.Body.Up().Times(-ability.Speed)}
	})
}
