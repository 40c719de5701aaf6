package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// blow is a weapon touching what it hurts.
type blow struct {
	weapon, victim *world.Entity
	damage         int
}

var blows = world.NewScratch[[]blow]()

// weapon deals the blows of Weapons, the strongest first, as only one lands on a victim in a tick.
func weapon(w *world.World) {
	all := (*blows.Get(w))[:0]
	c.Weapon.Each(w, func(e *world.Entity, blade *c.WeaponData) {
		for _, touch := range c.TouchesOf(w, e.ID) {
			if victim := w.Find(touch.Other); victim != nil && touch.Stage != c.Ended && victim.Body.Layer&blade.Hurts != 0 && c.Alive(e) {
				all = append(all, blow{e, victim, blade.Damage})
			}
		}
	})
	slices.SortStableFunc(all, func(a, b blow) int { return cmp.Compare(b.damage, a.damage) })
	for _, b := range all {
		spent := b.weapon.Has(c.Projectile) && !c.Alive(b.weapon)
		if !spent && !bouncedOff(w, b.victim, b.weapon) && !holds(b.victim, b.weapon) && !friendly(w, b) && !outdone(w, b) {
			hit(w, b.victim, b.weapon, b.damage)
		}
	}
	clear(all)
	*blows.Get(w) = all
}

// sheltered reports whether by is a blast, and no line from its middle reaches e.
func sheltered(w *world.World, e, by *world.Entity) bool {
	if blade := c.Weapon.GetEvenOff(by); blade == nil || !blade.Blast {
		return false
	}
	const inset = 0.01 // a wall that is flush with a face of e doesn't hide that face
	from, box := by.Body.Centre(), e.Body.Box().Grown(-inset)
	nearest := physics.Vec{X: min(max(from.X, box.Min.X), box.Max.X), Y: min(max(from.Y, box.Min.Y), box.Max.Y)}
	for _, to := range [...]physics.Vec{nearest, e.Body.Centre(), {X: nearest.X, Y: box.Max.Y}, {X: nearest.X, Y: box.Min.Y}} {
		if engine.Physics.Reaches(w.Space(), from, to, e.Body) {
			return false
		}
	}
	return true
}

// holds reports whether e is the parent of a part.
func holds(e, part *world.Entity) bool {
	hold := c.Attached.Get(part)
	return hold != nil && hold.Parent == e.ID
}

// friendly reports whether a blow is from what one of a pair holds to the other.
func friendly(w *world.World, b blow) bool {
	return holds(cmp.Or(c.RiderOf(w, b.victim), c.Steered(w, b.victim)), b.weapon)
}

// outdone reports whether the victim of a blow has touched a Hazard that is worse.
func outdone(w *world.World, b blow) bool {
	worse := false
	if b.victim.Body.Type == physics.Dynamic && b.victim.Has(c.Life) {
		eachToucher(w, func(e *world.Entity, contacts []engine.Contact) {
			if e == b.victim {
				_, damage := worstHazard(w, e, contacts)
				worse = damage > b.damage
			}
		})
	}
	return worse
}
