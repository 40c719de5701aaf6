package audit

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// These are for each point of effort.
const (
	// unhurtStates is the budget for a run that loses no health.
	unhurtStates = 40_000
	// practice is the seconds of play for a stretch whose tightness is 1. All of them together have mostPractice
	// for each second of the run.
	practice, mostPractice = 1200, 200
	// seeking is the seconds of play after which a hope is given up.
	seeking = 40
)

// hopes is how many of the footholds after each it hopes to find a plan for.
const hopes = 3

// untried is the cost of a stretch that is yet to be measured: enough to lose to an ample one.
const untried = 1e-4

// grader looks for the easiest way through a graph of footholds, and adds to the graph where that way is hard.
type grader struct {
	*tester
	random *rand.Rand
	// all begins with the run's own footholds, up to goal. inputs and path are what the run holds and where it is, in each tick.
	all    []*foothold
	goal   *foothold
	inputs []world.Input
	path   []Spot
	// buttons are the keys worth trying, besides running and jumping.
	buttons []world.Input
	// way is the easiest, unless the graph has changed since.
	way     []*stretch
	changed bool
}

func (a *auditor) difficulty(ctx context.Context) error {
	inputs, err := a.firstRun(ctx)
	if err != nil {
		return err
	}
	g := newGrader(a.level, a.level.NewWorld(a.TPS, a.Seed), inputs, 0)
	g.grade(ctx, a.Effort, func(share float64) { a.tell(0.2+0.8*share, 0) })
	if ctx.Err() == nil {
		a.report.Difficulty = g.summary(func(keys world.Input) string {
			return cmp.Or(actions.Spell(keys, actions.Names(a.level.Actions)), "run")
		})
	}
	return ctx.Err()
}

// firstRun returns the run that the footholds are first taken from. The seed doesn't vary its search, as the easiest way
// is the level's alone. It gives up no heart if it needn't, or whatever it blundered through would count as easy.
func (a *auditor) firstRun(ctx context.Context) (inputs []world.Input, err error) {
	search := func(q solve.Query) {
		var solver *solve.Solver // a shared one has learnt from the other checks
		if solver, err = solve.New(a.level, a.TPS, a.Seed, a.Workers); err != nil {
			return
		}
		var result solve.Result
		q.Progress = func(covered float64, states int) { a.tell(covered/5, states) }
		if result, err = solver.Solve(ctx, q); result.Found {
			inputs = result.Inputs
		}
		a.states += result.States
	}
	if inputs = a.report.Finish.Run.Inputs; a.Seed != 0 {
		search(solve.Query{States: a.States})
	}
	if err == nil && losesHealth(a.level.NewWorld(a.TPS, a.Seed), inputs) {
		search(solve.Query{States: a.Effort * unhurtStates, Unhurt: true})
	}
	return inputs, cmp.Or(err, ctx.Err())
}

func losesHealth(w *world.World, inputs []world.Input) bool {
	t := &tester{World: w}
	t.look()
	return slices.ContainsFunc(inputs, func(held world.Input) bool {
		before := t.health
		t.step(held)
		return t.health < before
	})
}

func newGrader(level *content.Level, w *world.World, inputs []world.Input, seed uint64) *grader {
	engine.World.TakeTurns(w, new(sync.Mutex)) // such a world remembers what came of far props
	g := &grader{tester: &tester{World: w}, inputs: inputs, random: rand.New(rand.NewPCG(seed, 0)), changed: true}
	g.all, g.path = g.cut(inputs)
	g.goal = g.all[len(g.all)-1]
	for i, h := range g.all {
		for _, to := range g.all[i+1 : min(i+1+hopes, len(g.all))] {
			h.stretches = append(h.stretches, &stretch{from: h, to: to})
		}
	}
	var keys world.Input
	for _, held := range inputs {
		keys |= held
	}
	g.buttons = actions.Each(keys & (upOrDown | level.AskedActions() | level.ExtraActions()) &^ (sideways | world.Jump))
	g.restore(g.all[0].waits[0])
	for skill := range components.Skills(g.player) {
		for _, try := range skill.Tries {
			if key := skill.Action.Input(w); key != 0 && try.With.Has(sideways) {
				g.buttons = append(g.buttons, key, key, key) // one that takes the player along is the likeliest to help
			}
		}
	}
	return g
}

// grade practises the stretches of the easiest way, until each has had its share.
func (g *grader) grade(ctx context.Context, effort int, tell func(share float64)) {
	const shortest = 20 // seconds
	budget := effort * mostPractice * max(g.goal.tick, g.Ticks(shortest))
	g.cutLoops()
	for g.settle(1); g.played < budget && ctx.Err() == nil; {
		hard := g.neediest(float64(effort * g.Ticks(practice)))
		if hard == nil {
			break
		}
		tell(float64(g.played) / float64(budget))
		before := g.played - 1 // a try that is never played must count too
		g.practise(hard)
		g.settle(hard.slack)
		if hard.known == hoped {
			if hard.sought += g.played - before; hard.sought > effort*g.Ticks(seeking) {
				g.drop(hard)
				g.settle(1)
			}
			continue
		}
		for _, h := range g.all {
			if max(h.index-hard.to.index, hard.to.index-h.index) <= hopes && h.isNear(hard.to.Room, hard.to.At(), 3) {
				h.practised += g.played - before
			}
		}
	}
	for _, h := range g.all {
		h.stretches = slices.DeleteFunc(h.stretches, func(s *stretch) bool { return s.known == hoped })
	}
	g.changed = ctx.Err() == nil
	g.settle(1)
}

func (g *grader) drop(s *stretch) {
	s.from.stretches, g.changed = slices.DeleteFunc(s.from.stretches, func(other *stretch) bool { return other == s }), true
}

// neediest returns the stretch that has had the least of its share of practice, or nil. The tighter one is, the more it gets.
func (g *grader) neediest(share float64) (neediest *stretch) {
	const mostShares = 8
	least := 1.0
	for _, s := range g.way {
		if s.known == hoped {
			return s
		}
		if had := float64(s.to.practised+1) / (share * min(g.tightness(s)*(g.tightness(s)+0.25), mostShares)); had < least {
			neediest, least = s, had
		}
	}
	return neediest
}

// tightness is 1 for a stretch with half the ample slack, and 4 for one with a fifth.
func (g *grader) tightness(s *stretch) float64 {
	return float64(g.Ticks(Ample))/float64(max(s.slack, 1)) - 1
}

func (g *grader) cost(s *stretch) float64 {
	switch s.known {
	case hoped:
		span := float64(s.to.index - s.from.index)
		return span * (span + 1) / 2
	case fromRun:
		return float64(len(s.plan.moves))
	case offered:
		return untried
	}
	// Of two equal ways, that with the shorter stretches is the quicker to practise.
	span := float64(s.to.index - s.from.index)
	return float64(g.tightness(s)*g.tightness(s)) + float64(untried/1000*min(1+float64(span*span), 100))
}

// offer adds a stretch to the graph, if its plan gets through. It is measured only once it may be a part of the easiest way.
func (g *grader) offer(from, to *foothold, p plan) bool {
	s, isNew := &stretch{from: from, to: to, plan: p, known: offered}, to.waits == nil
	needless := func(old *stretch) bool { return old.to == to && g.cost(old) <= untried }
	if slices.ContainsFunc(from.stretches, needless) || !g.passes(s, p) {
		return false
	}
	if isNew {
		to.index, g.all = from.index, append(g.all, to)
	}
	from.stretches, g.changed = append(from.stretches, s), true
	return true
}

// settle finds the easiest way. It measures the new stretches on that, and drops those that are far from having a rival's slack.
func (g *grader) settle(rival int) {
	for g.changed {
		g.findWay()
		i := slices.IndexFunc(g.way, func(s *stretch) bool { return s.known == fromRun || s.known == offered })
		if g.changed = i >= 0; !g.changed {
			return
		}
		g.judge(g.way[i], rival)
	}
}

func (g *grader) judge(s *stretch, rival int) {
	own := s.known == fromRun
	if s.known, s.slack = measured, g.Ticks(Ample); own {
		// One that fails ends where nobody could stop, so the next stretch measures it.
		if g.passes(s, s.plan) {
			g.simplify(s)
			g.loosen(s, 1)
		}
		return
	}
	for _, other := range s.from.stretches {
		if other != s && other.to == s.to {
			rival = max(rival, other.slack)
		}
	}
	if !g.loosen(s, rival) {
		g.drop(s)
	}
}

// findWay works out the costs from the start and to the goal.
func (g *grader) findWay() {
	for _, h := range g.all {
		h.before, h.after = math.Inf(1), math.Inf(1)
	}
	g.all[0].before, g.goal.after = 0, 0
	for again := true; again; {
		again = false
		for i := range g.all {
			for _, s := range g.all[i].stretches {
				if cost := s.from.before + g.cost(s); cost < s.to.before {
					s.to.before, again = cost, true
				}
			}
			for _, s := range g.all[len(g.all)-1-i].stretches {
				if cost := s.to.after + g.cost(s); cost < s.from.after {
					s.from.after, s.from.next, again = cost, s, true
				}
			}
		}
	}
	g.way = g.way[:0]
	for h := g.all[0]; h != g.goal; h = h.next.to {
		g.way = append(g.way, h.next)
	}
}

func (g *grader) summary(name func(world.Input) string) *Difficulty {
	d := &Difficulty{Score: math.Round(10*math.Sqrt(g.all[0].after)) / 10, Slack: Ample, Stretches: len(g.way), Hardest: []Stretch{}}
	for _, s := range g.way {
		if s.slack >= g.Ticks(Ample) {
			continue
		}
		one := Stretch{Slack: float64(s.slack) / float64(g.TPS()), Made: g.made(s), Move: s.plan.describe(s.tightest, name)}
		g.tester.path = &one.Path
		g.passes(s, s.plan)
		g.tester.path = nil
		at := len(one.Path) - 1
		if s.tightest < len(s.plan.moves) {
			at = min(max(at-g.ended+s.plan.moves[s.tightest].tick, 0), at)
		}
		one.Spot = one.Path[at]
		d.Slack, d.Hardest = min(d.Slack, one.Slack), append(d.Hardest, one)
	}
	slices.SortStableFunc(d.Hardest, func(a, b Stretch) int { return cmp.Or(cmp.Compare(a.Slack, b.Slack), cmp.Compare(a.Made, b.Made)) })
	return d
}
