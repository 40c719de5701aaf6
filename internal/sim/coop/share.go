package coop

import (
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

type passedFlag struct{ ID world.ID }

// passed are the checkpoints that the players have gone on from.
var passed = world.NewList[passedFlag]("PassedFlags").Routine()

// Passed reports whether a player is a straggler at a checkpoint that the others have gone on from, and so mustn't set
// it again. The leader may, as one who goes back alone does.
func Passed(w *world.World, e, flag *world.Entity) bool {
	return w.Coop() && slices.Contains(*passed.Get(w), passedFlag{flag.ID}) && Leader(w) != e
}

// ShareCheckpoint gives everyone the checkpoint that one player has just reached, in place of an old one.
func ShareCheckpoint(w *world.World, from *c.PlayerData, old world.ID) {
	if !w.Coop() {
		return
	}
	if old != 0 && !slices.Contains(*passed.Get(w), passedFlag{old}) {
		*passed.Get(w) = append(*passed.Get(w), passedFlag{old})
	}
	c.Player.EachEvenOff(w, func(_ *world.Entity, player *c.PlayerData) {
		player.Checkpoint, player.Respawn, player.FlagWasAt = from.Checkpoint, from.Respawn, from.FlagWasAt
		player.RespawnUpsideDown = from.RespawnUpsideDown
	})
}

// ShareFinish finishes the level for everyone.
func ShareFinish(w *world.World) {
	if w.Coop() {
		c.Player.EachEvenOff(w, func(_ *world.Entity, player *c.PlayerData) { player.FinishedAt = w.Tick() })
	}
}
