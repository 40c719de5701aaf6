// Package solve searches the real simulation for an input that finishes a level.
//
// It tries short holds of each key from snapshots, so it needs none of the rules. It goes on first from states
// that are near the target and unlike those already seen. Work is done in batches of a fixed size and merged in
// order, so the answer doesn't depend on the number of cores or on timing.
package solve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/replay"
	"github.com/ledge-engine/ledge/world"
)

const (
	batchSize = 24
	// mostStates bounds memory. It is reached after some minutes.
	mostStates = 12_000_000
)

// Options says what to search for.
type Options struct {
	TPS  int
	Seed uint64
	// Gems asks for every gem too.
	Gems bool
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
	Visited []image.Point
	// Exhausted is set if it stopped for want of anything new to try, and not of time.
	Exhausted bool
	// Target names what it was making for when it stopped.
	Target string
}

// Solve searches until it finds a way with no death, or ctx ends. A found way has been replayed from the start.
func Solve(ctx context.Context, level *content.Level, o Options) (Result, error) {
	start := level.NewWorld(o.TPS, o.Seed)
	course, err := newCourse(start, o.Gems)
	if err != nil {
		return Result{}, err
	}
	if o.Workers == 0 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	workers := make([]*world.World, min(o.Workers, batchSize))
	var turn sync.Mutex
	for i := range workers {
		workers[i] = level.NewWorld(o.TPS, o.Seed)
		workers[i].TakeTurns(&turn)
	}

	s := newSearch(course, start, o.Seed)
	s.tryToo(level.ExtraActions())
	var result Result
	for !result.Found && !result.Exhausted && ctx.Err() == nil {
		batch := s.take(batchSize)
		s.expandAll(ctx, workers, batch)
		if ctx.Err() != nil {
			break // a batch that was cut short would make the answer depend on timing
		}
		result.Found = s.merge(batch)
		result.Exhausted = !result.Found && (len(batch) == 0 || s.states > mostStates)
		if o.Progress != nil {
			o.Progress(s.share, s.states)
		}
	}
	result.Inputs, result.States, result.Visited = s.best.inputs(), s.states, s.visited()
	result.Target = course.targetName(s.bestPhase)
	if result.Found {
		err = verify(level.NewWorld(o.TPS, o.Seed), result.Inputs, o.Gems)
	}
	return result, err
}

func (s *search) expandAll(ctx context.Context, workers []*world.World, batch []*job) {
	var next atomic.Int32
	var group sync.WaitGroup
	for _, w := range workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(batch) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				s.expand(w, batch[i])
			}
		})
	}
	group.Wait()
}

// errUnrepeatable means that snapshots miss some state, which only a plugin can cause.
var errUnrepeatable = errors.New("the way that was found fails when it is replayed from the start; a system keeps state outside its components")

func verify(w *world.World, inputs []world.Input, gems bool) error {
	for _, input := range inputs {
		w.Step(input)
	}
	got := replay.OutcomeOf(w)
	if got.FinishedAt == 0 || got.Deaths > 0 || gems && got.Gems < components.Gems(w.Level()) {
		return fmt.Errorf("%w (%+v)", errUnrepeatable, got)
	}
	return nil
}
