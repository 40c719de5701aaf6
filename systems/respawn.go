package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func respawn(w *world.World) {
	world.Each3(w, c.Motor, c.Life, c.Player, func(e *world.Entity, motor *c.MotorData, life *c.LifeData, player *c.PlayerData) {
		if life.Health > 0 || life.Dying.Running(w) {
			return
		}
		e.Body.Off, e.Body.Dropping = false, false
		e.Body.Teleport(player.Respawn)
		w.Grid().Settle(e.Body)

		life.Health = life.MaxHealth
		life.Hurting.Stop()
		life.Fresh.StartAfter(w, life.RespawnGrace)
		motor.Launch()
		motor.Lock.Stop()
		motor.Buffer.Stop()
		if ability := c.Dash.Get(e); ability != nil {
			ability.Energy = ability.MaxEnergy
		}
		if momentum := c.WallMomentum.Get(e); momentum != nil {
			momentum.Kept.Stop()
		}
		c.Play(w, e, "")
		c.Respawned.Emit(w, e, c.None{})
		bringBack(w)
	})
}

func bringBack(w *world.World) {
	level := w.Level()
	for i, placed := range level.Placements {
		rule := c.Returns.In(placed.Prefab)
		if rule == nil || !rule.Always && !level.EnemiesReturn {
			continue
		}
		id := world.ID(i + 1)
		if e := w.Find(id); e == nil || !c.Alive(e) || rule.Reset {
			w.Revive(id)
		}
	}
}
