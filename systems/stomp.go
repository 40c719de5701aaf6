package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// stomp is one rule for crates, enemies and bosses.
func stomp(w *world.World) {
	eachToucher(w, func(e *world.Entity, contacts []engine.Contact) {
		if mount := c.Steered(w, e); e.Has(c.Stomper) && (mount == e || mount.Body.Type == physics.Dynamic && !mount.Has(c.Stomper)) {
			stompAmong(w, e, contacts)
		}
	})
}

func stompAmong(w *world.World, stomper *world.Entity, contacts []engine.Contact) {
	var highest *world.Entity
	up := stomper.Body.Up()
	head := func(e *world.Entity) float64 { return e.Body.Box().Edge(up) }
	for _, contact := range contacts {
		other := w.Entities()[contact.Other]
		if isStomp(w, stomper, other, contact) && (highest == nil || up.Times(head(other)-head(highest)) > 0) {
			highest = other
		}
	}
	if highest == nil {
		return
	}
	// Landing on two enemies at once stomps both, though the feet may have come too low for the taller.
	for _, contact := range contacts {
		victim := w.Entities()[contact.Other]
		if stompable(victim) && c.RiderOf(w, victim) != stomper && (!victim.Body.Solid || up.Times(contact.Normal.Y) > 0) {
			defeat(w, victim, stomper)
		}
	}
	w.Space().Shift(stomper.Body, physics.Vec{Y: head(highest) - stomper.Body.Feet().Y})
	bounce(w, stomper, highest, c.Stompable.Get(highest).Bounce)
}

func stompable(e *world.Entity) bool { return e.Has(c.Stompable) && c.Alive(e) }

// settlingOnVictim reports whether sensing the ground has just set a falling stomper down on a crate or the like.
// That is a stomp later in the tick, so it must not jump off first.
func settlingOnVictim(w *world.World, e *world.Entity) bool {
	place, onBody := w.Space().Ground(e.Body)
	sank := e.Body.Up().Times(physics.Still(e.Body.Pos.Y-e.Body.Prev.Y)) < 0
	return onBody && sank && e.Has(c.Stomper) && stompable(w.Entities()[place]) && !walking(w, e)
}

// walking reports whether e has been on the ground since before this tick. A slope or a lift that takes it down
// onto a crate is then no stomp.
func walking(w *world.World, e *world.Entity) bool {
	walks := e.Body.Grounded
	c.Landed.Each(w, func(landed *world.Entity, _ c.None) { walks = walks && landed != e })
	return walks
}

func isStomp(w *world.World, stomper, victim *world.Entity, contact engine.Contact) bool {
	feet, other, up := stomper.Body, victim.Body, stomper.Body.Up()
	falling := up.Times(physics.Still((feet.Pos.Y-feet.Prev.Y)-(other.Pos.Y-other.Prev.Y))) < 0
	return stompable(victim) && falling && (!other.Solid || up.Times(contact.Normal.Y) > 0 && !walking(w, stomper)) &&
		up.Times(feet.PrevBox().Edge(-up)) >= up.Times(other.PrevBox().Edge(up))-c.Stomper.Get(stomper).Margin-hair
}

func defeat(w *world.World, victim, stomper *world.Entity) {
	if c.Stompable.Get(victim).Harmless {
		c.Stomped.Emit(w, victim, c.By{By: stomper})
		return
	}
	life := c.Life.GetEvenOff(victim)
	if life != nil && !vulnerable(w, victim, 1) {
		return
	}
	c.Stomped.Emit(w, victim, c.By{By: stomper})
	if life != nil {
		Hurt(w, victim, 1, stomper.Name())
	} else {
		Kill(w, victim, stomper.Name())
	}
}
