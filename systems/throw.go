package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// followThrow notes how high a throw will take a body. It ends when the body no longer rises by it.
func followThrow(w *world.World, e *world.Entity, motor *c.MotorData) {
	if !motor.Thrown {
		return
	}
	up, speed := e.Body.Up(), e.Body.Rise()
	y := up.Times(e.Body.Feet().Y)
	if motor.Jump == c.NoJump {
		motor.ThrowPeak = up.Times(y + float64(speed*speed/(2*motor.Gravity())) - float64(speed*w.Dt()/2))
	}
	motor.Thrown = speed > 0 && (motor.Jump == c.NoJump || y < up.Times(motor.ThrowPeak))
}

// outruns reports whether a body is being thrown faster than a jump of this share would go, once any cut is made.
func outruns(body *physics.Body, motor *c.MotorData, share float64) bool {
	speed := motor.JumpSpeed(share)
	if motor.Thrown && !motor.Held.Has(world.Jump) {
		speed *= motor.JumpCut
	}
	return motor.Jump == c.NoJump && body.Rise() > speed
}

// keepThrow stops a jump, its cut or its heavier gravity from leaving a body lower than its throw alone would.
func keepThrow(w *world.World, body *physics.Body, motor *c.MotorData) {
	if motor.Jump == c.NoJump {
		return
	}
	halfStep, rise := float64(motor.Gravity()*w.Dt()/2), max(body.Up().Times(motor.ThrowPeak-body.Feet().Y), 0)
	needed := math.Sqrt(float64(halfStep*halfStep)+float64(2*motor.Gravity()*rise)) - halfStep
	body.Vel.Y = body.Up().Times(max(body.Rise(), needed))
}

// bounce throws e upward at speed, from something that it has landed on.
func bounce(w *world.World, e, from *world.Entity, speed float64) {
	c.Throw(w, e, speed)
	c.Bounced.Emit(w, e, c.By{By: from})
}

// bouncedOff reports whether e has been thrown by other in this tick.
func bouncedOff(w *world.World, e, other *world.Entity) (bounced bool) {
	c.Bounced.Each(w, func(thrown *world.Entity, from c.By) { bounced = bounced || thrown == e && from.By == other })
	return bounced
}
