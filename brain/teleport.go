package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type teleport struct {
	To     Who         `yaml:"to" default:"self" doc:"Where to: the feet of the nearest of these. If there is none, or no room there, nothing happens."`
	Who    Who         `yaml:"who" default:"self" doc:"Who goes, with the props that are joined to it. It keeps its speed. What is fixed or carried stays."`
	Offset physics.Vec `yaml:"offset" range:"-10000,10000" doc:"From there, right and up."`
	Ahead  float64     `yaml:"ahead" range:"-10000,10000" doc:"And this far the way that the one who goes faces."`
	Swap   bool        `yaml:"swap" doc:"What it goes to takes its place in turn, unless that is static, fixed or carried."`
	Then   []Action    `yaml:"then" doc:"Done if anything went."`
}

func (t *teleport) Note(notes *engine.Notes) {
	notes.Destinations = append(notes.Destinations, t.To.Is)
}

func (t *teleport) Do(c Context) {
	to := t.To.One(c)
	if to == nil {
		return
	}
	var sent []*world.Entity
	for e := range t.Who.All(c) {
		if slices.Contains(sent, e) {
			continue
		}
		load, free := joinedTo(c.World, e)
		// Of several that are joined, only the first to enter counts, or each would send them all back.
		entered := slices.ContainsFunc(components.TouchesOf(c.World, c.Entity.ID), func(met components.Touch) bool {
			return e == c.Other() && met.Stage == components.Lasting && met.Other != e.ID && slices.Contains(load, c.World.Find(met.Other))
		})
		at := e.Body.PosAt(to.Body).Add(to.Body.Upright(t.Offset)).Add(e.Body.Upright(physics.Vec{Y: flightHeight(c, e, to)}))
		at.X += e.Body.Facing.Times(t.Ahead)
		send := carryTo
		if t.Swap {
			send = swapWith
		}
		if free && !entered && send(c.World, load, to, at) {
			sent = append(sent, load...)
		}
	}
	if len(sent) > 0 {
		do(c, t.Then)
	}
}

// joinedTo returns e, and then the props that joints tie to it. free is whether they can go without anything else.
func joinedTo(w *world.World, e *world.Entity) (load []*world.Entity, free bool) {
	load = append(load, e)
	if mount := components.Steered(w, cmp.Or(components.RiderOf(w, e), e)); components.RiderOf(w, mount) != nil {
		load = []*world.Entity{mount, components.RiderOf(w, mount)}
		return load, mount.Body.Type != physics.Static && !mount.Has(components.Path)
	}
	if hold := components.Attached.Get(e); hold != nil && !hold.Loose {
		return load, false
	}
	for n := 0; n < len(load); n++ {
		for _, joint := range components.MadeJoints.Peek(w) {
			ends := [...]world.ID{joint.Prop, joint.Other}
			own := slices.Index(ends[:], load[n].ID)
			if own < 0 {
				continue
			}
			switch next := w.Find(ends[1-own]); {
			case joint.Joint.Type == physics.PulleyJoint: // its wheels are fixed
				return load, false
			case slices.Contains(load, next):
			case next == nil || !next.Body.IsProp() || next.Has(components.Attached):
				return load, false
			default:
				load = append(load, next)
			}
		}
	}
	return load, true
}

// flightHeight returns how far over the feet of its destination e arrives. A shot, which a floor would end, comes out
// as high as it went in.
func flightHeight(c Context, e, to *world.Entity) float64 {
	const least = 0.15 // more than a body looks down for ground
	if !e.Has(components.Projectile) {
		return 0
	}
	height := to.Body.Size.Y - e.Body.Size.Y
	if from := source(c, e); from != nil {
		height = min(height, -e.Body.Above(from.Body.Box().Edge(-e.Body.Up())))
	}
	return max(height, least)
}

// carryTo moves entities as one, so that they stand at a place or near it. It reports false if there is no room.
func carryTo(w *world.World, load []*world.Entity, to *world.Entity, at physics.Vec) bool {
	first := load[0].Body
	box, whole := first.Box(), physics.Body{Pos: at, Size: first.Size, Mask: first.Mask, Sensor: first.Sensor, Kin: first.Kin}
	whole.UpsideDown = first.UpsideDown
	feet, off := first.Pos, make([]bool, len(load))
	for i, e := range load {
		off[i], e.Body.Off = e.Body.Off, true // so that none is in its own way
		if box = box.Union(e.Body.Box()); i > 0 {
			whole.Size, feet = box.Max.Sub(box.Min), physics.Vec{X: box.Centre().X, Y: box.Min.Y}
		}
	}
	whole.Pos = whole.PosAt(&physics.Body{Pos: at, Size: first.Size})
	whole.Pos.X += feet.X - first.Pos.X
	fits := w.Space().MoveClear(&whole, nil)
	for i, e := range load {
		if e.Body.Off = off[i]; fits {
			arrive(w, e, whole.Pos.Add(e.Body.Pos.Sub(feet)))
			if e != to {
				alreadyTouching(w, to, e)
			}
		}
	}
	return fits
}

// swapWith is carryTo, and then takes to where they were. A shot keeps off the floor there.
func swapWith(w *world.World, load []*world.Entity, to *world.Entity, at physics.Vec) bool {
	theirs, free := joinedTo(w, to)
	if !free || to.Body.Type == physics.Static || !components.Alive(to) || slices.Contains(load, to) {
		return carryTo(w, load, to, at)
	}
	from := load[0].Body
	back := theirs[0].Body.PosAt(from)
	if to.Has(components.Projectile) {
		back.Y = from.Centre().Y - float64(to.Body.Size.Y/2)
	}
	to.Body.Off = true // it is about to make room
	went := carryTo(w, load, to, at)
	if to.Body.Off = false; went {
		carryTo(w, theirs, to, back)
	}
	return went
}

func arrive(w *world.World, e *world.Entity, at physics.Vec) {
	before := *e.Body
	e.Body.Teleport(at)
	e.Body.Vel, e.Body.Falling = before.Vel, before.Falling
	if e.Body.Tangible() {
		w.Space().WaitForRoom(e.Body)
	}
	if before.Grounded {
		components.Drop(e)
	}
}

// alreadyTouching makes the next touch between two entities an old one, or twins would send a body to and fro for ever.
func alreadyTouching(w *world.World, place, arrival *world.Entity) {
	touches := components.Touches.Get(w)
	touch := components.Touch{Self: place.ID, Other: arrival.ID, Side: components.Top, Stage: components.Lasting}
	if i, found := slices.BinarySearchFunc(*touches, touch, components.Touch.Compare); found {
		(*touches)[i] = touch
	} else {
		*touches = slices.Insert(*touches, i, touch)
	}
}
