package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// expire removes spent projectiles, and whatever has outlived its Lifetime.
func expire(w *world.World) {
	world.Each2(w, c.Body, c.Projectile, func(e *world.Entity, body *physics.Body, _ *c.ProjectileData) {
		if body.BlockedX != 0 || body.BlockedY != 0 || body.Grounded ||
			(body.UpsideDown || body.Top() < 0) && engine.Physics.InPit(w.Grid(), body) {
			vanish(w, e)
		}
	})
	c.Lifetime.Each(w, func(e *world.Entity, age *c.LifetimeData) {
		if !age.Left.Running(w) {
			vanish(w, e)
		}
	})
}

func vanish(w *world.World, e *world.Entity) {
	if c.Alive(e) {
		e.Body.Off = true
		w.Despawn(e)
		c.Expired.Emit(w, e, c.None{})
	}
}
