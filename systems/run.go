package systems

import (
	"cmp"
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func run(w *world.World) {
	eachInPlay(w, func(e *world.Entity, motor *c.MotorData, body *physics.Body) {
		speed, side := max(cmp.Or(motor.Pace, motor.Speed), 0), motor.Held.X()
		motor.Pace = 0
		drift := driftOf(e, motor)
		if motor.Lock.Running(w) || motor.TakenBy(w) != "" || swings(w, e) {
			return
		}
		body.Vel.X -= drift
		body.Vel.X = steer(w, e, motor, speed)
		if limit := c.AirSpeedCap.Get(e); limit != nil && !body.Grounded {
			body.Vel.X = physics.Approach(0, body.Vel.X, float64(speed*limit.Scale))
		}
		body.Vel.X += drift
		if side != 0 && canTurn(e) {
			body.Facing = side
		}
	})
}

// driftOf returns the speed that a jump took from a platform. Steering is relative to it, so that a jump straight
// up comes down on the platform again. It ends with the jump, at a wall, or when the player steers against it.
func driftOf(e *world.Entity, motor *c.MotorData) float64 {
	momentum := c.PlatformMomentum.Get(e)
	if momentum == nil {
		return 0
	}
	jumping := motor.Jump != c.NoJump
	if e.Body.Grounded && jumping && physics.SideOf(momentum.Drift) == physics.SideOf(e.Body.Vel.X) {
		e.Body.Vel.X = physics.Approach(e.Body.Vel.X, 0, math.Abs(momentum.Drift)) // or it would skid on landing
	}
	if !jumping || e.Body.Grounded || e.Body.BlockedX != 0 || motor.Held.X().Times(momentum.Drift) < 0 {
		momentum.Drift = 0
	}
	return momentum.Drift
}

// steer returns the sideways speed after one tick of moving toward input × speed.
func steer(w *world.World, e *world.Entity, motor *c.MotorData, speed float64) float64 {
	body, side := e.Body, motor.Held.X()
	target, time, control := side.Times(speed), motor.AccelTime, 1.0
	if side == 0 {
		time = motor.DecelTime
	}
	if !body.Grounded {
		if average := c.AirSteer.Get(e); average != nil {
			return target + physics.Still(float64((body.Vel.X-target)*halved(w.Dt()/average.HalfLife)))
		}
		control = motor.AirControl
	} else if grip := mediumOf(w, e).grip; grip != 1 {
		const leastTime = 0.1 // so that a style which steers at once slips too
		time, control = max(time, leastTime), grip
	}
	switch {
	case control == 0:
		return body.Vel.X
	case time == 0:
		return target
	case speed == 0: // it can't run, but must still come to rest after a throw
		speed = max(math.Abs(body.Vel.X), 1)
	}
	return physics.Approach(body.Vel.X, target, float64(speed/time*control*w.Dt()))
}

func canTurn(e *world.Entity) bool {
	walls := c.WallSense.Get(e)
	return e.Body.Grounded || !e.Has(c.AirFacing) || walls != nil && walls.Wall != 0
}

// halved returns 0.5 to the power of times. It uses only square roots, which every machine rounds alike.
func halved(times float64) float64 {
	whole, part := math.Modf(times)
	result, root := math.Ldexp(1, -int(whole)), 0.5
	for range 40 {
		root, part = math.Sqrt(root), float64(part*2)
		if part >= 1 {
			result, part = result*root, part-1
		}
	}
	return result
}
