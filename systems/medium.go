package systems

import (
	"cmp"
	"math"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// medium is what the zones around a body, and the surface under it, do to it in this tick.
type medium struct {
	entity         *world.Entity
	current, force physics.Vec
	// pace is the share of its speed that drag leaves.
	pace, gravity, grip float64
	swim, belt          float64
	// own is its velocity, and moved what that was replaced with for the move.
	own, moved physics.Vec
}

// media are in ID order. Only bodies that are in a zone or on a surface have one.
var media = world.NewScratch[[]medium]()

// open is the medium of everything else.
var open = medium{pace: 1, gravity: 1, grip: 1}

// mediumOf returns what acts on e in this tick. It is read-only.
func mediumOf(w *world.World, e *world.Entity) *medium {
	all := *media.Get(w)
	if i, found := slices.BinarySearchFunc(all, e.ID, func(m medium, id world.ID) int { return cmp.Compare(m.entity.ID, id) }); found {
		return &all[i]
	}
	return &open
}

// senseMedium gathers the zones that each body was in when the last tick ended, and the surface that it stands on.
func senseMedium(w *world.World) {
	all := (*media.Get(w))[:0]
	c.Zone.Each(w, func(area *world.Entity, zone *c.ZoneData) {
		for _, touch := range c.TouchesOf(w, area.ID) {
			e := w.Find(touch.Other)
			if e != nil && touch.Stage != c.Ended && c.Alive(area) && area.Body.Tangible() && movedBy(e, area) {
				all = append(all, inZone(e, area.Body, zone))
			}
		}
	})
	if c.Surface.Count(w) > 0 {
		for _, e := range w.Entities() {
			place, onBody := w.Space().Ground(e.Body)
			if floor := w.Entities()[place]; onBody && floor.Has(c.Surface) && movedBy(e, floor) {
				m, surface := open, c.Surface.Get(floor)
				m.entity, m.belt, m.grip = e, surface.Speed, surface.Grip
				all = append(all, m)
			}
		}
	}
	*media.Get(w) = combined(all)
}

func movedBy(e, place *world.Entity) bool {
	return e.Body.Type != physics.Static && e.Body.Mask&place.Body.Layer != 0 && c.Alive(e) && !e.Has(c.Attached) && !e.Has(c.Crawl) && !e.Body.IsProp()
}

func inZone(e *world.Entity, area *physics.Body, zone *c.ZoneData) medium {
	body := e.Body
	share := max(min(body.Top(), area.Top())-max(body.Pos.Y, area.Pos.Y), 0) / body.Size.Y
	m := medium{entity: e, current: zone.Current, force: zone.Force, pace: 1 - zone.Drag, gravity: 1 + float64(share*(zone.Gravity-1)), grip: 1}
	if share >= 0.5 {
		m.swim = zone.Swim
	}
	// With its head out, a swimmer's leap is a whole one, or no bank could be reached.
	if zone.Swim > 0 && e.Has(c.Motor) && body.Top() > area.Top() && body.Vel.Y*m.pace > 1.5*zone.Swim {
		m.pace = 1
	}
	return m
}

// combined leaves one medium for each body. Of each effect the strongest counts, so that two pools side by side
// act as one.
func combined(all []medium) []medium {
	slices.SortStableFunc(all, func(a, b medium) int { return cmp.Compare(a.entity.ID, b.entity.ID) })
	stronger := func(a, b, none float64) float64 {
		if math.Abs(b-none) > math.Abs(a-none) {
			return b
		}
		return a
	}
	strongerVec := func(a, b physics.Vec) physics.Vec {
		return physics.Vec{X: stronger(a.X, b.X, 0), Y: stronger(a.Y, b.Y, 0)}
	}
	kept := all[:0]
	for _, m := range all {
		if len(kept) == 0 || kept[len(kept)-1].entity != m.entity {
			kept = append(kept, m)
			continue
		}
		sum := &kept[len(kept)-1]
		sum.current, sum.force = strongerVec(sum.current, m.current), strongerVec(sum.force, m.force)
		sum.pace, sum.gravity, sum.grip = min(sum.pace, m.pace), stronger(sum.gravity, m.gravity, 1), stronger(sum.grip, m.grip, 1)
		sum.swim, sum.belt = max(sum.swim, m.swim), stronger(sum.belt, m.belt, 0)
	}
	return kept
}

// swim applies each zone's force and drag to what can fall, and lets a Motor steer up and down.
func swim(w *world.World) {
	// damping is how quickly full drag stops a rise or a fall, and stroke how quickly a swimmer turns.
	const damping, stroke = 8, 80
	all := *media.Get(w)
	for i := range all {
		m := &all[i]
		body, motor := m.entity.Body, c.Motor.Get(m.entity)
		if !c.Falls(m.entity) || motor != nil && motor.TakenBy(w) != "" {
			continue
		}
		body.Vel = body.Vel.Add(m.force.Scale(w.Dt()))
		if m.pace < 1 {
			body.Vel.Y = physics.Still(body.Vel.Y * max(1-float64(damping*(1-m.pace)*w.Dt()), 0))
		}
		if motor == nil || m.swim == 0 || motor.Held.Y() == 0 {
			continue
		}
		m.gravity = 0
		if way, speed := motor.Held.Y(), m.swim/m.pace; way.Times(body.Vel.Y) < speed {
			body.Vel.Y = physics.Approach(body.Vel.Y, way.Times(speed), float64(stroke*w.Dt()))
		}
	}
}
