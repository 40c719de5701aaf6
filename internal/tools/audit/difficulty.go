package audit

import (
	"cmp"
	"context"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/crew"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// retries are how an easier way is looked for, one after the other and then again: from some legs before a hard one
// to some after it. A detour may not make the same flight. With no states, the plan in hand is polished.
var retries = [...]struct {
	before, after, states int
	detour                bool
}{
	{}, {0, 0, 4000, false}, {1, 0, 5000, false}, {0, 1, 5000, false}, {1, 1, 6000, true},
	{}, {0, 0, 4000, false}, {1, 1, 6000, false}, {2, 1, 10_000, false}, {3, 3, 20_000, true},
}

// These are in seconds of play.
const (
	// longPolish is for the plan in hand, and shortPolish for one that a search has just found.
	longPolish, shortPolish = 800, 200
	// practice is for all the tries at an easier way, at an effort of 1. A searched state counts as statePlay.
	practice, statePlay = 7000, 0.1
)

// easing makes a route as forgiving as it can.
type easing struct {
	*auditor
	testers []*tester
	legs    []*leg
	// done counts the tries at an easier way, and searched the states of their searches.
	done, searched int
}

func (a *auditor) difficulty(ctx context.Context) error {
	if err := a.findCalmRoute(ctx); err != nil {
		return err
	}
	e := &easing{auditor: a}
	var turn sync.Mutex
	for range a.Workers {
		w := a.level.NewWorld(a.TPS, a.Seed)
		engine.World.TakeTurns(w, &turn)
		e.testers = append(e.testers, &tester{World: w})
	}
	e.legs = e.testers[0].cut(e.testers[0].restPoint(), a.report.RouteRun)
	link(e.legs, nil)
	e.measure(ctx, e.legs)
	for _, t := range e.testers {
		t.played = 0
	}
	for ; e.spent() < 1 && ctx.Err() == nil; e.done++ {
		e.tell(e.share(), 0)
		worst := e.worst()
		if worst < 0 {
			break
		}
		if err := e.retry(ctx, worst); err != nil {
			return err
		}
	}
	if ctx.Err() == nil {
		a.report.Difficulty = e.summary()
	}
	return ctx.Err()
}

// findCalmRoute replaces the route with one such as a person takes, if it finds one. That gives up no heart if it
// needn't, or whatever the run happened to blunder through would count as easy.
func (a *auditor) findCalmRoute(ctx context.Context) error {
	query := solve.Query{Calm: true, Unhurt: true, States: a.budget()}
	calm, err := a.ask(ctx, a.solver, query, part(0, 10))
	if err == nil && !calm.Found && statusOf(a.level.NewWorld(a.TPS, a.Seed)).health > 1 {
		query.Unhurt = false
		calm, err = a.ask(ctx, a.solver, query, part(1, 10))
	}
	if calm.Found {
		a.setRoute(calm.Inputs)
	}
	return err
}

// spent returns the share of the budget for an easier way that has been used.
func (e *easing) spent() float64 {
	ticks := e.searched * e.testers[0].Ticks(statePlay)
	for _, t := range e.testers {
		ticks += t.played
	}
	return float64(ticks) / float64(e.Effort*e.testers[0].Ticks(practice))
}

// share returns how much of the check is done.
func (e *easing) share() float64 { return 0.2 + 0.8*e.spent() }

func (e *easing) measure(ctx context.Context, legs []*leg) {
	e.each(ctx, legs, (*tester).measure)
}

func (e *easing) polish(ctx context.Context, legs []*leg, seconds float64) {
	e.each(ctx, legs, func(t *tester, l *leg) { t.polish(ctx, l, rand.New(rand.NewPCG(e.Seed, uint64(e.done))), seconds) })
}

// each shares some work on legs among the testers.
func (e *easing) each(ctx context.Context, legs []*leg, work func(*tester, *leg)) {
	var next atomic.Int32
	var group crew.Group
	for _, t := range e.testers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(legs) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				work(t, legs[i])
			}
		})
	}
	group.Wait()
}

// worst returns the leg that most needs an easier way, or -1. The tighter one is, the more tries it has.
func (e *easing) worst() int {
	const triesForTightness, mostTries = 2, 4 // each for a unit of effort
	const leastTightness = 0.1
	worst, greatest := -1, 0.0
	for i, l := range e.legs {
		tightness := e.tightnessOf(l)
		allowed := float64(e.Effort) * min(triesForTightness*tightness, mostTries)
		if l.hurried && tightness == 0 {
			tightness, allowed = leastTightness, 2
		}
		if need := tightness / float64(l.tries+2); float64(l.tries) < allowed && need > greatest {
			worst, greatest = i, need
		}
	}
	return worst
}

// retry searches for another way past a leg, and takes that if it is easier.
func (e *easing) retry(ctx context.Context, i int) error {
	hard, t := e.legs[i], e.testers[0]
	how := retries[hard.tries%len(retries)]
	hard.tries++
	if how.states == 0 {
		e.polish(ctx, e.legs[i:i+1], longPolish)
		return nil
	}
	first, last := max(i-how.before, 0), min(i+how.after, len(e.legs)-1)
	old := e.legs[first : last+1]
	whole := &leg{from: old[0].from, to: old[len(old)-1].to, onward: old[len(old)-1].onward}
	for _, l := range old {
		whole.ticks += len(l.inputs)
	}
	inputs, err := e.another(ctx, whole, hard, how.states, how.detour)
	if inputs == nil {
		return err
	}
	whole.start, whole.ticks = whole.from.snapshot, len(inputs)
	if !t.passes(whole, planOf(inputs)) {
		return nil
	}
	fresh := t.cut(whole.from, inputs)
	fresh[len(fresh)-1].to = whole.to
	link(fresh, whole.onward)
	e.measure(ctx, fresh)
	if slices.ContainsFunc(fresh, func(l *leg) bool { return l.plan == nil }) {
		return nil
	}
	if e.hardnessOf(fresh) >= e.hardnessOf(old) {
		e.polish(ctx, fresh, shortPolish)
	}
	// One that starts on the move may only have been lucky in when it did.
	settles := len(old) == 1 && hard.hurried && len(fresh) == 1 && !fresh[0].hurried && hard.slack >= t.Ticks(Ample) && hard.from.ride == 0
	if !settles && e.hardnessOf(fresh) >= e.hardnessOf(old) {
		return nil
	}
	for _, l := range fresh {
		l.tries = hard.tries
	}
	e.legs = slices.Replace(e.legs, first, last+1, fresh...)
	return nil
}

// another searches for a way through a leg that starts with a pause. A detour doesn't make the flight of a hard one.
func (e *easing) another(ctx context.Context, whole, hard *leg, states int, detour bool) ([]world.Input, error) {
	const nearby = 3
	t := e.testers[0]
	t.Restore(whole.from.snapshot)
	if !t.rests(pause) {
		return nil, nil
	}
	near := func(state solve.State, h *restPoint, across, up float64) bool {
		way := state.Middle().Sub(h.middle)
		return (state.Grounded() || h.afloat) && state.Place().Room == h.Room && math.Abs(way.X) <= across && math.Abs(way.Y) <= up
	}
	flight := hard.to.middle.Sub(hard.from.middle).Len()
	repeats := func(state solve.State) bool {
		before, exists := state.Before()
		for exists && !before.Grounded() {
			before, exists = before.Before()
		}
		return exists && near(state, hard.to, nearby, 1) &&
			before.Middle().Sub(state.Middle()).Len() > max(flight-2*nearby, flight/2, nearby)
	}
	target := solve.Place{Room: whole.to.Room, Tile: image.Pt(int(whole.to.middle.X), int(whole.to.middle.Y))}
	rested := t.Snapshot()
	query := solve.Query{
		From: solve.StateOf(rested), Toward: &target, Calm: true, States: states, Seed: uint64(e.done),
		Unhurt: whole.to.health >= whole.from.health,
		Watch: func(state solve.State) solve.Verdict {
			switch {
			case detour && state.Grounded() && repeats(state):
				return solve.Drop
			case state.Finished || !whole.to.finished && near(state, whole.to, 0.9, 0.5):
				return solve.End
			}
			return solve.GoOn
		},
	}
	if whole.isFight() {
		query.Toward = nil
		query.Watch = t.fightWatch(whole, rested, whole.ticks-t.Ticks(pause))
	}
	share := e.share()
	result, err := e.ask(ctx, e.solver, query, func(float64) float64 { return share })
	e.searched += result.States
	if err != nil || !result.Found {
		return nil, err
	}
	return slices.Concat(make([]world.Input, t.Ticks(pause)), result.Inputs), nil
}

// tightnessOf is 1 for a leg with half the ample slack, and 4 for one with a fifth.
func (e *easing) tightnessOf(l *leg) float64 {
	return float64(e.testers[0].Ticks(Ample))/float64(l.slack) - 1
}

// hardnessOf returns [Difficulty.Score] for some legs.
func (e *easing) hardnessOf(legs []*leg) float64 {
	var sum float64
	for _, l := range legs {
		tightness := e.tightnessOf(l)
		sum += float64(tightness * tightness)
	}
	return math.Sqrt(sum)
}

func (e *easing) summary() *Difficulty {
	t := e.testers[0]
	d := &Difficulty{Score: math.Round(10*e.hardnessOf(e.legs)) / 10, Slack: Ample, Stretches: len(e.legs), Hardest: []Stretch{}}
	for _, l := range e.legs {
		if l.slack >= t.Ticks(Ample) {
			continue
		}
		s := Stretch{Slack: float64(l.slack) / float64(e.TPS), Made: t.made(l), Move: l.plan[l.tightest].describe(e.nameOf)}
		t.path = &s.Path
		t.passes(l, l.plan)
		t.path = nil
		s.Spot = s.Path[min(max(l.plan[l.tightest].tick-1, 0), len(s.Path)-1)]
		d.Slack, d.Hardest = min(d.Slack, s.Slack), append(d.Hardest, s)
	}
	slices.SortStableFunc(d.Hardest, func(a, b Stretch) int { return cmp.Or(cmp.Compare(a.Slack, b.Slack), cmp.Compare(a.Made, b.Made)) })
	return d
}

func (e *easing) nameOf(keys world.Input) string {
	return cmp.Or(actions.Spell(keys, actions.Names(e.level.Actions)), "run")
}
