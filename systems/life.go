package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Hurt takes health from e, and kills it at 0. It reports false, and does nothing, if e has no Life or
// can't be hurt just now.
func Hurt(w *world.World, e *world.Entity, damage int, cause string) bool {
	life := c.Life.Get(e)
	if life == nil || !c.Alive(e) || !vulnerable(w, life) {
		return false
	}
	life.Health -= damage
	life.HurtAt = w.Tick()
	if life.Health <= 0 {
		Kill(w, e, cause)
		return true
	}
	life.Hurting.StartAfter(w, life.HurtGrace)
	c.Hurt.Emit(w, e, c.Cause{Cause: cause})
	return true
}

func vulnerable(w *world.World, life *c.LifeData) bool {
	return !life.Invincible && !life.Hurting.Running(w)
}

// Kill takes e out of play, whatever its health. A player respawns, and anything else is removed.
func Kill(w *world.World, e *world.Entity, cause string) {
	if !c.Alive(e) {
		return
	}
	c.Died.Emit(w, e, c.Cause{Cause: cause})
	var delay float64
	if life := c.Life.Get(e); life != nil {
		life.Health, delay = 0, life.RespawnDelay
		life.Dying.Start(w, delay)
	}
	if player := c.Player.Get(e); player != nil {
		player.Deaths++
		strike(w, e)
		return
	}
	if victim := c.Stompable.Get(e); victim != nil {
		delay = victim.Linger
	}
	retire(w, e, delay)
}

// strike stops e and takes it out of physics.
func strike(w *world.World, e *world.Entity) {
	e.Body.Off, e.Body.Vel = true, physics.Vec{}
	c.Play(w, e, "hit")
}

// retire takes e out of play at once, and out of the world when its hit animation has had time to play.
func retire(w *world.World, e *world.Entity, linger float64) {
	strike(w, e)
	w.DespawnAfter(e, linger)
}
