package check

import (
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/lints"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

const (
	// longestRehearsal is in seconds: enough for a walker to cross 450 tiles and come back.
	longestRehearsal = 300
	// shortestLeg is the least that counts as a walk, in tiles.
	shortestLeg = 0.25
	// patience is the seconds after which something that stands still is taken to stay so.
	patience = 5
)

// rehearsal plays a level with no player, until everything that has a route has been along all of it.
type rehearsal struct {
	*stage
	world *world.World
	// probes are where the player would be. Their IDs follow those of the stage's others.
	probes []*spot
	// routes are by ID, less 1, and open holds those that aren't finished.
	routes []*route
	open   []*route
}

// route is what has been seen of one entity's movement.
type route struct {
	id              world.ID
	turns, turnedAt int
	movedAt         int
	stood, finished bool
}

func (s *stage) newRehearsal(spots []*spot) *rehearsal {
	r := &rehearsal{stage: s, routes: make([]*route, len(s.others))}
	cast := slices.Clone(s.others)
	for _, p := range spots {
		prefab := probe(components.Body.In(p.Prefab))
		for _, at := range slices.Compact([]physics.Vec{p.At, p.rest}) {
			cast, r.probes = append(cast, actor{Placement: world.Placement{At: at, Prefab: prefab}}), append(r.probes, p)
		}
	}
	r.world = s.start(cast, r.watch)
	return r
}

// probe returns a body that touches what the player's would, and that nothing notices.
func probe(player *physics.Body) *world.Prefab {
	return engine.World.NewPrefab("probe", []world.AnyComponent{components.Body}, func(_ world.AnyComponent, value reflect.Value) {
		value.Set(reflect.ValueOf(physics.Body{Size: player.Size, Mask: player.Mask, Mass: player.Mass, Sensor: true, Facing: physics.Right}))
	})
}

func (r *rehearsal) follow(e *world.Entity) {
	if e.Has(components.Patrol) || e.Has(components.Hazard) {
		r.routes[e.ID-1] = &route{id: e.ID}
		r.open = append(r.open, r.routes[e.ID-1])
	}
}

func (r *rehearsal) routeOf(e *world.Entity) *route {
	if int(e.ID) > len(r.routes) {
		return nil
	}
	return r.routes[e.ID-1]
}

func (r *rehearsal) watch(w *world.World) {
	systems.Touches(w, components.Hazard, func(toucher, enemy *world.Entity, _ *components.HazardData) {
		if i := int(toucher.ID) - 1 - len(r.others); i >= 0 && i < len(r.probes) && r.routeOf(enemy) != nil {
			r.touched(r.probes[i], enemy)
		}
	})
	for i := range r.probes {
		e := w.Find(world.ID(len(r.others) + i + 1))
		e.Body.Teleport(e.Home) // a spring may have thrown it
	}
	components.Turned.Each(w, func(e *world.Entity, _ components.None) {
		if route := r.routeOf(e); route != nil && !route.finished && e.Has(components.Patrol) {
			r.turned(route, e)
		}
	})
	components.Died.Each(w, func(e *world.Entity, death components.Cause) {
		if route := r.routeOf(e); route != nil && !route.stood && death.Cause == "pit" && e.Has(components.Patrol) {
			r.problems.Warnf(r.others[e.ID-1].pos, "%s has no floor under it, and falls out of the level; put it over one", e.Name())
		}
	})
	// Looking at every route on every tick would cost more than the simulation.
	const stride = 10
	if w.Tick()%stride == 0 {
		r.open = slices.DeleteFunc(r.open, func(route *route) bool { return route.finished || r.over(route) })
	}
	components.Landed.Each(w, func(e *world.Entity, _ components.None) {
		if route := r.routeOf(e); route != nil {
			route.stood = true
		}
	})
}

func (r *rehearsal) touched(p *spot, enemy *world.Entity) {
	if enemy.Body.Pos == enemy.Body.Prev && !enemy.Has(components.Patrol) {
		r.deathLoop(p, "is in a hazard: "+enemy.Name(), "move one of them")
	} else {
		r.deathLoop(p, "is on the patrol route of "+enemy.Name(), "move it, or put a wall or a ledge between them")
	}
}

// turned ends a route that has been walked from end to end. A walker whose turns come as soon as they can has no room.
func (r *rehearsal) turned(route *route, e *world.Entity) {
	w, patrol := r.world, components.Patrol.Get(e)
	leg := w.Tick() - route.turnedAt
	route.turns, route.turnedAt = route.turns+1, w.Tick()
	cramped := leg <= w.Ticks(patrol.TurnDelay)+1 || float64(leg)*w.Dt()*patrol.Speed < shortestLeg
	route.finished = route.turns > 2 || route.turns == 2 && !cramped
	if route.finished && cramped {
		r.problems.Warnf(r.others[e.ID-1].pos, "%s has no room to walk, with a wall or a ledge close on each side; it is %s wide, "+
			"so give it a floor of at least %d tiles",
			e.Name(), lints.Figure(e.Body.Size.X), int(e.Body.Size.X+2*patrol.Lookahead(w)+shortestLeg)+1)
	}
}

// over reports whether there is no more to see of a route: its entity is gone, is at rest, or has been round its path.
func (r *rehearsal) over(route *route) bool {
	w := r.world
	e := w.Find(route.id)
	if e == nil || e.Body.Type == physics.Static {
		return true
	}
	route.stood = route.stood || e.Body.Grounded
	if e.Body.Pos != e.Body.Prev {
		route.movedAt = w.Tick()
	}
	path := components.Path.Get(e)
	return path != nil && path.ArrivedAt > 0 || w.Tick()-route.movedAt > w.Ticks(patience)
}
