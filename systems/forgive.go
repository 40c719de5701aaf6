package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// forgive undoes the stops that a player would call unfair.
func forgive(w *world.World) {
	eachInPlay(w, func(e *world.Entity, motor *c.MotorData, body *physics.Body) {
		if body.BlockedY == body.Up() && e.Has(c.CornerCorrection) {
			roundCorner(w, body, c.CornerCorrection.Get(e).Reach)
		}
		if body.BlockedX != 0 && e.Has(c.LedgeNudge) && (!body.Standing() || c.SkillOf(e, motor.TakenBy(w)).Holds >= c.Firm) {
			overLedge(w, body, motor, c.LedgeNudge.Get(e).Reach)
		}
		if momentum := c.WallMomentum.Get(e); momentum != nil && (body.BlockedX != 0 || momentum.Kept.Running(w)) {
			keepMomentum(w, body, motor, momentum)
		}
	})
}

func keepMomentum(w *world.World, body *physics.Body, motor *c.MotorData, momentum *c.WallMomentumData) {
	switch side := physics.SideOf(momentum.Speed); {
	case !momentum.Kept.Running(w):
		if motor.TakenBy(w) == "" {
			momentum.Speed = w.Space().Impact(body).X
			momentum.Kept.StartAfter(w, momentum.Time)
		}
	case motor.Held.X() == -side || side.Times(body.Vel.X) < 0:
		momentum.Kept.Stop()
	case !w.Space().SweepX(body, body.Pos, side.Times(peek)).OK:
		body.Vel.X = side.Times(max(side.Times(body.Vel.X), side.Times(momentum.Speed)))
		momentum.Kept.Stop()
	}
}

// peek is how far to look to learn what a body rests against.
const peek = 0.01

func roundCorner(w *world.World, body *physics.Body, reach float64) {
	space, up := w.Space(), body.Up()
	ceiling, rise := space.SweepY(body, body.Pos, up.Times(peek)), space.Impact(body).Y
	if !ceiling.OK || up.Times(rise) <= 0 {
		return
	}
	own, other, headroom := body.Box(), ceiling.Box(), peek
	if ceiling.Slope {
		headroom += reach // or every seam in the slope would pass for a corner
	}
	for _, dx := range [...]float64{other.Min.X - own.Max.X, other.Max.X - own.Min.X} {
		against := physics.SideOf(dx).Times(body.Vel.X) < 0
		if math.Abs(dx) > reach+hair || against || space.SweepX(body, body.Pos, dx).OK ||
			space.SweepY(body, body.Pos.Add(physics.Vec{X: dx}), up.Times(headroom)).OK {
			continue
		}
		body.Vel.Y, body.BlockedY = rise, physics.Neither
		space.Shift(body, physics.Vec{X: dx, Y: up.Higher(body.Prev.Y+float64(rise*w.Dt())-body.Pos.Y, 0)})
		return
	}
}

func overLedge(w *world.World, body *physics.Body, motor *c.MotorData, reach float64) {
	space, side, up := w.Space(), body.BlockedX, body.Up()
	wall := space.SweepX(body, body.Pos, side.Times(peek))
	if !wall.OK || wall.Slope {
		return
	}
	lift := body.Above(wall.Box().Edge(up))
	clearsAnyway := body.Rise() > 0 && body.Vel.Y*body.Vel.Y > 2*motor.Gravity()*lift
	if lift <= 0 || lift > reach+hair || clearsAnyway || space.SweepY(body, body.Pos, up.Times(lift)).OK ||
		space.SweepX(body, body.Pos.Add(physics.Vec{Y: up.Times(lift)}), side.Times(peek)).OK {
		return
	}
	space.Shift(body, physics.Vec{Y: up.Times(lift)})
	space.Shift(body, physics.Vec{X: side.Times(peek)})
	body.Vel, body.BlockedX = physics.Vec{X: space.Impact(body).X, Y: up.Higher(body.Vel.Y, 0)}, physics.Neither
}
