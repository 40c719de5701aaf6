// Package actions gathers the input actions: the built-in ones, and those that plugins and mods declare.
package actions

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

const (
	// Basic are the actions that every game offers.
	Basic = world.Attack - 1
	// Optional are the built-in actions that are offered only where content uses them.
	Optional = world.Attack | world.Use
)

// Action is an action with its title and default controls, which are spelt as in [Keys] and [Buttons].
type Action struct {
	world.ActionSpec
	// Bit is 0 for an action that the simulation never sees.
	Bit world.Input
}

// Table is every action. It is read-only, and safe for concurrent use.
type Table struct {
	// All are those of the simulation, in the order of their bits.
	All []Action
	// Added are the names of those that aren't built in.
	Added []world.Action
	// Declared are those that a plugin or a mod has declared. Of them, Coded are a plugin's, whose systems may read
	// them in any level.
	Declared, Coded world.Input
	Names           names.Set
	// Titled is where each action that a user declared got its title.
	Titled map[world.Action]diag.Pos
}

// Outside are the actions that can be rebound, and that the simulation never sees.
var Outside = []Action{builtin("restart", 0, "R", "Select"), builtin("rewind", 0, "Q", "LB")}

// defaults are the keys, and then the buttons, of each built-in action.
var defaults = map[world.Input][2]string{
	world.Left:   {"ArrowLeft A", "StickLeft Left"},
	world.Right:  {"ArrowRight D", "StickRight Right"},
	world.Up:     {"ArrowUp W", "StickUp Up"},
	world.Down:   {"ArrowDown S", "StickDown Down"},
	world.Jump:   {"Space Z", "A"},
	world.Run:    {"ShiftLeft ShiftRight", "RT"},
	world.Dash:   {"X K", "X RB"},
	world.Slam:   {"C L", "B"},
	world.Attack: {"V J", "Y"},
	world.Use:    {"E F", "LT"},
}

// Builtin returns a table of Ledge's own actions.
func Builtin() *Table {
	t := &Table{Titled: map[world.Action]diag.Pos{}}
	for bit := world.Left; bit <= world.Use; bit <<= 1 {
		t.All = append(t.All, builtin(world.Action(bit.String()), bit, defaults[bit][0], defaults[bit][1]))
		t.Names.Define(bit.String(), true)
	}
	return t
}

func builtin(name world.Action, bit world.Input, keys, buttons string) Action {
	return Action{world.ActionSpec{Name: name, Title: titleOf(name), Keys: strings.Fields(keys), Buttons: strings.Fields(buttons)}, bit}
}

func titleOf(name world.Action) string {
	return strings.ToUpper(string(name[:1])) + strings.ReplaceAll(string(name[1:]), "_", " ")
}

// Bit returns the bit of the action with this name, or 0.
func (t *Table) Bit(name string) world.Input {
	name, _ = t.Names.Find(name)
	if i := slices.Index(t.Names.All, name); i >= 0 {
		return t.All[i].Bit
	}
	return 0
}

// Names lists the built-in actions and then some added ones, in the order of their bits.
func Names(added []world.Action) []string {
	names := strings.Fields((^world.Input(0)).String())
	for _, a := range added {
		names = append(names, string(a))
	}
	return names
}

// Spell lists what is held, as a line of input does. names are as [Names] gives them.
func Spell(held world.Input, names []string) string {
	var words []string
	for i, name := range names {
		if held.Has(1 << i) {
			words = append(words, name)
		}
	}
	return strings.Join(words, " ")
}

// Each returns the single actions in a set.
func Each(set world.Input) (each []world.Input) {
	for ; set != 0; set &= set - 1 {
		each = append(each, 1<<bits.TrailingZeros64(uint64(set)))
	}
	return each
}
