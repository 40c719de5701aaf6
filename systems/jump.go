package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// jump gives one key several jumps: the first that applies wins.
func jump(w *world.World) {
	eachInPlay(w, func(e *world.Entity, motor *c.MotorData, body *physics.Body) {
		var held, footing bool
		if taken := motor.TakenBy(w); taken != "" {
			skill := c.SkillOf(e, taken)
			held, footing = !skill.JumpLeaves, skill.Footing
		}
		trackGround(w, e, motor, footing)
		if motor.Pressed.Has(world.Jump) {
			motor.Buffer.Start(w, max(motor.BufferTime, w.Dt()))
		}

		switch {
		case !motor.Buffer.Running(w), held, settlingOnVictim(w, e):
		case motor.Held.For(body).Y() < 0 && w.Space().DropThrough(body):
			motor.Buffer.Stop()
			motor.Coyote.Stop()
		case motor.Coyote.Running(w) && motor.MaxJumps > 0:
			groundJump(w, e, motor)
		case pushesOff(w, e, motor):
		case outruns(body, motor, motor.AirJumpScale):
			// An air jump would gain nothing, so it is kept for later.
		case motor.Jumps < motor.MaxJumps:
			motor.Leap(w, e, c.Jump{Kind: c.FromAir}, motor.AirJumpScale)
			motor.Jumps++
		}
		motor.JumpScale = 0

		if motor.Jump != c.NoJump && !motor.Released && !motor.Held.Has(world.Jump) {
			motor.Released = true
			if body.Rise() > 0 {
				body.SetRise(body.Rise() * motor.JumpCut)
			}
		}
	})
}

// pushesOff has the first component that can, if any, make the jump.
func pushesOff(w *world.World, e *world.Entity, motor *c.MotorData) bool {
	for component, value := range engine.Values(e) {
		if jumper, ok := value.(c.Jumper); ok && e.Has(component) && jumper.TryJump(w, e, motor) {
			if momentum := c.PlatformMomentum.Get(e); momentum != nil && motor.Jump == c.FromWall && motor.JumpedAt == w.Tick() {
				if momentum.Drift = 0; momentum.Holding.Running(w) {
					takeSpeed(e.Body, momentum)
				}
			}
			return true
		}
	}
	return false
}

func trackGround(w *world.World, e *world.Entity, motor *c.MotorData, footing bool) {
	switch {
	case e.Body.Grounded || footing || mediumOf(w, e).swim > 0:
		motor.Jumps, motor.Jump = 0, c.NoJump
		motor.Coyote.StartAfter(w, motor.CoyoteTime)
		if momentum := c.PlatformMomentum.Get(e); momentum != nil {
			momentum.Carried = platformSpeed(w, e, momentum)
			momentum.Carried.X += mediumOf(w, e).belt
		}
	case !motor.Coyote.Running(w):
		motor.Jumps = max(motor.Jumps, 1)
	}
}

func groundJump(w *world.World, e *world.Entity, motor *c.MotorData) {
	if cooldown := c.JumpCooldown.Get(e); cooldown != nil {
		if cooldown.Rest.Running(w) {
			return
		}
		cooldown.Rest.Start(w, cooldown.Time)
	}
	carried := groundSpeed(w, e)
	motor.Leap(w, e, c.Jump{Kind: c.FromGround}, cmp.Or(motor.JumpScale, 1))
	motor.Jumps = 1
	if momentum := c.PlatformMomentum.Get(e); momentum != nil {
		takeSpeed(e.Body, momentum)
	} else if place, ok := w.Space().Ground(e.Body); ok && w.Entities()[place].Body.IsProp() {
		e.Body.Vel = e.Body.Vel.Add(physics.Vec{X: carried.X, Y: e.Body.Up().Higher(carried.Y, 0)})
	}
}
