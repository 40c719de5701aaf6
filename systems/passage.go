package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// passage sends the players through a passage that one of them has set off.
func passage(w *world.World) {
	c.Passage.Each(w, func(door *world.Entity, way *c.PassageData) {
		if !way.Leads() || !c.Alive(door) {
			return
		}
		var inside [world.MaxPlayers]bool
		var entered *world.Entity
		c.Player.EachEvenOff(w, func(e *world.Entity, player *c.PlayerData) {
			// A dead player may come back inside it.
			inside[player.Slot] = inside[player.Slot] || !c.Alive(e) || atPassage(w, e, door)
			if entered == nil && setsOff(w, e, door, way) && !coop.Refuses(w, e, door) {
				entered = e
			}
		})
		way.Armed, way.Inside = true, inside
		if entered != nil && !engine.World.Leaving(w) {
			coop.Lead(w, entered)
			_ = rooms.Go(w, way.To, way.At) // a failure is an event too
		}
	})
}

func setsOff(w *world.World, e, door *world.Entity, way *c.PassageData) bool {
	if !c.Alive(e) || finished(w, e) || !door.Body.Tangible() || !atPassage(w, e, door) {
		return false
	}
	if way.Enter == c.ByTouch {
		return way.Armed && !way.Inside[c.Player.GetEvenOff(e).Slot] && !coop.JustPut(w, e)
	}
	motor := c.Motor.Get(e)
	return motor != nil && motor.Pressed.For(e.Body).Has(way.Enter.Input())
}

// atPassage reports whether e is in a passage, has passed through it in this tick, or stands on it as on a pipe.
func atPassage(w *world.World, e, door *world.Entity) bool {
	if touching(e, door) || door.Body.Solid && e.Body.RestsOn(door.Body.Box()) {
		return true
	}
	for _, contact := range engine.Physics.Contacts(w.Space()) {
		if w.Entities()[contact.Toucher] == e && w.Entities()[contact.Other] == door {
			return true
		}
	}
	return false
}
