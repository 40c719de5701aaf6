package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// livesTally is the deaths so far when the last life was taken.
type livesTally struct{ Deaths int }

var livesTallies = world.NewResource[livesTally]("LivesTally").Routine()

// lives takes one in the very tick in which the last player goes down, so that leaving can't save it.
func lives(w *world.World) {
	if c.LivesOf(w) == nil {
		return
	}
	tally, score, ending := livesTallies.Get(w), c.ScoreOf(w), engine.Endings.Get(w)
	if score.FinishedAt != 0 || ending.Lost() && ending.At < w.Tick() {
		return
	}
	if score.Deaths != tally.Deaths && allDown(w) {
		tally.Deaths = score.Deaths
		engine.World.Assign(w, c.LivesLeft, c.LivesLeft.Get(w)-1)
	}
	if c.LivesLeft.Get(w) <= 0 || ending.Way == engine.GameOver {
		engine.World.Assign(w, c.LivesLeft, 0)
		brains.End(w, engine.GameOver, "")
	}
}

func allDown(w *world.World) bool {
	for e := range c.Players(w) {
		if life := c.Life.GetEvenOff(e); life == nil || life.Health > 0 {
			return false
		}
	}
	return true
}
