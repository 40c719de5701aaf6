package solve

import (
	"context"
	"math"

	"github.com/ledge-engine/ledge/world"
)

// These are how many states a search tries without coming nearer. A calm one tries every hold, so it has [attempt.paced] times as many.
const (
	// directPatience is for the direct search, before errands begin and between them.
	directPatience = 1000
	// errandPatience is for a first errand. A later one is more patient.
	errandPatience = 500
	// freshPatience is for a search that starts over, and spreadPatience for one that sets off from all its ground.
	freshPatience, spreadPatience = 400, 700
)

func (x *attempt) paced(states int) int { return states * (1 + 2*flag(x.calm)) }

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
	x.pursue(ctx, x.direct, x.paced(directPatience)<<flag(x.calm), hopeless)
	for round := 0; hopeful(); round++ {
		if !x.calm {
			x.pursue(ctx, x.startOver(2*round), freshPatience, hopeless)
			x.pursue(ctx, x.startOver(2*round+1), freshPatience, hopeless)
			x.direct.spreads = true
			x.pursue(ctx, x.direct, x.direct.stalled+spreadPatience, func() bool { return x.direct.stalled <= briefStall || hopeless() })
			x.direct.spreads = false
		}
		if !hopeful() {
			return
		}
		x.startReadingFacts()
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
		x.pursue(ctx, steady, steady.stalled+x.paced(directPatience), hopeless)
		for before := x.states; x.states-before < 2*x.paced(directPatience) && hopeful(); {
			x.runErrand(ctx)
		}
	}
}

// startOver returns a fresh search from some way back, in case the time or the thing that is needed has been wasted.
func (x *attempt) startOver(round int) *search {
	const fewestHolds = 50
	from := x.direct.best
	for back := fewestHolds << (round % 3); back > 0 && from.depth > x.root.depth; back-- {
		from = from.parent
	}
	fresh := x.newSearch(x.direct.guide)
	if round%2 == 0 {
		fresh.holdCost = hurriedHoldCost
	}
	fresh.file(&outcome{node: from})
	return fresh
}

// pursue runs a search until it has stalled for some states, has run out of them, or has had enough.
func (x *attempt) pursue(ctx context.Context, s *search, stall int, enough func() bool) {
	for s.stalled < stall && !x.over(ctx) && !enough() {
		jobs := x.keptHolds
		x.keptHolds = nil
		// A batch is small while each gains ground, as the rest would be wasted.
		width := 1 + s.stalled/100
		if x.calm {
			width = 6 + s.stalled/40
		}
		for range min(width, batchSize) {
			if t, by := s.next(); t != nil {
				jobs = x.addJobs(jobs, s, t, by)
			}
		}
		if len(jobs) == 0 {
			return
		}
		x.run(ctx, s, jobs)
	}
}

// addJobs adds the work on one state: a dive, and now and then a long hold. A calm search tries every hold instead, to compare them.
func (x *attempt) addJobs(jobs []*job, s *search, t *ticket, by order) []*job {
	const leapHolds = 12
	stuck := s.stalled > errandPatience
	rare := x.errands > 0 || x.own != 0 && stuck
	if !x.calm {
		if rare && x.roll(12) == 0 {
			jobs = append(jobs, x.jobOf(t.node, true))
		}
		return append(jobs, x.diveFrom(s, t, by))
	}
	each := x.jobOf(t.node, rare)
	each.plain = s.stalled < x.paced(errandPatience)
	if stuck && t.grounded && x.roll(4) == 0 {
		leap := x.jobOf(t.node, false) // short holds are slow to put a whole jump together
		leap.held, leap.repeats = [...]world.Input{left, right}[x.roll(2)]|world.Jump, leapHolds
		return append(jobs, each, leap)
	}
	return append(jobs, each)
}

func (x *attempt) jobOf(n *node, rare bool) *job {
	hundredths := 8 + 2*x.roll(3) + 2*x.roll(4)
	j := &job{node: n, ticks: (hundredths*x.tps + 99) / 100}
	if rare {
		j.rare = 1 + x.roll(math.MaxInt16)
	}
	return j
}
