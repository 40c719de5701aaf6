package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// stay is a zone, with a body that is in it or else with its own entity.
type stay struct {
	entity *world.Entity
	zone   *c.ZoneData
	area   physics.Box
}

// zoning is the working memory of this file.
var zoning = world.NewScratch[struct {
	stays, zones, near, layers, here []stay
	xs, ys                           []float64
}]()

// eachInZones calls f, in ID order, for each body that match accepts and that touched zones in the last tick.
func eachInZones(w *world.World, match func(e, area *world.Entity) bool, f func(e *world.Entity, touched []stay)) {
	m := zoning.Get(w)
	m.stays, m.zones = m.stays[:0], m.zones[:0]
	touches := *c.Touches.Get(w)
	c.Zone.Each(w, func(area *world.Entity, zone *c.ZoneData) {
		if !c.Alive(area) || !area.Body.Tangible() {
			return
		}
		m.zones = append(m.zones, stay{area, zone, area.Body.Box()})
		for ; len(touches) > 0 && touches[0].Self <= area.ID; touches = touches[1:] {
			if touches[0].Self < area.ID || touches[0].Stage == c.Ended {
				continue
			}
			if e := w.Find(touches[0].Other); e != nil && match(e, area) {
				m.stays = append(m.stays, stay{e, zone, area.Body.Box()})
			}
		}
	})
	all := m.stays
	if len(all) > 1 {
		slices.SortStableFunc(all, func(a, b stay) int { return cmp.Compare(a.entity.ID, b.entity.ID) })
	}
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n].entity == all[0].entity {
			n++
		}
		f(all[0].entity, all[:n])
		all = all[n:]
	}
}

// zonesIn returns the zones that reach into a box, of those that a body notices. It is for the f of [eachInZones].
func zonesIn(w *world.World, body *physics.Body, box physics.Box) []stay {
	m := zoning.Get(w)
	m.near = m.near[:0]
	for _, s := range m.zones {
		if s.area.Overlaps(box) && body.Mask&s.entity.Body.Layer != 0 {
			m.near = append(m.near, s)
		}
	}
	return m.near
}

// eachCell cuts the space that zones cover into boxes that don't overlap, and calls f for those that reach into within.
// So it makes no difference how the zones were drawn.
func eachCell(w *world.World, stays []stay, within physics.Box, f func(cell physics.Box, zone c.ZoneData)) {
	m := zoning.Get(w)
	if len(stays) == 1 {
		if area := stays[0].area; area.Overlaps(within) && area.Overlaps(area) {
			f(area, *stays[0].zone)
		}
		return
	}
	m.xs, m.ys = m.xs[:0], m.ys[:0]
	for _, s := range stays {
		m.xs, m.ys = append(m.xs, s.area.Min.X, s.area.Max.X), append(m.ys, s.area.Min.Y, s.area.Max.Y)
	}
	slices.Sort(m.xs)
	slices.Sort(m.ys)
	xs, ys := slices.Compact(m.xs), slices.Compact(m.ys)
	for i := 1; i < len(xs); i++ {
		for j := 1; j < len(ys); j++ {
			cell := physics.Box{Min: physics.Vec{X: xs[i-1], Y: ys[j-1]}, Max: physics.Vec{X: xs[i], Y: ys[j]}}
			if !cell.Overlaps(within) {
				continue
			}
			m.here = slices.DeleteFunc(append(m.here[:0], stays...), func(s stay) bool { return !s.area.Overlaps(cell) })
			if len(m.here) > 0 {
				f(cell, strongest(m.here))
			}
		}
	}
}

// strongest returns one zone that has the strongest of each effect. Opposites of one strength cancel out.
func strongest(stays []stay) c.ZoneData {
	if len(stays) == 1 {
		return *stays[0].zone
	}
	of := func(none float64, effect func(zone *c.ZoneData) float64) float64 {
		least, most := none, none
		for _, s := range stays {
			least, most = min(least, effect(s.zone)), max(most, effect(s.zone))
		}
		return [...]float64{least, none, most}[1+cmp.Compare(most-none, none-least)]
	}
	vector := func(effect func(zone *c.ZoneData) physics.Vec) physics.Vec {
		return physics.Vec{
			X: of(0, func(z *c.ZoneData) float64 { return effect(z).X }),
			Y: of(0, func(z *c.ZoneData) float64 { return effect(z).Y }),
		}
	}
	return c.ZoneData{
		Current: vector(func(z *c.ZoneData) physics.Vec { return z.Current }),
		Force:   vector(func(z *c.ZoneData) physics.Vec { return z.Force }),
		Drag:    of(0, func(z *c.ZoneData) float64 { return z.Drag }),
		Gravity: of(1, func(z *c.ZoneData) float64 { return z.Gravity }),
		Density: of(0, func(z *c.ZoneData) float64 { return z.Density }),
		Flips:   slices.ContainsFunc(stays, func(s stay) bool { return s.zone.Flips }),
		Swim:    of(0, func(z *c.ZoneData) float64 { return z.Swim }),
	}
}

// holdPieces keeps a zone that is one piece of several from riding off on whatever its lower edge happens to lie on.
func holdPieces(w *world.World) {
	space := w.Space()
	c.Zone.EachEvenOff(w, func(e *world.Entity, zone *c.ZoneData) {
		if _, rides := space.Ground(e.Body); !rides || e.Body.Type != physics.Static || e.Body.Pos != e.Home {
			return
		}
		c.Zone.EachEvenOff(w, func(next *world.Entity, other *c.ZoneData) {
			if next != e && *other == *zone && next.Body.Box().Overlaps(e.Body.Box().Grown(peek)) {
				engine.Physics.Hang(e.Body)
			}
		})
	})
}

// enteredAlready reports whether a body that has begun to touch a zone is in another just like it, by one of touches.
// It has then crossed a join and not a side, and makes no splash.
func enteredAlready(w *world.World, begun c.Touch, touches []c.Touch) bool {
	zone := c.Zone.Get(w.Find(begun.Self))
	return zone != nil && slices.ContainsFunc(touches, func(t c.Touch) bool {
		if t.Other != begun.Other || t.Stage == c.Ended {
			return false
		}
		other := c.Zone.Get(w.Find(t.Self))
		return other != nil && *other == *zone
	})
}
