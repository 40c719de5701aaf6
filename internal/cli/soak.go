package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

type soakOptions struct {
	run            *runFlags
	ticks, reloads int
}

func (e *env) soak() *cobra.Command {
	var o soakOptions
	command := &cobra.Command{
		Use:   "soak [LEVEL...]",
		Short: "Play random input on every level in every style, and check each tick",
		Long: "Plays seeded random input, and checks on each tick that nothing is NaN, inside a wall or leaked, and that\n" +
			"a restored snapshot goes on exactly. Then it reloads everything many times, and checks that memory stays flat.",
		RunE: func(_ *cobra.Command, names []string) error { return e.soakAll(names, o) },
	}
	o.run = addRunFlags(command).withPlayers()
	command.Flags().IntVar(&o.ticks, "ticks", 1_000_000, "run `N` ticks in all")
	command.Flags().IntVar(&o.reloads, "reloads", 100, "reload the content and change level `N` times")
	return command
}

// soakRun is one level in one style.
type soakRun struct {
	level *content.Level
	style string
	// weight is its share of the ticks. A crowded level gets fewer, so that it doesn't take all the time.
	weight float64
	err    error
}

func (e *env) soakAll(names []string, o soakOptions) error {
	header, err := o.run.over(o.run.Header)
	if err != nil {
		return err
	}
	if o.ticks < 0 || o.reloads < 0 {
		return usagef("--ticks and --reloads can't be negative")
	}
	library, err := e.library(names...)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		names = library.LevelNames()
	}
	runs, weights, err := soakRuns(library, names, header.As)
	if err != nil {
		return err
	}

	show, done := e.progress("soaking")
	var next, total atomic.Int64
	var group sync.WaitGroup
	var showing sync.Mutex
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(runs); i = int(next.Add(1)) - 1 {
				r := &runs[i]
				ticks := int(float64(o.ticks)*r.weight/weights) + 1
				r.err = soak.Run(r.level.WithVariables(header.Variables), header.Seats(), cmp.Or(header.TPS, world.DefaultTPS), ticks,
					header.Seed+uint64(i), true)
				sum := int(total.Add(int64(ticks)))
				showing.Lock()
				show(float64(sum)/float64(o.ticks+1), sum, "ticks")
				showing.Unlock()
			}
		})
	}
	group.Wait()
	done()

	faults := 0
	for _, r := range runs {
		if r.err != nil {
			faults++
			e.sayf("%s as %s: %v", r.level.ID, r.style, r.err)
		}
	}
	fmt.Fprintf(e.stdout, "%d ticks in %d runs: %d faults\n", total.Load(), len(runs), faults)
	if err := e.soakReloads(names, o.reloads); err != nil || faults == 0 {
		return err
	}
	return errReported
}

func soakRuns(library *content.Library, names []string, only string) (runs []soakRun, weights float64, err error) {
	const usualEntities = 200
	for _, name := range names {
		level, problems := library.Level(name)
		if level == nil {
			return nil, 0, problems.Err()
		}
		for _, a := range library.Archetypes() {
			if only == "" && (a.Abstract || components.Player.In(a.Prefab) == nil) {
				continue
			}
			r := soakRun{style: cmp.Or(only, a.Name), weight: min(usualEntities/float64(len(level.Placements)+1), 1)}
			r.level, err = level.As(r.style)
			if err != nil {
				return nil, 0, err
			}
			runs, weights = append(runs, r), weights+r.weight
			if only != "" {
				break
			}
		}
	}
	return runs, weights, nil
}

func (e *env) soakReloads(names []string, reloads int) error {
	const ticks, allowance = 20, 1 << 20
	if reloads == 0 {
		return nil
	}
	var first uint64
	// The first round fills whatever is made once.
	for i := -len(names); i < reloads; i++ {
		if i == 0 {
			first = liveHeap()
		}
		library, _ := content.Load(e.registry, e.options)
		level, problems := library.Level(names[(i+len(names))%len(names)])
		if level == nil {
			return problems.Err()
		}
		if err := soak.Run(level, 1, world.DefaultTPS, ticks, uint64(i), false); err != nil {
			return fmt.Errorf("%s: %w", level.ID, err)
		}
	}
	last := liveHeap()
	fmt.Fprintf(e.stdout, "%d reloads and level changes: %d KiB in use before, %d KiB after\n", reloads, first>>10, last>>10)
	if last > first+allowance {
		return fmt.Errorf("memory grew by %d KiB over %d reloads", (last-first)>>10, reloads)
	}
	return nil
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // what the first one's cleanups let go of
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
