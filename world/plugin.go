package world

import (
	"io/fs"
	"reflect"
)

// Plugin is what a Go package adds to the game. Only Name is required.
//
// Any of Ledge's names may be declared again. It then means the plugin's, except in Ledge's own content, and "ledge:"
// before it means Ledge's.
type Plugin struct {
	// Name labels the plugin's files in messages.
	Name       string
	Components []AnyComponent
	Systems    []System
	// Removes names the systems that must not run. Others can still be placed next to them.
	Removes []string
	Events  []AnyEvent
	// Words are Brain conditions and actions.
	Words []Word
	// Actions are the input actions that it adds, and the built-in attack and use if its systems read them.
	Actions []ActionSpec
	// Content is laid out like a mod, with archetypes/, levels/ and assets/ at its top.
	Content fs.FS
	// Variables and Signals are those that its Go code sets, sends or hears, so that check knows that they are used.
	Variables []Variable
	Signals   []string
	// Lints are run by the command check.
	Lints []Lint
}

// System is a rule that runs once in each tick. It keeps all of its state in components.
type System struct {
	Name string
	// Before or After names the system that this one runs next to. With neither, it runs at the end.
	Before, After string
	Run           func(w *World)
	// For, unless empty, says that it has nothing to do until an entity has had one of these components, or one of these
	// resources has been used. It may be skipped until then.
	For []Store
	// Replaces, in place of Before or After, names a system whose place this one takes. That one no longer runs,
	// and others can still be placed next to its name.
	Replaces string
	// Last, in place of any of those, keeps it after the systems that name no place, so that it sees their events.
	Last bool
}

// Store is a [Component], a [Resource], a [List] or a [Scratch].
type Store interface{ base() *kind }

// Word is a struct that YAML can name wherever a setting has an interface type.
// Package brain makes them, for conditions and actions.
type Word struct {
	Name, Doc string
	// Type is the struct, and Of the interface that a pointer to it implements.
	Type, Of reflect.Type
}

// Preparer is a component, or a part of one, that checks its settings together or derives something from them.
// Prepare runs once, at load. It returns a [BadSetting], or several joined by errors.Join, to blame a line.
type Preparer interface{ Prepare() error }

// Starter is a component that sets up its state when its entity enters the world.
type Starter interface{ Start(w *World, e *Entity) }

// Needer is a part of a component, such as a Brain action, that works only if the entity has other components.
type Needer interface{ Needs() []AnyComponent }

// BadSetting is an error that is reported at the line of one setting.
type BadSetting struct {
	// Path leads from the prepared struct to the setting, by YAML names and list indexes.
	Path []string
	// Problem reads "what is wrong; what to do".
	Problem string
}

func (b BadSetting) Error() string { return b.Problem }
