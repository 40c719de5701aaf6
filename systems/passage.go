package systems

import (
	"math"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// passage sends the players through a passage that one of them has set off.
func passage(w *world.World) {
	contacts := engine.Physics.Contacts(w.Space())
	// Most passages are far from every player, who must be alive to count as outside.
	left, right := math.Inf(1), math.Inf(-1)
	c.Player.EachEvenOff(w, func(e *world.Entity, _ *c.PlayerData) {
		reach := math.Inf(1)
		if c.Alive(e) {
			reach = e.Body.Size.X
		}
		left, right = min(left, e.Body.Pos.X-reach), max(right, e.Body.Pos.X+reach)
	})
	c.Passage.Each(w, func(door *world.Entity, way *c.PassageData) {
		switch body := door.Body; {
		case !way.Leads() || !c.Alive(door):
		case (body.Pos.X-body.Size.X > right || body.Pos.X+body.Size.X < left) &&
			!slices.ContainsFunc(contacts, func(t engine.Contact) bool { return w.Entities()[t.Other] == door }):
			way.Armed, way.Inside = true, [world.MaxPlayers]bool{}
		default:
			tryPassage(w, door, way, contacts)
		}
	})
}

func tryPassage(w *world.World, door *world.Entity, way *c.PassageData, contacts []engine.Contact) {
	var inside [world.MaxPlayers]bool
	var entered *world.Entity
	c.Player.EachEvenOff(w, func(e *world.Entity, player *c.PlayerData) {
		at := atPassage(w, e, door, contacts)
		inside[player.Slot] = inside[player.Slot] || at || !c.Alive(e) // a dead player may come back inside it
		if at && entered == nil && setsOff(w, e, door, way) && !coop.Refuses(w, e, door) {
			entered = e
		}
	})
	way.Armed, way.Inside = true, inside
	if entered != nil && !engine.World.Leaving(w) {
		coop.Lead(w, entered)
		_ = rooms.Go(w, way.To, way.At) // a failure is an event too
	}
}

// setsOff reports whether a player who is at a passage goes through.
func setsOff(w *world.World, e, door *world.Entity, way *c.PassageData) bool {
	if !c.Alive(e) || finished(w, e) || !door.Body.Tangible() {
		return false
	}
	if way.Enter == c.ByTouch {
		return way.Armed && !way.Inside[c.Player.GetEvenOff(e).Slot] && !coop.JustPut(w, e)
	}
	motor := c.Motor.Get(e)
	return motor != nil && motor.Pressed.For(e.Body).Has(way.Enter.Input())
}

// atPassage reports whether e is in a passage, has passed through it in this tick, or stands on it as on a pipe.
func atPassage(w *world.World, e, door *world.Entity, contacts []engine.Contact) bool {
	if touching(e, door) || door.Body.Solid && e.Body.RestsOn(door.Body.Box()) {
		return true
	}
	for _, contact := range contacts {
		if w.Entities()[contact.Toucher] == e && w.Entities()[contact.Other] == door {
			return true
		}
	}
	return false
}
