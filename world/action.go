package world

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/sim/digest"
)

// Action is the name of something that a player can ask for, such as "jump". As a setting of a component or of a
// word, it lets content choose which. A name that no action has is then refused as the content loads.
type Action string

// builtinActions are in the order of their bits in an Input.
var builtinActions = [...]Action{"left", "right", "up", "down", "jump", "run", "dash", "slam", "attack", "use"}

// MaxActions is how many actions the plugins and mods can add to the built-in ones, all together.
const MaxActions = 32

// Input returns the action's bit in w. It is 0 for a name that no action has. The bit of an added action depends
// on what else is loaded, so don't keep it outside the world.
func (a Action) Input(w *World) Input {
	a = Action(strings.TrimPrefix(string(a), "ledge:"))
	if i := slices.Index(builtinActions[:], a); i >= 0 {
		return 1 << i
	}
	if i := slices.Index(w.level.Actions, a); i >= 0 {
		return addedBit(i)
	}
	return 0
}

func addedBit(i int) Input { return 1 << (len(builtinActions) + i) }

// ActionSpec declares an action. For a built-in one it says that the plugin uses it, and replaces the title, keys or
// buttons where it gives any.
type ActionSpec struct {
	// Name has lower-case letters, digits and underscores.
	Name Action
	// Title is what the Controls page calls it. The default is made from the name.
	Title string
	// Keys and Buttons are its default controls, up to two of each, such as "G" and "LT".
	Keys, Buttons []string
}

// ActionUser is a component, or a part of one such as a word, that reads actions which none of its settings name.
// Where content has one, those actions are offered to the player and tried by the solver.
type ActionUser interface{ UsesActions() []Action }

// digestOfInput counts each added action by its name, so that other actions, which move its bit, change nothing.
func digestOfInput(in Input, added []Action) uint64 {
	var names uint64
	for i, a := range added {
		if in.Has(addedBit(i)) {
			in &^= addedBit(i)
			names += digest.Text(string(a))
		}
	}
	return uint64(in) + names
}
