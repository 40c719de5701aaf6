// Package controls is the one place where keys, buttons and sticks become actions.
//
// Only [Poll] reads a device. The rest works on the [Devices] that it fills in, so it needs no display.
package controls

import "github.com/ledge-engine/ledge/world"

// Action is something that the player asks for.
type Action uint8

// The actions before Restart are the simulation's input bits, with room after Use for those that content adds.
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
	Attack
	Use
)

// The actions that the simulation never sees.
const (
	Restart = Use + 1 + Action(world.MaxActions) + iota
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
	Map
	actionCount

	// Rebindable is the number of actions that can be rebound.
	Rebindable = Pause
	simulated  = Restart
)

// Set is a set of actions, one bit each.
type Set uint64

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
