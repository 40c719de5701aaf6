package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// slip is a body whose floor has the better of it. On ice, its real Speed lags behind the one that it sets.
type slip struct {
	Entity world.ID
	Speed  float64
	// Outrun, unless 0, is how fast a belt takes it backward.
	Outrun float64
}

// slips are in ID order. lastSlips is their spare memory.
var (
	slips     = world.NewList[slip]("Slips").Routine()
	lastSlips = world.NewScratch[[]slip]()
)

// addDrift gives each body, for the move, the velocity at which its medium really takes it.
func addDrift(w *world.World) {
	now, last := slips.Get(w), lastSlips.Get(w)
	*now, *last = (*last)[:0], *now
	for _, s := range *last {
		if e := w.Find(s.Entity); s.Outrun != 0 && e != nil {
			tipOff(w, e, s.Outrun)
		}
	}
	all := *media.Get(w)
	for i := range all {
		m := &all[i]
		body := m.entity.Body
		m.own = body.Vel
		if isJoined(m.entity) {
			m.pace = 1 // the rope is dragged itself, and the speed that it gives is the real one
		}
		slides := m.grip < 1 && body.Type == physics.Kinematic && !m.entity.Has(c.Motor)
		if slides {
			body.Vel.X = slipping(w, *last, m)
		}
		sliding := body.Vel.X
		body.Vel = body.Vel.Scale(m.pace).Add(m.current)
		if body.Standing() {
			blown, floated := groundDrift(w, m.entity)
			body.Vel.X -= partOf(m.current.X, blown+floated)
		}
		if body.Upright(m.own).Y <= 0 {
			body.Vel.X += m.belt
		}
		if m.belt*m.own.X < 0 && m.belt*body.Vel.X > 0 {
			*now = append(*now, slip{m.entity.ID, sliding, body.Vel.X})
		} else if slides {
			*now = append(*now, slip{m.entity.ID, sliding, 0})
		}
		stopAtFoot(w, m.entity)
		m.moved = body.Vel
	}
}

// tipOff sends a body that a belt has carried off its end on at the speed that it really had. Its own would take it
// straight back, for ever.
func tipOff(w *world.World, e *world.Entity, speed float64) {
	const lock = 0.15 // seconds, by when it is too low to be nudged onto the belt
	if body := e.Body; !body.Grounded && body.Rise() < 0 && body.Vel.X*speed < 0 {
		c.Shove(w, e, speed, lock)
	}
}

// groundDrift returns how fast currents take what e stands on sideways: as drift, and in the velocity of a prop.
func groundDrift(w *world.World, e *world.Entity) (blown, floated float64) {
	place, onBody := w.Space().Ground(e.Body)
	if !onBody {
		return 0, 0
	}
	ground := w.Entities()[place]
	if prop := c.Prop.Get(ground); prop != nil {
		return 0, partOf(engine.Physics.CurrentOn(prop.Physics()).X, w.Space().GroundVelocity(e.Body).X)
	}
	if e.Body.Above(ground.Body.Feet().Y) < 0 {
		blown, floated = groundDrift(w, ground)
	}
	if current := mediumOf(w, ground).current.X; ground.Body.BlockedX != physics.SideOf(current) {
		blown += current - partOf(current, blown+floated)
	}
	return blown, floated
}

// groundSpeed returns the velocity that a jump takes from the floor. It leaves out what a current will go on giving.
func groundSpeed(w *world.World, e *world.Entity) physics.Vec {
	_, floated := groundDrift(w, e)
	return w.Space().GroundVelocity(e.Body).Sub(physics.Vec{X: partOf(mediumOf(w, e).overhead, floated)})
}

// partOf returns as much of a speed as another one has too.
func partOf(speed, other float64) float64 { return min(max(other, min(speed, 0)), max(speed, 0)) }

func slipping(w *world.World, last []slip, m *medium) float64 {
	const fullGrip = 75 // the hero's acceleration
	i, found := slices.BinarySearchFunc(last, m.entity.ID, func(s slip, id world.ID) int { return cmp.Compare(s.Entity, id) })
	if !found || m.entity.Body.BlockedX != 0 {
		return m.own.X
	}
	return physics.Approach(last[i].Speed, m.own.X, float64(fullGrip*m.grip*w.Dt()))
}

// removeDrift gives each body its own velocity back, less what the move has stopped or shared.
func removeDrift(w *world.World) {
	all := *media.Get(w)
	for i := range all {
		m := &all[i]
		body := m.entity.Body
		body.Vel.X = afterMove(m.own.X, (body.Vel.X-m.moved.X)/m.pace, body.BlockedX)
		body.Vel.Y = afterMove(m.own.Y, (body.Vel.Y-m.moved.Y)/m.pace, body.BlockedY)
	}
}

func afterMove(own, change float64, blocked physics.Side) float64 {
	switch {
	case blocked == physics.Neither:
		return physics.Still(own + change)
	case blocked == physics.SideOf(own):
		return 0
	}
	return own
}
