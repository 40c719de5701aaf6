package rooms

import (
	"slices"
	"sync"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// SavedPiece is how one of some things that are joined together lies.
type SavedPiece struct {
	// Key is that of a placement, and Home where the room had that. Link, unless 0, counts along its chain.
	Key  string      `json:"key"`
	Home physics.Vec `json:"home"`
	Link int         `json:"link,omitempty"`

	Middle physics.Vec `json:"middle"`
	Angle  float64     `json:"angle,omitempty"`
	// Joints say where those of its own that haven't broken hold it.
	Joints []physics.Vec `json:"joints,omitempty"`
}

// rigOf returns how a thing with joints lies, with all of its room that it is joined to. It is nil for any other.
func rigOf(w *world.World, e *world.Entity, home site, origins map[world.ID]Origin) (rig []SavedPiece) {
	joints, pieces := c.MadeJoints.Peek(w), []world.ID{e.ID}
	add := func(id world.ID) {
		if id != 0 && !slices.Contains(pieces, id) {
			pieces = append(pieces, id)
		}
	}
	for i := 0; i < len(pieces); i++ {
		for _, joint := range joints {
			if joint.Prop == pieces[i] || joint.Other == pieces[i] {
				add(joint.Prop)
				add(joint.Other)
			}
		}
		c.Link.Each(w, func(link *world.Entity, of *c.LinkData) {
			if of.Chain == pieces[i] || link.ID == pieces[i] {
				add(link.ID)
				add(of.Chain)
			}
		})
	}
	if len(pieces) == 1 && !e.Has(c.Joints) {
		return nil
	}
	for _, id := range pieces {
		e, owner, number := w.Find(id), id, 0
		if link := c.Link.Get(e); link != nil {
			owner, number = link.Chain, link.Number+1
		}
		if _, placed := origins[owner].placement(w); e != nil && placed != nil && origins[owner].Room == home.room.Room {
			pose := e.Body.Pose(1)
			piece := SavedPiece{Key: origins[owner].Key, Home: placed.At, Link: number, Middle: home.inner(pose.Middle), Angle: pose.Angle}
			for _, joint := range joints {
				if joint.Prop == id {
					piece.Joints = append(piece.Joints, joint.Joint.At)
				}
			}
			rig = append(rig, piece)
		}
	}
	return rig
}

// riggers is the side of package systems that makes joints and brings mounts. That package is initialised after this one.
var riggers = sync.OnceValue(inside.Side[interface {
	DeclareJoints(w *world.World)
	BringMount(w *world.World, rider, mount *world.Entity)
}])

// recallRigs makes the joints of things that have just been placed, and then lays those things as they were left.
// A rig that its author has since moved a part of starts afresh.
func recallRigs(w *world.World, made []loan, entities map[Origin]*world.Entity) {
	for _, l := range made {
		thing, _ := l.remembered(progresses.Get(w).memory)
		pieces := make([]*world.Entity, len(thing.Rig))
		for i, piece := range thing.Rig {
			from := Origin{l.from.Room, piece.Key}
			if _, placed := from.placement(w); placed != nil && placed.At == piece.Home {
				pieces[i] = linkOf(w, entities[from], piece.Link)
			}
		}
		if len(pieces) == 0 || slices.Contains(pieces, nil) {
			continue
		}
		riggers().DeclareJoints(w)
		for i, piece := range thing.Rig {
			piece.lay(w, pieces[i], l.site)
		}
	}
}

// linkOf returns a link of an entity's chain, counted from 1, or for 0 the entity itself.
func linkOf(w *world.World, e *world.Entity, number int) (found *world.Entity) {
	if e == nil || number == 0 {
		return e
	}
	c.Link.Each(w, func(link *world.Entity, of *c.LinkData) {
		if of.Chain == e.ID && of.Number == number-1 {
			found = link
		}
	})
	return found
}

func (p SavedPiece) lay(w *world.World, e *world.Entity, home site) {
	if prop := c.Prop.Get(e); prop != nil {
		prop.Physics().Place(e.Body, home.outer(p.Middle), p.Angle)
	} else {
		e.Body.Teleport(e.Body.Pos.Add(home.outer(p.Middle).Sub(e.Body.Centre())))
	}
	var unheld []c.JointID
	count := 0
	for _, joint := range c.MadeJoints.Peek(w) {
		if joint.Prop == e.ID {
			count++
			if !slices.ContainsFunc(p.Joints, func(at physics.Vec) bool { return at.Sub(joint.Joint.At).Within(1e-6) }) {
				unheld = append(unheld, joint.ID)
			}
		}
	}
	c.Unjoin(w, unheld[:min(len(unheld), max(count-len(p.Joints), 0))]...)
}
