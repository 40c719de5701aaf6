package solve

import (
	"context"
	"math"
	"slices"
)

// These are how many states a search tries without coming nearer.
const (
	// directPatience is for the direct search, before errands begin and between them.
	directPatience = 1000
	// errandPatience is for a first errand. A later one is more patient.
	errandPatience = 500
	// freshPatience is for a search that starts over, and spreadPatience for one that sets off from all its ground.
	freshPatience, spreadPatience = 400, 700
)

// explore goes on until it is over, has gained nothing for stall states, or has found nothing new for patience states.
// Unless it is watched, those must also be most of its run.
func (x *attempt) explore(ctx context.Context, patience, stall int) {
	hopeful := func() bool {
		return !x.over(ctx) && x.states-x.lastGainAt < stall && x.states-x.lastNewAt < max(patience, 2*x.lastNewAt*flag(x.watch == nil))
	}
	hopeless := func() bool { return !hopeful() }
	for x.wander && hopeful() {
		x.runErrand(ctx)
	}
	x.pursue(ctx, x.direct, directPatience, hopeless)
	for round := 0; hopeful() || x.deaths && x.waitLong(ctx) && hopeful(); round++ {
		x.pursue(ctx, x.startOver(2*round), freshPatience, hopeless)
		x.pursue(ctx, x.startOver(2*round+1), freshPatience, hopeless)
		x.direct.spreads = true
		x.pursue(ctx, x.direct, spreadPatience, func() bool { return x.direct.stalled <= briefStall || hopeless() })
		x.direct.spreads = false
		if !hopeful() {
			continue
		}
		x.startReadingFacts()
		for hopeful() && x.runRace(ctx, hopeless) {
			x.pursue(ctx, x.direct, directPatience, hopeless)
		}
		if len(x.land.rooms) > 1 {
			x.roam(ctx)
		}
		steady := x.direct
		if x.lead != nil && round%3 != 0 {
			steady = x.lead
		}
		if round%4 == 0 {
			x.waitAndPush(ctx, steady, round/8)
		}
		x.pursue(ctx, steady, directPatience, hopeless)
		for before := x.states; x.states-before < 2*directPatience && hopeful(); {
			x.runErrand(ctx)
		}
	}
}

// waitLong waits for minutes after each of the latest major changes, before a place is given up for a trap.
// It reports whether there was one that it hadn't waited after.
func (x *attempt) waitLong(ctx context.Context) bool {
	const most, seconds = 3, 120
	var jobs []*job
	for _, s := range slices.Backward(x.all) {
		if i := slices.IndexFunc(s.footholds, func(n *node) bool { return n.steady }); i >= 0 && !s.family.waited && len(jobs) < most {
			jobs, s.family.waited = append(jobs, x.stretchOf(s.footholds[i], 0, seconds)), true
		}
	}
	if len(jobs) == 0 {
		return false
	}
	x.run(ctx, x.direct, jobs)
	return true
}

// startOver returns a fresh search from some way back, in case the time or the thing that is needed has been wasted.
func (x *attempt) startOver(round int) *search {
	const fewestHolds = 50
	from := x.direct.best
	for back := fewestHolds << (round % 3); back > 0 && from.depth > x.root.depth; back-- {
		from = from.parent
	}
	fresh := newSearch(x.direct.guide)
	if round%2 == 0 {
		fresh.holdCost = hurriedHoldCost
	}
	fresh.file(&outcome{node: from})
	return fresh
}

// pursue runs a search until it has tried some more states without coming nearer, has run out of them, or has had enough.
func (x *attempt) pursue(ctx context.Context, s *search, patience int, enough func() bool) {
	for since := s.stalled; s.stalled-since < patience && !x.over(ctx) && !enough(); since = min(since, s.stalled) {
		jobs := x.keptHolds
		x.keptHolds = nil
		// A batch is small while each gains ground, as the rest would be wasted.
		for range min(1+s.stalled/100, batchSize) {
			t, by := s.next()
			if t == nil {
				break
			}
			jobs = append(jobs, x.diveFrom(s, t, by))
			if (x.errands > 0 || x.own != 0 && s.stalled > errandPatience) && x.roll(12) == 0 {
				jobs = append(jobs, &job{node: t.node, ticks: max(x.tps/10, 1), long: 1 + x.roll(math.MaxInt16)})
			}
		}
		if len(jobs) == 0 {
			return
		}
		x.run(ctx, s, jobs)
	}
}
