package brain

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

type walkTo struct {
	To    Who     `yaml:"to" doc:"What it walks to: the nearest of these. Without it, the left edge of the room."`
	X     float64 `yaml:"x" range:"-10000,10000" doc:"How far to the right of that the place is."`
	Short float64 `yaml:"short" range:"0,1000" doc:"How far short of the place it stops."`
	Who   Who     `yaml:"who" default:"self" doc:"Who walks."`
	Speed float64 `yaml:"speed" default:"5" range:"0.1,1000" doc:"In tiles a second."`
}

// errand is a walk that is under way. It is straight there, with no jump, unless the walker has a Navigator.
type errand struct {
	Walker world.ID
	// Target and By are no IDs, as an errand must outlast them to leave its walker standing. Room is where they hold.
	Target, By      int
	Room            string
	X, Short, Speed float64
	// Since, unless 0, tells the state of the Brain that ordered it.
	Since   int
	InScene bool
	Side    physics.Side
	// Least is the nearest that it has been, and Patience runs from then.
	Least    float64
	Patience world.Timer
	// Limit runs for as long as a route may take.
	Limit world.Timer
}

// longestWalk is in seconds, and keeps a scene from waiting for ever.
const longestWalk = 60

var walks = world.NewList[errand]("Walks").Routine()

func (a *walkTo) Do(c Context) {
	w, all := c.World, walks.Get(c.World)
	next := errand{
		By: int(c.Entity.ID), Room: w.Level().Room, X: a.X, Short: a.Short, Speed: a.Speed, Least: math.MaxFloat64,
		InScene: c.inScene || c.trial == nil && scenes.Get(w).Cue.script != nil, // an answer's walk is the scene's too
	}
	next.Limit.Start(w, longestWalk)
	if c.Brain == Brain.GetEvenOff(c.Entity) {
		next.Since = c.Brain.Since
	}
	if !c.Entering() && c.Brain.Arrived {
		return
	}
	c.Brain.Arrived = false
	if !a.To.anyone() {
		next.Target = int(idOf(a.To.One(c)))
		if next.Target == 0 {
			c.warn("can't walk to %s, as there is none", a.To.Is)
			c.Brain.Arrived = true
			return
		}
	}
	for e := range a.Who.All(c) {
		e = components.Steered(w, e)
		i := slices.IndexFunc(*all, func(o errand) bool { return o.Walker == e.ID })
		next.Walker = e.ID
		switch why := unsteerable(e); {
		case why != "":
			c.warn("can't walk %s, as that %s", e.Archetype(), why)
			c.Brain.Arrived = true
		case i < 0:
			*all = append(*all, next)
		case c.Entering() || (*all)[i].By != next.By:
			(*all)[i] = next
		}
	}
}

// walk steers each who is on an errand. When the last of one entity's ends, its condition arrived holds.
func walk(w *world.World) {
	all := walks.Get(w)
	for i := 0; i < len(*all); i++ {
		o := &(*all)[i]
		by := find(w, world.ID(o.By))
		mind := Brain.GetEvenOff(by)
		called := o.Room != w.Level().Room || o.Since != 0 && (mind == nil || mind.Since != o.Since)
		if e := find(w, o.Walker); e != nil {
			c := Context{World: w, Entity: e, Body: e.Body}
			if !called && components.Alive(e) && o.step(c) {
				continue
			}
			standStill(c)
		}
		done := *o
		*all = slices.Delete(*all, i, i+1)
		i--
		if called || slices.ContainsFunc(*all, func(o errand) bool { return o.By == done.By }) {
			continue
		}
		if done.Since != 0 {
			mind.Arrived = true
		} else if rules := Rules.GetEvenOff(by); rules != nil && !done.InScene {
			rules.mind.Arrived = true
		}
	}
}

// step reports false once the walker is there, or has come no nearer for a second.
func (o *errand) step(c Context) bool {
	const patience, progress = 1, 0.02
	w, goal := c.World, o.X
	if o.Target != 0 {
		target := find(w, world.ID(o.Target))
		if target == nil {
			return false
		}
		if goal += target.Body.Pos.X; c.navigates() {
			return o.follow(c, physics.Vec{X: goal, Y: target.Body.Box().Edge(-c.Body.Up())})
		}
	}
	gap := goal - c.Body.Pos.X
	o.Side = cmp.Or(o.Side, physics.SideOf(gap))
	left := o.Side.Times(gap) - o.Short
	if left < o.Least-progress {
		o.Least = left
		o.Patience.Start(w, patience)
	}
	if left <= float64(o.Speed*w.Dt())/2 || !o.Patience.Running(w) {
		c.Body.Vel.X, c.Body.Facing = 0, cmp.Or(o.Side, c.Body.Facing)
		return false
	}
	interruptPatrol(w, c.Entity, w.Dt())
	c.Walk(o.Side, o.Speed)
	return true
}

// follow is step for one who finds its way. With none, it ends once it has stood as near as it can for a second.
func (o *errand) follow(c Context, to physics.Vec) bool {
	status := routes.Go(c.World, c.Entity, routes.Goal{At: to, Within: o.Short, Speed: o.Speed})
	if status != routes.NoWay || c.Body.Vel != (physics.Vec{}) || o.Patience == (world.Timer{}) {
		o.Patience.Start(c.World, 1)
	}
	interruptPatrol(c.World, c.Entity, c.World.Dt())
	return status != routes.Arrived && o.Patience.Running(c.World) && o.Limit.Running(c.World)
}
