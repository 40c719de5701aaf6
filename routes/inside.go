package routes

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// side has the operations that only Ledge's own packages use.
type side struct{}

func init() { inside.Offer(side{}) }

// Sketch calls line for the move that e would make from each spot of its graph, and then for its route. A spot from which
// it would make none is a point. It changes nothing.
func (side) Sketch(w *world.World, e *world.Entity, line func(from, to physics.Vec, onRoute bool)) {
	if wings := components.Flight.Get(e); flying(w, wings) {
		from := e.Body.Feet()
		steps, _ := flightPlan(w, e, flight.Goal{To: wings.Goal, Speed: 1})
		for _, step := range steps {
			line(from, step.To, true)
			from = step.To
		}
		return
	}
	n, c := following(w, e)
	if c == nil {
		return
	}
	f := c.field(n.aim)
	draw := func(from physics.Vec, l *link, onRoute bool) {
		l.trace(from, func(a, b physics.Vec) { line(c.kind.body.Upright(a), c.kind.body.Upright(b), onRoute) })
	}
	for i, node := range c.nodes {
		if l, _ := c.next(f, int32(i)); l != nil && node.On.wall() == 0 {
			draw(node.At, l, false)
		} else if node.survey != nil && !node.gone {
			draw(node.At, &link{To: node.spot}, false)
		}
	}
	if at, known := c.index[n.leg.From.cell()]; known && n.leg.Stage != lost {
		if n.leg.Stage != making {
			draw(e.Body.Upright(e.Body.Feet()), &link{To: n.leg.From}, true)
		}
		for l, next := c.next(f, at); l != nil; l, next = c.next(f, at) {
			draw(c.nodes[at].At, l, true)
			at = next
		}
	}
}

// Charted reports whether e is following a route, and its graph is whole.
func (side) Charted(w *world.World, e *world.Entity) bool {
	n, c := following(w, e)
	return flying(w, components.Flight.Get(e)) || c != nil && (c.unknown == c.spare && n.Status != Searching || n.Status == Arrived)
}

func flying(w *world.World, wings *components.FlightData) bool {
	return wings != nil && wings.Routed == w.Tick() && w.Tick() > 0
}

// following returns the chart that e has gone by in this tick, or nil.
func following(w *world.World, e *world.Entity) (*NavigatorData, *chart) {
	n := Navigator.Get(e)
	if n == nil || n.steered != w.Tick() || !n.aim.Set || findAtlas(w, n.kind) == nil {
		return nil, nil
	}
	return n, findAtlas(w, n.kind).Chart
}

// trace calls line along the link. A leap is two halves of a parabola, which meet at its real top.
func (l *link) trace(from physics.Vec, line func(a, b physics.Vec)) {
	const pieces = 6
	if l.By != byLeap {
		line(from, l.To.At)
		return
	}
	for _, end := range [...]physics.Vec{from, l.To.At} {
		last, way := l.Top, end.Sub(l.Top)
		for i := 1.0; i <= pieces; i++ {
			next := l.Top.Add(physics.Vec{X: way.X * i / pieces, Y: way.Y * i * i / (pieces * pieces)})
			line(last, next)
			last = next
		}
	}
}

// Walkable reports whether e could go from the floor under one body to another, if every door were open. It takes as long
// as it needs, and gives a level that is too large to tell the benefit of the doubt.
func (side) Walkable(w *world.World, e *world.Entity, from, to *physics.Body, within float64) bool {
	k, now := walker{w, e, e.Body, components.Motor.Get(e)}, new(ground)
	now.read(w)
	g := newChart(newKind(e), now).grow(w)
	start, _ := k.aimAt(&Goal{Body: from}, g.chart)
	goal, _ := k.aimAt(&Goal{Body: to, Within: within}, g.chart)
	first := g.answer(plea{At: start.At, On: onFloor})
	for round := 1; first >= 0 && len(g.nodes) < mostNodes; round *= 2 {
		for n := 0; n < round && len(g.due) > 0; n++ {
			g.work = 0
			g.survey(g.nearest(goal.At, true), math.MaxInt32)
		}
		g.found = new(findings)
		if reached := g.field(goal)[first].cost < shortCost; reached || len(g.due) == 0 {
			return reached
		}
	}
	return true
}
