package run

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/world"
)

// undoTime is the seconds for which a join can be taken back.
const undoTime = 20

// soloRun is a run as it was just before someone joined it.
type soloRun struct {
	world, ghost *world.Snapshot
	changes      []replay.Change
}

// noteParty is told who plays the next tick, before it runs.
func (r *Run) noteParty(party world.Party, changes []replay.Change) {
	players := party.Count()
	if party.Holding() != world.PartyOf(1) {
		players = max(players, 2) // one has taken over from another, between two ticks
	}
	if r.Players == 1 && players > 1 && !r.Scripted() {
		r.solo = &soloRun{world: r.World.Snapshot(), changes: changes}
		if r.ghost != nil {
			r.solo.ghost = r.ghost.world.Snapshot()
		}
	}
	r.Players = max(r.Players, players)
}

// CanUndoJoin reports whether the run was a lone player's a moment ago.
func (r *Run) CanUndoJoin() bool {
	if r.solo == nil || r.Finished() {
		return false
	}
	return r.World.Tick() <= r.solo.world.Tick()+r.World.Ticks(undoTime)
}

// UndoJoin takes the run back to just before someone joined, so that it is a lone player's again. Only the first time
// is free: after that the run counts as assisted, or joining would be a way to try a jump again and again.
func (r *Run) UndoJoin() {
	if !r.CanUndoJoin() {
		return
	}
	r.World.Restore(r.solo.world)
	if r.ghost != nil {
		r.ghost.world.Restore(r.solo.ghost)
	}
	r.Assisted = r.Assisted || r.undidJoin
	r.Players, r.changes, r.solo, r.undidJoin = 1, r.solo.changes, nil, true
	r.AllowRewind(false) // it remembers the ticks that were taken back
}

// bringPartners stands everyone by a player who has been carried into another version of a level.
func bringPartners(w *world.World, first *world.Entity) {
	for e, player := range components.Players(w) {
		if e != first {
			player.Respawn = components.Player.GetEvenOff(first).Respawn
			coop.StandBy(w, e, first, nil)
		}
	}
}
