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
	run         *runFlags
	input, plot string
	ticks       int
	print       trace.Options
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
	return command
}

func (e *env) simulate(name string, o simOptions) (err error) {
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
	if err := e.willWrite(disk.Output{Flag: "--plot", Path: o.plot}); err != nil {
		return err
	}
	level, w, err := header.Start(level)
	if err != nil {
		return err
	}
	if o.ticks < 0 {
		o.ticks = recording.Ticks()
	}

	out, drifted, warned := bufio.NewWriter(e.stdout), false, map[string]bool{}
	warn := func() {
		for _, warning := range engine.World.TakeWarnings(w) {
			if !warned[warning.Text] {
				warned[warning.Text] = true
				e.sayf("warning: at tick %d, %s", warning.Tick, warning.Text)
			}
		}
	}
	warn()
	printer := trace.NewPrinter(out, w, o.print)
	var picture *plot.Plot
	if o.plot != "" {
		picture = plot.New(w)
	}
	for w.Tick() < o.ticks && err == nil {
		recording.Step(w)
		if !drifted && recording.Differs(w) {
			drifted = true
			e.sayf("%s: %s", o.input, recording.Drift(w.Tick(), w, level))
		}
		warn()
		if picture != nil {
			picture.Add(w)
		}
		err = printer.Tick(w)
	}
	if other := recording.Outdated(level); other != "" && !drifted {
		e.sayf("%s: %s", o.input, other)
	}
	if err == nil {
		err = printer.End(w)
	}
	if picture != nil {
		err = errors.Join(err, picture.Save(o.plot))
	}
	return errors.Join(err, out.Flush())
}
