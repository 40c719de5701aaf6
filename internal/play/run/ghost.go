package run

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// ghost is an earlier attempt, simulated in a world of its own.
type ghost struct {
	world     *world.World
	recording *replay.Recording
	rewind    *replay.Rewind
	// last is the last tick in which it is true to its recording. Past that it would blunder about.
	last int
}

// newGhost returns nil if the recording no longer fits the content.
func newGhost(level *content.Level, text string) *ghost {
	recording, err := replay.Parse("ghost", []byte(text), level.Actions...)
	if err != nil {
		return nil
	}
	_, w, err := recording.Start(level)
	if err != nil || w.TPS() != world.DefaultTPS {
		return nil
	}
	return &ghost{world: w, recording: recording, last: recording.Ticks()}
}

func (g *ghost) step() {
	g.recording.Step(g.world)
	if g.world.Tick() <= g.last && g.recording.Differs(g.world) {
		g.last = g.world.Tick() - 1
	}
	if g.rewind != nil {
		g.rewind.Add(g.recording.ChangesBefore(g.world.Tick())...)
	}
}

// GhostWorld returns the ghost's world, or nil while there is none to show.
func (r *Run) GhostWorld() *world.World {
	if r.ghost == nil || r.World.Tick() > r.ghost.last || r.ghost.world.Level().Room != r.World.Level().Room {
		return nil
	}
	if r.ghost.world.Party().Count() != r.World.Party().Count() {
		return nil
	}
	return r.ghost.world
}
