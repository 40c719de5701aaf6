package ledge

import (
	"context"
	"errors"
	"fmt"

	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// ErrNoWay is the cause when [Level.Solve] gives up. It is no proof that there is no way.
var ErrNoWay = errors.New("found no way")

// Search says what [Level.Solve] looks for. The zero value asks for any way to the goal.
type Search struct {
	Options
	// Gems asks for every gem too.
	Gems bool
}

// Solve searches, on every core, for inputs that finish the level with no death: one for each tick. It has replayed
// what it returns. It gives up when ctx ends, or when it has nothing new to try.
func (l *Level) Solve(ctx context.Context, search Search) ([]world.Input, error) {
	tps, err := search.rate()
	if err != nil {
		return nil, err
	}
	result, err := solve.Solve(ctx, l.level, solve.Options{TPS: tps, Seed: search.Seed, Gems: search.Gems})
	if err != nil {
		return nil, err
	}
	if !result.Found {
		return nil, fmt.Errorf("%w to %s in %d states, though one may exist", ErrNoWay, result.Target, result.States)
	}
	return result.Inputs, nil
}
