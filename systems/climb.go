package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// hair keeps a probe off the border between two tiles.
const hair = 1e-6

// grip returns where to hold a ladder: in its middle, or to one side if a body wider than the ladder would
// otherwise catch on a wall or ledge beside it.
func grip(grid *physics.Grid, body *physics.Body, up physics.Side) float64 {
	middle, spare := math.Floor(body.Pos.X)+0.5, min(max(float64(body.Size.X/2)-0.5, 0), 0.49)
	for _, ahead := range [...]float64{up.Times(0.9), 0} {
		for _, x := range [...]float64{middle, middle - spare, middle + spare} {
			box := body.Box().Moved(physics.Vec{X: x - body.Pos.X})
			if !grid.Buries(box.Union(box.Moved(physics.Vec{Y: ahead}))) {
				return x
			}
		}
	}
	return body.Pos.X
}

// ladderAt reports whether there is a ladder at a height in line with a body. Heights in this file grow toward its head.
func ladderAt(w *world.World, body *physics.Body, height float64) bool {
	return w.Grid().Under(body.Upright(physics.Vec{X: body.Pos.X, Y: height})) == physics.Ladder
}

func climb(w *world.World) {
	eachMotor(w, c.Climb, func(e *world.Entity, motor *c.MotorData, ability *c.ClimbData) {
		if ability.Holding != 0 {
			return
		}
		body, taken, up := e.Body, motor.TakenBy(w), motor.Held.For(e.Body).Y()
		if up == 0 && taken != c.Climbing {
			body.Dropping = false
			return
		}
		feet := body.Upright(body.Feet()).Y
		atFeet, below := ladderAt(w, body, feet+hair), ladderAt(w, body, feet-hair)
		justJumped := motor.Jump != c.NoJump && w.Tick()-motor.JumpedAt <= w.Ticks(ability.RegrabTime)
		wants := taken == c.Climbing || motor.InControl(w) && up != 0 && !justJumped
		can := atFeet || ladderAt(w, body, feet+float64(body.Size.Y/2))
		if body.Grounded && up <= 0 {
			can = up < 0 && below
		}

		body.Dropping = wants && can && up < 0 && below
		if !wants || !can {
			if taken == c.Climbing {
				motor.EndMove(w, e)
			}
			return
		}
		motor.TakeOver(w, c.Climbing)
		body.Vel = body.Upright(physics.Vec{X: motor.Held.X().Times(ability.SideSpeed), Y: up.Times(ability.Speed)})
		if side := motor.Held.X(); side != 0 {
			body.Facing = side
		} else {
			body.Vel.X = physics.Approach(0, (grip(w.Grid(), body, motor.Held.Y())-body.Pos.X)/w.Dt(), ability.SideSpeed)
		}
		// Stop level with the top, so that it stands there instead of hopping.
		if top := math.Floor(feet+hair) + 1; atFeet && !ladderAt(w, body, top+hair) {
			body.SetRise(min(body.Rise(), (top-feet)/w.Dt()))
		}
		stopAtFoot(w, e)
	})
}

// stopAtFoot keeps a body that is climbing down through one-way floors from passing the one that its ladder ends on.
func stopAtFoot(w *world.World, e *world.Entity) {
	body := e.Body
	if !body.Dropping || !e.Has(c.Motor) || c.Motor.Get(e).TakenBy(w) != c.Climbing {
		return
	}
	up, feet := body.Up(), body.Upright(body.Feet()).Y
	end, foot := feet+float64(body.Rise()*w.Dt()), math.Floor(feet-hair)
	for foot > end && ladderAt(w, body, foot-hair) {
		foot--
	}
	if foot <= end {
		return
	}
	held := *body
	held.Dropping = false
	from, fall := body.PosFor(physics.Vec{X: body.Pos.X, Y: up.Times(foot)}), up.Times(end-foot)
	floor, solid := w.Space().SweepY(&held, from, fall), w.Space().SweepY(body, from, fall)
	if floor.OK && (!solid.OK || up.Times(floor.Face-solid.Face) > 0) {
		body.Vel.Y = (floor.Face - body.Feet().Y) / w.Dt()
	}
}
