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
	// guessed is the input that it has run after the game's last tick.
	guessed []run.Input
	// wrong is set once it must start again from the confirmed world.
	wrong bool
}

// Shown returns the world to draw, which runs ahead of the confirmed one. It is the same for the whole round.
func (r *Round) Shown() *world.World { return r.shown }

// judge compares the tick that the game has just run with what was guessed of it.
func (r *Round) judge(in run.Input) {
	r.wrong = r.wrong || r.Run.Changed() || len(r.guessed) == 0 ||
		r.guessed[0].Party != in.Party || !slices.Equal(r.guessed[0].Changes, in.Changes)
	r.guessed = slices.Delete(r.guessed, 0, min(len(r.guessed), 1))
}

// predict runs the shown world up to the tick that is due. It never shows an earlier tick than it did.
func (r *Round) predict() {
	due := max(r.due(), r.shown.Tick())
	if r.wrong {
		if r.BeforeRestore != nil {
			r.BeforeRestore()
		}
		r.Run.World.SnapshotInto(&r.snapshot)
		r.shown.Restore(&r.snapshot)
		r.guessed, r.wrong = r.guessed[:0], false
	}
	for r.shown.Tick() < due {
		in := r.next()
		apply(r.shown, in.Changes)
		r.shown.StepParty(in.Party)
		engine.World.TakeWarnings(r.shown)
		if r.AfterStep != nil {
			r.AfterStep()
		}
	}
}

// next returns the input of the shown world's next tick. The guess is that the others go on holding what they held.
func (r *Round) next() run.Input {
	next := tick{party: r.last}
	if i := len(r.guessed) - len(r.held); i < 0 {
		next = r.held[len(r.guessed)]
	} else if i < len(r.frames) {
		next.edits = r.frames[i].Edits()
		for local, held := range r.frames[i].Held {
			if slot := r.peer.SlotOf(local); slot >= 0 && next.party[slot].Playing {
				next.party[slot].Held = held & r.Run.Offered
			}
		}
	}
	values, _ := r.outcome(r.shown, next.edits)
	in := run.Input{Party: next.party, Changes: changesTo(values)}
	r.guessed = append(r.guessed, in)
	return in
}
