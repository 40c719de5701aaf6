package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// flow is what zones do to a prop.
type flow struct {
	entity *world.Entity
	engine.Flow
}

var flows = world.NewScratch[[]flow]()

// findFlows returns one flow for each prop that is in a zone, in ID order. Each zone acts on the part that is inside it.
func findFlows(w *world.World) []flow {
	all := (*flows.Get(w))[:0]
	c.Zone.Each(w, func(area *world.Entity, zone *c.ZoneData) {
		for _, touch := range c.TouchesOf(w, area.ID) {
			e := w.Find(touch.Other)
			prop := c.Prop.Get(e)
			if prop != nil && touch.Stage != c.Ended && c.Alive(area) && area.Body.Tangible() && e.Body.Mask&area.Body.Layer != 0 {
				all = append(all, flow{e, flowIn(e.Body, prop.Physics(), area.Body.Box(), zone)})
			}
		}
	})
	slices.SortStableFunc(all, func(a, b flow) int { return cmp.Compare(a.entity.ID, b.entity.ID) })
	kept := all[:0]
	for _, f := range all {
		if len(kept) == 0 || kept[len(kept)-1].entity != f.entity {
			kept = append(kept, f)
			continue
		}
		sum := &kept[len(kept)-1]
		sum.Lift, sum.Twist, sum.Drag = sum.Lift.Add(f.Lift), sum.Twist+f.Twist, sum.Drag+f.Drag
		if f.Pull > sum.Pull {
			sum.Current = f.Current
		}
		sum.Pull += f.Pull
	}
	*flows.Get(w) = kept
	return kept
}

func flowIn(body *physics.Body, prop *physics.Prop, area physics.Box, zone *c.ZoneData) engine.Flow {
	const (
		// damping is how quickly full drag stops a prop, and pull how quickly a current takes it along.
		damping, pull = 16, 15
		// mostLift, in gravities, keeps something very light from shooting out of the water.
		mostLift = 2.5
	)
	inside, share, offset := prop.Within(body, area)
	gravities := float64(share * (1 - zone.Gravity))
	if zone.Density > 0 {
		gravities = min(zone.Density*inside/body.Mass, mostLift)
	}
	f := engine.Flow{Lift: zone.Force.Scale(share), Drag: float64(damping * zone.Drag * min(4*share, 1))}
	f.Lift.Y += float64(gravities * prop.Gravity)
	f.Twist = (float64(offset.X*f.Lift.Y) - float64(offset.Y*f.Lift.X)) * body.Mass / prop.Moment(body)
	if zone.Current != (physics.Vec{}) {
		f.Current, f.Pull = zone.Current, float64(pull*share)
	}
	return f
}
