package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func spring(w *world.World) {
	Touches(w, c.Spring, func(e, pad *world.Entity, coil *c.SpringData) {
		var g float64
		motor := c.Motor.Get(e)
		if motor != nil {
			g = motor.Gravity()
		} else if prop := c.Prop.Get(e); prop != nil {
			g = max(prop.Gravity, 0)
		} else if weight := c.Gravity.Get(e); weight != nil {
			g = weight.Acceleration
		}
		if e.Body.Vel.Y > 0 || g == 0 {
			return
		}
		bounce(w, e, pad, math.Sqrt(2*g*coil.Height))
		if coil.Push != 0 {
			c.Shove(w, e, coil.Push, coil.LockTime)
		}
		c.Play(w, pad, "sprung")
		c.Sprung.Emit(w, pad, c.By{By: e})
	})
}
