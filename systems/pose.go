package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// pose names what each Motor is doing, for animations and effects.
func pose(w *world.World) {
	eachInPlay(w, func(e *world.Entity, motor *c.MotorData, _ *physics.Body) {
		if now := moveOf(w, e, motor); now != motor.Move {
			c.MoveChanged.Emit(w, e, c.MoveChange{From: motor.Move, To: now})
			motor.Move, motor.MoveSince = now, w.Tick()
		}
	})
}

func moveOf(w *world.World, e *world.Entity, motor *c.MotorData) c.Move {
	body, shown := e.Body, motor.Shown
	motor.Shown = ""
	switch taken := motor.TakenBy(w); {
	case shown != "" && !c.SkillOf(e, shown).InAir:
		return shown
	case taken != "":
		return taken
	case mediumOf(w, e).swim > 0 && !body.Standing():
		return c.Swimming
	case body.Standing() && body.Vel.X == 0:
		return c.Idle
	case body.Standing():
		return c.Running
	case shown != "":
		return shown
	case body.Rise() <= 0:
		return c.Falling
	case motor.Jump == c.FromAir:
		return c.AirJumping
	}
	return c.Jumping
}
