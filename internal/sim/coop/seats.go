// Package coop holds the rules that apply only to several players: joining and leaving, bouncing off each other,
// and keeping together. None of it changes any state until a second seat is taken.
package coop

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// lineup is the party that the world's players were last made to match. It is zero until that first changes.
type lineup struct{ Party world.Party }

var lineups = world.NewResource[lineup]("Lineup").Routine()

// Begin seats the players that a world starts with, side by side.
func Begin(w *world.World, party world.Party) {
	engine.World.SetParty(w, party.Holding())
	reseat(w, func(e, host *world.Entity, arrived []*world.Entity) { StandBy(w, e, host, arrived) })
	engine.World.Flush(w)
}

// Seat is the system that brings in those who have joined, and takes out those who have left.
func Seat(w *world.World) {
	// Nobody is listed for as long as one plays alone, as the level has them.
	seated := &lineups.Get(w).Party
	if !w.Coop() && !seated[0].Playing && !seated[1].Playing && !seated[2].Playing && !seated[3].Playing {
		if first := w.Party()[0]; first.Playing && first.As == "" {
			return
		}
	}
	reseat(w, func(e, _ *world.Entity, arrived []*world.Entity) {
		c.Joined.Emit(w, e, c.None{})
		life := c.Life.Get(e)
		at, found := PlaceByPartner(w, e, 0, arrived)
		if found {
			e.Body.Teleport(at)
			life.Fresh.StartAfter(w, life.RespawnGrace)
			return
		}
		// They wait for a safe place, as the dead do.
		e.Body.Off, life.Health, life.DiedAt = true, 0, w.Tick()
	})
}

// reseat makes the players match the party. place puts a newcomer somewhere, given those who came just before.
func reseat(w *world.World, place func(e, host *world.Entity, arrived []*world.Entity)) {
	seated, now := &lineups.Get(w).Party, w.Party().Holding()
	was := cmp.Or(*seated, world.PartyOf(1))
	if was == now {
		return
	}
	*seated = now
	host, _ := c.FirstPlayer(w)
	if host == nil {
		return
	}
	var arrived, staying, going []*world.Entity
	c.Player.EachEvenOff(w, func(e *world.Entity, player *c.PlayerData) {
		if was[player.Slot] == now[player.Slot] {
			staying = append(staying, e)
		} else {
			going = append(going, e)
		}
	})
	for slot, seat := range now {
		if !seat.Playing || seat == was[slot] {
			continue
		}
		*standingOf(w, slot) = standing{}
		if e := spawn(w, slot, seat.As, host); e != nil {
			place(e, host, arrived)
			arrived = append(arrived, e)
		}
	}
	heirs := slices.Concat(staying, arrived)
	if len(heirs) == 0 {
		return
	}
	for _, e := range going {
		dismiss(w, e, heirs[0])
	}
	for _, e := range staying {
		if standingFor(w, e).Towed && !w.Coop() {
			strand(w, e)
		}
	}
}

// spawn makes a player who shares a host's checkpoint, finish, assist and abilities. It is nil if the world is full.
func spawn(w *world.World, slot int, archetype string, host *world.Entity) *world.Entity {
	e := engine.World.SpawnPrefab(w, cmp.Or(PrefabOf(w, archetype), host.Prefab()), host.Body.Pos)
	if e == nil {
		return nil
	}
	player := c.Player.Get(e)
	*player = *c.Player.GetEvenOff(host)
	player.Slot, player.Gems, player.Deaths = slot, 0, 0
	e.Home, e.Body.Facing = host.Home, host.Body.Facing
	if c.Life.GetEvenOff(host).Invincible && !c.Life.In(host.Prefab()).Invincible {
		c.Life.Get(e).Invincible = true
	}
	brains.Inherit(w, host, e)
	life := c.Life.Get(e)
	life.Health = life.MaxHealth
	return e
}

// PrefabOf returns an archetype as the first level has its player, or else that player, if there is one.
func PrefabOf(w *world.World, archetype string) *world.Prefab {
	level := w.FirstLevel()
	if archetype != "" && level.PlayerAs != nil {
		if prefab := level.PlayerAs(archetype); prefab != nil {
			return prefab
		}
	}
	for _, placed := range level.Placements {
		if c.Player.In(placed.Prefab) != nil {
			return placed.Prefab
		}
	}
	return nil
}

// dismiss takes a player out. Their score and abilities go to one who stays, so that the team loses nothing.
func dismiss(w *world.World, e, heir *world.Entity) {
	from, to := c.Player.GetEvenOff(e), c.Player.GetEvenOff(heir)
	to.Gems += from.Gems
	to.Deaths += from.Deaths
	brains.Inherit(w, e, heir)
	c.Quit.Emit(w, e, c.None{})
	e.Body.Off = true
	w.Despawn(e)
}

// PassThrough keeps partners from blocking, carrying or crushing each other, whatever their archetype notices.
func PassThrough(w *world.World) {
	if w.Coop() {
		c.Player.EachEvenOff(w, func(e *world.Entity, _ *c.PlayerData) { e.Body.Mask &^= physics.Players })
	}
}

var brains = inside.Side[interface {
	Inherit(w *world.World, from, to *world.Entity)
}]()
