package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Player marks the entity that the input controls. [NearestPlayer] and [Players] find it.
var Player = declare[PlayerData]("Player", "Obeys the input, collects things, and respawns after a death.", Motor, Life)

// PlayerData is the struct of [Player].
type PlayerData struct {
	Gems, Deaths int `keep:"true"`
	// Slot is its seat in the [world.Party], from 0. It is read-only.
	Slot int
	// FinishedAt is the tick in which it reached a goal, or 0.
	FinishedAt int
	// Respawn is where it comes back, and Checkpoint the entity that marks the place, or 0 for the start.
	Respawn    physics.Vec
	Checkpoint world.ID
	// FlagWasAt is where that entity was when it was touched. While Respawn is the same, it follows the entity.
	FlagWasAt physics.Vec
	// RespawnUpsideDown is how it was when it got there.
	RespawnUpsideDown bool `keep:"true"`
	// Ride is set while it is on a [Mount].
	Ride Ride
}

// Start implements [world.Starter].
func (p *PlayerData) Start(_ *world.World, e *world.Entity) {
	p.Respawn, p.RespawnUpsideDown = e.Home, e.Body.UpsideDown
}

// FirstPlayer returns the player in the lowest slot, or nil. Unlike Player.First, it finds one whose Player is turned off, who obeys
// no input but is still whom the view follows and the score belongs to.
func FirstPlayer(w *world.World) (first *world.Entity, state *PlayerData) {
	Player.EachEvenOff(w, func(e *world.Entity, player *PlayerData) {
		if first == nil || player.Slot < state.Slot {
			first, state = e, player
		}
	})
	return first, state
}
