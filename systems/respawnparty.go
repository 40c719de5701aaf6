package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// respawnParty brings the dead back beside a partner. Only when all are down does the level go back to a checkpoint.
func respawnParty(w *world.World) {
	var ready []*world.Entity
	c.Player.EachEvenOff(w, func(e *world.Entity, _ *c.PlayerData) {
		if life := c.Life.GetEvenOff(e); life.Health <= 0 && !life.Dying.Running(w) {
			ready = append(ready, e)
		}
	})
	if len(ready) == 0 {
		return
	}
	players := 0
	c.Player.EachEvenOff(w, func(*world.Entity, *c.PlayerData) { players++ })
	if len(ready) == players {
		restartParty(w, ready)
		return
	}
	for _, e := range ready {
		at, found := coop.PlaceByPartner(w, e, w.Tick()-c.Life.GetEvenOff(e).DiedAt, nil)
		if found {
			revive(w, e, at)
		}
	}
}

func restartParty(w *world.World, players []*world.Entity) {
	if travel.ReturnToCheckpoint(w) {
		return
	}
	first, places := players[0], newPlaces(w)
	at := places.respawnPoint(first, c.Player.GetEvenOff(first))
	if coveredForNow(w, first, at) {
		return
	}
	for _, e := range players {
		revive(w, e, at)
		if e != first {
			coop.StandBy(w, e, first, nil)
		}
	}
	solids := bringBack(w, places)
	for _, e := range players {
		w.Space().MoveClear(e.Body, solids)
	}
}

// someoneStands reports whether a dead player will come back beside a partner, and not at the checkpoint.
func someoneStands(w *world.World) bool { return w.Coop() && coop.Leader(w) != nil }
