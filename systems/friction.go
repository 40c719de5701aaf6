package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func friction(w *world.World) {
	world.Each2(w, c.Body, c.Friction, func(e *world.Entity, body *physics.Body, surface *c.FrictionData) {
		if body.Vel.X != 0 && body.Standing() && !body.IsProp() {
			loss := surface.Grip + float64(surface.Drag*math.Abs(body.Vel.X))
			body.Vel.X = physics.Approach(body.Vel.X, 0, float64(float64(loss*mediumOf(w, e).grip)*w.Dt()))
		}
	})
}
