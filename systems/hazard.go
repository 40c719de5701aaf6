package systems

import (
	"cmp"
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// hazard deals with hazardous bodies, spikes and the pit.
func hazard(w *world.World) {
	eachToucher(w, func(e *world.Entity, contacts []engine.Contact) {
		if !e.Has(c.Life) {
			return
		}
		if enemy, damage := worstHazard(w, e, contacts); enemy != nil && (enemy.Body.Type != physics.Static || !coop.Rescue(w, e)) {
			hit(w, e, enemy, damage)
		}
	})
	c.Life.Each(w, func(e *world.Entity, life *c.LifeData) {
		body := e.Body
		if body.Type == physics.Dynamic && body.Tangible() && w.Grid().Spiked(body) && !coop.Rescue(w, e) && Hurt(w, e, 1, "spikes") {
			victim := victimOf(w, e)
			knockBack(w, victim, cmp.Or(c.Life.Get(victim), life), physics.Neither)
		}
	})
	c.Motor.Each(w, func(e *world.Entity, _ *c.MotorData) { fallOut(w, e) })
	c.Gravity.Each(w, func(e *world.Entity, _ *c.GravityData) { fallOut(w, e) })
	for _, unheld := range engine.Physics.Unheld(w.Space()) {
		fallOut(w, w.Entities()[unheld.Place])
	}
}

// hit is one thing's touch hurting another, which is thrown back. A projectile is spent.
func hit(w *world.World, e, by *world.Entity, damage int) {
	e = victimOf(w, e)
	if guarded(e, by) {
		c.Blocked.Emit(w, e, c.By{By: by})
		if by.Has(c.Projectile) {
			vanish(w, by)
		}
		return
	}
	if !strike(w, e, by, damage) {
		return
	}
	if life := c.Life.Get(e); life != nil && e.Body.Type == physics.Dynamic {
		away := physics.SideOf(e.Body.Pos.X - by.Body.Pos.X)
		if by.Has(c.Zone) {
			away = physics.Neither // as from spikes: where its middle is depends on how it was drawn
		}
		knockBack(w, e, life, away)
	}
	if by.Has(c.Projectile) {
		vanish(w, by)
	}
}

// strike is [Hurt] by an entity. That hears of it, and so do its parent and its maker.
func strike(w *world.World, e, by *world.Entity, damage int) bool {
	if life := c.Life.GetEvenOff(e); life != nil && life.Fresh.Running(w) || !Hurt(w, e, damage, by.Name()) {
		return false
	}
	var parent *world.Entity
	if hold := c.Attached.Get(by); hold != nil && hold.Parent != by.Maker() {
		parent = w.Find(hold.Parent)
	}
	for _, told := range [...]*world.Entity{by, parent, w.Find(by.Maker())} {
		if told != nil && told != e {
			c.Hit.Emit(w, told, c.Blow{Victim: e, With: by.Archetype()})
		}
	}
	return true
}

// guarded reports whether by came at e from the side that its Guard covers.
func guarded(e, by *world.Entity) bool {
	guard := c.Guard.Get(e)
	if guard == nil {
		return false
	}
	// The way between their middles as the tick began, in shares of the distance at which they touch.
	sizes := e.Body.Size.Add(by.Body.Size)
	way := physics.Vec{X: (by.Body.Prev.X - e.Body.Prev.X) / sizes.X}
	rise := (by.Body.Prev.Y - e.Body.Prev.Y + float64((by.Body.Size.Y-e.Body.Size.Y)/2)) / sizes.Y
	if math.Abs(rise) > math.Abs(way.X) {
		way = physics.Vec{Y: rise}
	}
	return guard.Side.Covers(c.FaceOf(e.Body.Upright(way)), e.Body.Facing)
}

// worstHazard returns the most harmful thing that e has touched, or nil. Only one blow lands in a tick.
func worstHazard(w *world.World, e *world.Entity, contacts []engine.Contact) (worst *world.Entity, damage int) {
	for _, contact := range contacts {
		enemy := w.Entities()[contact.Other]
		danger, life := c.Hazard.Get(enemy), c.Life.Get(enemy)
		if danger == nil || !c.Alive(enemy) || life != nil && life.Hurting.Running(w) || bouncedOff(w, e, enemy) || holds(e, enemy) {
			continue
		}
		if worst == nil || danger.Damage > damage {
			worst, damage = enemy, danger.Damage
		}
	}
	return worst, damage
}

// fallOut kills e if it has fallen out of the level. A player who has finished stops just out of sight instead.
func fallOut(w *world.World, e *world.Entity) {
	brink := 0.0
	if e.Body.UpsideDown {
		brink = float64(w.Grid().Height())
	}
	switch up := e.Body.Up(); {
	case up.Times(e.Body.Box().Edge(up)-brink) >= 0:
	// The room below is a pit only to an enemy from this one.
	case !engine.Physics.InPit(w.Grid(), e.Body) &&
		(e.Body.Layer&physics.Enemies == 0 || e.Body.Above(brink) > up.Times(e.Home.Y-e.Body.Pos.Y) || e.Has(c.Attached)):
	case engine.World.Leaving(w) && (c.Player.GetEvenOff(e) != nil || e.Has(c.Attached)):
	case finished(w, e):
		e.Body.Teleport(e.Body.Prev)
		e.Body.SetTangible(false) // or what falls after them would be inside them
	case coop.Rescue(w, e):
	default:
		Kill(w, e, "pit")
	}
}

func knockBack(w *world.World, e *world.Entity, life *c.LifeData, away physics.Side) {
	if !c.Alive(e) || life.Knockback == (physics.Vec{}) {
		return
	}
	c.Throw(w, e, life.Knockback.Y)
	c.Shove(w, e, cmp.Or(away, -e.Body.Facing).Times(life.Knockback.X), life.KnockbackTime)
}
