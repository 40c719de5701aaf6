package rooms

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// escort ends what the partners of one who has crossed an edge were doing in the last room, and sees to their places.
func escort(w *world.World, leader *world.Entity) {
	if !w.Coop() {
		return
	}
	for _, e := range players(w) {
		if motor := components.Motor.Get(e); motor != nil && e != leader {
			speed := e.Body.Vel
			motor.EndMove(w, e)
			e.Body.Vel, e.Body.Facing = speed, leader.Body.Facing
		}
	}
	coop.Escort(w, leader)
}

// holdBack reports whether a player must stay in the room that they were just brought to, or one who was heading the
// other way would take everyone straight back. One who is falling out of it is brought to the leader.
func (c crossing) holdBack(w *world.World, e *world.Entity) bool {
	held := coop.HeldBack(w, e)
	if held && c.way < 0 {
		coop.Recover(w, e)
	}
	return held
}
