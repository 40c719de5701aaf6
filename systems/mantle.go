package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// overTop is how much of its width a body gets onto a ledge.
const overTop = 0.6

// planMantle returns the way onto a ledge at some height above the feet, or none if there is no room there.
// If the body doesn't fit, it may be made as low as lowest, unless that is 0.
func planMantle(w *world.World, body *physics.Body, side physics.Side, ledge, lowest float64) c.Mantle {
	const foothold = 0.3
	space, tall := w.Space(), body.Size.Y
	for _, height := range [...]float64{tall, lowest} {
		if height == 0 || height > tall {
			break
		}
		// The probe has its head where that will be, and is thin enough to pass over the ledge.
		probe := *body
		probe.Size.Y = height - 2*hair
		probe.Pos.Y = min(body.Level(ledge+hair), body.Level(ledge+height-hair))
		rise := ledge + height - tall - hair
		wall := space.SweepX(&probe, probe.Pos, side.Times(foothold))
		if (rise <= 0 || !space.SweepY(body, body.Pos, body.Up().Times(rise)).OK) && (!wall.OK || wall.Slope) {
			return c.Mantle{Left: float64(overTop * body.Size.X), Height: height, UpsideDown: body.UpsideDown}
		}
	}
	return c.Mantle{}
}

// mantle takes a body up beside a ledge and then onto it, in some seconds from a hang. It ends the move when that is done, or can't be.
func mantle(w *world.World, e *world.Entity, move c.Move, m *c.Mantle, side physics.Side, seconds float64) {
	const risingShare = 0.6
	body, motor := e.Body, c.Motor.Get(e)
	if m.Height < cmp.Or(motor.Tall, body.Size.Y) {
		motor.Duck(w, e, m.Height)
	}
	tall := cmp.Or(motor.Tall, body.Size.Y)
	across := min(float64(overTop*body.Size.X)/((1-risingShare)*seconds), m.Left/w.Dt())
	begun := m.Left < float64(overTop*body.Size.X)
	ledge, wall := w.Space().Ledge(body, side, armsReach, -armsReach, float64(2*tall)+armsReach)
	rising := !begun && ledge > hair
	switch {
	case body.UpsideDown != m.UpsideDown, !wall.OK && (!begun || !body.Grounded), begun && body.BlockedX == side,
		rising && w.Space().SweepY(body, body.Pos, body.Up().Times(min(ledge-hair, peek))).OK:
		motor.EndMove(w, e)
		return
	case rising:
		pullIn(w, body, side, wall)
		Cling(w, e, move, wall, physics.Vec{Y: body.Up().Times(min(tall/(risingShare*seconds), ledge/w.Dt()))})
	case !body.Grounded:
		Cling(w, e, move, wall, physics.Vec{X: side.Times(across)})
	default:
		motor.TakeOver(w, move)
		body.Vel.X = side.Times(across)
	}
	motor.Show(c.Mantling)
	if m.Left -= float64(side.Times(body.Vel.X) * w.Dt()); m.Left < hair {
		m.Left = 0
		c.Mantled.Emit(w, e, c.None{})
	}
}
