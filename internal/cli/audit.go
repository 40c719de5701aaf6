package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

type auditOptions struct {
	run            *runFlags
	states, effort int
	only           []string
	json           bool
	plot, runs     string
	// allRuns is whether the runs that show nothing wrong are written too.
	allRuns bool
}

// audited is a level with its report.
type audited struct {
	audit.Report
	Passed bool `json:"passed"`
	// Error says why it couldn't be audited.
	Error string `json:"error,omitempty"`

	level  *content.Level
	header replay.Header
	plot   string
}

func (e *env) audit() *cobra.Command {
	var o auditOptions
	command := &cobra.Command{
		Use:   "audit [LEVEL...]",
		Short: "Test that levels can be finished, need what they claim and have no trap, and measure how hard they are",
		Long: "With no LEVEL, it audits the levels of the loaded mods, or else those of the campaign's worlds.\n" +
			"It exits 1 if it finds no way through a level, or finds a broken claim or a trap.",
		RunE: func(command *cobra.Command, args []string) error {
			o.allRuns = command.Flags().Changed("runs")
			return e.runAudit(args, o)
		},
	}
	o.run = addRunFlags(command)
	flags := command.Flags()
	flags.IntVar(&o.states, "states", audit.UsualStates, "give up on finishing a level after this many states")
	flags.IntVar(&o.effort, "effort", audit.UsualEffort,
		"try each claim for `N` times the states that the level's hardest place took; the other budgets grow with it")
	flags.StringSliceVar(&o.only, "only", nil, "run just these `CHECKS`: finish, gems, traps, needs, difficulty, styles")
	flags.BoolVar(&o.json, "json", false, "print JSON in place of the table")
	flags.StringVar(&o.plot, "plot", "", "draw the route, the reached ground, traps and hard places into a `PNG`; of several levels, "+
		"each adds its name")
	flags.StringVar(&o.runs, "runs", "audit", "write every run into this `DIR`; without the flag, only those that show a fault are written")
	return command
}

func (o auditOptions) checks() (checks []audit.Check, err error) {
	const mostEffort = 10_000
	if o.states < 1 || o.states > solve.MostStates {
		return nil, usagef("--states %d is out of range; use 1 to %d", o.states, solve.MostStates)
	}
	if o.effort < 1 || o.effort > mostEffort {
		return nil, usagef("--effort %d is out of range; use 1 to %d", o.effort, mostEffort)
	}
	var known []string
	for _, check := range audit.Checks() {
		known = append(known, string(check))
	}
	for _, name := range o.only {
		name = strings.ToLower(strings.TrimSpace(name))
		if !slices.Contains(known, name) {
			return nil, usagef("--only has no check %.40q; %s", name, diag.Suggest(name, known))
		}
		checks = append(checks, audit.Check(name))
	}
	return checks, nil
}

func (e *env) runAudit(names []string, o auditOptions) error {
	checks, err := o.checks()
	if err != nil {
		return err
	}
	all, err := e.levelsToAudit(names, o)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var failures []error
	for i, one := range all {
		if ctx.Err() != nil {
			all = all[:i]
			break
		}
		failures = append(failures, e.auditLevel(ctx, one, fmt.Sprintf("%s (%d of %d)", one.level.ID, i+1, len(all)), o, checks))
	}
	if o.json {
		encoder := json.NewEncoder(e.stdout)
		encoder.SetIndent("", "  ")
		failures = append(failures, encoder.Encode(map[string][]*audited{"levels": all}))
	} else {
		failures = append(failures, printAudit(e.stdout, all, o))
	}
	if err := errors.Join(failures...); err != nil || !slices.ContainsFunc(all, func(one *audited) bool { return !one.Passed }) {
		return err
	}
	return errReported
}

// levelsToAudit loads them all first, so that a mistake in the last doesn't show only after minutes.
func (e *env) levelsToAudit(names []string, o auditOptions) (all []*audited, err error) {
	given, err := o.run.over(replay.Header{})
	if err != nil {
		return nil, err
	}
	library, err := e.library(names...)
	if err != nil {
		return nil, err
	}
	chosen := len(names) > 0
	if !chosen {
		names = usualLevels(library)
	}
	for _, name := range names {
		level, err := e.levelIn(library, name)
		if err != nil {
			return nil, err
		}
		header := replay.HeaderFor(level, given.As, cmp.Or(given.TPS, world.DefaultTPS), given.Seed, filepath.Join(o.runs, "run.input"))
		header.Variables = given.Variables
		if chosen || level.Player() != "" { // any other is a room of another level
			all = append(all, &audited{level: level, header: header, plot: o.plot})
		}
	}
	if len(all) == 0 {
		return nil, errors.New("there is no level to audit; name one")
	}
	var pictures []disk.Output
	for _, one := range all {
		if o.plot != "" && len(all) > 1 {
			one.plot = strings.TrimSuffix(o.plot, filepath.Ext(o.plot)) + "-" + plainName(one.level.Room) + filepath.Ext(o.plot)
		}
		pictures = append(pictures, disk.Output{Flag: "--plot", Path: one.plot})
	}
	return all, e.willWrite(pictures...)
}

// usualLevels returns the levels that aren't Ledge's own, or else those of the campaign's worlds.
func usualLevels(library *content.Library) (names []string) {
	for _, name := range library.LevelNames() {
		if !library.IsBuiltinLevel(name) {
			names = append(names, name)
		}
	}
	if len(names) > 0 {
		return names
	}
	return campaign.Rules{Library: library}.Route()
}

func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
}

// auditLevel fills in one report. It returns an error only if a file can't be written.
func (e *env) auditLevel(ctx context.Context, one *audited, title string, o auditOptions, checks []audit.Check) error {
	one.Level = one.level.ID
	level, _, err := one.header.Start(one.level)
	if err == nil {
		show, done := e.progress("auditing " + title)
		one.Report, err = audit.Level(ctx, level, audit.Options{
			TPS: one.header.TPS, Seed: one.header.Seed, States: o.states, Effort: o.effort, Only: checks,
			Progress: func(check audit.Check, share float64, states int) {
				show(share, states, "states, now for "+string(check))
			},
		})
		done()
	}
	switch {
	case ctx.Err() != nil:
		one.Error = "the audit was interrupted"
	case err != nil:
		one.Error = err.Error()
	}
	one.Passed = one.Error == "" && !one.Failed()
	if one.Finish == nil {
		return nil
	}
	err = e.writeRuns(one, o)
	if one.plot != "" {
		err = errors.Join(err, audit.Picture(level, one.header.TPS, one.header.Seed, one.Report).Save(one.plot))
	}
	return err
}

func (e *env) writeRuns(one *audited, o auditOptions) error {
	var failures []error
	write := func(run *audit.Run, what string) {
		if run != nil && run.File == "" {
			failures = append(failures, e.writeRun(one, run, filepath.Join(o.runs, plainName(one.level.Room)+"."+plainName(what)+".input")))
		}
	}
	for _, claim := range one.Needs {
		write(claim.Run, "without-"+claim.Name)
	}
	for i := 0; one.Traps != nil && i < len(one.Traps.Found); i++ {
		write(one.Traps.Found[i].Run, fmt.Sprint("trap-", i+1))
	}
	if !o.allRuns {
		return errors.Join(failures...)
	}
	write(one.Finish.Run, "finish")
	if one.Gems != nil {
		write(one.Gems.Run, "gems")
	}
	for _, style := range one.Styles {
		write(style.Run, "as-"+style.Name)
	}
	return errors.Join(failures...)
}

func (e *env) writeRun(one *audited, run *audit.Run, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := e.willWrite(disk.Output{Flag: "--runs", Path: path}); err != nil {
		return err
	}
	header := one.header
	header.As, header.Without = cmp.Or(run.As, header.As), run.Without
	_, w, err := header.Start(one.level)
	if err != nil {
		return err
	}
	run.File = path
	return disk.WriteFile(path, replay.Record(header, w, run.Inputs))
}
