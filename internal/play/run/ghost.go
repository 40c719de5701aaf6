package run

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// ghost is an earlier attempt, simulated in a world of its own.
type ghost struct {
	world     *world.World
	recording *replay.Recording
	rewind    *replay.Rewind
}

// newGhost returns nil if the recording can't start on the content.
func newGhost(level *content.Level, text string) *ghost {
	if text == "" || len(level.Placements) > crowd {
		return nil
	}
	recording, err := replay.Parse("ghost", []byte(text), level.Actions...)
	if err != nil {
		return nil
	}
	_, w, err := recording.Start(level)
	if err != nil || w.TPS() != world.DefaultTPS {
		return nil
	}
	return &ghost{world: w, recording: recording}
}

// GhostFits reports whether a recording's input still reaches the goal in its last tick. Its hashes don't count, as
// those change with rules and content that it never meets.
func GhostFits(level *content.Level, text string) bool {
	g := newGhost(level, text)
	if g == nil {
		return false
	}
	for range g.recording.Ticks() {
		g.step()
	}
	return components.ScoreOf(g.world).FinishedAt == g.recording.Ticks()
}

func (g *ghost) step() {
	g.recording.Step(g.world)
	if g.rewind != nil {
		g.rewind.Add(g.recording.ChangesBefore(g.world.Tick())...)
	}
}

// GhostWorld returns the ghost's world, or nil while there is none to show.
func (r *Run) GhostWorld() *world.World {
	g, w := r.ghost, r.World
	if g == nil || w.Tick() > g.recording.Ticks() || g.world.Level().Room != w.Level().Room || g.world.Party().Count() != w.Party().Count() {
		return nil
	}
	return g.world
}
