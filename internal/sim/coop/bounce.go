package coop

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The height of a bounce, as a share of a jump, with jump held and without.
const highBounce, lowBounce = 1, 0.35

// Bounce is the system that throws a player who lands on a partner's head. Holding down passes through, so that
// nobody can stop up a shaft.
func Bounce(w *world.World) {
	if !w.Coop() {
		return
	}
	for e := range c.Players(w) {
		motor := c.Motor.Get(e)
		if motor == nil || motor.Held.For(e.Body).Has(world.Down) {
			continue
		}
		for partner := range c.Players(w) {
			if partner == e || !landsOn(e, partner) || unlookedFor(w, partner) {
				continue
			}
			if skill := c.SkillOf(e, motor.Move); skill.Footing || skill.Holds == c.Fixed {
				break
			}
			share := lowBounce
			if motor.Held.Has(world.Jump) {
				share = highBounce
			}
			w.Space().Shift(e.Body, physics.Vec{Y: partner.Body.Box().Edge(e.Body.Up()) - e.Body.Feet().Y})
			c.Throw(w, e, motor.JumpSpeed(share))
			c.Bounced.Emit(w, e, c.By{By: partner})
		}
	}
}

// unlookedFor reports whether a player has only just been put where they are, so that a bounce would spoil a jump.
func unlookedFor(w *world.World, e *world.Entity) bool {
	const seconds = 3
	state := standingFor(w, e)
	return state.Spared && w.Tick() < state.PutAt+w.Ticks(seconds)
}

func landsOn(e, partner *world.Entity) bool {
	feet, head := e.Body, partner.Body
	if !c.Alive(e) || !c.Alive(partner) || !feet.Tangible() || !head.Tangible() {
		return false
	}
	up := feet.Up()
	falling := !feet.Grounded && feet.Rise() <= 0 && up.Times(feet.Pos.Y-feet.Prev.Y) < 0
	crossed := up.Times(feet.PrevBox().Edge(-up)-head.PrevBox().Edge(up)) >= -rounding &&
		feet.Above(head.Box().Edge(up)) > -rounding // of two who meet sole to sole, the first has just been put flush
	return falling && crossed && 2*math.Abs(feet.Pos.X-head.Pos.X) < feet.Size.X+head.Size.X
}
