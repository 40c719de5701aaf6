package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/plot"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

type solveOptions struct {
	run          *runFlags
	output, plot string
	timeout      time.Duration
	gems         bool
	without      []string
	states       int
}

func (e *env) solve() *cobra.Command {
	var o solveOptions
	command := &cobra.Command{
		Use:   "solve LEVEL -o FILE",
		Short: "Search for an input that finishes a level with no death",
		Args:  oneArgument("LEVEL"),
		RunE:  func(_ *cobra.Command, args []string) error { return e.search(args[0], o) },
	}
	o.run = addRunFlags(command).withPlayers()
	flags := command.Flags()
	flags.StringVarP(&o.output, "output", "o", "", "write the recording to this `FILE` (default: stdout)")
	flags.DurationVar(&o.timeout, "timeout", time.Minute, "give up after this long")
	flags.BoolVar(&o.gems, "gems", false, "collect every gem too")
	flags.StringSliceVar(&o.without, "without", nil, "leave out the component, skill, action, archetype or terrain with this `NAME`; repeatable")
	flags.IntVar(&o.states, "states", solve.MostStates, "give up after trying this many states")
	flags.StringVar(&o.plot, "plot", "", "draw where it searched, and its best way, into a `PNG`")
	return command
}

func (e *env) search(name string, o solveOptions) error {
	given, err := o.run.over(replay.Header{})
	if err != nil {
		return err
	}
	if o.timeout <= 0 {
		return usagef("--timeout %v leaves no time; give one such as 60s", o.timeout)
	}
	if o.states < 1 || o.states > solve.MostStates {
		return usagef("--states %d is out of range; use 1 to %d", o.states, solve.MostStates)
	}
	level, err := e.level(name)
	if err != nil {
		return err
	}
	if err := e.willWrite(disk.Output{Flag: "-o", Path: o.output}, disk.Output{Flag: "--plot", Path: o.plot}); err != nil {
		return err
	}
	if given.As == "" {
		e.noteSwap(level)
	}
	header := replay.HeaderFor(level, given.As, cmp.Or(given.TPS, world.DefaultTPS), given.Seed, o.output)
	header.Variables, header.Without, header.Party = given.Variables, o.without, given.Party
	level, w, err := header.Start(level)
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(context.Background(), o.timeout)
	defer cancel()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	began := time.Now()
	show, done := e.progress("searching")
	result, err := solve.Solve(ctx, level, solve.Options{
		TPS: header.TPS, Seed: header.Seed, Gems: o.gems, States: o.states,
		Progress: func(share float64, states int) { show(share, states, "states") },
	})
	done()
	if err != nil {
		return diag.Errorf(diag.Pos{File: level.File}, "%v", err)
	}
	effort := fmt.Sprintf("%d states in %.1f s", result.States, time.Since(began).Seconds())

	recording := replay.Record(header, w, result.Inputs)
	if o.plot != "" {
		err = plotSearch(level, header, result, o.plot)
	}
	if !result.Found {
		why := "time ran out; try a longer --timeout or another --seed"
		if result.States >= o.states {
			why = "it tried as many states as it may"
		} else if result.Exhausted {
			why = "it ran out of new things to try"
		}
		e.sayf("%s: found no way to %s (%s), though one may exist: %s. --plot shows where it got to", name, result.Target, effort, why)
		return cmp.Or(err, errReported)
	}
	outcome, deaths := replay.OutcomeOf(w), "no death"
	if outcome.Deaths > 0 {
		deaths = diag.Count(outcome.Deaths, "death") + ", none of them the first player's"
	}
	e.sayf("%s: finished in %d ticks with %s, and %s (%s)", name, w.Tick(), deaths, diag.Count(outcome.Gems, "gem"), effort)
	if o.output != "" {
		return errors.Join(err, disk.WriteFile(o.output, recording))
	}
	_, writeErr := e.stdout.Write(recording)
	return errors.Join(err, writeErr)
}

// noteSwap says so if the game's menus start a level with another player than its own, which the tools use.
func (e *env) noteSwap(level *content.Level) {
	style := level.StyleFor("")
	if style == "" || strings.EqualFold(style, level.Player()) || !level.InCampaign() {
		return
	}
	e.sayf("%s: note: the game's menus start this level as %s, the campaign's first style, and not as %s; to prove that, "+
		"solve it with --as %[2]s", level.File, style, level.Player())
}

func plotSearch(level *content.Level, header replay.Header, result solve.Result, path string) error {
	w := level.NewWorld(header.TPS, header.Seed)
	picture := plot.New(w)
	for room, tiles := range solve.ByRoom(level, result.Visited) {
		picture.Shade(room, tiles)
	}
	for _, input := range result.Inputs {
		replay.StepAll(w, input)
		picture.Add(w)
	}
	return picture.Save(path)
}

// progress returns a function that shows how far a long job has got, and one to call at its end.
// A terminal gets a bar, and a log gets a line now and then.
func (e *env) progress(job string) (show func(share float64, count int, unit string), done func()) {
	const steps = 1000
	var bar progressBar
	every, last := 10*time.Second, time.Now()
	if f, ok := e.stderr.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		every = 100 * time.Millisecond
		bar = newBar(f, steps)
	}
	// A bar that fails to draw is no reason to stop.
	show = func(share float64, count int, unit string) {
		if time.Since(last) < every {
			return
		}
		last = time.Now()
		if bar == nil {
			e.sayf("%s: %.0f%%, %d %s", job, 100*share, count, unit)
			return
		}
		bar.Describe(fmt.Sprintf("%s: %d %s", job, count, unit))
		_ = bar.Set(min(int(share*steps), steps-1))
	}
	return show, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}

type progressBar interface {
	Describe(text string)
	Set(step int) error
	Clear() error
}
