package audit

import (
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// isFight reports whether a leg is judged by its blows, and not by where it ends.
func (l *leg) isFight() bool {
	return l.from.fighting && (l.to.fighting || l.to.bosses < l.from.bosses)
}

// fightWatch judges the states of a search for another way through a fight. That way must land as many blows as
// the leg does, or with none to land, last for some ticks. It may cost no more health.
func (t *tester) fightWatch(l *leg, from *world.Snapshot, ticks int) func(solve.State) solve.Verdict {
	strikes := l.to.bosses < l.from.bosses
	return func(state solve.State) solve.Verdict {
		before, exists := state.Before()
		if !exists || !state.Grounded() || strikes && before.Grounded() {
			return solve.GoOn
		}
		inputs := state.Inputs()
		if !strikes && len(inputs) < ticks {
			return solve.GoOn
		}
		t.Restore(from)
		for _, input := range inputs {
			t.Step(input)
		}
		now := statusOf(t.World)
		switch {
		case now.health < min(l.from.health, l.to.health):
			return solve.Drop
		case now.bosses <= l.to.bosses && t.rests(reaction):
			return solve.End
		}
		return solve.GoOn
	}
}
