package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var joiner = inside.Side[interface {
	JoinAsWritten(w *world.World, held, other *world.Entity, joint c.Joint) c.JointID
}]()

// added are the joints that the space has for this tick, in its order.
var added = world.NewScratch[[]c.JointID]()

// dropJoints ends the joints that have lost an end, or whose prop is one no longer. One that is carried off snaps.
func dropJoints(w *world.World) {
	var lost []c.JointID
	ties := *c.MadeJoints.Get(w)
	for i := range ties {
		t := &ties[i]
		prop, other, whole := endsOf(w, t)
		switch {
		case !whole && t.Since < w.Tick(): // what was spawned in this tick can't be found yet
			lost = append(lost, t.ID)
		case !whole || t.Character || !prop.Has(c.Attached) && (other == nil || !other.Has(c.Attached) || !other.Body.IsProp()):
		case engine.Physics.Stretch(&t.Joint, prop.Body, bodyOf(other)) > longestStretch:
			c.Snapped.Emit(w, prop, c.Snap{From: other, Joint: t.ID})
			lost = append(lost, t.ID)
		}
	}
	c.Unjoin(w, lost...)
}

// endsOf returns what a joint holds, and whether both are in play. other is nil for the level.
func endsOf(w *world.World, t *c.MadeJoint) (prop, other *world.Entity, whole bool) {
	prop, other = w.Find(t.Prop), w.Find(t.Other)
	return prop, other, prop != nil && (c.Prop.GetEvenOff(prop) == nil) == t.Character && c.Alive(prop) && (t.Other == 0 || other != nil && c.Alive(other))
}

func bodyOf(e *world.Entity) *physics.Body {
	if e == nil {
		return nil
	}
	return e.Body
}

// addJoints lists the joints that hold a prop.
func addJoints(w *world.World) {
	ids, ties := (*added.Get(w))[:0], *c.MadeJoints.Get(w)
	for i := range ties {
		switch prop, other, whole := endsOf(w, &ties[i]); {
		case !whole:
		case ties[i].Character:
			if joint := ties[i].Joint; other != nil && other.Body.IsProp() && mayPull(w, &joint, prop, other) {
				ids, joint.At, joint.Anchor = append(ids, ties[i].ID), joint.Anchor, joint.At
				engine.Physics.AddJoint(w.Space(), &joint, other.Body, c.Steered(w, prop).Body)
			}
		default:
			ids = append(ids, ties[i].ID)
			if prop.Has(c.Link) && !prop.Body.Asleep() {
				freeIfSnagged(w, &ties[i], prop, other)
			}
			engine.Physics.AddJoint(w.Space(), &ties[i].Joint, prop.Body, bodyOf(other))
		}
	}
	*added.Get(w) = ids
}

// freeIfSnagged lets a link that has just been laid in something, or is being held apart from the one before, pass through
// tiles and platforms from now on, as the fixed end of a chain does. If that is no help, all of its chain does.
func freeIfSnagged(w *world.World, t *c.MadeJoint, link, before *world.Entity) {
	const snagged, dragged = 0.5, 1
	stretch := engine.Physics.Stretch(&t.Joint, link.Body, bodyOf(before))
	if stretch <= snagged && (t.Since < w.Tick()-1 || !buried(w, link.Body)) {
		return
	}
	own, ties := c.Link.Get(link), *c.MadeJoints.Get(w)
	for i := range ties {
		other := c.Link.Get(w.Find(ties[i].Prop))
		if other != nil && other.Chain == own.Chain && (other.Number == own.Number || other.Number == own.Number-1 || stretch > dragged) {
			ties[i].Joint.Embedded = true
		}
	}
}

// buried reports whether the middle of a body is in a tile or a fixed solid.
func buried(w *world.World, body *physics.Body) bool {
	middle := physics.Body{Pos: body.Centre(), Size: physics.Vec{X: peek, Y: peek}, Mask: body.Mask}
	solid := w.Space().SolidIn(&middle, nil)
	return w.Grid().Buries(middle.Box()) || solid != nil && solid.Type != physics.Dynamic
}

// DeclareJoints makes the joints that are declared and new, from how things now lie.
func (side) DeclareJoints(w *world.World) {
	c.Joints.Each(w, func(e *world.Entity, joints *c.JointsData) {
		if !joints.Made {
			declare(w, e, joints.List)
			joints.Made = true
		}
	})
}

func declare(w *world.World, e *world.Entity, joints []c.Joint) {
	if !e.Body.IsProp() { // it may have respawned in the tick of its death, and still have them
		c.Joints.Get(e).Switched(w, e, true)
	}
	for _, joint := range joints {
		other := nearestCalled(w, e, joint.To)
		if other == nil && joint.To != "" {
			continue // check warns of it
		}
		if t := c.JointByID(w, joiner.JoinAsWritten(w, e, other, joint)); t != nil {
			t.Declared = true
		}
	}
}

func nearestCalled(w *world.World, from *world.Entity, name string) (nearest *world.Entity) {
	if name == "" {
		return nil
	}
	least := math.Inf(1)
	for _, e := range w.Entities() {
		if distance := e.Body.Centre().Sub(from.Body.Centre()).Len(); distance < least && e != from && c.Alive(e) && e.IsCalled(name) {
			nearest, least = e, distance
		}
	}
	return nearest
}

// snapJoints breaks the joints that have borne too much in the move.
func snapJoints(w *world.World) {
	var broken []c.JointID
	for _, n := range engine.Physics.Broken(w.Space()) {
		if id := (*added.Get(w))[n]; c.JointByID(w, id) != nil {
			broken = append(broken, id)
		}
	}
	snap(w, broken)
}
