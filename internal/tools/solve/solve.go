// Package solve searches the real simulation for an input that finishes a level.
//
// It tries short holds of keys from snapshots, so it needs none of the rules. A direct search dives first from
// states that are near the target and unlike those already seen. When that is stuck, it runs errands: it goes to each
// thing in the level, waits and pushes there, and takes whatever then differs in the simulation for a new situation,
// in which every place is new again.
//
// Work is done in batches that are merged in order, so the answer doesn't depend on the number of cores or on timing.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const (
	// MostStates bounds memory. It is reached after some minutes.
	MostStates = 12_000_000
	// usualPatience is how many states it tries, at the least, after the last that was new in any way.
	usualPatience = 200_000
)

// Options says what to search for.
type Options struct {
	TPS  int
	Seed uint64
	// Gems asks for every gem too.
	Gems bool
	// States is how many it may try, or 0 for [MostStates].
	States int
	// Workers is the number of goroutines, or 0 for one on each core.
	Workers int
	// Progress, unless nil, is called often with the share of the way covered, from 0 to 1.
	Progress func(share float64, states int)
}

// Result is what a search found.
type Result struct {
	Found bool
	// Inputs finish the level if Found. Otherwise they lead to the state that came nearest.
	Inputs []world.Input
	// States counts the states tried, and Visited lists the tiles that they were in.
	States  int
	Visited []Place
	// LongestStall is the most states that went by in which it gained no ground.
	LongestStall int
	// Exhausted is set if it stopped for want of anything new to try, or of states, and not of time.
	Exhausted bool
	// Target names what it was making for when it stopped.
	Target string
}

// Solve searches until it finds a way with no death, or ctx ends. A found way has been replayed from the start.
// Several players all hold the same keys, as in [replay.StepAll]. It avoids the deaths of all but the first, but allows them.
func Solve(ctx context.Context, level *content.Level, o Options) (Result, error) {
	s, err := New(level, o.TPS, o.Seed, o.Workers)
	if err != nil {
		return Result{}, err
	}
	return s.Solve(ctx, Query{Seed: o.Seed, Gems: o.Gems, States: o.States, Progress: o.Progress})
}

// Solver searches one level any number of times, and keeps what it learns of the ways through it.
// It is not safe for concurrent use.
type Solver struct {
	level *content.Level
	tps   int
	seed  uint64
	start *world.Snapshot
	keys
	workers []*worker

	land         *land
	destinations []destination
	courses      map[bool]*course // by whether they want the gems
	noise        noise
	seenIdle     map[*room]bool
	// seenToChange has the things that have been seen to change, and toGoal measures the way to the goal.
	seenToChange map[thing]bool
	toGoal       *guide
}

// New returns a solver for the worlds of a tick rate and a seed, with some goroutines, or 0 for one on each core.
func New(level *content.Level, tps int, seed uint64, workers int) (*Solver, error) {
	start := level.NewWorld(tps, seed)
	player := playerOf(start)
	if player == nil {
		return nil, ErrNoPlayer
	}
	s := &Solver{
		level: level, tps: tps, seed: seed, start: start.Snapshot(), land: newLand(start, player.Body), courses: map[bool]*course{},
		noise: noise{selfChanging: map[key]bool{}, continuous: map[uint64]bool{}}, seenIdle: map[*room]bool{},
		seenToChange: map[thing]bool{},
	}
	for _, r := range s.land.rooms {
		s.add(level.Of(r.Level), start)
	}
	s.noise.coins = coinsOf(s.land)
	s.destinations = destinationsOf(s.land, s.noise.coins)
	var turn sync.Mutex
	for range min(cmp.Or(workers, runtime.GOMAXPROCS(0)), batchSize) {
		w := &worker{World: level.NewWorld(tps, seed), reader: reader{noise: &s.noise}}
		engine.World.TakeTurns(w.World, &turn)
		s.workers = append(s.workers, w)
	}
	plain, err := s.course(false)
	s.toGoal = &guide{land: s.land, course: plain}
	return s, err
}

func (s *Solver) course(gems bool) (c *course, err error) {
	if s.courses[gems] == nil {
		w := s.workers[0].World
		w.Restore(s.start)
		s.courses[gems], err = newCourse(s.land, w, spot{s.land.rooms[0], playerOf(w).Body.Box()}, gems)
	}
	return s.courses[gems], err
}

// Query is one search.
type Query struct {
	// Seed varies the search, and not the world.
	Seed uint64
	// Gems asks for every gem too, and Deaths lets the player die on the way.
	Gems, Deaths bool
	// Unhurt has the player lose no health.
	Unhurt bool
	// States is how many it may try, or 0 for [MostStates]. Patience is how many of them may go by, at the least,
	// with nothing new among them, or 0 for the usual number.
	States, Patience int
	// Stall, unless 0, is how many may go by in which it gains no ground and changes nothing major.
	Stall int
	// From is where it begins, if not at the start of the level, and Toward what it makes for, if not the goal.
	From   State
	Toward *Place
	// Along are runs that it follows first, to go on from their states.
	Along [][]world.Input
	// Roam has it go everywhere.
	Roam bool
	// Watch, unless nil, judges each new state. The search then ends only when it says so.
	Watch    func(State) Verdict
	Progress func(share float64, states int)
}

// Verdict is what to do with a state.
type Verdict uint8

// The verdicts.
const (
	GoOn Verdict = iota
	Drop
	End
)

// Solve runs a query. A way from the start to the goal has been replayed, unless the query has a Watch.
func (s *Solver) Solve(ctx context.Context, q Query) (Result, error) {
	c, err := s.course(q.Gems)
	if err != nil {
		return Result{}, err
	}
	q.States = min(cmp.Or(q.States, MostStates), MostStates)
	x := s.newAttempt(q, c)
	x.begin(cmp.Or(q.From.node, &node{snapshot: s.start}))
	for _, inputs := range q.Along {
		x.trace(ctx, inputs)
	}
	x.explore(ctx, cmp.Or(q.Patience, usualPatience), cmp.Or(q.Stall, MostStates))
	x.caches[1].clear() // the anchors stay, as a later search may start from one of these states
	result := x.result(ctx)
	if result.Found && q.Watch == nil && q.From.node == nil {
		err = verify(s.level.NewWorld(s.tps, s.seed), result.Inputs, q)
	}
	return result, err
}

func (x *attempt) result(ctx context.Context) Result {
	best := cmp.Or(x.end, x.direct.best)
	r := Result{Found: x.end != nil, Inputs: best.inputs(), States: x.states, Target: x.course.targetName(best.phase)}
	r.LongestStall = max(x.longestStall, x.states-x.lastGainAt)
	r.Exhausted = !r.Found && ctx.Err() == nil
	for _, t := range slices.Sorted(maps.Keys(x.visited)) {
		r.Visited = append(r.Visited, x.land.roomOf(t).place(t))
	}
	return r
}

// errUnrepeatable means that snapshots miss some state, which only a plugin can cause.
var errUnrepeatable = errors.New("the way that was found fails when it is replayed from the start; " +
	"a system keeps state outside its components")

func verify(w *world.World, inputs []world.Input, q Query) error {
	for _, input := range inputs {
		replay.StepAll(w, input)
	}
	got := replay.OutcomeOf(w)
	_, first := components.FirstPlayer(w)
	if got.FinishedAt == 0 || first.Deaths > 0 && !q.Deaths || q.Gems && got.Gems < rooms.Gems(w.FirstLevel()) {
		return fmt.Errorf("%w (%+v)", errUnrepeatable, got)
	}
	return nil
}
