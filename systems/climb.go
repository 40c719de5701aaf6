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

func climb(w *world.World) {
	eachMotor(w, c.Climb, func(e *world.Entity, motor *c.MotorData, ability *c.ClimbData) {
		if ability.Holding != 0 {
			return
		}
		body, taken, up := e.Body, motor.TakenBy(w), motor.Held.Y()
		ladderAt := func(y float64) bool { return w.Grid().Under(physics.Vec{X: body.Pos.X, Y: y}) == physics.Ladder }
		atFeet, below := ladderAt(body.Pos.Y+hair), ladderAt(body.Pos.Y-hair)
		justJumped := motor.Jump != c.NoJump && w.Tick()-motor.JumpedAt <= w.Ticks(ability.RegrabTime)
		wants := taken == c.Climbing || motor.InControl(w) && up != 0 && !justJumped
		can := atFeet || ladderAt(body.Centre().Y)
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
		body.Vel = physics.Vec{X: motor.Held.X().Times(ability.SideSpeed), Y: up.Times(ability.Speed)}
		if side := motor.Held.X(); side != 0 {
			body.Facing = side
		} else {
			body.Vel.X = physics.Approach(0, (grip(w.Grid(), body, up)-body.Pos.X)/w.Dt(), ability.SideSpeed)
		}
		// Stop level with the top, so that it stands there instead of hopping.
		if top := math.Floor(body.Pos.Y+hair) + 1; atFeet && !ladderAt(top+hair) {
			body.Vel.Y = min(body.Vel.Y, (top-body.Pos.Y)/w.Dt())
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
	end := body.Pos.Y + float64(body.Vel.Y*w.Dt())
	foot := physics.Vec{X: body.Pos.X, Y: math.Floor(body.Pos.Y - hair)}
	for foot.Y > end && w.Grid().Under(foot.Sub(physics.Vec{Y: hair})) == physics.Ladder {
		foot.Y--
	}
	if foot.Y <= end {
		return
	}
	held := *body
	held.Dropping = false
	floor, solid := w.Space().SweepY(&held, foot, end-foot.Y), w.Space().SweepY(body, foot, end-foot.Y)
	if floor.OK && (!solid.OK || floor.Face > solid.Face) {
		body.Vel.Y = (floor.Face - body.Pos.Y) / w.Dt()
	}
}
