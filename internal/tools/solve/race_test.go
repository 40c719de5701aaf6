package solve_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// The acrobat has under two seconds to spare against the lava of the first, and must also beat the belfry's door in the second.
// The budget is that of an audit's style.
func TestATightRaceIsUsuallyWon(t *testing.T) {
	slow.Test(t)
	const seeds = 3
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	for _, name := range []string{"ledge/short_fuse", "ledge/temple"} {
		level, problems := library.Level(name)
		contenttest.Must(t, problems.Err())
		level, err := level.As("player_acrobat")
		contenttest.Must(t, err)
		won := 0
		for seed := uint64(0); seed < seeds && won < seeds-1; seed++ {
			solver, err := solve.New(level, world.DefaultTPS, 0, 0)
			contenttest.Must(t, err)
			result, err := solver.Solve(t.Context(), solve.Query{Seed: seed, States: 4 * audit.LeastBudget, Stall: audit.LeastBudget})
			contenttest.Must(t, err)
			if result.Found {
				won++
			}
		}
		if won < seeds-1 {
			t.Errorf("%s is finished with %d of %d seeds", name, won, seeds)
		}
	}
}
