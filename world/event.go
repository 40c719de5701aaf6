package world

import (
	"reflect"
	"sync/atomic"
)

// EventType is a kind of event, whose details are the struct T. Their JSON tags name them in `ledge sim`.
type EventType[T any] struct {
	name, doc string
	index     int
}

// AnyEvent is an [EventType] of any struct.
type AnyEvent interface {
	Name() string
	Doc() string

	details(w *World, slot int) any
	hasKinds() bool
	number() int
}

// Event is something that happened to an entity. It is good until the next tick begins.
type Event struct {
	Type AnyEvent
	// Entity may be gone by the end of the tick. Its name, body and prefab can still be read.
	Entity *Entity

	world *World
	slot  int
}

// payloads holds the details of one type's events.
type payloads interface{ reset() }

type values[T any] []T

func (v *values[T]) reset() { *v = (*v)[:0] }

var eventCount atomic.Int32

// NewEvent declares a type of event. Call it once, for a package variable, and list the result in a [Plugin].
func NewEvent[T any](name, doc string) *EventType[T] {
	return &EventType[T]{name: name, doc: doc, index: int(eventCount.Add(1)) - 1}
}

// Name returns what traces and the Feel component call the event.
func (t *EventType[T]) Name() string { return t.name }

// Doc returns its description.
func (t *EventType[T]) Doc() string { return t.doc }

// Emit records that the event happened to e.
func (t *EventType[T]) Emit(w *World, e *Entity, details T) {
	w.payloads = reaching(w.payloads, t.index)
	if w.payloads[t.index] == nil {
		w.payloads[t.index] = new(values[T])
	}
	list := t.list(w)
	w.events = append(w.events, Event{Type: t, Entity: e, world: w, slot: len(*list)})
	*list = append(*list, details)
}

// Each calls f for the events of this type so far in the tick, in order.
// To see another system's events, a system must run after it.
func (t *EventType[T]) Each(w *World, f func(e *Entity, details T)) {
	for _, event := range w.events {
		if event.Type == AnyEvent(t) {
			f(event.Entity, (*t.list(w))[event.slot])
		}
	}
}

func (t *EventType[T]) list(w *World) *values[T] { return w.payloads[t.index].(*values[T]) }

func (t *EventType[T]) number() int { return t.index }

func (t *EventType[T]) details(w *World, slot int) any { return (*t.list(w))[slot] }

// Details returns the struct that was emitted. [EventType.Each] gives it with its type.
func (e Event) Details() any { return e.Type.details(e.world, e.slot) }

type varied interface{ Variant() string }

func (*EventType[T]) hasKinds() bool {
	return reflect.TypeFor[T]().Implements(reflect.TypeFor[varied]())
}

// HasKinds reports whether the details of an event give it a kind.
func (side) HasKinds(event AnyEvent) bool { return event.hasKinds() }

// Kind returns what the details' Variant method does, if they have one: "air" for an air jump, say.
func (e Event) Kind() string {
	if v, ok := e.Details().(varied); ok {
		return v.Variant()
	}
	return ""
}

// Events returns the events of the current or last tick, in the order that they happened.
func (w *World) Events() []Event { return w.events }

func (w *World) clearEvents() {
	for i := range w.events {
		w.payloads[w.events[i].Type.number()].reset()
	}
	w.events = w.events[:0]
}
