package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func spring(w *world.World) {
	Touches(w, c.Spring, func(e, pad *world.Entity, coil *c.SpringData) { throwUp(w, e, pad, coil) })
	if c.Spring.Count(w) == 0 {
		return
	}
	// A kinematic body, such as a shell, finds no touches of its own.
	unaware := func(e *world.Entity) {
		body := e.Body
		if body.Type != physics.Kinematic || body.Sensor || !body.Tangible() || !c.Alive(e) || e.Has(c.Projectile) {
			return
		}
		path := body.Box().Union(body.Box().Moved(body.Prev.Sub(body.Pos)))
		c.Spring.Each(w, func(pad *world.Entity, coil *c.SpringData) {
			if pad != e && body.Mask&pad.Body.Layer != 0 && c.Alive(pad) && pad.Body.Tangible() && path.Overlaps(pad.Body.Box()) {
				throwUp(w, e, pad, coil)
			}
		})
	}
	c.Gravity.Each(w, func(e *world.Entity, _ *c.GravityData) { unaware(e) })
	c.Motor.Each(w, func(e *world.Entity, _ *c.MotorData) { unaware(e) })
}

func throwUp(w *world.World, e, pad *world.Entity, coil *c.SpringData) {
	e = c.Steered(w, e)
	var g float64
	if motor := c.Motor.Get(e); motor != nil {
		g = motor.Gravity()
	} else if prop := c.Prop.Get(e); prop != nil {
		g = max(prop.Gravity, 0)
	} else if weight := c.Gravity.Get(e); weight != nil {
		g = weight.Acceleration
	}
	// It throws the way that it points, which may be toward the body's own floor.
	way := pad.Body.Up() * e.Body.Up()
	if way.Times(e.Body.Rise()) > 0 || g == 0 || way < 0 && e.Body.Grounded {
		return
	}
	bounce(w, e, pad, way.Times(math.Sqrt(2*g*coil.Height)))
	if coil.Push != 0 {
		c.Shove(w, e, coil.Push, coil.LockTime)
	}
	c.Play(w, pad, "sprung")
	c.Sprung.Emit(w, pad, c.By{By: e})
}
