package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// added are the joints that the space has for this tick, in its order.
var added = world.NewScratch[[]c.JointID]()

// addJoints makes the joints that are declared and new, drops those that have lost an end, and lists the rest.
func addJoints(w *world.World) {
	side{}.DeclareJoints(w)
	ids, ties := (*added.Get(w))[:0], *c.MadeJoints.Get(w)
	var lost []c.JointID
	for i := range ties {
		t := &ties[i]
		prop, other := w.Find(t.Prop), w.Find(t.Other)
		whole := prop != nil && c.Alive(prop) && (t.Other == 0 || other != nil && c.Alive(other))
		switch {
		case whole && other == nil:
			ids = append(ids, t.ID)
			engine.Physics.AddJoint(w.Space(), &t.Joint, prop.Body, nil)
		case whole:
			ids = append(ids, t.ID)
			engine.Physics.AddJoint(w.Space(), &t.Joint, prop.Body, other.Body)
		case t.Since < w.Tick(): // what was spawned in this tick can't be found yet
			lost = append(lost, t.ID)
		}
	}
	*added.Get(w) = ids
	c.Unjoin(w, lost...)
}

// DeclareJoints makes the joints that are declared and new, from how things now lie.
func (side) DeclareJoints(w *world.World) {
	c.Joints.Each(w, func(e *world.Entity, joints *c.JointsData) {
		if !joints.Made {
			joints.Made = true
			declare(w, e, joints.List)
		}
	})
}

func declare(w *world.World, e *world.Entity, joints []c.Joint) {
	for _, joint := range joints {
		other := nearestCalled(w, e, joint.To)
		if other == nil && joint.To != "" {
			continue // check warns of it
		}
		if t := c.JointByID(w, c.Join(w, e, other, joint)); t != nil {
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
		t := c.JointByID(w, (*added.Get(w))[n])
		if t != nil {
			c.Snapped.Emit(w, w.Find(t.Prop), c.Snap{From: w.Find(t.Other), Joint: t.ID})
			broken = append(broken, t.ID)
		}
	}
	c.Unjoin(w, broken...)
}
