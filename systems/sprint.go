package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// sprint sets the pace, unless something else has.
func sprint(w *world.World) {
	eachMotor(w, c.Sprint, func(_ *world.Entity, motor *c.MotorData, ability *c.SprintData) {
		if motor.Pace == 0 && motor.Held.Has(world.Run) {
			motor.SetPace(ability.Speed)
		}
	})
}
