package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// census is what physics.Space.SupportDigest gave in the tick before.
var census = world.NewResource[struct{ Digest uint64 }]("Census").Routine()

// ids gives the ID of the entity at a place, which changes when an earlier one goes.
type ids struct{ world *world.World }

func (i ids) At(place int) uint64 { return uint64(i.world.Entities()[place].ID) }

// props lists, for the move, the props with their joints and what acts on them.
func props(w *world.World) {
	dropLinks(w)
	dropJoints(w)
	side{}.DeclareJoints(w)
	if len(*c.MadeJoints.Get(w)) > 0 {
		holdRopes(w)
	}
	if c.Prop.Count(w) == 0 {
		return
	}
	space := w.Space()
	engine.Physics.ResetProps(space, ids{w})
	c.Surface.Each(w, func(e *world.Entity, surface *c.SurfaceData) {
		engine.Physics.AddSurface(space, e.Body, surface.Speed, surface.Grip)
	})
	addJoints(w)
	addHangers(w)
	wakeThreatened(w)

	// A sleeper looks about it when something has come or gone, and now and then for what else may have changed.
	const lookEvery = 64
	last, now := census.Get(w), engine.Physics.SupportDigest(space)
	look := last.Digest != now || w.Tick()%lookEvery == 0
	last.Digest = now
	flows := findFlows(w)
	world.Each2(w, c.Body, c.Prop, func(e *world.Entity, body *physics.Body, prop *c.PropData) {
		var flow *engine.Flow
		if len(flows) > 0 && flows[0].entity == e {
			flow, flows = &flows[0].Flow, flows[1:]
		}
		if body.Asleep() && body.Tangible() || !c.IsCarried(e) {
			engine.Physics.AddProp(space, body, prop.Physics(), flow, look)
		}
	})
}

// wakeThreatened wakes each prop that can be hurt as a Hazard comes near, since a sleeper touches nothing.
func wakeThreatened(w *world.World) {
	const warning = 3 // ticks
	world.Each2(w, c.Prop, c.Life, func(e *world.Entity, _ *c.PropData, _ *c.LifeData) {
		if !e.Body.Asleep() {
			return
		}
		c.Hazard.Each(w, func(threat *world.Entity, _ *c.HazardData) {
			reach := threat.Body.Box().Grown(float64(threat.Body.Vel.Len()*warning*w.Dt()) + peek)
			if e.Body.Mask&threat.Body.Layer != 0 && threat != e && reach.Overlaps(e.Body.Box()) {
				e.Body.Wake()
			}
		})
	})
}

// dropLinks removes the links whose chain is gone, or has been made anew.
func dropLinks(w *world.World) {
	var known c.LinkData
	lasts := false
	c.Link.Each(w, func(e *world.Entity, link *c.LinkData) {
		if link.Chain != known.Chain || link.Since != known.Since {
			owner := w.Find(link.Chain)
			chain := c.Chain.GetEvenOff(owner)
			known, lasts = *link, chain != nil && c.Alive(owner) && chain.Made == link.Since
		}
		if !lasts {
			e.Body.Off = true
			w.Despawn(e)
		}
	})
}

// knock is an impact in a form that outlasts its tick. Other is 0 for the tiles.
type knock struct {
	Self, Other    world.ID
	Impulse, Speed float64
}

// knocks are those of the last move, in order of Self, for conditions to read.
var knocks = world.NewList[knock]("Knocks").Routine()

// impacts reports what the props have struck and the joints that have broken, and removes what has fallen out.
func impacts(w *world.World) {
	all := knocks.Get(w)
	*all = (*all)[:0]
	if c.Prop.Count(w) == 0 {
		return
	}
	report := func(e, other *world.Entity, hit engine.Impact, normal physics.Vec) {
		c.Impacted.Emit(w, e, c.Impact{With: other, Point: hit.Point, Normal: normal, Impulse: hit.Impulse, Speed: hit.Speed})
		felt := knock{Self: e.ID, Impulse: hit.Impulse, Speed: hit.Speed}
		if other != nil {
			felt.Other = other.ID
		}
		*all = append(*all, felt)
	}
	for _, hit := range engine.Physics.Impacts(w.Space()) {
		prop := w.Entities()[hit.Prop]
		if hit.Other < 0 {
			report(prop, nil, hit, hit.Normal)
			continue
		}
		other := w.Entities()[hit.Other]
		report(prop, other, hit, hit.Normal)
		report(other, prop, hit, physics.Vec{}.Sub(hit.Normal))
	}
	slices.SortStableFunc(*all, func(a, b knock) int { return cmp.Compare(a.Self, b.Self) })
	snapJoints(w)
	for _, place := range engine.Physics.Fallen(w.Space()) {
		Kill(w, w.Entities()[place], "pit")
	}
}
