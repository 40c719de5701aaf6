package components

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Lives ends the game after some deaths.
var Lives = declare[LivesData]("Lives",
	"Each death takes one from the variable game.lives, and the last is a game over. Players share them, and lose one when all are down.",
	Player)

// LivesLeft is the variable that holds the lives, with the one that is being played.
const LivesLeft world.Variable = "game.lives"

// LivesData is the struct of [Lives].
type LivesData struct {
	Count int `yaml:"count" short:"true" default:"3" range:"1,999" doc:"How many a new game has, and one that goes on after a game over."`
}

// Start implements [world.Starter]. It deals the lives of a new game, and of one that goes on after a game over.
func (l *LivesData) Start(w *world.World, _ *world.Entity) {
	if LivesLeft.Get(w) <= 0 && !engine.Endings.Peek(w).Lost() {
		engine.World.Assign(w, LivesLeft, l.Count)
	}
}

// LivesOf returns those of the first player who has any, or nil in a game without lives.
func LivesOf(w *world.World) *LivesData {
	_, lives := Lives.First(w)
	return lives
}
