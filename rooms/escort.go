package rooms

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// lead is who last took the others over an edge. While Fresh runs only they can cross another, or a partner who was
// heading the other way would take everyone straight back.
type lead struct {
	Slot  int
	Fresh world.Timer
}

var leads = world.NewResource[lead]("EdgeLead").Routine()

// escort notes that a player has brought the others into a room, and ends what those were doing in the last.
func escort(w *world.World, leader *world.Entity) {
	const seconds = 2
	if !w.Coop() {
		return
	}
	led := leads.Get(w)
	led.Slot = components.Player.GetEvenOff(leader).Slot
	led.Fresh.Start(w, seconds)
	for _, e := range players(w) {
		if motor := components.Motor.Get(e); motor != nil && e != leader {
			speed := e.Body.Vel
			motor.EndMove(w, e)
			e.Body.Vel, e.Body.Facing = speed, leader.Body.Facing
		}
	}
}

// holdBack reports whether a player must stay in the room that they were just brought to. One who is falling out of
// it is brought to the leader, or thrown back up.
func (c crossing) holdBack(w *world.World, e *world.Entity) bool {
	if !w.Coop() {
		return false
	}
	led := leads.Get(w)
	leader, _ := components.PlayerIn(w, led.Slot)
	if !led.Fresh.Running(w) || leader == nil || leader == e || !components.Alive(leader) {
		return false
	}
	if c.way < 0 {
		e.Body.Pos.Y = 0
		lift(w, e)
		coop.Fetch(w, e, leader)
	}
	return true
}
