package world

import (
	"strings"

	"github.com/ledge-engine/ledge/physics"
)

// Input is a set of held actions. Those that plugins and mods add have the bits after Use; see [Action.Input].
type Input uint64

// The built-in actions. Attack and Use reach a player only where content uses them; see [Plugin.Actions].
const (
	Left Input = 1 << iota
	Right
	Up
	Down
	Jump
	Run
	Dash
	Slam
	Attack
	Use
)

// Has reports whether any of actions is in the set.
func (in Input) Has(actions Input) bool { return in&actions != 0 }

// X returns the way that left and right point. Both together cancel out.
func (in Input) X() physics.Side { return physics.Side(in>>1&1) - physics.Side(in&1) }

// Y returns 1 for up and -1 for down. Both together cancel out.
func (in Input) Y() physics.Side { return physics.Side(in>>2&1) - physics.Side(in>>3&1) }

// For returns the actions as a body has them: up and down change places while it is upside down, so that Down is
// always toward its floor.
func (in Input) For(b *physics.Body) Input {
	if b.UpsideDown {
		return in&^(Up|Down) | in&Up<<1 | in&Down>>1
	}
	return in
}

// Toward returns the action that moves toward side, if any.
func Toward(side physics.Side) Input {
	return [...]Input{Left, 0, Right}[physics.SideOf(float64(side))+1]
}

// String lists the built-in actions as an input file does, such as "right jump".
func (in Input) String() string {
	var held []string
	for i, name := range builtinActions {
		if in.Has(1 << i) {
			held = append(held, string(name))
		}
	}
	return strings.Join(held, " ")
}
