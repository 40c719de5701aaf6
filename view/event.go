package view

import "github.com/ledge-engine/ledge/world"

// Event is a copy of something that happened in the simulation.
type Event struct {
	Type world.AnyEvent
	// Entity, like any in Details, is in the copy of the world. If it is gone, its name and body can still be read.
	Entity *world.Entity
	// Details is the struct that was emitted. [Each] gives it with its type.
	Details any
	// Seconds is when it happened, in the level's time.
	Seconds float64
}

// Each calls f for the events of one type, in order.
func Each[T any](events []Event, of *world.EventType[T], f func(e *world.Entity, details T)) {
	for _, event := range events {
		if event.Type == world.AnyEvent(of) {
			f(event.Entity, event.Details.(T))
		}
	}
}
