package routes

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func flies(e *world.Entity) bool { return !e.Has(components.Motor) && !e.Has(components.Gravity) }

func (g Goal) inFlight(b *physics.Body) flight.Goal {
	const usualSpeed = 4
	to := b.Box().Moved(g.At.Sub(b.Feet()))
	if g.Body != nil {
		to = g.Body.Box()
	}
	return flight.Goal{To: to, Speed: cmp.Or(g.Speed, usualSpeed), Within: g.Within, Beyond: g.Beyond}
}

func fly(w *world.World, e *world.Entity, goal Goal) Status {
	switch arrived, noWay := flight.Fly(w, e, goal.inFlight(e.Body)); {
	case noWay:
		return NoWay
	case arrived:
		return Arrived
	}
	return OnTheWay
}

func flightPlan(w *world.World, e *world.Entity, to flight.Goal) (steps []Step, status Status) {
	places, found := flight.Route(w, e, to.To)
	for i, place := range places[1:] {
		if length := place.Sub(places[i]).Len(); length > 1e-9 {
			steps = append(steps, Step{To: place.Add(e.Body.Feet().Sub(e.Body.Centre())), Seconds: length / to.Speed})
		}
	}
	switch {
	case !found:
		return steps, NoWay
	case len(steps) == 0:
		return nil, Arrived
	}
	return steps, OnTheWay
}
