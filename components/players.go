package components

import (
	"iter"
	"math"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The events of co-op.
var (
	Joined   = world.NewEvent[None]("joined", "This player joined the game.")
	Quit     = world.NewEvent[None]("quit", "This player left the game.")
	CaughtUp = world.NewEvent[By]("caught_up", "This player was left behind, and has been brought to a partner.")
)

// PlayerIn returns the player in a slot, or nil. They may be dead, or have their Player turned off.
func PlayerIn(w *world.World, slot int) (found *world.Entity, state *PlayerData) {
	Player.EachEvenOff(w, func(e *world.Entity, player *PlayerData) {
		if found == nil && player.Slot == slot {
			found, state = e, player
		}
	})
	return found, state
}

// Players yields what [PlayerIn] finds in each slot, in order. Where a level places several players, all are in
// slot 0, and only the first is yielded.
func Players(w *world.World) iter.Seq2[*world.Entity, *PlayerData] {
	return func(yield func(*world.Entity, *PlayerData) bool) {
		for slot := range world.MaxPlayers {
			e, player := PlayerIn(w, slot)
			if e != nil && !yield(e, player) {
				return
			}
		}
	}
}

// NearestPlayer returns the living player whose middle is nearest to a place, or nil. It is whom an enemy goes for.
func NearestPlayer(w *world.World, to physics.Vec) (nearest *world.Entity) {
	var seen [world.MaxPlayers]bool
	least := math.Inf(1)
	Player.Each(w, func(e *world.Entity, player *PlayerData) {
		if player.Slot < 0 || player.Slot >= len(seen) || seen[player.Slot] {
			return
		}
		seen[player.Slot] = true
		distance := e.Body.Centre().Sub(to).Len()
		if Alive(e) && distance < least {
			nearest, least = e, distance
		}
	})
	return nearest
}

// Score is what the players have done between them.
type Score struct {
	Gems, Deaths int
	// FinishedAt is the tick in which one of them reached a goal, or 0.
	FinishedAt int
}

// ScoreOf adds up the players' scores. It includes those of players who have left.
func ScoreOf(w *world.World) (s Score) {
	for _, player := range Players(w) {
		s.Gems += player.Gems
		s.Deaths += player.Deaths
		s.FinishedAt = max(s.FinishedAt, player.FinishedAt)
	}
	return s
}
