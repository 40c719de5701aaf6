package ledgetest

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// StepParty runs one tick for several players.
func (r *Room) StepParty(party world.Party) {
	r.World.StepParty(party)
	r.remember()
}

// Join puts a player in a slot, from 0 to 3, and returns them. An empty archetype is the level's own. Before the first
// tick they are there from the start; after it, joining takes a tick, in which nothing is held.
func (r *Room) Join(slot int, archetype string) *world.Entity {
	r.t.Helper()
	if archetype != "" && r.FirstLevel().PlayerAs(archetype) == nil {
		r.t.Fatalf("nobody can join as %q; name an archetype that has the Player component", archetype)
	}
	r.reseat(slot, world.Seat{Playing: true, As: archetype})
	return r.Player(slot)
}

// Quit takes the player in a slot out, as [Room.Join] puts one in. The last one can't leave.
func (r *Room) Quit(slot int) {
	r.t.Helper()
	r.Player(slot)
	r.reseat(slot, world.Seat{})
}

func (r *Room) reseat(slot int, seat world.Seat) {
	r.t.Helper()
	if slot < 0 || slot >= world.MaxPlayers {
		r.t.Fatalf("there is no slot %d; use 0 to %d", slot, world.MaxPlayers-1)
	}
	party := r.Party().Holding()
	party[slot] = seat
	switch {
	case party.Count() == 0:
		r.t.Fatal("the last player can't leave")
	case r.Tick() == 0:
		coop.Begin(r.World, party)
	default:
		r.StepParty(party)
	}
}

// Player returns the player in a slot, from 0 to 3.
func (r *Room) Player(slot int) *world.Entity {
	r.t.Helper()
	e, _ := components.PlayerIn(r.World, slot)
	if e == nil {
		r.t.Fatalf("at tick %d there is no player in slot %d", r.Tick(), slot)
	}
	return e
}
