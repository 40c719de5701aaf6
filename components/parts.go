package components

import (
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/track"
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
	Gap       float64     `yaml:"gap" range:"0,100" doc:"In place of offset: makes them segments, which follow the parent's track, each this far behind the last."`
	Split     string      `yaml:"split" ref:"archetype" doc:"What a segment turns into when the one before it is lost, to lead the rest. Without it, they close up."`
}

// Prepare implements [world.Preparer].
func (p *PartsData) Prepare() error {
	for i, part := range p.Of {
		at := []string{"of", strconv.Itoa(i)}
		if part.Gap > 0 && (part.Offset != physics.Vec{} || part.Spin != 0) {
			return world.BadSetting{Path: at, Problem: "a part with a gap follows a track; remove its offset and spin, or the gap"}
		}
		if part.Gap == 0 && part.Split != "" {
			return world.BadSetting{Path: at, Problem: "only segments split; add a gap, or remove split"}
		}
	}
	return nil
}

// Start implements [world.Starter].
func (p *PartsData) Start(w *world.World, parent *world.Entity) {
	p.Made, p.Due = w.Tick(), false
	if bare := bareHeads.Get(w); *bare {
		*bare = false
		return
	}
	side{}.FitParts(w, parent, p, nil)
}

// bareHeads is set while SpawnHead is at work.
var bareHeads = world.NewScratch[bool]()

// SpawnHead spawns an archetype with Parts, but none made, for segments that exist already. It may return nil.
func (side) SpawnHead(w *world.World, archetype string, at physics.Vec) *world.Entity {
	*bareHeads.Get(w) = true
	head := w.Spawn(archetype, at)
	if head != nil && *bareHeads.Get(w) {
		Parts.Add(w, head, PartsData{Made: w.Tick()})
	}
	*bareHeads.Get(w) = false
	return head
}

// LayTrack returns a track that comes straight from behind a head, for a length or from a wall.
func (side) LayTrack(w *world.World, head *physics.Body, length float64) *track.Mark {
	const step = 0.125
	back := 0.0
	for back < length && w.Grid().IsOpen(head.Box().Moved(physics.Vec{X: -head.Facing.Times(back + step)})) {
		back += step
	}
	return (*track.Mark)(nil).Leap(head.Centre().Sub(physics.Vec{X: head.Facing.Times(back)})).Step(head.Centre())
}

// FitParts makes the parts that aren't among those which a parent has, and returns the ones that it should not have.
func (side) FitParts(w *world.World, parent *world.Entity, p *PartsData, has []*world.Entity) (spare []*world.Entity) {
	p.Changed = false
	behind := 0.0
	for _, part := range p.Of {
		for n := range part.Count {
			hold := AttachedData{Parent: parent.ID, Offset: part.Offset.Scale(float64(n + 1)), Spin: part.Spin, Since: p.Made, Part: true}
			if part.Gap > 0 {
				behind += part.Gap
				hold.Gap, hold.Split, hold.Behind = part.Gap, part.Split, behind
			}
			same := func(e *world.Entity) bool {
				other := *Attached.Get(e)
				other.Behind, other.track = hold.Behind, nil
				return other == hold && e.Prefab() == w.Level().Archetypes[part.Archetype]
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
			if part.Gap > 0 {
				child.Body.Facing = parent.Body.Facing
			}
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
	// Gap and Split are as in [Part]. A segment is Behind its parent by a distance along the track.
	Gap, Behind float64
	Split       string
	track       *track.Mark `shared:"true"`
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

// TrackOf gives Ledge's other packages a segment's track.
func (side) TrackOf(a *AttachedData) **track.Mark { return &a.track }

// Place returns where the child belongs in this tick. For a segment, that is where it starts.
func (a *AttachedData) Place(w *world.World, parent, child *physics.Body) physics.Vec {
	if a.Gap > 0 {
		return side{}.LayTrack(w, parent, a.Behind).Back(a.Behind).At.Sub(physics.Vec{Y: float64(child.Size.Y / 2)})
	}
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
