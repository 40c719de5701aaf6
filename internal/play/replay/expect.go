package replay

import (
	"fmt"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// Outcome is how a run ended.
type Outcome struct {
	// FinishedAt is the tick in which the player reached the goal, or 0.
	FinishedAt   int
	Deaths, Gems int
}

// OutcomeOf reads the outcome so far, of all the players together.
func OutcomeOf(w *world.World) Outcome {
	score := components.ScoreOf(w)
	return Outcome{score.FinishedAt, score.Deaths, score.Gems}
}

// Expect is what a recording says of its run. What is nil isn't checked.
type Expect struct {
	Finishes     *bool
	Deaths, Gems *int
	// Exact is whether any drift is a failure.
	Exact bool
}

// Unmet lists the ways in which an outcome isn't what is expected. With no expectations, a run must finish.
func (e Expect) Unmet(got Outcome) (unmet []string) {
	if e == (Expect{}) {
		e.Finishes = new(true)
	}
	switch finished := got.FinishedAt > 0; {
	case e.Finishes == nil || *e.Finishes == finished:
	case finished:
		unmet = append(unmet, "finishes, and shouldn't")
	default:
		unmet = append(unmet, "doesn't finish")
	}
	if e.Deaths != nil && *e.Deaths != got.Deaths {
		unmet = append(unmet, fmt.Sprintf("deaths: %d, not %d", got.Deaths, *e.Deaths))
	}
	if e.Gems != nil && *e.Gems != got.Gems {
		unmet = append(unmet, fmt.Sprintf("gems: %d, not %d", got.Gems, *e.Gems))
	}
	return unmet
}

// Play runs the whole recording on w. It returns the first tick at which the run differs, or 0.
func (r *Recording) Play(w *world.World) (driftedAt int) {
	for w.Tick() < r.Ticks() {
		r.Step(w)
		if driftedAt == 0 && r.Differs(w) {
			driftedAt = w.Tick()
		}
	}
	return driftedAt
}
