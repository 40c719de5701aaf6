package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// earlier is the touches of the tick before, while this tick's are worked out.
var earlier = world.NewScratch[[]c.Touch]()

var feelers = world.NewScratch[[]engine.Feeler]()

// meet finds the touches of the entities that ask about them, and which of those have begun or ended.
func meet(w *world.World) {
	list := feelers.Get(w)
	all := brains.Feelers(w, (*list)[:0])
	c.Zone.Each(w, func(e *world.Entity, _ *c.ZoneData) { all = append(all, engine.Feeler{Body: e.Body}) })
	c.Weapon.Each(w, func(e *world.Entity, blade *c.WeaponData) {
		all = append(all, engine.Feeler{Body: e.Body, Extra: blade.Hurts})
	})
	var meetings []engine.Meeting
	if *list = all; len(all) > 0 {
		meetings = engine.Physics.Meetings(w.Space(), all)
	}
	touches, spare := c.Touches.Get(w), earlier.Get(w)
	if len(*touches)+len(meetings) == 0 {
		return
	}
	*touches, *spare = (*spare)[:0], *touches
	old := *spare
	end := func() {
		if old[0].Stage != c.Ended {
			*touches = append(*touches, old[0])
			(*touches)[len(*touches)-1].Stage = c.Ended
		}
		old = old[1:]
	}
	for _, m := range meetings {
		feeler, other := w.Entities()[m.Feeler], w.Entities()[m.Other]
		if sheltered(w, feeler, other) || sheltered(w, other, feeler) {
			continue
		}
		now := c.Touch{Self: feeler.ID, Other: other.ID, Side: c.FaceOf(feeler.Body.Upright(m.Normal))}
		for len(old) > 0 && old[0].Compare(now) < 0 {
			end()
		}
		if len(old) > 0 && old[0].Compare(now) == 0 {
			solid := feeler.Body.Solid && other.Body.Solid
			// Stepping from the side of a solid onto its top is a new touch.
			if old[0].Stage != c.Ended && (!solid || old[0].Side == now.Side) {
				now.Side, now.Stage = old[0].Side, c.Lasting
			}
			old = old[1:]
		}
		if now.Stage == c.Began && (enteredAlready(w, now, *spare) || enteredAlready(w, now, *touches)) {
			now.Side = c.AnyFace
		}
		*touches = append(*touches, now)
	}
	for len(old) > 0 {
		end()
	}
}
