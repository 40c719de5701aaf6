package audit

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/world"
)

// The fingers that work more than one key. Each other action has its own.
const (
	sideways = world.Left | world.Right | world.Run
	upOrDown = world.Up | world.Down
)

// move is a press or a release: from a tick on, some keys are held as given.
type move struct {
	tick       int
	keys, held world.Input
}

// plan is what a player means to do. Its moves are in order of tick, and ticks count from the start of a stretch.
type plan []move

// planOf returns the moves of some inputs, from nothing being held.
func planOf(inputs []world.Input) (p plan) {
	fingers := []world.Input{sideways, upOrDown}
	for key := world.Jump; key != 0; key <<= 1 {
		if key != world.Run {
			fingers = append(fingers, key)
		}
	}
	var was world.Input
	for tick, held := range inputs {
		if held.X() != 0 {
			held |= was & world.Run // nobody lets go of it for a moment
		}
		for _, keys := range fingers {
			if held&keys != was&keys {
				p = append(p, move{tick, keys, held & keys})
			}
		}
		was = held
	}
	return p
}

// shifted returns the plan with one move early or late. It takes along the moves that follow within some ticks.
func (p plan) shifted(i, by, within int) plan {
	q := slices.Clone(p)
	for j := i; j < len(q) && p[j].tick-p[i].tick <= within; j++ {
		q[j].tick += by
	}
	return q.settled()
}

// settled puts the moves in order again. One finger's keep their own order, so a release comes before its next press.
func (p plan) settled() plan {
	next := map[world.Input]int{}
	for i := len(p) - 1; i >= 0; i-- {
		if tick, has := next[p[i].keys]; has {
			p[i].tick = min(p[i].tick, tick-1)
		}
		next[p[i].keys] = p[i].tick
	}
	return p
}

// inOrder returns the moves by tick.
func (p plan) inOrder() plan {
	return slices.SortedStableFunc(slices.Values(p), func(a, b move) int { return cmp.Compare(a.tick, b.tick) })
}

// without returns the plan without a move, and perhaps without the next of the same finger too.
func (p plan) without(i int, withNext bool) plan {
	q := slices.Delete(slices.Clone(p), i, i+1)
	if next := slices.IndexFunc(q[i:], func(m move) bool { return m.keys == p[i].keys }); withNext && next >= 0 {
		q = slices.Delete(q, i+next, i+next+1)
	}
	return q
}

// heldAt returns what a plan has a finger hold at a tick.
func (p plan) heldAt(keys world.Input, tick int) (held world.Input) {
	for _, m := range p {
		if m.keys == keys && m.tick <= tick {
			held = m.held
		}
	}
	return held
}

// overlaid returns the plan with a finger holding something else for some ticks.
func (p plan) overlaid(m move, ticks int) plan {
	back := move{m.tick + ticks, m.keys, p.heldAt(m.keys, m.tick+ticks)}
	q := slices.DeleteFunc(slices.Clone(p), func(old move) bool {
		return old.keys == m.keys && old.tick >= m.tick && old.tick <= back.tick
	})
	if p.heldAt(m.keys, m.tick-1) != m.held {
		q = append(q, m)
	}
	if back.held != m.held {
		q = append(q, back)
	}
	return q.inOrder()
}

func (p plan) tapped(key world.Input, tick, ticks int) plan {
	return p.overlaid(move{tick, key, key}, ticks)
}

// pressedAgain returns the plan with a held key let go for some ticks, as for a second jump.
func (p plan) pressedAgain(key world.Input, tick, ticks int) plan {
	return p.overlaid(move{tick, key, 0}, ticks)
}

func (p plan) paused(tick, ticks int) plan { return p.overlaid(move{tick, sideways, 0}, ticks) }

// end returns the tick of the last move.
func (p plan) end() int { return p[len(p)-1].tick }

// describe says what a move is, given the names of the actions.
func (m move) describe(name func(world.Input) string) string {
	switch {
	case m.held != 0:
		return name(m.held &^ world.Run)
	case m.keys == sideways || m.keys == upOrDown:
		return "stop"
	}
	return "let go of " + name(m.keys)
}
