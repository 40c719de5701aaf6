package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// A condition such as touched finds another party. The first that is tested picks it, and those after it in the same
// condition test that party, so {all: [{touching: player}, {pressed: {action: use, who: other}}]} is about one player.
// The first event or press that is tested is picked likewise. A condition is then tried again for each that is left.

// mostRounds is how often one condition is tried in a tick, as each round looks at all that came before.
const mostRounds = 1000

// trial is the working memory of that search.
type trial struct {
	found
	// ruledOut are the choices of earlier rounds, in order, and chosen those of this one. answered are those that held.
	ruledOut, chosen, answered []choice
	// notices are the events that can be answered now.
	notices []notice
	inRule  bool
	// once is set while a rule acts that never will again.
	once bool
	// players are those who were alive when the system began.
	players   []*world.Entity
	directory directory
	namesakes namesakes
}

// found is what the conditions that hold have found so far.
type found struct {
	other  *world.Entity
	moment moment
	// fresh is whether one of them is about something that has just happened.
	fresh bool
	suspects
}

// suspects is apart so that found has only four fields, and the compiler keeps it in registers.
type suspects struct {
	// among, unless 0, has a bit for the slot of each player whom the condition can still be about.
	among uint8
	// seen has one for each player whom sees_player has seen.
	seen uint8
}

// moment tells one event or press from the others that a tick answers. 0 is none.
type moment int32

// firstPress is the moment of a press by the player in slot 0. Those of events are lower.
const firstPress moment = 1 << 30

// choice is a party, a moment, or both.
type choice struct {
	party  world.ID
	moment moment
}

func (f found) choice() choice { return choice{idOf(f.other), f.moment} }

func (a choice) compare(b choice) int {
	return cmp.Or(cmp.Compare(a.party, b.party), cmp.Compare(a.moment, b.moment))
}

// within reports whether a says nothing that b doesn't.
func (a choice) within(b choice) bool {
	return (a.party == 0 || a.party == b.party) && (a.moment == 0 || a.moment == b.moment)
}

var trials = world.NewScratch[trial]()

// Other returns the other party: the one that the condition has found or, failing that, the last one that any did.
// It is nil if there has been none, or it is gone.
func (c Context) Other() *world.Entity {
	if c.trial != nil && c.trial.other != nil {
		return latest(c.trial.other)
	}
	last := find(c.World, c.Brain.Other)
	if c.finding().among != 0 && (last == nil || seatOf(last) != 0) {
		return c.testedPlayer()
	}
	return last
}

// Pick offers an entity as the other party, for a condition that has found it. It reports false if another has
// already been picked, or this one has had its turn. The condition should then go on to the next that it finds.
func (c Context) Pick(e *world.Entity) bool { return c.trial == nil || c.trial.pick(e, 0) }

// pick is [Context.Pick] for a party, a moment or both. A moment after the first only has to have happened.
func (t *trial) pick(e *world.Entity, m moment) bool {
	if e != nil && (t.other != nil && t.other.ID != e.ID || t.other == nil && t.among != 0 && seatOf(e)&^t.among != 0) {
		return false
	}
	next := t.found
	next.other, next.moment = cmp.Or(t.other, e), cmp.Or(t.moment, m)
	was, now := t.choice(), next.choice()
	if now == was {
		return true
	}
	if t.isRuledOut(now) {
		return false
	}
	// Half a choice is ruled out only once nothing is left to go with it.
	if last := len(t.chosen) - 1; last >= 0 && t.chosen[last] == was {
		t.chosen = t.chosen[:last]
	}
	t.found, t.chosen = next, append(t.chosen, now)
	return true
}

func (t *trial) isRuledOut(c choice) bool {
	_, out := slices.BinarySearchFunc(t.ruledOut, c, choice.compare)
	return out
}

// JustHappened marks a condition that holds as being about one moment. A rule then fires each time that it holds,
// and not only when it begins to.
func (c Context) JustHappened() bool {
	if c.trial != nil {
		c.trial.fresh = true
	}
	return true
}

func (c Context) once() bool {
	return c.trial != nil && c.trial.once || c.inScene && scenes.Get(c.World).Cue.Once
}

func (c Context) finding() found {
	if c.trial == nil {
		return found{}
	}
	return c.trial.found
}

func (c Context) forget(back found) {
	if c.trial != nil {
		c.trial.found = back
	}
}

// search tries a condition for each choice, and calls more after each time that it holds, until that returns false.
// A nil more stops at the first. It reports whether it held at all.
func (c *Context) search(condition Condition, from found, more func() bool) bool {
	t := c.trial
	t.found, t.ruledOut, t.chosen = from, t.ruledOut[:0], t.chosen[:0]
	holds := condition == nil || c.holds(condition)
	if len(t.chosen) > 0 && (!holds || more != nil) {
		return c.searchOn(condition, holds, from, more)
	}
	// Most conditions have had no choice.
	if holds && more != nil {
		more()
	}
	return holds
}

// searchOn is the rest of a search, once its first round has found whether the condition holds.
func (c *Context) searchOn(condition Condition, holds bool, from found, more func() bool) (held bool) {
	t := c.trial
	t.answered = t.answered[:0]
	for round := range mostRounds {
		if round > 0 {
			t.found, t.chosen = from, t.chosen[:0]
			holds = condition == nil || c.holds(condition)
		}
		// A branch that needs less may hold again for what has been answered. That is no news.
		if holds && (!held || !t.isAnswered(t.choice())) {
			held = true
			if len(t.chosen) > 0 {
				t.answered = append(t.answered, t.choice())
			}
			if more == nil || !more() {
				return true
			}
		}
		if len(t.chosen) == 0 {
			return held
		}
		for _, tried := range t.chosen {
			i, _ := slices.BinarySearchFunc(t.ruledOut, tried, choice.compare)
			t.ruledOut = slices.Insert(t.ruledOut, i, tried)
		}
	}
	engine.World.PastLimit(c.World, "a condition of %s stopped at the cap of %d parties and events in a tick", c.Entity.Archetype(),
		mostRounds)
	return held
}

func (t *trial) isAnswered(now choice) bool {
	return now == choice{} || slices.ContainsFunc(t.answered, func(old choice) bool { return old.within(now) || now.within(old) })
}

// aside runs a search of its own in the middle of another.
func (t *trial) aside(f func()) {
	const room = 8 // it works in the spare end of each list
	t.ruledOut, t.chosen, t.answered = slices.Grow(t.ruledOut, room), slices.Grow(t.chosen, room), slices.Grow(t.answered, room)
	found, ruledOut, chosen, answered := t.found, t.ruledOut, t.chosen, t.answered
	t.ruledOut, t.chosen, t.answered = ruledOut[len(ruledOut):], chosen[len(chosen):], answered[len(answered):]
	f()
	t.found, t.ruledOut, t.chosen, t.answered = found, ruledOut, chosen, answered
}

// first reports whether a condition holds for any party. It remembers the first for which it does, and minds them.
func (c *Context) first(condition Condition) bool {
	held := c.search(condition, found{}, nil)
	if held {
		c.mindParty()
		if c.trial.other != nil || c.trial.among != 0 && c.World.Coop() {
			c.Brain.Other = idOf(c.Other())
		}
	}
	c.trial.found = found{}
	return held
}

// Conclude reports whether a condition, which may be nil, holds for e or ends is set, and if so calls end and does some
// actions. It is for a word of another package, between runClaims and the rules, in a system that has called Stir.
func (side) Conclude(w *world.World, e *world.Entity, until Condition, ends bool, end func(), then []Action) {
	c := trials.Get(w).context(w)
	c.turnTo(e, &Data{Since: w.Tick()})
	if ends || until != nil && c.first(until) {
		end()
		do(c, then)
	}
}
