package systems

import (
	"math"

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

// findFlows returns one flow for each prop that is in a zone, in ID order.
func findFlows(w *world.World) []flow {
	all := (*flows.Get(w))[:0]
	feels := func(e, area *world.Entity) bool { return e.Has(c.Prop) && e.Body.Mask&area.Body.Layer != 0 }
	eachInZones(w, feels, func(e *world.Entity, _ []stay) { all = append(all, flow{e, flowIn(w, e)}) })
	*flows.Get(w) = all
	return all
}

// flowIn sums what zones do to each part of a prop.
func flowIn(w *world.World, e *world.Entity) (f engine.Flow) {
	const (
		// damping is how quickly full drag stops a prop, and pull how quickly a current takes it along.
		damping, pull = 16, 15
		// mostLift, in gravities, keeps something very light from shooting out of the water.
		mostLift = 2.5
	)
	body, prop := e.Body, c.Prop.Get(e).Physics()
	gravity := body.Up().Times(prop.Gravity)
	// borne is in gravities, and lever is that times how far aside it acts. dragged and carried are shares of the prop.
	var borne, lever, dragged, carried float64
	around := body.Box().Grown(float64(0.01 * body.Size.X)) // a circle is measured as a polygon, whose corners stick out
	eachCell(w, zonesIn(w, body, around), around, func(cell physics.Box, zone c.ZoneData) {
		inside, share, offset := prop.Within(body, cell)
		if share <= 0 {
			return
		}
		lift := zone.Force.Scale(share)
		if zone.Density > 0 {
			gravities := zone.Density * inside / body.Mass
			borne, lever = borne+gravities, lever+float64(gravities*offset.X)
		} else {
			lift.Y += float64(float64(share*(1-zone.Gravity)) * gravity)
		}
		f.Lift, f.Twist = f.Lift.Add(lift), f.Twist+float64(offset.X*lift.Y)-float64(offset.Y*lift.X)
		if zone.Drag > 0 {
			f.Drag, dragged = f.Drag+float64(zone.Drag*share), dragged+share
		}
		if zone.Current != (physics.Vec{}) {
			f.Current, carried = f.Current.Add(zone.Current.Scale(share)), carried+share
		}
	})
	f.Lift.Y += float64(min(borne, mostLift) * gravity)
	f.Twist = (f.Twist + lever*gravity/max(borne/mostLift, 1)) * body.Mass / prop.Moment(body)
	f.Drag = float64(damping*f.Drag) / max(dragged, 0.25) // a quarter inside has the whole drag
	if f.Current != (physics.Vec{}) {
		f.Current, f.Pull = f.Current.Scale(1/carried), float64(pull*carried)
	}
	// The least twist would tip a balance, or wake a sleeper.
	for _, x := range [...]*float64{&f.Lift.X, &f.Lift.Y, &f.Twist, &f.Drag, &f.Pull, &f.Current.X, &f.Current.Y} {
		*x = evened(*x)
	}
	return f
}

// evened rounds a sum over the pieces of zones, so that how it was split doesn't show.
func evened(sum float64) float64 {
	const grain = 1 << 30
	return math.Round(sum*grain) / grain
}
