package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func gravity(w *world.World) {
	eachInPlay(w, func(e *world.Entity, motor *c.MotorData, body *physics.Body) {
		if motor.TakenBy(w) != "" {
			return
		}
		if feelsGravity(w, e) {
			fall(w, e, pull(w, e, motor), motor.MaxFallSpeed)
		}
		if motor.Thrown {
			keepThrow(w, body, motor)
		}
	})
	c.Gravity.Each(w, func(e *world.Entity, weight *c.GravityData) {
		if body := e.Body; !body.Off && !e.Has(c.Motor) && !body.Falling && !body.IsProp() {
			fall(w, e, weight.Acceleration, weight.MaxFallSpeed)
		}
	})
	for _, unheld := range engine.Physics.Unheld(w.Space()) {
		e := w.Entities()[unheld.Place]
		e.Body.Falling = !e.Body.Off && drops(e, unheld.Abandoned || e.Body.Falling)
		if e.Body.Falling {
			fall(w, e, usualGravity, usualFallSpeed)
		}
	}
}

// How a body with no gravity of its own falls. They are the defaults of Gravity.
const usualGravity, usualFallSpeed = 68.75, 32

// drops reports whether a body with no floor starts or goes on falling, though nothing of its own pulls it down.
// A walker does. Anything else may be flying, so it drops only if its floor has left it.
func drops(e *world.Entity, abandoned bool) bool {
	ownGravity := c.Gravity.GetEvenOff(e) != nil || c.Motor.GetEvenOff(e) != nil
	route := c.Path.GetEvenOff(e)
	if ownGravity && e.Body.Type != physics.Static || route != nil && route.Moves() ||
		e.Has(c.Projectile) || c.IsCarried(e) || e.Has(c.Crawl) || e.Has(c.Flight) {
		return false
	}
	return abandoned || c.Patrol.GetEvenOff(e) != nil
}

func fall(w *world.World, e *world.Entity, acceleration, fastest float64) {
	if body := e.Body; feelsGravity(w, e) {
		body.SetRise(max(body.Rise()-float64(float64(acceleration*mediumOf(w, e).gravity)*w.Dt()), -fastest))
	}
}

// feelsGravity reports whether gravity does anything to e.
func feelsGravity(w *world.World, e *world.Entity) (is bool) {
	inline(func() { is = !e.Body.Standing() || mediumOf(w, e).gravity < 0 })
	return is
}

// pull returns the gravity on a Motor in this tick.
func pull(w *world.World, e *world.Entity, motor *c.MotorData) float64 {
	g, vy := motor.Gravity(), e.Body.Rise()
	if swings(w, e) { // falling faster than it rises would add to every swing
		return g
	}
	if vy < 0 {
		g = float64(g * motor.FallGravity)
	}
	if motor.Jump == c.NoJump {
		return g
	}
	held := motor.Held.Has(world.Jump)
	if low := c.LowJump.Get(e); low != nil && vy > 0 && !held {
		g = float64(g * low.Gravity)
	}
	if hang := c.ApexHang.Get(e); hang != nil && held && math.Abs(vy) < hang.Speed {
		g = float64(g * hang.Gravity)
	}
	if hold := c.HoldLift.Get(e); hold != nil && vy > 0 && !motor.Released && w.Tick()-motor.JumpedAt < w.Ticks(hold.Time) {
		g -= hold.Lift
	}
	return g
}
