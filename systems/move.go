package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func move(w *world.World) {
	space := w.Space()
	space.Move(w.Dt())
	for _, crush := range space.Crushes() {
		Kill(w, w.Entities()[crush.Victim], w.Entities()[crush.By].Name())
	}
}

func touch(w *world.World) { w.Space().FindContacts() }

// Touches calls f for each thing with the component that a dynamic body touched in this tick, while both are in
// play. A body touches only those whose layer is in its own mask. It is for systems that run after touch, and
// panics in any other.
func Touches[T any](w *world.World, component *world.Component[T], f func(toucher, other *world.Entity, value *T)) {
	for _, contact := range w.Space().Contacts() {
		toucher, other := w.Entities()[contact.Toucher], w.Entities()[contact.Other]
		if value := component.Get(other); value != nil && c.Alive(toucher) && c.Alive(other) {
			f(toucher, other, value)
		}
	}
}
