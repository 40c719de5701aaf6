package online

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// prediction is the world that is shown.
type prediction struct {
	shown    *world.World
	snapshot world.Snapshot
	// guessed is the input that it has run after the last confirmed tick. While an input delay keeps it behind that
	// tick, known is the input that it has yet to run.
	guessed, known []run.Input
	// wrong is set once it must start again from the confirmed world.
	wrong bool
}

// Shown returns the world to draw, which runs ahead of the confirmed one. It is the same for the whole round.
func (r *Round) Shown() *world.World { return r.shown }

// judge compares the tick that was just confirmed with what was guessed of it.
func (r *Round) judge(in run.Input) {
	switch {
	case r.wrong || r.Run.Changed() || len(r.known) > 2*MaxDelay:
		r.wrong = true
	case len(r.guessed) > 0:
		r.wrong = r.guessed[0].Party != in.Party || !slices.Equal(r.guessed[0].Changes, in.Changes)
		r.guessed = slices.Delete(r.guessed, 0, 1)
	default:
		r.known = append(r.known, in)
	}
}

// predict runs the shown world up to the tick that is due. It never shows an earlier tick than it did.
func (r *Round) predict() {
	due := max(r.Offered()-min(max(r.Delay, 0), MaxDelay), r.shown.Tick())
	if r.wrong {
		if r.BeforeRestore != nil {
			r.BeforeRestore()
		}
		r.Run.World.SnapshotInto(&r.snapshot)
		r.shown.Restore(&r.snapshot)
		r.guessed, r.known, r.wrong = r.guessed[:0], r.known[:0], false
	}
	for r.shown.Tick() < due {
		in := r.next()
		for _, c := range in.Changes {
			_ = c.Apply(r.shown) // the confirmed run reports one that doesn't fit
		}
		r.shown.StepParty(in.Party)
		engine.World.TakeWarnings(r.shown)
		if r.AfterStep != nil {
			r.AfterStep()
		}
	}
}

// next returns the input of the shown world's next tick. The guess is that the others go on holding what they held.
func (r *Round) next() run.Input {
	if len(r.known) > 0 {
		in := r.known[0]
		r.known = slices.Delete(r.known, 0, 1)
		return in
	}
	in := run.Input{Party: r.last}
	if i := len(r.guessed); i < len(r.frames) {
		in.Changes = changesOf(r.frames[i].Changes)
		for local, held := range r.frames[i].Held {
			if slot := r.peer.SlotOf(local); slot >= 0 && in.Party[slot].Playing {
				in.Party[slot].Held = held & r.Run.Offered
			}
		}
	}
	r.guessed = append(r.guessed, in)
	return in
}
