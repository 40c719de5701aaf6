package world

import (
	"slices"
	"strings"
)

// Action is the name of something that a player can ask for, such as "jump". As a setting of a component or of a
// word, it lets content choose which.
type Action string

// builtinActions are in the order of their bits in an Input.
var builtinActions = [...]Action{"left", "right", "up", "down", "jump", "run", "dash", "slam", "attack", "use"}

// Input returns the action's bit in w. It is 0 for a name that no action has.
func (a Action) Input(w *World) Input {
	i := slices.Index(builtinActions[:], Action(strings.TrimPrefix(string(a), "ledge:")))
	if i < 0 {
		return 0
	}
	return 1 << i
}

// ActionUser is a component, or a part of one such as a word, that reads actions which none of its settings name.
// Where content has one, those actions are offered to the player and tried by the solver.
type ActionUser interface{ UsesActions() []Action }
