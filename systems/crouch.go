package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// inching is how fast a body that can't creep gets out from under a roof.
const inching = 2

func crouch(w *world.World) {
	eachMotor(w, c.Crouch, func(e *world.Entity, motor *c.MotorData, ability *c.CrouchData) {
		body, was := e.Body, ability.Low
		motor.Lowest = ability.Height
		held := motor.Held.For(body).Y() < 0
		if ability.Action != "" {
			held = motor.Held.Has(ability.Action.Input(w))
		}
		// It stays low over a bump, and through a dash.
		floored := body.Standing() || was && body.Rise() <= 0 && motor.Coyote.Running(w) && !body.Dropping
		wants := held && floored && (was || motor.TakenBy(w) == "" && !motor.Thrown)
		if sliding := slide(w, e, motor, ability, wants); wants || sliding || startsUnderRoof(w, body, ability.Height) {
			motor.Duck(w, e, ability.Height)
		}
		ability.Low = !motor.Stand(w, e)
		if ability.Low && !was {
			c.Crouched.Emit(w, e, c.None{})
		} else if was && !ability.Low {
			c.StoodUp.Emit(w, e, c.None{})
		}
		carrySlide(w, motor, body, ability)
		if ability.Low && motor.TakenBy(w) == "" {
			creep(w, e, motor, ability, wants)
		}
	})
}

// startsUnderRoof reports whether a body has been put where it fits only if it crouches, as by a respawn.
func startsUnderRoof(w *world.World, body *physics.Body, height float64) bool {
	if body.Sensor || body.Mask&physics.Terrain == 0 || !w.Grid().Buries(body.Box()) {
		return false
	}
	low := body.Box()
	low.Min.Y, low.Max.Y = min(body.Level(0), body.Level(height)), max(body.Level(0), body.Level(height))
	return !w.Grid().Buries(low)
}

// leadsOut reports whether a body steers the shortest way out from under a roof. If it could inch the other way too, it would
// need no slide to get through a tunnel.
func leadsOut(w *world.World, body *physics.Body, motor *c.MotorData) bool {
	const step, farthest = 0.25, 64
	low := body.Box()
	tall := low
	tall.Min.Y, tall.Max.Y = min(body.Level(0), body.Level(motor.Tall)), max(body.Level(0), body.Level(motor.Tall))
	wayOut := func(side physics.Side) float64 {
		for far := 0.0; far < farthest; far += step {
			by := physics.Vec{X: side.Times(far)}
			if !w.Grid().Buries(tall.Moved(by)) {
				return far
			} else if w.Grid().Buries(low.Moved(by)) {
				break
			}
		}
		return farthest
	}
	return motor.Held.X() == 0 || wayOut(motor.Held.X()) <= wayOut(-motor.Held.X())
}

func creep(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.CrouchData, willing bool) {
	body, pace := e.Body, ability.CreepSpeed
	if pace == 0 && !willing && leadsOut(w, body, motor) {
		pace = inching
	}
	if motor.Pace != 0 {
		pace = min(pace, max(motor.Pace, 0)) // a Brain may want to go slower
	}
	if motor.Show(c.Crouching); motor.Held.X() != 0 && pace > 0 {
		motor.Show(c.Creeping)
	}
	if !body.Grounded {
		return
	}
	motor.SetPace(pace)
	if willing {
		motor.JumpScale = ability.JumpScale
	}
	// Steering is in proportion to its pace, and would take too long to stop a run.
	way := physics.SideOf(body.Vel.X)
	if motor.Held.X() != way {
		pace = 0
	}
	if way.Times(body.Vel.X) > pace && !motor.Lock.Running(w) {
		braking := motor.Speed / max(motor.DecelTime, w.Dt()) * MediumOf(w, e).Grip
		body.Vel.X = physics.Approach(body.Vel.X, way.Times(pace), float64(braking*w.Dt()))
	}
}

// stand comes after all that may duck.
func stand(w *world.World) {
	c.Motor.EachEvenOff(w, func(e *world.Entity, motor *c.MotorData) {
		motor.Lowest = 0
		motor.Stand(w, e)
	})
}
