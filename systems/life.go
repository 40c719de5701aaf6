package systems

import (
	"cmp"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Hurt takes health from e, and kills it at 0. An enemy or a crate with no Life dies of any blow. It reports false,
// and does nothing, if e is something else with no Life, or can't be hurt just now.
func Hurt(w *world.World, e *world.Entity, damage int, cause string) bool {
	e = victimOf(w, e)
	if c.Life.GetEvenOff(e) == nil && frail(e) && damage > 0 {
		Kill(w, e, cause)
		return true
	}
	life := c.Life.Get(e)
	if life != nil && c.Alive(e) && life.HurtAt == w.Tick() && life.Hurting.Running(w) && !finished(w, e) {
		return worsen(w, e, life, damage, cause)
	}
	if !vulnerable(w, e, damage) {
		return false
	}
	life.Shielded = bucks(w, e, damage) || shielded(w, e)
	if !life.Shielded {
		life.Health -= damage
	}
	life.HurtAt, life.LastDamage = w.Tick(), damage
	if life.Health <= 0 {
		Kill(w, e, cause)
		return true
	}
	life.Hurting.StartAfter(w, life.HurtGrace)
	c.Hurt.Emit(w, e, c.Cause{Cause: cause})
	return true
}

// worsen makes a blow count in place of a weaker one that has landed in this tick, so that their order doesn't matter.
func worsen(w *world.World, e *world.Entity, life *c.LifeData, damage int, cause string) bool {
	if damage <= life.LastDamage || life.Invincible {
		return false
	}
	if !life.Shielded {
		life.Health -= damage - life.LastDamage
	}
	life.LastDamage = damage
	if life.Health <= 0 {
		Kill(w, e, cause)
	}
	return true
}

// shielded reports whether a Shield takes a blow for e.
func shielded(w *world.World, e *world.Entity) bool {
	shield := c.Shield.Get(e)
	if shield == nil || shield.Taken >= shield.Blows {
		return false
	}
	shield.Taken++
	if shield.Taken == shield.Blows {
		w.Enable(e, c.Shield, false)
	}
	return true
}

// frail reports whether e is a thing that one blow defeats: what can be stomped, or a hazard that moves about.
// A fixed hazard is scenery, and so is a zone or a solid, such as lava that rises.
func frail(e *world.Entity) bool {
	if e == nil || !c.Alive(e) {
		return false
	}
	scenery := e.Has(c.Zone) || e.Body.Solid && e.Body.Layer&physics.Enemies == 0
	roams := c.Hazard.GetEvenOff(e) != nil && e.Body.Type != physics.Static && !e.Has(c.Projectile) && !scenery
	return roams || e.Has(c.Stompable)
}

// vulnerable reports whether a blow would land. The grace after a hurt doesn't stop a worse one that would kill
// from full health, or a scratch would be a way through lava.
func vulnerable(w *world.World, e *world.Entity, damage int) bool {
	life := c.Life.Get(e)
	if life == nil || !c.Alive(e) || life.Invincible || finished(w, e) {
		return false
	}
	if player := c.Player.GetEvenOff(cmp.Or(c.RiderOf(w, e), e)); player != nil && engine.Shows.Peek(w).Safe>>player.Slot&1 != 0 {
		return false
	}
	return !life.Hurting.Running(w) || damage >= life.MaxHealth && damage > life.LastDamage
}

// finished reports whether e is a player whose attempt is over.
func finished(w *world.World, e *world.Entity) bool {
	player := c.Player.GetEvenOff(e)
	return player != nil && (player.FinishedAt != 0 || engine.Endings.Peek(w).Lost())
}

// Kill takes e out of play, whatever its health. A player respawns, and anything else is removed.
// Nothing kills a player who has reached a goal.
func Kill(w *world.World, e *world.Entity, cause string) {
	if !c.Alive(e) || finished(w, e) {
		return
	}
	c.Died.Emit(w, e, c.Cause{Cause: cause})
	var delay float64
	if life := c.Life.GetEvenOff(e); life != nil {
		life.Health, delay = 0, life.RespawnDelay
		life.DiedAt = w.Tick()
		spareRider(w, e, life.LastDamage)
		life.Dying.Start(w, delay)
	}
	if player := c.Player.GetEvenOff(e); player != nil {
		player.Deaths++
		knockOut(w, e)
		return
	}
	if victim := c.Stompable.Get(e); victim != nil {
		delay = victim.Linger
	}
	retire(w, e, delay)
}

// knockOut stops e and takes it out of physics.
func knockOut(w *world.World, e *world.Entity) {
	e.Body.Off, e.Body.Vel = true, physics.Vec{}
	c.Play(w, e, "hit")
}

// retire takes e out of play at once, and out of the world when its hit animation has had time to play.
func retire(w *world.World, e *world.Entity, linger float64) {
	knockOut(w, e)
	if engine.World.WillHave(w, e, brain.Rules) {
		linger = max(linger, w.Dt()) // so that they hear of it, even if a rule did it
	}
	w.DespawnAfter(e, linger)
}
