package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func respawn(w *world.World) {
	if w.Coop() {
		respawnParty(w)
		return
	}
	c.Player.EachEvenOff(w, func(e *world.Entity, player *c.PlayerData) {
		life := c.Life.GetEvenOff(e)
		if life == nil || life.Health > 0 || life.Dying.Running(w) || travel.ReturnToCheckpoint(w) {
			return
		}
		places := newPlaces(w)
		at := places.respawnPoint(e, player)
		if coveredForNow(w, e, at) {
			return
		}
		revive(w, e, at)
		w.Space().MoveClear(e.Body, bringBack(w, places))
	})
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

// coveredForNow reports whether a platform or crusher leaves a dead player no room at or near a place. The player
// then waits for it to move on.
func coveredForNow(w *world.World, e *world.Entity, at physics.Vec) bool {
	body := physics.Body{Pos: at, Size: e.Body.Size, Mask: e.Body.Mask, Sensor: e.Body.Sensor}
	solid := w.Space().SolidIn(&body, nil)
	if solid == nil || w.Space().MoveClear(&body, nil) {
		return false
	}
	passing := false
	c.Path.Each(w, func(mover *world.Entity, route *c.PathData) {
		passing = passing || mover.Body == solid && route.Moves() && route.Speed > 0
	})
	return passing && w.Tick() < c.Life.GetEvenOff(e).DiedAt+w.Ticks(longestWait)
}

// longestWait is in seconds from a death. It is for a platform that never quite leaves.
const longestWait = 10

// bringBack revives what returns when the player does, and moves whatever that leaves inside a solid.
// It returns the solids among them.
func bringBack(w *world.World, places *places) (solids []*physics.Body) {
	var back, carried []*physics.Body
	for i := range w.Level().Placements {
		id := world.ID(i + 1)
		if !places.returns(id) {
			continue
		}
		offset := places.offset(id)
		body := engine.World.Revive(w, id, offset).Body
		back = append(back, body)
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
		w.Space().MoveClear(body, solids)
	}
	// The rest stand to the tiles and to one another as their author placed them.
	for _, body := range back {
		if w.Space().SolidIn(body, carried) != nil {
			w.Space().MoveClear(body, solids)
		}
	}
	for _, e := range w.Entities() {
		if len(solids) > 0 && w.Space().SolidIn(e.Body, solids) != w.Space().SolidIn(e.Body, nil) {
			w.Space().MoveClear(e.Body, solids)
		}
	}
	return solids
}
