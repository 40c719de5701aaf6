// Package upside decides which way up each body is. A body has a way of its own, which a zone or a carrier overrules for a time.
package upside

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// hold is a body whose own way is overruled, or has just been.
type hold struct {
	Entity world.ID
	// Up is the way that it is held, or 0, and Own whether it is upside down otherwise.
	Up  physics.Side
	Own bool
	// Rest runs from when a zone last turned it, so that it bobs at an edge and doesn't flicker.
	Rest world.Timer
}

// holds are in ID order.
var (
	holds = world.NewList[hold]("HeldWays").Routine()
	zones = world.NewScratch[[]*physics.Body]()
)

func find(w *world.World, e *world.Entity) (int, bool) {
	return slices.BinarySearchFunc(*holds.Get(w), e.ID, func(h hold, id world.ID) int { return cmp.Compare(h.Entity, id) })
}

// holdOf returns what overrules e, or nil.
func holdOf(w *world.World, e *world.Entity) *hold {
	if i, found := find(w, e); found && (*holds.Get(w))[i].Up != 0 {
		return &(*holds.Get(w))[i]
	}
	return nil
}

// Own reports whether e is upside down when nothing overrules it.
func Own(w *world.World, e *world.Entity) bool {
	if h := holdOf(w, e); h != nil {
		return h.Own
	}
	return e.Body.UpsideDown
}

// Flip sets the own way of e.
func Flip(w *world.World, e *world.Entity, upsideDown bool) {
	if h := holdOf(w, e); h != nil {
		h.Own = upsideDown
	} else {
		e.Body.SetUpsideDown(upsideDown)
	}
}

// AsOwn runs f, which may read or set the field Body.UpsideDown of e as its own way.
func AsOwn(w *world.World, e *world.Entity, f func()) {
	was := e.Body.UpsideDown
	e.Body.UpsideDown = Own(w, e)
	f()
	own := e.Body.UpsideDown
	e.Body.UpsideDown = was
	Flip(w, e, own)
}

// Put gives a way to an entity that is being put somewhere, with no event. Nothing overrules it until the next tick.
func Put(w *world.World, e *world.Entity, upsideDown bool) {
	if i, found := find(w, e); found {
		*holds.Get(w) = slices.Delete(*holds.Get(w), i, i+1)
	}
	e.Body.UpsideDown = upsideDown
	engine.Physics.StartWayUp(e.Body)
}

// Turned reports whether e is the other way up from its archetype.
func Turned(w *world.World, e *world.Entity) bool { return e.Body.UpsideDown != Usual(w, e) }

// Usual reports whether the archetype of e is upside down.
func Usual(w *world.World, e *world.Entity) bool {
	return c.Body.In(cmp.Or(w.Level().Archetypes[e.Archetype()], e.Prefab())).UpsideDown
}

// Like is Put for an entity that takes after another: it is the same way up, or the opposite, and overruled if that is.
func Like(w *world.World, e, other *world.Entity, opposite bool) {
	var like hold
	if h := holdOf(w, other); h != nil {
		like = *h
	}
	Put(w, e, other.Body.UpsideDown != opposite)
	if like.Up != 0 {
		i, _ := find(w, e)
		*holds.Get(w) = slices.Insert(*holds.Get(w), i, hold{e.ID, e.Body.Up(), like.Own != opposite, like.Rest})
	}
}

// Made has a new entity take after its maker. From a place, it reaches the way that is up for the maker.
func Made(w *world.World, e, maker *world.Entity, at physics.Vec) {
	if Like(w, e, maker, e.Body.UpsideDown); maker.Body.UpsideDown {
		e.Body.Teleport(at.Sub(physics.Vec{Y: e.Body.Size.Y}))
		w.Grid().Settle(e.Body)
		e.Home = e.Body.Pos
	}
}

// Overrule turns over what has come into a zone that flips, or is carried the other way up, and turns back what no longer is.
func Overrule(w *world.World) {
	areas, all := zones.Get(w), holds.Get(w)
	*areas = (*areas)[:0]
	c.Zone.Each(w, func(e *world.Entity, zone *c.ZoneData) {
		if zone.Flips && c.Alive(e) && e.Body.Tangible() {
			*areas = append(*areas, e.Body)
		}
	})
	if len(*areas) == 0 && len(*all) == 0 {
		c.Attached.Each(w, func(e *world.Entity, _ *c.AttachedData) { overrule(w, cmp.Or(c.RiderOf(w, e), e), nil) })
		return
	}
	for _, e := range w.Entities() {
		overrule(w, e, *areas)
	}
	*all = slices.DeleteFunc(*all, func(h hold) bool { return w.Find(h.Entity) == nil || h.Up == 0 && !h.Rest.Running(w) })
}

func overrule(w *world.World, e *world.Entity, areas []*physics.Body) {
	const rest = 0.15 // seconds
	up, carried := wayFor(w, e, areas)
	i, found := find(w, e)
	if !c.Alive(e) || !found && (up == 0 || carried && up == e.Body.Up()) {
		return
	}
	all := holds.Get(w)
	if !found {
		*all = slices.Insert(*all, i, hold{Entity: e.ID})
	}
	h, was := &(*all)[i], e.Body.UpsideDown
	if h.Rest.Running(w) && !carried {
		return
	}
	h.Own, h.Up = Own(w, e), up
	e.Body.SetUpsideDown(up < 0 || up == 0 && h.Own)
	if e.Body.UpsideDown != was && !carried {
		h.Rest.Start(w, rest)
	}
}

// wayFor returns the way that a carrier or the zones want to be up for e, or 0.
func wayFor(w *world.World, e *world.Entity, areas []*physics.Body) (up physics.Side, carried bool) {
	if mount := c.Steered(w, e); mount != e {
		return mount.Body.Up(), true
	}
	if grip := c.Attached.Get(e); c.IsCarried(e) && !grip.Loose {
		if parent := w.Find(grip.Parent); parent != nil {
			return parent.Body.Up(), true
		}
	}
	if e.Body.Type == physics.Static || e.Has(c.Zone) {
		return 0, false
	}
	var least, most physics.Side
	middle := e.Body.Centre()
	for _, area := range areas {
		if e.Body.Mask&area.Layer != 0 && area.Box().DistanceTo(middle) < 1e-9 { // on the edge is in, however it is rounded
			least, most = min(least, -area.Up()), max(most, -area.Up())
		}
	}
	return least + most, false
}
