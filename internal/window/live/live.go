// Package live is what a level's designer sees with --watch: an audit that runs in the background, and the arcs of
// the player's jumps from a chosen place. The work is done on worlds of its own, and the game never waits for it.
package live

import (
	"context"
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Overlay is the work in hand and what it has found. Its methods belong to the game's goroutine.
type Overlay struct {
	audit job[findings]
	arcs  job[sketch]
	kept  kept
	// spare is held while arcs are traced. The audit waits for it, so that the two don't take the game's core.
	spare sync.Mutex

	// level and as are what is being audited, and shown is the world in play.
	level *content.Level
	as    string
	shown *world.World
	// stood is the designer's last click, or nil.
	stood *stand
	// least is that of the audit's options.
	least int
}

type stand struct {
	room string
	at   physics.Vec
}

// Follow is told on every frame what is in play. Another version of the level, or another style, begins a new audit,
// and another world has the arcs traced again.
func (o *Overlay) Follow(level *content.Level, header replay.Header, w *world.World) {
	if o.level != nil && o.level.ID != level.ID {
		o.Stop()
	}
	if level != o.level || header.As != o.as {
		o.level, o.as = level, header.As
		o.audit.start("the audit", func(ctx context.Context, publish func(findings)) {
			o.runAudit(ctx, level, header, publish)
		})
	}
	if w != o.shown {
		o.shown = w
		o.traceArcs()
	}
}

// ShowArcs traces the jumps from a place in the room that is in play.
func (o *Overlay) ShowArcs(at physics.Vec) {
	o.stood = &stand{o.shown.Level().Room, at}
	o.traceArcs()
}

func (o *Overlay) traceArcs() {
	if o.stood == nil || o.stood.room != o.shown.Level().Room {
		o.stood = nil
		o.arcs.stop()
		return
	}
	fork, at := engine.World.Fork(o.shown), o.stood.at
	o.arcs.start("tracing the jumps", func(ctx context.Context, publish func(sketch)) {
		o.spare.Lock()
		defer o.spare.Unlock()
		if Stand(fork, at) {
			publish(sketchArcs(trace(ctx, fork)))
		}
	})
}

// Stop ends the work, and forgets what it found.
func (o *Overlay) Stop() {
	o.audit.stop()
	o.arcs.stop()
	o.level, o.shown, o.stood = nil, nil, nil
}

// Failure returns a panic of the work in the background, once, or nil.
func (o *Overlay) Failure() error {
	if err := o.audit.takeFailure(); err != nil {
		return err
	}
	return o.arcs.takeFailure()
}

// Busy reports whether there is more to come.
func (o *Overlay) Busy() bool { return o.audit.busy() || o.arcs.busy() }

// TakingTurns returns systems whose worlds all share one lock for Donburi's own API. Without it, a plugin's query
// would serve the game and the audit at once, and crash. A system that doesn't ask for the store never waits.
func TakingTurns(systems []world.System) []world.System {
	if len(systems) == 0 {
		return nil
	}
	var turn sync.Mutex
	systems = slices.Clone(systems)
	first := systems[0].Run
	systems[0].Run = func(w *world.World) {
		engine.World.TakeTurns(w, &turn)
		first(w)
	}
	return systems
}
