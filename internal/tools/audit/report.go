package audit

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Report is what an audit has found. What it hasn't come to, or wasn't asked for, is nil.
type Report struct {
	Level  string `json:"level"`
	Player string `json:"player"`
	// Done is whether every check has run to its end.
	Done   bool    `json:"done"`
	Finish *Search `json:"finish"`
	// Gems is nil in a level that has none. Missed are those that no search came to, if it failed.
	Gems       *Search     `json:"gems,omitempty"`
	GemCount   int         `json:"gem_count"`
	Missed     []Spot      `json:"missed_gems,omitempty"`
	Styles     []Named     `json:"styles,omitempty"`
	Needs      []Claim     `json:"needs,omitempty"`
	Traps      *Traps      `json:"traps,omitempty"`
	Difficulty *Difficulty `json:"difficulty,omitempty"`

	// Route is where the player's feet are in each tick of a run that finishes, or else of the one that came nearest.
	Route    []Spot        `json:"-"`
	RouteRun []world.Input `json:"-"`
	// Reached are the tiles in which the player's middle has been.
	Reached []solve.Place `json:"-"`
}

// Spot is a point in a room, with the name of what is there if that has one.
type Spot struct {
	Room string  `json:"room"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Name string  `json:"name,omitempty"`
}

// At returns the point.
func (s Spot) At() physics.Vec { return physics.Vec{X: s.X, Y: s.Y} }

func spotAt(room string, at physics.Vec) Spot { return Spot{Room: room, X: at.X, Y: at.Y} }

// Run is an input from the start of the level. It has been replayed.
type Run struct {
	Ticks  int           `json:"ticks"`
	Inputs []world.Input `json:"-"`
	// As and Without are for its header.
	As      string   `json:"-"`
	Without []string `json:"-"`
	// File is where the command wrote it.
	File string `json:"file,omitempty"`
}

// Search is one search for a way to the goal. One that found none is no proof that there is none.
type Search struct {
	Found bool `json:"found"`
	// States is how many it tried, and Budget how many it might have.
	States int `json:"states"`
	Budget int `json:"budget"`
	// Target is what it was making for when it gave up.
	Target string `json:"target,omitempty"`
	Run    *Run   `json:"run,omitempty"`
}

// Named is the search in one style.
type Named struct {
	Name string `json:"name"`
	Search
}

// Claim is one of the level's needs, with the search that went without it.
type Claim struct {
	Name  string `json:"name"`
	Holds bool   `json:"holds"`
	// Absent is set if it is broken because the level has no such thing.
	Absent bool `json:"absent,omitempty"`
	Search
}

// Traps are the states that were found from which no search could finish, even by dying.
type Traps struct {
	Found []Trap `json:"found"`
	// Places counts the kinds of standing state that were reached, and Unchecked those that the budget left in doubt.
	Places    int `json:"places"`
	Unchecked int `json:"unchecked"`
	States    int `json:"states"`
	Budget    int `json:"budget"`
}

// Trap is one of them.
type Trap struct {
	Spot
	// After names what changed on the way in. With none, it is the place itself.
	After []string `json:"after,omitempty"`
	// States is how many were tried from it.
	States int  `json:"states"`
	Run    *Run `json:"run"`
	// Tiles are where the player can still stand.
	Tiles []solve.Place `json:"-"`
}

// Ground returns the tiles to show as the trap. One that a change has caused has none, as that ground is safe until then.
func (t Trap) Ground() []solve.Place {
	if len(t.After) > 0 {
		return nil
	}
	return t.Tiles
}

// Difficulty is how exact a player's timing must be, on the most forgiving route that was found.
type Difficulty struct {
	// Score grows with the number of tight places, and with how tight they are. It is 0 if there are none.
	Score float64 `json:"score"`
	// Slack is the least of any stretch, in seconds, up to [Ample].
	Slack     float64 `json:"slack"`
	Stretches int     `json:"stretches"`
	// Hardest are the stretches with less than ample slack, hardest first.
	Hardest []Stretch `json:"hardest"`
}

// Stretch is a part of a route, from one foothold to the next.
type Stretch struct {
	// Spot is where the player is at its most exact press or release, and Move what that is.
	Spot
	Move string `json:"move"`
	// Slack is the length of the time within which that must come, in seconds.
	Slack float64 `json:"slack"`
	// Made is the share of replays with a person's jitter that got through.
	Made float64 `json:"made"`
	Path []Spot  `json:"-"`
}

// Failed reports whether the level wasn't finished, breaks a claim or has a trap.
func (r *Report) Failed() bool {
	broken := slices.ContainsFunc(r.Needs, func(c Claim) bool { return !c.Holds })
	return r.Finish != nil && !r.Finish.Found || broken || r.Traps != nil && len(r.Traps.Found) > 0
}
