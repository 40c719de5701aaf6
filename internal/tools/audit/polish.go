package audit

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/ledge-engine/ledge/world"
)

// polish tries small changes to a leg's plan, as a player would with practice, and keeps each that makes it more forgiving.
// Centring alone can't do that: it shifts one move at a time, and adds none. It stops once it has played for some seconds.
func (t *tester) polish(ctx context.Context, l *leg, random *rand.Rand, seconds float64) {
	ample, end := t.Ticks(Ample), t.played+t.Ticks(seconds)
	for t.played < end && l.slack < ample && len(l.plan) > 0 && ctx.Err() == nil {
		t.played++ // a change that is never played must count too
		trial := *l
		trial.plan = t.varied(l, random)
		for random.IntN(2) == 0 && len(trial.plan) > 0 {
			trial.plan = t.varied(&trial, random)
		}
		if len(trial.plan) == 0 || trial.plan[0].tick < min(l.plan[0].tick, t.Ticks(reaction)) {
			continue // it would leave less time to react
		}
		trial.ticks += max(trial.plan.end()-l.plan.end(), 0)
		if !t.passes(&trial, trial.plan) || !t.allows(&trial, l.slack+1) {
			continue
		}
		whole := trial
		if t.loosen(&trial); trial.slack <= l.slack {
			// The moves that it can do without may be what makes it forgiving, as a second jump is.
			trial = whole
			t.centre(&trial, true)
			t.centre(&trial, false)
		}
		if trial.slack > l.slack {
			*l = trial
		}
	}
}

// varied returns a leg's plan with one change, mostly near its tightest move.
func (t *tester) varied(l *leg, random *rand.Rand) plan {
	const near, far, flight, longestWait = 0.16, 0.4, 1.0, 3.0 // seconds
	upTo := func(seconds float64) int { return 1 + random.IntN(t.Ticks(seconds)) }
	either := func(seconds float64) int { return upTo(seconds) * (1 - 2*random.IntN(2)) }
	p, i := l.plan, random.IntN(len(l.plan))
	if random.IntN(2) == 0 {
		i = min(max(l.tightest+random.IntN(3)-1, 0), len(p)-1)
	}
	switch random.IntN(9) {
	case 0:
		return p.without(i, random.IntN(2) == 0)
	case 1:
		return p.shifted(0, upTo(longestWait), math.MaxInt).inOrder()
	case 2:
		return p.tapped(world.Jump, p[i].tick+either(far), upTo(far))
	case 3:
		return p.paused(p[i].tick+either(far), upTo(far))
	case 4:
		return p.pressedAgain(world.Jump, p[i].tick+upTo(flight), t.Ticks(near/2))
	case 5, 6:
		return p.shifted(i, either(far), 0).inOrder()
	}
	return p.shifted(i, either(near), math.MaxInt).inOrder()
}

// allows reports whether every move of a leg's plan has a window of some ticks. It looks first where it is least likely.
func (t *tester) allows(l *leg, window int) bool {
	for n := range l.plan {
		i := (l.tightest + n) % len(l.plan)
		early := t.margin(l, i, -1, window-1)
		if late := window - 1 - early; late > 0 && t.slip(l, i, late) == nil {
			return false
		}
	}
	return true
}
