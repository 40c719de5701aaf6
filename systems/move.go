package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func move(w *world.World) {
	space := w.Space()
	drifts, bounces := len(slips.Peek(w))+len(*media.Get(w)) > 0, c.Bounce.Count(w) > 0
	if steerParts(w); bounces {
		leaveFloors(w)
	}
	if drifts {
		addDrift(w)
	}
	crushes := engine.Physics.Move(space, w.Dt())
	if drifts {
		removeDrift(w)
	}
	if bounces {
		leaveWalls(w)
	}
	if c.Crawl.Count(w) > 0 {
		carryCrawlers(w)
	}
	if c.Attached.Count(w) > 0 {
		eachRide(w, sit)
	}
	if len(crushes) > 0 {
		crush(w, crushes)
	}
}

func crush(w *world.World, crushes []engine.Crush) {
	for _, crush := range crushes {
		victim := w.Entities()[crush.Victim]
		if victim.Has(c.Projectile) && victim.Body.Type != physics.Dynamic {
			vanish(w, victim)
		} else if !coop.Rescue(w, victim) {
			Kill(w, victim, w.Entities()[crush.By].Name())
		}
	}
}

func touch(w *world.World) { engine.Physics.FindContacts(w.Space()) }

// Touches calls f for each thing with the component that a dynamic body touched in this tick, while both are in
// play. A body touches only those whose layer is in its own mask. It is for systems that run after touch, and
// panics in any other.
func Touches[T any](w *world.World, component *world.Component[T], f func(toucher, other *world.Entity, value *T)) {
	eachTouch(w, engine.Physics.Contacts(w.Space()), component, f)
}

func eachTouch[T any](w *world.World, contacts []engine.Contact, component *world.Component[T], f func(_, _ *world.Entity, _ *T)) {
	inline(func() {
		for i := range contacts {
			other := w.Entities()[contacts[i].Other]
			if value := component.Get(other); value != nil && c.Alive(other) && c.Alive(w.Entities()[contacts[i].Toucher]) {
				f(w.Entities()[contacts[i].Toucher], other, value)
			}
		}
	})
}

// eachToucher calls f for each living body that touched anything in this tick, with its contacts.
func eachToucher(w *world.World, f func(e *world.Entity, contacts []engine.Contact)) {
	contacts := engine.Physics.Contacts(w.Space())
	for len(contacts) > 0 {
		n := 1
		for n < len(contacts) && contacts[n].Toucher == contacts[0].Toucher {
			n++
		}
		if e := w.Entities()[contacts[0].Toucher]; c.Alive(e) {
			f(e, contacts[:n])
		}
		contacts = contacts[n:]
	}
}
