package world

import (
	"cmp"
	"slices"
)

// Switcher is a component that has something to do when [World.Enable] turns it off or on, such as stopping a
// body that it was moving. Switched runs when the tick ends, and only if the component was the other way before.
type Switcher interface {
	Switched(w *World, e *Entity, on bool)
}

// switching is a component that Enable was called for in this tick.
type switching struct {
	entity *Entity
	kind   *kind
	// was is how the tick found it, and wanted what the last call asked for.
	was, wanted bool
}

// departure is the layout with which an entity left the world.
type departure struct {
	id     ID
	layout *layout
}

// Enable turns a component of e on or off, from the next tick. A component that is off keeps its values, but
// Get and Each pass over it. Nothing happens if e lacks the component.
//
// An entity always has its [Body]. Turning that off makes it intangible instead: see [physics.Body.SetTangible].
func (w *World) Enable(e *Entity, c AnyComponent, on bool) {
	k, ch := c.base(), w.change(e)
	if !ch.next.has.has(k.index) {
		return
	}
	if k != &Body.kind {
		ch.next = w.layoutWith(ch.next, k, on)
	}
	if k == &Body.kind || k.switched != nil {
		w.switches = append(w.switches, switching{entity: e, kind: k, was: e.layout.on.has(k.index), wanted: on})
	}
}

// finishSwitches tells components that they have been switched, once the layouts show it.
func (w *World) finishSwitches() {
	slices.SortStableFunc(w.switches, func(a, b switching) int {
		return cmp.Or(cmp.Compare(a.entity.ID, b.entity.ID), cmp.Compare(a.kind.name, b.kind.name))
	})
	// A component may switch others when it is told, and those wait for the next flush.
	count := len(w.switches)
	for i := range count {
		s := w.switches[i]
		overruled := i+1 < count && w.switches[i+1].entity == s.entity && w.switches[i+1].kind == s.kind
		switch e := s.entity; {
		case overruled || e.Gone():
		case s.kind == &Body.kind:
			e.Body.SetTangible(s.wanted)
		case s.was != e.layout.on.has(s.kind.index):
			s.kind.switched(e.entry.Component(s.kind.stored), w, e, !s.was)
		}
	}
	w.switches = slices.Delete(w.switches, 0, count)
}

// IsOff reports whether the entity with this ID has the component turned off. For one that is gone, it reports
// how that left: always if the level placed it, and until the next tick if it was spawned.
func (side) IsOff(w *World, id ID, c AnyComponent) bool {
	l := noLayout
	if e := w.Find(id); e != nil {
		l = e.layout
	} else if i, ok := w.findDeparture(id); ok {
		l = w.departed[i].layout
	}
	return l.has.has(c.base().index) && !l.on.has(c.base().index)
}

func (w *World) findDeparture(id ID) (int, bool) {
	return slices.BinarySearchFunc(w.departed, id, func(d departure, id ID) int { return cmp.Compare(d.id, id) })
}

func (w *World) noteDeparture(ch change) {
	if ch.next != noLayout || ch.was == noLayout {
		return
	}
	i, found := w.findDeparture(ch.entity.ID)
	if found {
		w.departed[i].layout = ch.was
	} else if ch.was.on != ch.was.has {
		w.departed = slices.Insert(w.departed, i, departure{ch.entity.ID, ch.was})
	}
}

// forgetSpawned drops the departures of spawned entities, which can't come back.
func (w *World) forgetSpawned() {
	for n := len(w.departed); n > 0 && w.departed[n-1].id > ID(len(w.level.Placements)); n-- {
		w.departed = w.departed[:n-1]
	}
}
