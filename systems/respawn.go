package systems

import (
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// respawn brings the dead back beside a partner. Only when all are down does the level go back to a checkpoint.
func respawn(w *world.World) {
	var ready []*world.Entity
	players := 0
	c.Player.EachEvenOff(w, func(e *world.Entity, _ *c.PlayerData) {
		players++
		if life := c.Life.GetEvenOff(e); life != nil && life.Health <= 0 && !life.Dying.Running(w) {
			ready = append(ready, e)
		}
	})
	switch {
	case len(ready) == 0 || engine.Endings.Peek(w).Lost():
	case !w.Coop():
		restart(w, ready[:1]) // a level's other characters have places of their own
	case len(ready) == players:
		restart(w, ready)
	default:
		for _, e := range ready {
			rejoin(w, e)
		}
	}
}

// rejoin brings a player back beside a partner, if there is a safe place, and with them what has been lost.
func rejoin(w *world.World, e *world.Entity) {
	at, found := coop.PlaceByPartner(w, e, w.Tick()-c.Life.GetEvenOff(e).DiedAt, nil)
	if !found {
		return
	}
	revive(w, e, at)
	places := newPlaces(w)
	for i, returns := range places.returning {
		id := world.ID(i + 1)
		places.returning[i] = returns && coop.Lost(w, id, places.placedBox(id).Moved(places.offset(id)))
	}
	bringBack(w, places)
}

// restart brings players back at the checkpoint of the first, with all that returns when they do.
func restart(w *world.World, players []*world.Entity) {
	if travel.ReturnToCheckpoint(w) {
		return
	}
	first, places := players[0], newPlaces(w)
	at, wait := places.respawnPoint(first)
	if wait && w.Tick() < c.Life.GetEvenOff(first).DiedAt+w.Ticks(longestWait) {
		return
	}
	for _, e := range players {
		upside.Put(w, e, c.Player.GetEvenOff(first).RespawnUpsideDown)
		revive(w, e, at)
		if e != first {
			coop.StandBy(w, e, first, nil)
		}
	}
	solids := bringBack(w, places)
	for _, e := range players {
		w.Space().MoveClear(e.Body, solids)
	}
	eachScroller(w, func(s scroller) { s.resume(first) })
}

// revive puts a dead player back in play at a place.
func revive(w *world.World, e *world.Entity, at physics.Vec) {
	life := c.Life.GetEvenOff(e)
	e.Body.Off, e.Body.Dropping = false, false
	e.Body.Teleport(at)
	w.Grid().Settle(e.Body)
	for _, value := range e.Components() {
		if state, ok := value.Addr().Interface().(c.Resetter); ok {
			state.ResetForRespawn()
		}
	}
	life.Fresh.StartAfter(w, life.RespawnGrace)
	c.Play(w, e, "")
	c.Respawned.Emit(w, e, c.None{})
}

// longestWait is in seconds from a death. It is for a platform that never quite leaves.
const longestWait = 10

// bringBack revives what returns when the player does, and moves whatever that leaves inside a solid.
// It returns the solids among them.
func bringBack(w *world.World, places *places) (solids []*physics.Body) {
	var loose, carried []*physics.Body
	for i := range w.Level().Placements {
		id := world.ID(i + 1)
		if !places.returns(id) {
			continue
		}
		offset := places.clearOffset(id)
		brains.Release(w, w.Find(id))
		e := engine.World.Revive(w, id, offset)
		body := e.Body
		upside.Put(w, e, body.UpsideDown)
		if !tied(e) {
			loose = append(loose, body)
		}
		if offset != (physics.Vec{}) {
			carried = append(carried, body)
		}
		if body.Solid {
			solids = append(solids, body)
		}
	}
	for _, e := range w.Entities() {
		if places.returns(e.ID) {
			e.Body.Off = true // so that the one it replaces is in nothing's way
		}
	}
	for _, body := range carried {
		if slices.Contains(loose, body) {
			w.Space().MoveClear(body, solids)
		}
	}
	// The rest stand to the tiles and to one another as their author placed them.
	for _, body := range loose {
		if w.Space().SolidIn(body, carried) != nil {
			w.Space().MoveClear(body, solids)
		}
	}
	for _, e := range w.Entities() {
		if len(solids) > 0 && !tied(e) && w.Space().SolidIn(e.Body, solids) != w.Space().SolidIn(e.Body, nil) {
			w.Space().MoveClear(e.Body, solids)
		}
	}
	return solids
}

// tied reports whether e is a prop with joints, which moving it clear would tear. Chipmunk pushes it out instead.
func tied(e *world.Entity) bool {
	return e.Has(c.Prop) && (e.Has(c.Joints) || e.Has(c.Chain) || e.Has(c.Link))
}
