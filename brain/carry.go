package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type attach struct {
	To     Who             `yaml:"to" default:"other" doc:"Its new parent."`
	Who    Who             `yaml:"who" default:"self" doc:"What is attached."`
	Offset physics.Vec     `yaml:"offset" range:"-1000,1000" doc:"From the parent's middle to its own, ahead and up."`
	As     components.Grip `yaml:"as" doc:"A parent has one thing held, one of each archetype worn, any number stuck, and one Mount ridden. usual is held if the parent is a player and it is no sensor, and else stuck."`
}

func (a *attach) Do(c Context) {
	parent := a.To.One(c)
	for e := range a.Who.All(c) {
		switch {
		case parent == nil && a.To.Is == "other":
			c.warn("has nothing to attach to, as no condition has found an other")
		case parent == nil || !components.Alive(parent) || e.Gone() || !a.hasRoom(c.World, e, parent):
		case hangsFrom(c.World, parent, e):
			c.warn("can't attach %s to itself, or to what it holds", e.Archetype())
		case a.As != components.Ridden:
			components.Attach(c.World, e, parent, a.Offset)
			if hold := coming(c.World, e, components.Attached); hold != nil {
				hold.As = a.As
			}
		case !e.Has(components.Mount) || seatOf(parent) == 0:
			c.warn("can't have %s ride %s; that takes a player and a Mount", parent.Archetype(), e.Archetype())
		default:
			components.Attached.Add(c.World, e, components.AttachedData{Parent: parent.ID, Since: c.World.Tick(), As: a.As})
		}
	}
}

// hangsFrom reports whether e is top, or is attached to it however indirectly.
func hangsFrom(w *world.World, e, top *world.Entity) bool {
	return ancestor(w, e, func(above *world.Entity) bool { return above == top }) != nil
}

// ancestor returns the first of e, its parent and so on up that passes a test, or nil.
func ancestor(w *world.World, e *world.Entity, test func(*world.Entity) bool) *world.Entity {
	for left := len(w.Entities()); e != nil && left > 0; left-- { // Go code can make a loop
		if test(e) {
			return e
		}
		hold := coming(w, e, components.Attached)
		if hold == nil {
			break
		}
		e = find(w, hold.Parent)
	}
	return nil
}

// gripOf returns how a parent has something that was attached in some way.
func gripOf(as components.Grip, e, parent *world.Entity) components.Grip {
	switch {
	case as != components.UsualGrip:
		return as
	case !e.Body.Sensor && (parent == nil || seatOf(parent) != 0): // a player who has quit is nil
		return components.Held
	}
	return components.Stuck
}

// hasRoom reports whether a parent can take e besides what it has, or has been given in this tick.
func (a *attach) hasRoom(w *world.World, e, parent *world.Entity) bool {
	grip := gripOf(a.As, e, parent)
	return grip == components.Stuck || !slices.ContainsFunc(w.Entities(), func(rival *world.Entity) bool {
		rival = latest(rival)
		hold := coming(w, rival, components.Attached)
		if grip == components.Ridden {
			return hold != nil && hold.As == grip && !hold.Loose && (hold.Parent == parent.ID || rival == e)
		}
		if hold == nil || hold.Parent != parent.ID || hold.Part || rival == e || !components.Alive(rival) {
			return false
		}
		if grip == components.Worn {
			return rival.Archetype() == e.Archetype()
		}
		return gripOf(hold.As, rival, parent) == components.Held
	})
}

// roomFor is the condition that an attach has room.
type roomFor struct{ *attach }

func (r roomFor) Holds(c Context) bool {
	parent, e := r.To.One(c), r.Who.One(c)
	return parent == nil || e == nil || r.hasRoom(c.World, e, parent)
}

// withRoom returns a condition that also waits until some actions could attach what they are to. So a pot never
// thinks itself carried by one whose hands are full. Actions that first let something go make their own room.
func withRoom(when Condition, actions []Action) Condition {
	for _, action := range actions {
		switch a := plain(action).(type) {
		case *detach:
			return when
		case *attach:
			if when == nil {
				return roomFor{a}
			}
			return &all{[]Condition{when, roomFor{a}}}
		}
	}
	return when
}

// dropped reports, once, that e was held or worn by one who is out of play.
func dropped(w *world.World, e *world.Entity) bool {
	hold := components.Attached.GetEvenOff(e)
	if hold == nil || !hold.Dropped {
		return false
	}
	hold.Dropped = false
	return gripOf(hold.As, e, w.Find(hold.Parent)) != components.Stuck
}

type detach struct {
	Who Who `yaml:"who" default:"self" doc:"What is let go. A rider gets off."`
}

func (d *detach) Do(c Context) {
	for e := range d.Who.All(c) {
		components.Detach(c.World, components.Steered(c.World, e))
	}
}

type riding struct {
	Who Who `yaml:"who" doc:"Only this mount or, for a mount, only this rider."`
}

func (r *riding) Holds(c Context) bool {
	other := cmp.Or(components.RiderOf(c.World, c.Entity), components.Steered(c.World, c.Entity))
	return other != c.Entity && r.Who.Matches(c, other) && c.Pick(other)
}
