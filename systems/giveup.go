package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

func giveUp(w *world.World) {
	if engine.GiveUp.Get(w) == 0 {
		return
	}
	engine.GiveUp.Set(w, 0)
	c.Player.Each(w, func(e *world.Entity, _ *c.PlayerData) { Kill(w, e, "gave_up") })
}
