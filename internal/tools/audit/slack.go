package audit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ledge-engine/ledge/world"
)

const (
	// Ample is the slack, in seconds, past which no more is measured.
	Ample = 0.5
	// jitter is the standard deviation of a person's timing, in seconds.
	jitter      = 0.03
	jitterTries = 40
)

// measure finds a plan for a leg from its run's inputs, makes that as forgiving as it can, and notes its slack.
func (t *tester) measure(l *leg) {
	idle := make([]world.Input, t.Ticks(pause))
	l.start, l.plan, l.ticks = l.from.snapshot, planOf(slices.Concat(idle, l.inputs)), len(idle)+len(l.inputs)
	if !t.passes(l, l.plan) {
		l.plan, l.ticks = planOf(l.inputs), len(l.inputs)
		l.hurried = slices.ContainsFunc(l.inputs[:min(len(idle), len(l.inputs))], func(held world.Input) bool { return held != 0 })
	}
	if !t.passes(l, l.plan) {
		l.plan, l.slack, l.hurried = nil, t.Ticks(Ample), true // it ends where nobody could stop, so the next leg measures it
		return
	}
	t.loosen(l)
}

// loosen drops the moves that a plan doesn't need, centres the rest, and notes its slack.
func (t *tester) loosen(l *leg) {
	t.simplify(l)
	const rounds = 3
	for range rounds {
		before := l.slack
		t.centre(l, true)
		if l.slack >= t.Ticks(Ample) {
			return
		}
		if l.slack == before {
			break
		}
		t.simplify(l)
	}
	t.centre(l, false)
}

// simplify drops the moves that make no difference. The first stays, as it is when to set off.
func (t *tester) simplify(l *leg) {
	for i := len(l.plan) - 1; i >= 0; i-- {
		for _, withNext := range [...]bool{true, false} {
			if i >= len(l.plan) {
				break
			}
			less := l.plan.without(i, withNext)
			if len(less) > 0 && less[0].tick >= l.plan[0].tick && t.passes(l, less) {
				l.plan = less
				break
			}
		}
	}
}

// slip returns the plan with a move early or late, if that still gets through. The player either goes on in the same
// rhythm, or notices, and is back on time with whatever comes after their reaction.
func (t *tester) slip(l *leg, i, by int) plan {
	if l.hurried && l.plan[i].tick == 0 && by < 0 && l.plan[i].keys == sideways {
		return l.plan // it was held already
	}
	rhythm := l.plan.shifted(i, by, math.MaxInt)
	if t.passes(l, rhythm) {
		return rhythm
	}
	mended := l.plan.shifted(i, by, t.Ticks(reaction))
	if !slices.Equal(mended, rhythm) && t.passes(l, mended) {
		return mended
	}
	return nil
}

// margin returns how many ticks a move can slip one way, up to a limit.
func (t *tester) margin(l *leg, i, way, limit int) int {
	good := 0
	for stride := max(t.Ticks(Ample)/6, 1); stride > 0 && good < limit; {
		next := min(good+stride, limit)
		if t.slip(l, i, way*next) == nil {
			limit, stride = next-1, stride/2
		} else {
			good = next
		}
	}
	return good
}

// centre measures each move's window. If it may, it puts the move in the middle of that.
func (t *tester) centre(l *leg, mayMove bool) {
	ample := t.Ticks(Ample)
	l.slack, l.tightest = ample, 0
	for i := range l.plan {
		early := t.margin(l, i, -1, ample/2)
		late := t.margin(l, i, 1, ample-1-early)
		if early == ample/2 {
			early = t.further(l, i, early, ample-1-late)
		}
		window, button := early+1+late, l.plan[i].held&^(sideways|upOrDown) != 0
		if window < l.slack || window == l.slack && button {
			l.slack, l.tightest = window, i
		}
		if by := (late - early) / 2; mayMove && by != 0 {
			if moved := t.slip(l, i, by); moved != nil {
				l.ticks += max(moved.end()-l.plan.end(), 0)
				l.plan = moved
			}
		}
	}
}

// further goes on with an early margin that has reached its first limit.
func (t *tester) further(l *leg, i, early, limit int) int {
	for early < limit && t.slip(l, i, -min(early+2, limit)) != nil {
		early = min(early+2, limit)
	}
	return early
}

// made returns the share of replays that get through when each move is a little off from the one before.
func (t *tester) made(l *leg) float64 {
	random, passed := rand.New(rand.NewPCG(1, 1)), 0
	for range jitterTries {
		p := slices.Clone(l.plan)
		for i := range p {
			spread := 2 * (random.Float64() + random.Float64() + random.Float64() - 1.5) // its deviation is 1
			p[i].tick = max(p[i].tick+int(math.Round(spread*jitter*float64(t.TPS()))), 0)
		}
		if t.passes(l, p.settled()) {
			passed++
		}
	}
	return float64(passed) / jitterTries
}
