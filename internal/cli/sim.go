package cli

import (
	"bufio"
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/plot"
	"github.com/ledge-engine/ledge/internal/tools/trace"
	"github.com/ledge-engine/ledge/world"
)

// runFlags are the flags that set up a simulation.
type runFlags struct {
	command *cobra.Command
	replay.Header
	assignments []string
	players     int
}

func addRunFlags(command *cobra.Command) *runFlags {
	f := &runFlags{command: command}
	command.Flags().StringVar(&f.As, "as", "", "play as this `ARCHETYPE`")
	command.Flags().IntVar(&f.TPS, "tps", 0, "run `N` ticks a second, from 10 to 1000 (default 50)")
	command.Flags().Uint64Var(&f.Seed, "seed", 0, "start chance from the number `N`")
	command.Flags().StringArrayVar(&f.assignments, "var", nil, "start with a variable set, as `NAME=N`; repeatable")
	return f
}

// withPlayers adds the flag for commands that can have several.
func (f *runFlags) withPlayers() *runFlags {
	f.command.Flags().IntVar(&f.players, "players", 0, "start with `N` players, from 1 to 4 (default 1, or as the input says)")
	return f
}

// partyOver returns the players of a header, or as many as the flag asks for.
func (f *runFlags) partyOver(h replay.Header) (world.Party, error) {
	switch {
	case !f.command.Flags().Changed("players"):
		return h.Party, nil
	case f.players < 1 || f.players > world.MaxPlayers:
		return h.Party, usagef("--players %d is out of range; use 1 to %d", f.players, world.MaxPlayers)
	case f.players < h.Seats():
		return h.Party, usagef("--players %d is too few for the input, which is for %d; use that many, or leave the flag out",
			f.players, h.Seats())
	}
	party := world.PartyOf(f.players)
	for slot := range f.players {
		party[slot].As = h.Party[slot].As
	}
	return party, nil
}

// over returns h with the flags that were given in place of its own values.
func (f *runFlags) over(h replay.Header) (replay.Header, error) {
	flags := f.command.Flags()
	if flags.Changed("tps") && (f.TPS < limit.MinTPS || f.TPS > limit.MaxTPS) {
		return h, usagef("--tps %d is out of range; use %d to %d", f.TPS, limit.MinTPS, limit.MaxTPS)
	}
	if flags.Changed("seed") {
		h.Seed = f.Seed
	}
	h.As, h.TPS = cmp.Or(f.As, h.As), cmp.Or(f.TPS, h.TPS)
	var err error
	h.Party, err = f.partyOver(h)
	if err != nil {
		return h, err
	}
	h.Variables, err = f.variablesOver(h.Variables)
	return h, err
}

func (f *runFlags) variablesOver(recorded map[world.Variable]int) (map[world.Variable]int, error) {
	variables := map[world.Variable]int{}
	maps.Copy(variables, recorded)
	for _, assignment := range f.assignments {
		name, value, found := strings.Cut(assignment, "=")
		if !found {
			return nil, usagef("--var %.40q has no value; write it as in: --var game.coins=5", assignment)
		}
		change, err := replay.ParseChange(name, value)
		if err != nil {
			return nil, usagef("--var: %w", err)
		}
		if change.Name.Own() {
			return nil, usagef("--var can't set %s, which is each entity's own; give it a start value under Variables", change.Name)
		}
		variables[change.Name] = change.Value
	}
	if len(variables) > world.MaxVariables {
		return nil, usagef("--var goes past the limit of %d variables; set fewer", world.MaxVariables)
	}
	return variables, nil
}

type simOptions struct {
	run            *runFlags
	input, plot    string
	online, record string
	ticks          int
	print          trace.Options
}

func (e *env) sim() *cobra.Command {
	var o simOptions
	command := &cobra.Command{
		Use:   "sim LEVEL",
		Short: "Run a level with no window, and print its state as JSON",
		Args:  oneArgument("LEVEL"),
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("ticks") {
				o.ticks = -1
			} else if o.ticks < 0 || o.ticks > limit.Ticks {
				return usagef("--ticks %d is out of range; use 0 to %d", o.ticks, limit.Ticks)
			}
			if o.record != "" && o.online == "" {
				return usagef("--record is for --online; without that, the input is the recording")
			}
			return e.simulate(args[0], o)
		},
	}
	o.run = addRunFlags(command).withPlayers()
	flags := command.Flags()
	flags.StringVar(&o.input, "input", "", "play this input `FILE` or recording")
	flags.IntVar(&o.ticks, "ticks", 0, "run `N` ticks (default: the input's length)")
	flags.BoolVar(&o.print.EveryTick, "trace", false, "print the state after every tick")
	flags.StringArrayVar(&o.print.Entities, "entity", nil, "print only the entity with this `NAME`, and its events; repeatable")
	flags.BoolVar(&o.print.EventsOnly, "events", false,
		"print only events: all of the run's, or with --trace a line for each tick that has any")
	flags.StringVar(&o.plot, "plot", "", "draw the level and the paths taken into a `PNG`")
	flags.StringVar(&o.online, "online", "", "join or make the room at this `URL`, wait for --players, and play one seat")
	flags.StringVar(&o.record, "record", "", "with --online, write everyone's input to a `FILE`")
	return command
}

func (e *env) simulate(name string, o simOptions) error {
	library, err := e.library(name)
	if err != nil {
		return err
	}
	recording := &replay.Recording{}
	if o.input != "" {
		recording, err = replay.Load(o.input, library.Actions.Added...)
		if err != nil {
			return err
		}
	}
	level, err := e.levelFor(recording, library, name)
	if err != nil {
		return err
	}
	if err := recording.CheckStyles(level); err != nil {
		return err
	}
	header, err := o.run.over(recording.Header)
	if err != nil {
		return err
	}
	if err := e.willWrite(disk.Output{Flag: "--plot", Path: o.plot}, disk.Output{Flag: "--record", Path: o.record}); err != nil {
		return err
	}
	if o.ticks < 0 {
		o.ticks = recording.Ticks()
	}
	if o.online != "" {
		return e.simulateOnline(level, recording, header, o)
	}
	level, w, err := header.Start(level)
	if err != nil {
		return err
	}
	report, drifted := e.newSimReport(w, o), false
	for w.Tick() < o.ticks && report.err == nil {
		recording.Step(w)
		if !drifted && recording.Differs(w) {
			drifted = true
			e.sayf("%s: %s", o.input, recording.Drift(w.Tick(), w, level))
		}
		report.tick()
	}
	if other := recording.Outdated(level); other != "" && !drifted {
		e.sayf("%s: %s", o.input, other)
	}
	return report.end()
}

// simReport is all that sim prints and draws of a world.
type simReport struct {
	env     *env
	world   *world.World
	out     *bufio.Writer
	printer *trace.Printer
	warned  map[string]bool
	// picture, unless nil, is for the file plot.
	picture *plot.Plot
	plot    string
	// err is the first failure to print.
	err error
}

func (e *env) newSimReport(w *world.World, o simOptions) *simReport {
	r := &simReport{env: e, world: w, out: bufio.NewWriter(e.stdout), warned: map[string]bool{}, plot: o.plot}
	r.warn()
	if r.printer = trace.NewPrinter(r.out, w, o.print); o.plot != "" {
		r.picture = plot.New(w)
	}
	return r
}

func (r *simReport) warn() {
	for _, warning := range engine.World.TakeWarnings(r.world) {
		if !r.warned[warning.Text] {
			r.warned[warning.Text] = true
			r.env.sayf("warning: at tick %d, %s", warning.Tick, warning.Text)
		}
	}
}

func (r *simReport) tick() {
	if r.warn(); r.picture != nil {
		r.picture.Add(r.world)
	}
	r.err = cmp.Or(r.err, r.printer.Tick(r.world))
}

func (r *simReport) end() error {
	err := r.err
	if err == nil {
		err = r.printer.End(r.world)
	}
	if r.picture != nil {
		err = errors.Join(err, r.picture.Save(r.plot))
	}
	return errors.Join(err, r.out.Flush())
}
