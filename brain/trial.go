package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/world"
)

// A condition such as touched finds another party. The first that is tested picks it, and those after it in the same
// condition test that party, so {all: [{touched: player}, {pressed: {action: use, who: other}}]} is about one player.
// A condition is then tried again for each party that is left.

// mostParties is how many parties one condition is tried for in a tick.
const mostParties = 64

// trial is the working memory of that search.
type trial struct {
	found
	// tried are the parties that have been picked. The first ruledOut of them were in earlier rounds.
	tried    []*world.Entity
	ruledOut int
	// notices are the events that can be answered now.
	notices []notice
	inRule  bool
	// once is set while a rule acts that never will again.
	once bool
	// players are those who were alive when the system began.
	players []*world.Entity
}

// found is what the conditions that hold have found so far.
type found struct {
	other *world.Entity
	// fresh is whether one of them is about something that has just happened.
	fresh bool
	// among, unless 0, has a bit for the slot of each player whom the condition can still be about.
	among uint8
}

var trials = world.NewScratch[trial]()

// Other returns the other party: the one that the condition has found or, failing that, the last one that any did.
// It is nil if there has been none, or it is gone.
func (c Context) Other() *world.Entity {
	if c.trial != nil && c.trial.other != nil {
		return c.trial.other
	}
	last := c.World.Find(c.Brain.Other)
	if c.finding().among != 0 && (last == nil || seatOf(last) != 0) {
		return c.testedPlayer()
	}
	return last
}

// Pick offers an entity as the other party, for a condition that has found it. It reports false if another has
// already been picked, or this one has had its turn. The condition should then go on to the next that it finds.
func (c Context) Pick(e *world.Entity) bool {
	t := c.trial
	switch {
	case t == nil:
	case t.other != nil:
		return t.other == e
	case slices.Contains(t.tried[:t.ruledOut], e), t.among != 0 && seatOf(e)&^t.among != 0:
		return false
	default:
		t.other, t.tried = e, append(t.tried, e)
	}
	return true
}

// JustHappened marks a condition that holds as being about one moment. A rule then fires each time that it holds,
// and not only when it begins to.
func (c Context) JustHappened() bool {
	if c.trial != nil {
		c.trial.fresh = true
	}
	return true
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

// search tries a condition for each party, and calls more after each time that it holds, until that returns false.
// It reports whether it held at all.
func (c *Context) search(condition Condition, from found, more func() bool) (held bool) {
	t := c.trial
	for {
		t.found, t.ruledOut = from, len(t.tried)
		holds := condition == nil || condition.Holds(*c)
		picked := len(t.tried) > t.ruledOut
		// With the parties used up, a branch that needs none may hold again. That is no news.
		if holds && (picked || !held) {
			held = true
			if !more() {
				return true
			}
		}
		if !picked || len(t.tried) >= mostParties {
			return held
		}
	}
}

// first reports whether a condition holds for any party, and remembers the first for which it does.
func (c *Context) first(condition Condition) bool {
	c.trial.tried = c.trial.tried[:0]
	held := c.search(condition, found{}, func() bool { return false })
	if held && c.trial.other != nil {
		c.Brain.Other = c.trial.other.ID
	}
	if held && c.trial.other == nil && c.trial.among != 0 && c.World.Coop() {
		c.Brain.Other = idOf(c.Other())
	}
	c.trial.found = found{}
	return held
}
