package components

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Entities that go wherever another does.
var (
	Parts    = declare[PartsData]("Parts", "Makes other entities that move with it, may orbit it, and go when it does.")
	Attached = declare[AttachedData]("Attached", "Follows a parent. Parts and the action attach give it; an archetype has no need to.")
)

// PartsData is the struct of [Parts].
type PartsData struct {
	Of []Part `yaml:"of" short:"true" doc:"The parts."`
	// Made is the tick in which they were made.
	Made int
	// Due is set when they are to be made again, and Changed when only those are that differ from Of.
	Due, Changed bool
}

// Part is a row of one or more children.
type Part struct {
	Archetype string      `yaml:"archetype" required:"true" short:"true" ref:"archetype" doc:"What it is."`
	Offset    physics.Vec `yaml:"offset" range:"-1000,1000" doc:"From the parent's middle to its own, ahead and up. One that spins ignores the parent's facing."`
	Count     int         `yaml:"count" default:"1" range:"0,100" doc:"Makes a row of this many, each one offset further out."`
	Spin      float64     `yaml:"spin" range:"-3600,3600" doc:"Degrees a second at which it orbits, anticlockwise."`
}

// Start implements [world.Starter].
func (p *PartsData) Start(w *world.World, parent *world.Entity) {
	p.Made, p.Due = w.Tick(), false
	side{}.FitParts(w, parent, p, nil)
}

// FitParts makes the parts that aren't among those which a parent has, and returns the ones that it should not have.
func (side) FitParts(w *world.World, parent *world.Entity, p *PartsData, has []*world.Entity) (spare []*world.Entity) {
	p.Changed = false
	for _, part := range p.Of {
		for n := range part.Count {
			hold := AttachedData{Parent: parent.ID, Offset: part.Offset.Scale(float64(n + 1)), Spin: part.Spin, Since: p.Made, Part: true}
			same := func(e *world.Entity) bool {
				return *Attached.Get(e) == hold && e.Prefab() == w.Level().Archetypes[part.Archetype]
			}
			if i := slices.IndexFunc(has, same); i >= 0 {
				has = slices.Delete(has, i, i+1)
				continue
			}
			child := w.Spawn(part.Archetype, parent.Body.Pos)
			if child == nil {
				break
			}
			child.Body.UpsideDown = parent.Body.UpsideDown
			engine.Physics.StartWayUp(child.Body)
			child.Body.Teleport(hold.Place(w, parent.Body, child.Body))
			child.Home = child.Body.Pos
			parent.Body.Kin, child.Body.Kin = uint32(parent.ID), uint32(parent.ID)
			Attached.Add(w, child, hold)
		}
	}
	return has
}

// Switched implements [world.Switcher]. The parts go when it is turned off, and are made anew when it is turned on.
func (p *PartsData) Switched(_ *world.World, _ *world.Entity, on bool) { p.Due = on }

// AttachedData is the struct of [Attached].
type AttachedData struct {
	Parent world.ID
	// Offset and Spin are as in [Part], from the tick Since.
	Offset physics.Vec
	Spin   float64
	Since  int
	// Part is whether it goes when its parent does. Anything else is dropped.
	Part bool
	// Loose is set for the rest of the tick in which it is let go, so that it can be thrown at once.
	Loose bool
	// As is how it was attached.
	As Grip `keep:"true"`
	// Dropped is set when it has been let go because its parent is out of play, until its Brain has heard.
	Dropped bool
}

// Grip is how a parent has what is attached to it.
type Grip uint8

// A parent has one thing Held, one of each archetype Worn, any number Stuck, and one [Mount] Ridden.
const (
	UsualGrip Grip = iota
	Held
	Worn
	Stuck
	Ridden
)

// Choices lists the names of the grips, in order.
func (Grip) Choices() []string { return []string{"usual", "held", "worn", "stuck", "ridden"} }

// Place returns where the child belongs in this tick.
func (a *AttachedData) Place(w *world.World, parent, child *physics.Body) physics.Vec {
	offset := physics.Vec{X: parent.Facing.Times(a.Offset.X), Y: a.Offset.Y}
	if a.Spin != 0 {
		offset = a.Offset.Turned(a.Spin * radiansInDegree * float64(w.Tick()-a.Since) * w.Dt())
	}
	return parent.Centre().Add(parent.Upright(offset)).Sub(physics.Vec{Y: float64(child.Size.Y / 2)})
}

// Attach makes parent carry or wear e, at an offset between their middles. Meanwhile e is intangible.
func Attach(w *world.World, e, parent *world.Entity, offset physics.Vec) {
	Attached.Add(w, e, AttachedData{Parent: parent.ID, Offset: offset, Since: w.Tick()})
	w.Enable(e, Body, false)
}

// Detach lets go of e where it is, but never beyond a wall from its parent. It then falls.
func Detach(w *world.World, e *world.Entity) {
	if !engine.World.WillHave(w, e, Attached) {
		return
	}
	hold, body := Attached.Donburi().Get(e.Entry()), e.Body // it may have been attached in this tick
	hold.Loose = true
	w.Enable(e, Attached, false)
	w.Enable(e, Body, true)
	if hold.As == Ridden { // it is where it went by itself
		return
	}
	if parent := w.Find(hold.Parent); parent != nil && body.Mask != 0 && !body.Sensor {
		w.Space().KeepReachable(body, body.PosAt(parent.Body))
	}
	Drop(e)
}

// Drop lets a body with no gravity of its own fall until it finds a floor. It does nothing to one that no floor stops.
func Drop(e *world.Entity) {
	if !Falls(e) && e.Body.Type == physics.Kinematic && e.Body.Mask != 0 && !e.Body.Sensor {
		e.Body.Falling = true
	}
}
