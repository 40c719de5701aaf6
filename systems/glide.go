package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// glide comes after gravity, whose work it undoes.
func glide(w *world.World) {
	eachMotor(w, c.Glide, func(e *world.Entity, motor *c.MotorData, ability *c.GlideData) {
		body, around, was := e.Body, MediumOf(w, e), ability.Open
		if Footed(w, e) {
			ability.Open, ability.Used = false, 0
			return
		}
		draught := ability.RiseSpeed > 0 && body.Up().Times(around.Force.Y) > 0
		spent := ability.Time > 0 && physics.Still(ability.Time-ability.Used) <= 0
		ability.Open = motor.Held.Has(cmp.Or(ability.Action.Input(w), world.Jump)) && motor.InControl(w) && !spent &&
			(body.Rise() <= 0 || was && motor.JumpedAt != w.Tick() || draught && body.Rise() < ability.RiseSpeed)
		if !ability.Open {
			return
		}
		if !was {
			c.Glided.Emit(w, e, c.None{})
		}
		if ability.Time > 0 {
			ability.Used += w.Dt()
		}
		if ability.Speed > 0 {
			motor.SetPace(ability.Speed)
		}
		motor.Show(c.Gliding)
		rise := max(body.Rise(), -ability.FallSpeed)
		if draught && rise < ability.RiseSpeed {
			lift := float64((max(motor.FallGravity, 1) + 0.5) * motor.Gravity())
			rise = physics.Approach(rise, ability.RiseSpeed, float64(lift*w.Dt()))
		}
		body.SetRise(rise)
	})
}
