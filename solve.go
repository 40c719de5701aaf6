package ledge

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// ErrNoWay is the cause when [Level.Solve] runs out of states, or of anything new to try. It is no proof that there is no way.
var ErrNoWay = errors.New("found no way")

// Search says what [Level.Solve] looks for. The zero value asks for any way to the goal.
type Search struct {
	Options
	// Gems asks for every gem too.
	Gems bool
	// States is about how many it may try, up to 12 million. 0 means that many, which takes minutes.
	States int
}

// Solve searches, on every core, for inputs that finish the level with no death: one for each tick, which every player holds.
// It has replayed what it returns. Its answer, a way or [ErrNoWay], is the same on any machine. If ctx ends first there is no
// answer, and the error wraps that of ctx. In a browser it lets the page and other goroutines run about once a frame.
func (l *Level) Solve(ctx context.Context, search Search) ([]world.Input, error) {
	tps, err := search.rate()
	if err != nil {
		return nil, err
	}
	if search.States < 0 || search.States > solve.MostStates {
		return nil, fmt.Errorf("a budget of %d states is out of range; use 0 to %d", search.States, solve.MostStates)
	}
	level, err := l.seated(search.Options)
	if err != nil {
		return nil, err
	}
	options := solve.Options{TPS: tps, Seed: search.Seed, Gems: search.Gems, States: search.States, Progress: breather()}
	result, err := solve.Solve(ctx, level, options)
	switch {
	case err != nil:
		return nil, err
	case result.Found:
		return result.Inputs, nil
	case !result.Exhausted:
		return nil, fmt.Errorf("the search was stopped after %d states: %w", result.States, ctx.Err())
	}
	return nil, fmt.Errorf("%w to %s in %d states, though one may exist", ErrNoWay, result.Target, result.States)
}

// breather returns what a search must call often in a browser, where nothing else runs until a goroutine sleeps.
func breather() func(float64, int) {
	if runtime.GOOS != "js" {
		return nil
	}
	last := time.Now()
	return func(float64, int) {
		if time.Since(last) > 15*time.Millisecond {
			time.Sleep(time.Millisecond)
			last = time.Now()
		}
	}
}
