package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// hazard deals with hazardous bodies, spikes and the pit.
func hazard(w *world.World) {
	Touches(w, c.Hazard, func(e, enemy *world.Entity, danger *c.HazardData) {
		life, own := c.Life.Get(e), c.Life.Get(enemy)
		if life == nil || life.Fresh.Running(w) || own != nil && own.Hurting.Running(w) || bouncedOff(w, e, enemy) {
			return
		}
		if Hurt(w, e, danger.Damage, enemy.Name()) {
			knockBack(w, e, life, physics.SideOf(e.Body.Pos.X-enemy.Body.Pos.X))
			if enemy.Has(c.Projectile) {
				vanish(w, enemy)
			}
		}
	})
	world.Each2(w, c.Body, c.Life, func(e *world.Entity, body *physics.Body, life *c.LifeData) {
		if body.Type == physics.Dynamic && w.Grid().Spiked(body) && Hurt(w, e, 1, "spikes") {
			knockBack(w, e, life, physics.Neither)
		}
	})
	fallOut(w, c.Motor)
	fallOut(w, c.Gravity)
}

// fallOut kills whatever the component has let fall out of the level.
func fallOut[T any](w *world.World, cause *world.Component[T]) {
	world.Each2(w, c.Body, cause, func(e *world.Entity, body *physics.Body, _ *T) {
		if body.Top() < 0 {
			Kill(w, e, "pit")
		}
	})
}

func knockBack(w *world.World, e *world.Entity, life *c.LifeData, away physics.Side) {
	if !c.Alive(e) || life.Knockback == (physics.Vec{}) {
		return
	}
	e.Body.Vel = physics.Vec{X: cmp.Or(away, -e.Body.Facing).Times(life.Knockback.X), Y: life.Knockback.Y}
	if motor := c.Motor.Get(e); motor != nil {
		motor.Launch()
		motor.Lock.StartAfter(w, life.KnockbackTime)
	}
}
