package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// GiveUp is a variable that sends the players back to their checkpoint, by a death, when it is set.
// The pause menu sets it.
const GiveUp world.Variable = "ledge.give_up"

func giveUp(w *world.World) {
	if GiveUp.Get(w) == 0 {
		return
	}
	GiveUp.Set(w, 0)
	c.Player.Each(w, func(e *world.Entity, _ *c.PlayerData) { Kill(w, e, "gave_up") })
}
