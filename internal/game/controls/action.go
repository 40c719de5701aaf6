// Package controls is the one place where keys, buttons and sticks become actions.
//
// Only [Poll] reads a device. The rest works on the [Devices] that it fills in, so it needs no display.
package controls

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Action is something that the player asks for.
type Action uint8

// The first eight actions are in the order of the simulation's input bits.
// Those before Pause can be rebound; the rest are fixed, so that no binding can lock the player out of the menus.
const (
	Left Action = iota
	Right
	Up
	Down
	Jump
	Run
	Dash
	Slam
	Restart
	Rewind

	Pause
	MenuLeft
	MenuRight
	MenuUp
	MenuDown
	Confirm
	Back
	FullScreen
	Debug
	NextStyle
	Freeze
	StepTick
	actionCount

	// Rebindable is the number of actions that can be rebound.
	Rebindable = Pause
	simulated  = Restart
)

var actionNames = []string{"left", "right", "up", "down", "jump", "run", "dash", "slam", "restart", "rewind", "pause"}

// MarshalText gives the name that prompts and the settings file use for an action up to Pause.
func (a Action) MarshalText() ([]byte, error) { return []byte(actionNames[a]), nil }

// UnmarshalText reads the name of an action that can be rebound.
func (a *Action) UnmarshalText(text []byte) error {
	i := slices.Index(actionNames[:Rebindable], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("there is no action %q; %s", text, diag.Suggest(string(text), actionNames[:Rebindable]))
	}
	*a = Action(i)
	return nil
}

// Title returns the name of an action up to Pause, as a menu shows it.
func (a Action) Title() string { return strings.ToUpper(actionNames[a][:1]) + actionNames[a][1:] }

// Set is a set of actions, one bit each.
type Set uint32

// Menu is the actions that work a menu.
const Menu Set = 1<<FullScreen - 1<<MenuLeft

// SetOf returns the set of these actions.
func SetOf(actions ...Action) Set {
	var s Set
	for _, a := range actions {
		s |= 1 << a
	}
	return s
}

// Has reports whether a is in the set.
func (s Set) Has(a Action) bool { return s&(1<<a) != 0 }
