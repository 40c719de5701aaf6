package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// End ends the attempt. The first ending counts, but within its tick a game over takes the place of a restart, and a
// goal that has just been reached can still be told where it leads.
func (side) End(w *world.World, way engine.Way, level string) {
	ending, next := engine.Endings.Get(w), engine.Ending{Way: way, Level: level, At: w.Tick()}
	finished := components.ScoreOf(w).FinishedAt
	worse := ending.Way == engine.Restart && way == engine.GameOver && ending.At == w.Tick()
	if ending.At != 0 && !worse || finished != 0 && (finished < w.Tick() || next.Lost()) {
		return
	}
	*ending = next
	components.Player.EachEvenOff(w, func(_ *world.Entity, player *components.PlayerData) {
		if !next.Lost() {
			player.FinishedAt = w.Tick()
		}
	})
	if first, _ := components.FirstPlayer(w); first != nil {
		if finished == 0 && !next.Lost() {
			components.Finished.Emit(w, first, components.Item{Item: first})
		}
		engine.Ended.Emit(w, first, next)
	}
}

// LeadsOut reports whether something has a word that finishes the level, or leaves it for another.
func (side) LeadsOut(p *world.Prefab) bool {
	rules, mind := Rules.In(p), Brain.In(p)
	return rules != nil && rules.wants != nil && rules.wants.exits || mind != nil && mind.machine != nil && mind.machine.exits
}

type finishLevel struct{}

func (*finishLevel) Do(c Context) { side{}.End(c.World, engine.Finish, "") }

type goToLevel struct {
	Level  string `yaml:"level" required:"true" ref:"level" doc:"Its name. It needn't be open yet, or be in the campaign."`
	Finish bool   `yaml:"finish" doc:"Finishes this level too, with its results and its record, as a secret exit does. Otherwise it is a warp."`
}

func (g *goToLevel) Do(c Context) {
	way := engine.Warp
	if g.Finish {
		way = engine.Finish
	}
	side{}.End(c.World, way, g.Level)
}

type restartLevel struct{}

func (*restartLevel) Do(c Context) { side{}.End(c.World, engine.Restart, "") }

type gameOver struct{}

func (*gameOver) Do(c Context) { side{}.End(c.World, engine.GameOver, "") }
