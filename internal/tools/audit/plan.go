package audit

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The fingers that work more than one key. Each other action has its own.
const (
	sideways = world.Left | world.Right | world.Run
	upOrDown = world.Up | world.Down
)

// sight is what the player steers for. With none, they hold their keys blindly.
type sight uint8

const (
	blind sight = iota
	atPoint
	atEnd
)

// move is a press or a release: from a tick on, some keys are held as given. One that is held already is pressed anew.
type move struct {
	tick       int
	keys, held world.Input
	// sight steers for point or for the end of the stretch. held is then the way to a room that is out of sight.
	sight sight
	point physics.Vec
}

func pressOf(key world.Input, tick int) move {
	if key.Has(upOrDown) {
		return move{tick: tick, keys: upOrDown, held: key}
	}
	return move{tick: tick, keys: key, held: key}
}

// plan is what a player means to do in a stretch.
type plan struct {
	// moves are in order of tick. There is at least one.
	moves []move
	// past is how far to the right of the stretch's end they steer while in the air, in ticks of running.
	past int
	// hops lets presses go on after a landing. Otherwise a spare press could make up for one that slipped, and both seem easy.
	hops bool
}

// planOf returns the moves of some inputs, from nothing being held. After them, the player goes on by sight.
func planOf(inputs []world.Input) (p plan) {
	fingers := []world.Input{sideways, upOrDown}
	for key := world.Jump; key != 0; key <<= 1 {
		if key != world.Run {
			fingers = append(fingers, key)
		}
	}
	var was world.Input
	p.hops = true
	for tick, held := range inputs {
		for _, keys := range fingers {
			if held&keys != was&keys {
				p.moves = append(p.moves, move{tick: tick, keys: keys, held: held & keys})
			}
		}
		was = held
	}
	return p.with(move{tick: len(inputs), keys: sideways, held: was & sideways, sight: atEnd})
}

// inOrder sorts the moves, which must be the plan's own.
func (p plan) inOrder() plan {
	slices.SortStableFunc(p.moves, func(a, b move) int { return cmp.Compare(a.tick, b.tick) })
	return p
}

func (p plan) with(moves ...move) plan {
	return plan{slices.Concat(p.moves, moves), p.past, p.hops}.inOrder()
}

// shifted returns the plan with one move early or late. It takes along the moves that follow within some ticks.
// None comes before an earlier one of the same finger. The move after the last is the landing.
func (p plan) shifted(i, by, within int) plan {
	if i == len(p.moves) {
		return plan{p.moves, p.past + by, p.hops}
	}
	moves := slices.Clone(p.moves)
	for j := i; j < len(moves) && p.moves[j].tick-p.moves[i].tick <= within; j++ {
		moves[j].tick += by
	}
	for j, m := range moves {
		if next := slices.IndexFunc(moves[j+1:], m.sameFinger); next >= 0 {
			moves[j+1+next].tick = max(moves[j+1+next].tick, m.tick+1)
		}
	}
	return plan{moves, p.past, p.hops}
}

func (m move) sameFinger(other move) bool { return m.keys == other.keys }

// without returns the plan without a move, and perhaps without the next of the same finger too. The way to the end stays.
func (p plan) without(i int, withNext bool) plan {
	moves := slices.Clone(p.moves)
	if next := slices.IndexFunc(moves[i+1:], moves[i].sameFinger); withNext && next >= 0 && moves[i+1+next].sight != atEnd {
		moves = slices.Delete(moves, i+1+next, i+2+next)
	}
	if moves[i].sight != atEnd {
		moves = slices.Delete(moves, i, i+1)
	}
	return plan{moves, p.past, p.hops}
}

// sightedFrom returns the plan with the player steering for the end from a tick on.
func (p plan) sightedFrom(tick int) plan {
	last := move{tick: tick, keys: sideways, sight: atEnd}
	p.moves = slices.DeleteFunc(slices.Clone(p.moves), func(m move) bool {
		if m.keys == sideways {
			last.held = cmp.Or(m.held, last.held)
		}
		return m.keys == sideways && (m.tick >= tick || m.sight == atEnd)
	})
	return p.with(last)
}

// cutShort returns what the plan does before a tick, with its last steering aimed at the end.
func (p plan) cutShort(tick int) plan {
	p.hops = false
	p.moves = slices.DeleteFunc(slices.Clone(p.moves), func(m move) bool { return m.tick >= tick })
	for _, m := range slices.Backward(p.moves) {
		if m.keys == sideways && m.sight != blind {
			return p.sightedFrom(m.tick)
		}
	}
	return p.sightedFrom(tick)
}

// astray returns the plan with each point that it steers for some tiles to the right.
func (p plan) astray(by float64) plan {
	p = p.with()
	for i := range p.moves {
		p.moves[i].point.X += by
	}
	return p
}

// describe says what a move is, given the names of the actions.
func (p plan) describe(i int, name func(world.Input) string) string {
	if i == len(p.moves) {
		return "land"
	}
	switch m := p.moves[i]; {
	case m.sight != blind:
		return "set off"
	case m.held != 0:
		return name(m.held &^ world.Run)
	case m.keys == sideways || m.keys == upOrDown:
		return "stop"
	default:
		return "let go of " + name(m.keys)
	}
}
