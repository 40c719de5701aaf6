// Package audit asks of a level what its designer would: whether it can be finished, with every gem and in each
// style, whether it needs what it claims, whether a player can be trapped in it, and how hard it is.
//
// Every budget is a number of states, so a report doesn't depend on the machine or on the number of workers.
package audit

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Check is one of the questions.
type Check string

// The checks, in the order that they run. Finish always does, and the rest only if that finds a way.
const (
	Finish     Check = "finish"
	Gems       Check = "gems"
	FindTraps  Check = "traps"
	Needs      Check = "needs"
	Hardness   Check = "difficulty"
	EveryStyle Check = "styles"
)

// Checks lists them.
func Checks() []Check { return []Check{Finish, Gems, FindTraps, Needs, Hardness, EveryStyle} }

// The usual budgets.
const (
	UsualStates = 2_000_000
	UsualEffort = 5
	// LeastBudget is the least unit at the usual effort, however quickly the level was solved.
	LeastBudget = 20_000
)

// Options says how to audit. The zero value asks for everything, with the usual budgets.
type Options struct {
	// TPS is 0 for the usual rate.
	TPS  int
	Seed uint64
	// Workers is the number of goroutines, or 0 for one on each core.
	Workers int
	// States is the budget for finishing the level. The others count in units of Effort times as many as its
	// hardest place took. At the usual effort, a unit is at least Least.
	States, Effort, Least int
	// Only, unless empty, are the checks to run.
	Only []Check
	// Progress, unless nil, is called often, with the share of the check that is done and all the states so far.
	Progress func(check Check, share float64, states int)
	// Partial, unless nil, is given the report whenever that has grown. It may keep it, and must not change it.
	// Both are called on the goroutine of [Level].
	Partial func(Report)
}

// auditor is the work on one level.
type auditor struct {
	Options
	level  *content.Level
	solver *solve.Solver
	report Report
	// check is the one in hand, and states counts those of the searches that have ended.
	check  Check
	states int
	// hardest is how many states the hardest place took, on the way to finishing.
	hardest int
}

// Level audits a level, and all the rooms that it leads to. If ctx ends first, it returns what it has, with ctx's error.
func Level(ctx context.Context, level *content.Level, o Options) (Report, error) {
	o.TPS, o.States, o.Effort = cmp.Or(o.TPS, world.DefaultTPS), cmp.Or(o.States, UsualStates), cmp.Or(o.Effort, UsualEffort)
	o.Least, o.Workers = cmp.Or(o.Least, LeastBudget), cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	a := &auditor{Options: o, level: level, report: Report{Level: level.ID, Player: level.Player(), GemCount: rooms.Gems(level.Level)}}
	var err error
	a.solver, err = solve.New(level, o.TPS, o.Seed, o.Workers)
	if err != nil {
		return a.report, err
	}
	steps := map[Check]func(context.Context) error{
		Finish: a.finish, Gems: a.gems, FindTraps: a.traps, Needs: a.needs, Hardness: a.difficulty, EveryStyle: a.styles,
	}
	for _, a.check = range Checks() {
		wanted := len(o.Only) == 0 || slices.Contains(o.Only, a.check)
		if a.check != Finish && (!wanted || !a.report.Finish.Found) {
			continue
		}
		if err := steps[a.check](ctx); err != nil {
			return a.report, err
		}
		a.publish()
	}
	a.report.Done = true
	a.publish()
	return a.report, nil
}

// publish hands out the report. What it points to is never changed afterwards, only replaced or appended to.
func (a *auditor) publish() {
	if a.Partial != nil {
		a.Partial(a.report)
	}
}

func (a *auditor) tell(share float64, more int) {
	if a.Progress != nil {
		a.Progress(a.check, min(share, 1), a.states+more)
	}
}

// budget returns the unit of the searches after the first.
func (a *auditor) budget() int {
	return min(a.Effort*max(a.hardest, a.Least/UsualEffort), solve.MostStates)
}

// ask runs a query. share says how much of the check is done, given how much of the query's budget is.
func (a *auditor) ask(ctx context.Context, s *solve.Solver, q solve.Query, share func(spent float64) float64) (solve.Result, error) {
	q.Seed += a.Seed
	q.Progress = func(covered float64, states int) {
		if share != nil {
			covered = share(float64(states) / float64(q.States))
		}
		a.tell(covered, states)
	}
	result, err := s.Solve(ctx, q)
	a.states += result.States
	return result, cmp.Or(err, ctx.Err())
}

// part returns a share for [auditor.ask], for the i-th of n searches.
func part(i, n int) func(float64) float64 {
	return func(spent float64) float64 { return (float64(i) + min(spent, 1)) / float64(n) }
}

func searchOf(result solve.Result, budget int) Search {
	s := Search{Found: result.Found, States: result.States, Budget: budget}
	if result.Found {
		s.Run = &Run{Ticks: len(result.Inputs), Inputs: result.Inputs}
	} else {
		s.Target = result.Target
	}
	return s
}

func (a *auditor) finish(ctx context.Context) error {
	result, err := a.ask(ctx, a.solver, solve.Query{States: a.States}, nil)
	if err != nil {
		return err
	}
	a.report.Finish, a.hardest = new(searchOf(result, a.States)), result.LongestStall
	a.setRoute(result.Inputs)
	a.reach(result.Visited)
	return nil
}

func (a *auditor) setRoute(inputs []world.Input) {
	w := a.level.NewWorld(a.TPS, a.Seed)
	a.report.Route, a.report.RouteRun = nil, inputs
	for _, input := range inputs {
		w.Step(input)
		a.report.Route = append(a.report.Route, feetOf(w))
	}
}

func feetOf(w *world.World) Spot {
	player, _ := components.FirstPlayer(w)
	return spotAt(w.Level().Room, player.Body.Pos)
}

func (a *auditor) reach(places []solve.Place) {
	all := slices.Concat(a.report.Reached, places)
	slices.SortFunc(all, func(p, q solve.Place) int {
		return cmp.Or(cmp.Compare(p.Room, q.Room), cmp.Compare(p.Tile.Y, q.Tile.Y), cmp.Compare(p.Tile.X, q.Tile.X))
	})
	a.report.Reached = slices.Compact(all)
}

func (a *auditor) gems(ctx context.Context) error {
	const statesForGem = 2000
	if a.report.GemCount == 0 {
		return nil
	}
	budget := min(4*a.budget()+a.Effort*a.report.Finish.States+statesForGem*a.report.GemCount, solve.MostStates)
	result, err := a.ask(ctx, a.solver, solve.Query{Gems: true, States: budget, Stall: 2 * a.budget()}, nil)
	if err != nil {
		return err
	}
	a.report.Gems = new(searchOf(result, budget))
	a.reach(result.Visited)
	for _, gem := range a.solver.Untouched() {
		if at := gem.Box.Centre(); !result.Found {
			a.report.Missed = append(a.report.Missed, Spot{gem.Room, at.X, gem.Box.Min.Y, gem.Name})
		}
	}
	return nil
}

// searchOther tries to finish another form of the level. It first follows some runs, for as long as they work there.
func (a *auditor) searchOther(
	ctx context.Context, level *content.Level, share func(float64) float64, along ...[]world.Input,
) (Search, error) {
	budget := min(4*a.budget()+a.Effort*a.report.Finish.States, solve.MostStates)
	solver, err := solve.New(level, a.TPS, a.Seed, a.Workers)
	if errors.Is(err, solve.ErrNoPlayer) || errors.Is(err, solve.ErrNoGoal) {
		return Search{Budget: budget, Target: "the goal"}, nil
	}
	if err != nil {
		return Search{}, err
	}
	result, err := a.ask(ctx, solver, solve.Query{States: budget, Patience: budget, Stall: a.budget(), Along: along}, share)
	return searchOf(result, budget), err
}

func (a *auditor) needs(ctx context.Context) error {
	for i, need := range a.level.Needs {
		less, err := a.level.Without(need.Name)
		if err != nil {
			return err
		}
		search, err := a.searchOther(ctx, less, part(i, len(a.level.Needs)), a.report.Finish.Run.Inputs)
		if err != nil {
			return err
		}
		if search.Found {
			search.Run.Without = []string{need.Name}
		}
		a.report.Needs = append(a.report.Needs, Claim{need.Name, !search.Found, search.Found && a.level.Lacks(need.Part), search})
		a.publish()
	}
	return nil
}

func (a *auditor) styles(ctx context.Context) error {
	styles := a.level.Library.Campaign.OfferedStyles()
	for i, style := range styles {
		search := *a.report.Finish
		if !strings.EqualFold(style.Archetype, a.report.Player) {
			styled, err := a.level.As(style.Archetype)
			if err != nil {
				return err
			}
			search, err = a.searchOther(ctx, styled, part(i, len(styles)))
			if err != nil {
				return err
			}
			if search.Found {
				search.Run.As = style.Archetype
			}
		}
		a.report.Styles = append(a.report.Styles, Named{style.Archetype, search})
		a.publish()
	}
	return nil
}
