// Package components holds Ledge's own components and events: their settings, state and defaults.
// The rules that use them are in package systems.
//
// One tile is one unit, speeds are in units a second and times in seconds.
package components

import "github.com/ledge-engine/ledge/world"

// Body is the box that every entity has. Its struct is physics.Body.
var Body = world.Body

func declare[T any](name, doc string, requires ...world.AnyComponent) *world.Component[T] {
	return world.NewComponent[T](name, doc, requires...).Routine()
}
