package engine

import (
	"iter"
	"reflect"
	"strings"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Notes are what the words of a Brain or of Rules would do, besides what the names in their settings tell.
type Notes struct {
	// Touches are what they wait to be touched by.
	Touches []Party
	// Destinations are the names that they teleport to.
	Destinations []string
	// Spends are the variables that they take from.
	Spends []world.Variable
	// Earns are those that they add to, and Tests those that they ask about.
	Earns, Tests []world.Variable
	// Reads and Writes are the variables that they read and change as the entity's own.
	Reads, Writes []world.Variable
	// Gauges are the skills whose gauges they read as its own.
	Gauges []string
	// Asked, unless nil, has those of the Reads and Gauges that an ask makes another's.
	Asked *Notes
	// Becomes is whether they turn anything into another archetype.
	Becomes bool
	// Doing are the moves that they ask about.
	Doing []string
	// Awaits are the events that they ask about.
	Awaits []Awaited
	// Spawns are the archetypes that they spawn.
	Spawns []string
}

// Awaited is an event, and a kind of it or else "" for any.
type Awaited struct {
	Event world.AnyEvent
	Kind  string
}

// Party is the name and the layers that pick an entity out. Either may be empty.
type Party struct {
	Is    string
	Layer physics.Layers
}

// noter is a word that has something to say.
type noter interface{ Note(notes *Notes) }

// AddNotes gathers the notes of the words in some settings, which may be nil.
func AddNotes[T any](notes *Notes, settings *T) {
	for word := range Words(settings) {
		if n, ok := word.Interface().(noter); ok {
			n.Note(notes)
		}
	}
}

// Words yields every word in some settings, however deep, in no fixed order.
func Words[T any](settings *T) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) { walk(reflect.ValueOf(settings), yield) }
}

func walk(v reflect.Value, yield func(reflect.Value) bool) bool {
	switch v.Kind() {
	case reflect.Interface:
		named := v.Type() == reflect.TypeFor[world.AnyComponent]() || v.Type() == reflect.TypeFor[world.AnyEvent]()
		return named || v.IsNil() || yield(v.Elem()) && walk(v.Elem(), yield)
	case reflect.Pointer:
		return walk(v.Elem(), yield)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("yaml") != "" && field.IsExported() && !walk(value, yield) {
				return false
			}
		}
	case reflect.Slice, reflect.Map:
		for _, item := range v.Seq2() {
			if !walk(item, yield) {
				return false
			}
		}
	}
	return true
}

// LayerCalled returns the layer that a name in a who stands for, if any.
func LayerCalled(name string) physics.Layers {
	switch name {
	case "enemy":
		return physics.Enemies
	case "prop":
		return physics.Props
	case "pickup":
		return physics.Pickups
	case "projectile":
		return physics.Projectiles
	}
	return 0
}

// Unused is a setting that does no harm, but that nothing can reach. It is a mistake where it is written, and none
// in an heir, whose changes may well leave a part of what it inherits unused.
type Unused struct{ world.BadSetting }

// Unwrap returns the setting.
func (u Unused) Unwrap() error { return u.BadSetting }

// Uses reports whether a word in some settings reads the action of a name, or begins the move.
func Uses(settings reflect.Value, name string) bool {
	return !walk(settings, func(word reflect.Value) bool {
		if word = reflect.Indirect(word); word.Kind() != reflect.Struct {
			return true
		}
		for field, value := range word.Fields() {
			names := field.Type == reflect.TypeFor[world.Action]() || field.Tag.Get("ref") == "move"
			if names && strings.EqualFold(value.String(), name) {
				return false
			}
		}
		return true
	})
}

// Remover is an action that may take things out of play, but that moves and renames nothing, and keeps no pointer to itself.
type Remover interface{ OnlyRemoves() }
