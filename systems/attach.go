package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/track"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// parentOf returns what holds e, or nil if that is dead, gone, or no longer has e among its parts.
func parentOf(w *world.World, hold *c.AttachedData) *world.Entity {
	parent := w.Find(hold.Parent)
	if parent != nil && !hold.Part {
		parent = engine.World.Latest(parent) // it goes on holding what it held before a become
	}
	if parent == nil || !c.Alive(parent) {
		return nil
	}
	if parts := c.Parts.Get(parent); hold.Part && (parts == nil || parts.Made != hold.Since) {
		return nil
	}
	return parent
}

// bearsWeight reports whether a part must get to its place by moving, so that it carries and pushes on the way.
func bearsWeight(body *physics.Body) bool {
	return body.Solid && body.Type == physics.Kinematic && body.Tangible()
}

// steerParts sends each solid part to where its parent's velocity will put it, and holds the rest still.
func steerParts(w *world.World) {
	c.Attached.Each(w, func(e *world.Entity, hold *c.AttachedData) {
		if hold.Loose || hold.As == c.Ridden {
			return
		}
		e.Body.Vel = physics.Vec{}
		if parent := parentOf(w, hold); parent != nil && bearsWeight(e.Body) && hold.Gap == 0 {
			e.Body.Vel = hold.Place(w, parent.Body, e.Body).Sub(e.Body.Pos).Scale(1 / w.Dt()).Add(parent.Body.Vel)
		}
	})
}

// attach puts what is attached in its place, now that its parent has moved.
func attach(w *world.World) {
	c.Parts.Each(w, func(e *world.Entity, parts *c.PartsData) {
		switch {
		case !c.Alive(e):
		case parts.Due:
			parts.Start(w, e)
		case parts.Changed:
			refit(w, e, parts)
		}
	})
	trailing := (*segments.Get(w))[:0]
	c.Attached.Each(w, func(e *world.Entity, hold *c.AttachedData) {
		if hold.As == c.Ridden {
			return
		}
		parent := parentOf(w, hold)
		if motor := c.Motor.Get(e); motor != nil && parent != nil && !hold.Loose {
			holdMotor(w, e, motor, c.Carried)
		}
		switch {
		case !c.Alive(e) || hold.Loose:
		case hold.Gap > 0:
			trailing = append(trailing, segment{e, hold, fitter.TrackOf(hold)})
		case parent == nil && hold.Part:
			vanish(w, e)
		case parent == nil:
			c.Detach(w, e)
			hold.Dropped = true
		case !bearsWeight(e.Body):
			// The parent may have been teleported, and its parts mustn't sweep across the level after it.
			place := hold.Place(w, parent.Body, e.Body)
			if travel := parent.Body.Pos.Sub(parent.Body.Prev); hold.Spin == 0 ||
				!place.Sub(e.Body.Prev).Within(travel.Len()+hold.Offset.Len()) {
				e.Body.Prev = place.Sub(travel)
			}
			e.Body.Pos, e.Body.Facing, e.Body.Falling = place, parent.Body.Facing, false
		}
	})
	if len(trailing) > 0 {
		trail(w, trailing)
	}
	*segments.Get(w) = trailing
}

var fitter = inside.Side[interface {
	FitParts(w *world.World, parent *world.Entity, p *c.PartsData, has []*world.Entity) (spare []*world.Entity)
	SpawnHead(w *world.World, archetype string, at physics.Vec) *world.Entity
	LayTrack(w *world.World, head *physics.Body, length float64) *track.Mark
	TrackOf(a *c.AttachedData) **track.Mark
}]()

// refit follows a gift of parts. Those that it hasn't changed stay as they are.
func refit(w *world.World, parent *world.Entity, parts *c.PartsData) {
	var has []*world.Entity
	c.Attached.Each(w, func(e *world.Entity, hold *c.AttachedData) {
		if hold.Part && c.Alive(e) && parentOf(w, hold) == parent {
			has = append(has, e)
		}
	})
	for _, e := range fitter.FitParts(w, parent, parts, has) {
		vanish(w, e)
	}
}

// holdMotor keeps a Motor that is carried from jumping or dashing.
func holdMotor(w *world.World, e *world.Entity, motor *c.MotorData, move c.Move) {
	if motor.TakenBy(w) != move {
		motor.EndMove(w, e)
	}
	motor.TakeOver(w, move)
	motor.Buffer.Stop()
}
