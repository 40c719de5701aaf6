package audit

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// Ample is the slack, in seconds, past which no more is measured.
	Ample = 0.5
	// jitter is the standard deviation of a person's timing, in seconds.
	jitter      = 0.03
	jitterTries = 40
)

// simplify has a stretch go by sight as early as it can, and drops the moves that it doesn't need.
func (t *tester) simplify(s *stretch) {
	for _, m := range s.plan.moves {
		if sighted := s.plan.sightedFrom(m.tick); m.keys == sideways && t.passes(s, sighted) {
			s.plan = sighted
			break
		}
	}
	if once := (plan{moves: s.plan.moves}); t.passes(s, once) {
		s.plan = once
	}
	for i := len(s.plan.moves) - 1; i >= 0; i-- {
		for _, withNext := range [...]bool{true, false} {
			if less := s.plan.without(i, withNext); len(less.moves) < len(s.plan.moves) && t.passes(s, less) {
				s.plan = less
				break
			}
		}
	}
}

// loosen puts each move in the middle of its window, and notes the slack. It gives up on one that won't reach a rival's.
func (t *tester) loosen(s *stretch, rival int) bool {
	for _, least := range [...]int{rival / 2, rival * 3 / 4} {
		if ok, moved := t.centre(s, least); !ok || !moved {
			return ok
		}
	}
	return t.measure(s, rival, rival)
}

// timed returns how many of a stretch's moves have a window. The landing counts, if there is one.
func (t *tester) timed(s *stretch) int {
	const spare = 4 // tiles
	s.depth = 0
	passes := t.passes(s, s.plan)
	if s.depth = t.deepest + spare; passes && t.flown && !s.outlasts() {
		return len(s.plan.moves) + 1
	}
	return len(s.plan.moves)
}

// centre goes through the moves once. If none has moved, the slack that it notes is exact.
func (t *tester) centre(s *stretch, least int) (ok, moved bool) {
	ample, n := t.Ticks(Ample), t.timed(s)
	s.slack = ample
	for i := 0; i < n; i++ {
		early, late := t.window(s, i, least, ample)
		window := early + 1 + late
		if window < least {
			if i == len(s.plan.moves) {
				return false, false
			}
			less := s.plan.without(i, false)
			if len(less.moves) == len(s.plan.moves) || !t.passes(s, less) {
				return false, false
			}
			s.plan, moved, i, n = less, true, i-1, n-1
			continue
		}
		if window < s.slack {
			s.slack, s.tightest = window, i
		}
		if by := (late - early) / 2; window < ample && by != 0 {
			if p, ok := t.slip(s, i, by); ok {
				s.plan, moved = p.with(), true
			}
		}
	}
	return true, moved
}

// measure notes the slack of a plan as it is. It gives up if the move that was tightest has less than first, or another less than rest.
func (t *tester) measure(s *stretch, first, rest int) bool {
	n, from := t.timed(s), s.tightest
	s.slack = t.Ticks(Ample)
	for k := range n {
		early, late := t.window(s, (from+k)%n, first, s.slack)
		window := early + 1 + late
		if window < min(first, s.slack) {
			return false
		}
		if first = rest; window < s.slack {
			s.slack, s.tightest = window, (from+k)%n
		}
	}
	return true
}

// window returns how early and how late a move may come. It looks no further than a window of most ticks, and
// may return less than is true of one that is under least.
func (t *tester) window(s *stretch, i, least, most int) (early, late int) {
	if i < len(s.plan.moves) {
		m := s.plan.moves[i]
		if m.tick == 0 && (m.keys == sideways && t.isHurried(s.from) || m.keys != sideways && s.from.held.Has(m.held)) {
			return most, most // it is held already
		}
	}
	early = t.margin(s, i, -1, 0, most/2)
	if needed := least - 1 - early; early < most/2 && needed > 0 {
		if _, ok := t.slip(s, i, needed); !ok {
			return early, 0
		}
	}
	late = t.margin(s, i, 1, 0, most-1-early)
	if early == most/2 {
		early = t.margin(s, i, -1, early, most-1-late)
	}
	return early, late
}

// margin returns how many ticks a move can slip one way, from some that are known to be good up to a limit.
func (t *tester) margin(s *stretch, i, way, good, limit int) int {
	stride := max(t.Ticks(Ample)/4, 1)
	for failed := false; good < limit; {
		next := min(good+stride, limit)
		if failed {
			next = (good + limit + 1) / 2
		}
		if _, ok := t.slip(s, i, way*next); ok {
			good = next
		} else {
			limit, failed = next-1, true
		}
	}
	return good
}

// slip returns the plan with a move early or late, and whether that gets through. The player either goes on in the same
// rhythm, or notices, and is back on time with whatever comes after their reaction.
func (t *tester) slip(s *stretch, i, by int) (plan, bool) {
	rhythm := s.plan.shifted(i, by, math.MaxInt)
	if t.forgives(s, rhythm) {
		return rhythm, true
	}
	mended := s.plan.shifted(i, by, t.Ticks(reaction))
	return mended, !slices.Equal(mended.moves, rhythm.moves) && t.forgives(s, mended)
}

// forgives is [tester.passes] for a player who is a little off any point that they steer for, and so can't toe an edge.
func (t *tester) forgives(s *stretch, p plan) bool {
	const off = 0.5 // tiles
	if !slices.ContainsFunc(p.moves, func(m move) bool { return m.sight == atPoint }) {
		return t.passes(s, p)
	}
	return t.passes(s, p.astray(off)) && t.passes(s, p.astray(-off))
}

// made returns the share of replays that get through when each move is a little off.
func (t *tester) made(s *stretch) float64 {
	random, passed := rand.New(rand.NewPCG(1, 1)), 0
	off := func() int {
		spread := 2 * (random.Float64() + random.Float64() + random.Float64() - 1.5) // its deviation is 1
		return int(math.Round(spread * jitter * float64(t.TPS())))
	}
	for range jitterTries {
		p := s.plan.shifted(len(s.plan.moves), off(), 0)
		for i, m := range s.plan.moves {
			if m.tick > 0 {
				p = p.shifted(i, max(off(), -m.tick), 0)
			}
		}
		if t.passes(s, p) {
			passed++
		}
	}
	return float64(passed) / jitterTries
}
