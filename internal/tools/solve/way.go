package solve

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Way is a run as it played in some version of a level.
type Way struct {
	Inputs []world.Input
	// Steps are the player before each input, and after the last.
	Steps []Step
	// Finishes is whether it reached the goal with no death, and Gems how many it had by its end.
	Finishes bool
	Gems     int

	// goal is where that was, which tells how far an edit has moved the later part of the level.
	goal physics.Vec
}

// Step is the player at one tick.
type Step struct {
	Room string
	Feet physics.Vec

	middle, vel physics.Vec
	grounded    bool
}

func stepOf(w *world.World) Step {
	b := playerOf(w).Body
	return Step{w.Level().Room, b.Pos, b.Centre(), b.Vel, b.Grounded}
}

func goalOf(w *world.World) physics.Vec {
	if goal, _ := components.Goal.First(w); goal != nil {
		return goal.Body.Pos
	}
	return physics.Vec{}
}

// play holds an input for a tick, and reports whether the run is still sound, and whether it has finished.
func play(w *world.World, input world.Input) (sound, finished bool) {
	replay.StepAll(w, input)
	e, player := components.FirstPlayer(w)
	sound = e != nil && player.Deaths == 0 && !lost(w)
	return sound, sound && player.FinishedAt > 0
}

// Replay plays some inputs from the start of a level, until they finish it or go wrong.
func Replay(level *content.Level, o Options, inputs []world.Input) (way Way) {
	w := level.NewWorld(o.TPS, o.Seed)
	if playerOf(w) == nil {
		return way
	}
	way.goal, way.Steps = goalOf(w), []Step{stepOf(w)}
	for i := 0; i < len(inputs) && !way.Finishes; i++ {
		sound, finished := play(w, inputs[i])
		if !sound {
			break
		}
		way.Inputs, way.Steps, way.Finishes = inputs[:i+1], append(way.Steps, stepOf(w)), finished
	}
	way.Gems = replay.OutcomeOf(w).Gems
	return way
}
