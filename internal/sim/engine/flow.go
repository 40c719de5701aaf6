package engine

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Way is how a rule, or the last life, has ended an attempt.
type Way string

// The ways. Finish and Warp are exits: the players have then finished as at a goal, though a warp sets no record.
const (
	Finish   Way = "finish"
	Warp     Way = "warp"
	Restart  Way = "restart"
	GameOver Way = "game_over"
)

// Ending is how an attempt has ended, unless that was at a plain goal. A journey holds an exit, so that quitting in
// a scene which ends the level still ends it.
type Ending struct {
	Way Way `keep:"true" json:"kind"`
	// Level is where an exit leads, or empty for the campaign's next.
	Level string `keep:"true" json:"level,omitempty"`
	At    int    `json:"tick"`
}

// Lost reports whether the attempt is over, and not by an exit.
func (e Ending) Lost() bool { return e.Way == Restart || e.Way == GameOver }

// Variant returns the way, for [world.Event.Kind].
func (e Ending) Variant() string { return string(e.Way) }

// Endings holds a world's, and Ended is the event of it.
var (
	Endings = world.NewResource[Ending]("Ending").Routine()
	Ended   = world.NewEvent[Ending]("level_ended",
		"A rule, or the last life, ended the level for this player. Kinds: finish, warp, restart, game_over.")
)

// Show is what the rest of Ledge needs to know of scenes. Package brain writes it.
type Show struct {
	// On is whether every player is watching a scene, and Since the tick in which that last changed.
	On    bool
	Since int
	// Safe has a bit for each seat whose player is in a scene, and can't be hurt.
	Safe uint8
	// Held counts the ticks for which a key to skip has been held. While Skipping, pages turn by themselves.
	Held                int
	Skippable, Skipping bool
	// Waiting is whether it can't go on without a key.
	Waiting bool
	// Ticks counts those that the level's clock leaves out.
	Ticks int
	// Focus, unless 0, is what the view is pointed at. It is At a place, and the view gets there in Seconds.
	Focus   int
	At      physics.Vec
	Seconds float64
}

// Shows holds a world's.
var Shows = world.NewResource[Show]("Show").Routine()

// SkipTime is the seconds for which a key is held to skip a scene.
const SkipTime = 0.6

// Clock returns the seconds that count of a world's ticks up to one.
func Clock(w *world.World, tick int) float64 {
	return float64(tick-Shows.Peek(w).Ticks) / float64(w.TPS())
}
