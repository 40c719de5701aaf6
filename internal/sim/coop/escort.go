package coop

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// settling is the seconds for which what a partner presses may still be meant for the last room.
const settling = 2

// arrival is who last took the others over an edge or through a passage, and where to.
type arrival struct {
	Slot int
	At   physics.Vec
	// Fresh runs from then, and Again from a partner's last try at going back.
	Fresh, Again world.Timer
}

var arrivals = world.NewResource[arrival]("Arrival").Routine()

// Escort sees to the places of those whom a leader has just brought over an edge, or through a passage.
func Escort(w *world.World, leader *world.Entity) {
	if !w.Coop() {
		return
	}
	Lead(w, leader)
	standingFor(w, leader).Trod = physics.Vec{}
	arrived := arrivals.Get(w)
	*arrived = arrival{Slot: c.Player.GetEvenOff(leader).Slot, At: leader.Body.Pos}
	arrived.Fresh.Start(w, settling)
	for e := range c.Players(w) {
		switch {
		case e == leader || !c.Alive(e):
		case Towed(w, e):
			e.Body.Teleport(e.Body.PosAt(leader.Body))
		case newSearch(w, e, leader, nil).mayStay():
			spare(w, e)
		case !fetch(w, e, leader, 0):
			takeInTow(w, e, leader)
		}
	}
}

// HeldBack reports whether a player mustn't take everyone elsewhere just now, as a partner has only just brought them.
func HeldBack(w *world.World, e *world.Entity) bool {
	if !w.Coop() {
		return false
	}
	arrived := arrivals.Get(w)
	leader, _ := c.PlayerIn(w, arrived.Slot)
	recent := arrived.Fresh.Running(w) || arrived.Again.Running(w)
	return Towed(w, e) || recent && leader != nil && leader != e && c.Alive(leader)
}

// Refuses reports whether a player's try at a passage is to be ignored: it is the one that they were just brought
// to. That goes on for as long as they keep trying.
func Refuses(w *world.World, e, door *world.Entity) bool {
	const beside, pause = 2, 0.7
	if !HeldBack(w, e) || door.Body.Box().DistanceTo(arrivals.Get(w).At) > beside {
		return Towed(w, e)
	}
	arrivals.Get(w).Again.Start(w, pause)
	return true
}
