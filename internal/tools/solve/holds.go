package solve

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/world"
)

const left, right = world.Left | world.Run, world.Right | world.Run

// stunts are what a person does only where walking and jumping won't do.
const stunts = world.Dash | world.Slam

// usual are the inputs that are tried from every state. The plainer come first, and win ties.
var usual = [...]world.Input{
	right, left, 0,
	right | world.Jump, left | world.Jump, world.Jump,
	world.Right | world.Dash, world.Left | world.Dash, world.Slam,
	world.Up, world.Down, world.Down | world.Jump, world.Up | world.Dash,
}

// rare are tried one at a time, once the usual ones have led nowhere for a while.
var rare = [...]world.Input{
	right | world.Up, left | world.Up, right | world.Up | world.Jump, left | world.Up | world.Jump, world.Up | world.Jump,
	world.Right | world.Up | world.Dash, world.Left | world.Up | world.Dash, world.Down | world.Dash,
	right | world.Down, left | world.Down, world.Right, world.Left,
}

// companions are what each extra action is tried with.
var companions = [...]world.Input{0, right, left, world.Jump, right | world.Jump, left | world.Jump, world.Up, world.Down}

// holdsWith returns the usual holds, and those of some actions that aren't basic.
func holdsWith(extra world.Input) []world.Input {
	holds := slices.Clone(usual[:])
	for _, action := range actions.Each(extra) {
		for _, companion := range companions {
			holds = append(holds, action|companion)
		}
	}
	return holds
}
