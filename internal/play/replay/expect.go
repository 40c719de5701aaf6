package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Outcome is how a run ended.
type Outcome struct {
	// FinishedAt is the tick in which the player reached the goal, or 0.
	FinishedAt   int
	Deaths, Gems int
	Ending       engine.Ending
}

// OutcomeOf reads the outcome so far, of all the players together.
func OutcomeOf(w *world.World) Outcome {
	score := components.ScoreOf(w)
	return Outcome{score.FinishedAt, score.Deaths, score.Gems, engine.Endings.Peek(w)}
}

// Loss says how the run was lost, or is empty.
func (o Outcome) Loss() string {
	switch o.Ending.Way {
	case engine.GameOver:
		return fmt.Sprintf("ends in a game over at tick %d", o.Ending.At)
	case engine.Restart:
		return fmt.Sprintf("restarts at tick %d", o.Ending.At)
	}
	return ""
}

// Expect is what a recording says of its run. What is nil isn't checked.
type Expect struct {
	Finishes     *bool
	Deaths, Gems *int
	// Exact is whether any drift is a failure.
	Exact bool

	claims []claim
}

// MustFinish reports whether a run has to reach the goal, as it does if nothing is expected.
func (e Expect) MustFinish() bool {
	if e.Finishes != nil {
		return *e.Finishes
	}
	return e.Deaths == nil && e.Gems == nil && !e.Exact && len(e.claims) == 0
}

// Unmet lists the ways in which an outcome isn't what is expected. [Recording.Judge] adds variables and events.
func (e Expect) Unmet(got Outcome) (unmet []string) {
	if e.MustFinish() {
		e.Finishes = new(true)
	}
	switch finished := got.FinishedAt > 0; {
	case e.Finishes == nil || *e.Finishes == finished:
	case finished:
		unmet = append(unmet, "finishes, and shouldn't")
	default:
		unmet = append(unmet, strings.TrimSuffix("doesn't finish, as it "+got.Loss(), ", as it "))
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
func (r *Recording) Play(w *world.World) (driftedAt int) { return r.play(w, nil) }

func (r *Recording) play(w *world.World, after func(*world.World)) (driftedAt int) {
	for w.Tick() < r.Ticks() {
		r.Step(w)
		if driftedAt == 0 && r.Differs(w) {
			driftedAt = w.Tick()
		}
		if after != nil {
			after(w)
		}
	}
	return driftedAt
}

// Result is how a recording fared.
type Result struct {
	Level *content.Level
	// World is at the recording's end.
	World *world.World
	// Unmet are the ways in which the outcome isn't what is expected.
	Unmet   []string
	Drifted bool
	// Change is [Recording.Drift] if it drifted, and otherwise [Recording.Outdated].
	Change string
}

// Faults lists what is unmet, and then what has changed.
func (r Result) Faults() string {
	if r.Change == "" {
		return strings.Join(r.Unmet, "; ")
	}
	return strings.Join(append(slices.Clip(r.Unmet), r.Change), "; ")
}

// Judge plays the recording on the level that it names. It calls after, unless that is nil, when each tick has run.
func (r *Recording) Judge(library *content.Library, after func(*world.World)) (Result, error) {
	level, err := r.LoadLevel(library)
	if err != nil {
		return Result{}, err
	}
	_, w, err := r.Start(level)
	if err != nil {
		return Result{}, err
	}
	result := Result{Level: level, World: w, Change: r.Outdated(level)}
	claims, seen := r.Expect.claims, make([]int, len(r.Expect.claims))
	tick := r.play(w, func(w *world.World) {
		for i := range claims {
			seen[i] += claims[i].sightings(w)
		}
		if after != nil {
			after(w)
		}
	})
	if tick > 0 {
		result.Drifted, result.Change = true, r.Drift(tick, w, level)
	}
	result.Unmet = r.Expect.Unmet(OutcomeOf(w))
	if len(claims) > 0 {
		known := r.vocabularyOf(level)
		for i := range claims {
			if what := claims[i].unmet(w, seen[i], known); what != "" {
				result.Unmet = append(result.Unmet, what)
			}
		}
	}
	return result, nil
}
