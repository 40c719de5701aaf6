// Package mirror keeps a copy of a world and its events, for code that must not be able to change the original.
package mirror

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// mostEvents bounds what piles up while a hidden window draws no frames.
const mostEvents = 100_000

// Mirror copies one world. It costs nothing until it is asked for the copy. A nil Mirror has no world.
type Mirror struct {
	original, copy *world.World
	snapshot       world.Snapshot
	fresh          bool
	// events hold detached entities, as the copy may be ticks behind. Those from lastTick on are the last tick's.
	events   []view.Event
	lastTick int
}

// New returns a mirror of w.
func New(w *world.World) *Mirror { return &Mirror{original: w} }

// Changed notes that the original is no longer as it was.
func (m *Mirror) Changed() { m.fresh = false }

// Stepped notes that the original has made a step, and keeps those of its events that are to be shown.
func (m *Mirror) Stepped(events []world.Event) {
	m.Changed()
	if len(m.events) > mostEvents {
		m.Forget()
	}
	m.lastTick = len(m.events)
	seconds := float64(m.original.Tick()-1) * m.original.Dt()
	for _, e := range events {
		details := copyDetails(e.Details(), engine.World.Detached)
		m.events = append(m.events, view.Event{Type: e.Type, Entity: engine.World.Detached(e.Entity), Details: details, Seconds: seconds})
	}
}

// Forget drops the events so far.
func (m *Mirror) Forget() {
	if m != nil {
		clear(m.events)
		m.events, m.lastTick = m.events[:0], 0
	}
}

// World returns the copy, which has no systems.
func (m *Mirror) World() *world.World {
	if m == nil {
		return nil
	}
	if m.copy == nil {
		m.copy = engine.World.Twin(m.original)
	}
	if !m.fresh {
		m.original.SnapshotInto(&m.snapshot)
		m.copy.Restore(&m.snapshot)
		m.fresh = true
	}
	return m.copy
}

// Events returns those since [Mirror.Forget].
func (m *Mirror) Events() []view.Event {
	if m == nil {
		return nil
	}
	return m.attach(m.events)
}

// LastEvents returns those of the last step.
func (m *Mirror) LastEvents() []view.Event { return m.attach(m.events[m.lastTick:]) }

// attach returns events with the copy's entities, where it still has them.
func (m *Mirror) attach(events []view.Event) (attached []view.Event) {
	find := func(e *world.Entity) *world.Entity {
		if twin := m.World().Find(e.ID); twin != nil {
			return twin
		}
		return e
	}
	for _, e := range events {
		e.Entity, e.Details = find(e.Entity), copyDetails(e.Details, find)
		attached = append(attached, e)
	}
	return attached
}
