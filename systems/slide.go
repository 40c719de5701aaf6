package systems

import (
	"cmp"
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// slide starts, continues or ends a slide, and reports whether there is one in this tick.
func slide(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.CrouchData, crouching bool) bool {
	body := e.Body
	if motor.TakenBy(w) != c.Sliding && (!crouching || ability.SlideSpeed == 0) {
		return false
	}
	pull := float64(ability.SlopeGain * downhill(w, body))
	friction := float64(ability.SlideFriction * MediumOf(w, e).Grip)
	way, speed := physics.SideOf(body.Vel.X), math.Abs(body.Vel.X)
	down := physics.SideOf(pull)
	steep := crouching && math.Abs(pull) > friction && motor.Held.X() != -down && !w.Space().SweepX(body, body.Pos, down.Times(peek)).OK
	meant := ability.Committed.Running(w) || motor.Held.X() != -way && (crouching || roofed(w, motor, body))
	if !keepMove(w, e, motor, c.Sliding, (steep || meant && speed > ability.CreepSpeed) && body.Standing() && !motor.Lock.Running(w)) {
		if !crouching || !body.Standing() || !motor.InControl(w) || !launchSlide(w, e, motor, ability) && !steep {
			return false
		}
		c.Slid.Emit(w, e, c.None{})
	}
	motor.TakeOver(w, c.Sliding)
	fastest := max(math.Abs(body.Vel.X), ability.SlideMaxSpeed)
	body.Vel.X = physics.Approach(body.Vel.X+float64(pull*w.Dt()), 0, float64(friction*w.Dt()))
	body.Vel.X = physics.Approach(0, body.Vel.X, fastest)
	body.Facing = cmp.Or(physics.SideOf(body.Vel.X), body.Facing)
	if ability.LongJump {
		ability.Carry = body.Vel.X
	}
	return true
}

// launchSlide sets a crouching body going, if it is fast enough or is told to.
func launchSlide(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.CrouchData) bool {
	body, action := e.Body, ability.SlideAction.Input(w)
	asked := motor.Pressed.Has(action)
	motor.Pressed &^= action
	if asked && action == world.Jump && w.Space().DropThrough(body) {
		return false
	}
	fast := !ability.Low && math.Abs(body.Vel.X) >= ability.SlideFrom
	if !asked && !fast || ability.Rest.Running(w) {
		return false
	}
	way := cmp.Or(motor.Held.X(), body.Facing)
	if !asked {
		way = cmp.Or(physics.SideOf(body.Vel.X), way)
	}
	body.Vel.X = way.Times(max(way.Times(body.Vel.X), ability.SlideSpeed))
	ability.Rest.Start(w, ability.SlideCooldown)
	ability.Committed.Start(w, ability.SlideTime)
	return true
}

// roofed reports whether a body that has ducked has something in the way of its standing up.
func roofed(w *world.World, motor *c.MotorData, body *physics.Body) bool {
	return motor.Tall != 0 && w.Space().SweepY(body, body.Pos, body.Up().Times(motor.Tall-body.Size.Y)).OK
}

// downhill returns how far the floor under a body falls for each tile to the right, which is at most 1 either way.
func downhill(w *world.World, body *physics.Body) float64 {
	const step, lift = 0.02, 0.04
	floorAt := func(dx float64) physics.Hit {
		return w.Space().SweepY(body, body.Pos.Add(physics.Vec{X: dx, Y: body.Up().Times(lift)}), body.Up().Times(-2*lift))
	}
	left, right := floorAt(-step), floorAt(step)
	if !left.OK || !right.OK {
		return 0
	}
	return physics.Approach(0, physics.Still(body.Up().Times(left.Face-right.Face)/(2*step)), 1)
}

// carrySlide keeps a slide's speed in the air, for as long as its way is held.
func carrySlide(w *world.World, motor *c.MotorData, body *physics.Body, ability *c.CrouchData) {
	switch speed := motor.Held.X().Times(ability.Carry); {
	case motor.TakenBy(w) == c.Sliding:
	case body.Standing() || speed <= motor.Speed || body.BlockedX != 0 || !motor.InControl(w):
		ability.Carry = 0
	default:
		motor.SetPace(max(speed, motor.Pace))
	}
}
