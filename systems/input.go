package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func input(w *world.World) {
	coop.PassThrough(w)
	world.Each2(w, c.Player, c.Motor, func(_ *world.Entity, player *c.PlayerData, motor *c.MotorData) {
		motor.Intent |= w.InputOf(player.Slot)
	})
}

// intent turns what was asked of each Motor into what it holds and presses in this tick.
func intent(w *world.World) {
	c.Motor.Each(w, func(_ *world.Entity, motor *c.MotorData) {
		motor.LetGo = motor.Held &^ motor.Intent
		motor.Held, motor.Pressed, motor.Intent = motor.Intent, motor.Intent&^motor.Held, 0
	})
}

// eachMotor calls f for every Motor that is in play and has the ability.
func eachMotor[T any](w *world.World, ability *world.Component[T], f func(*world.Entity, *c.MotorData, *T)) {
	world.Each2(w, c.Motor, ability, func(e *world.Entity, motor *c.MotorData, value *T) {
		if !e.Body.Off {
			f(e, motor, value)
		}
	})
}

// eachInPlay calls f for every Motor that is in play.
func eachInPlay(w *world.World, f func(*world.Entity, *c.MotorData, *physics.Body)) {
	c.Motor.Each(w, func(e *world.Entity, motor *c.MotorData) {
		if !e.Body.Off {
			f(e, motor, e.Body)
		}
	})
}
