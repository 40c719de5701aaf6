package systems

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// slip is the real speed of a walker on a slippery surface, which lags behind the one that it sets.
type slip struct {
	Entity world.ID
	Speed  float64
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
	all := *media.Get(w)
	for i := range all {
		m := &all[i]
		body := m.entity.Body
		m.own = body.Vel
		if m.grip < 1 && body.Type == physics.Kinematic && !m.entity.Has(c.Motor) {
			body.Vel.X = slipping(w, *last, m)
			*now = append(*now, slip{m.entity.ID, body.Vel.X})
		}
		body.Vel = body.Vel.Scale(m.pace).Add(m.current)
		if m.own.Y <= 0 {
			body.Vel.X += m.belt
		}
		if motor := c.Motor.Get(m.entity); motor != nil && body.Dropping && motor.TakenBy(w) == c.Climbing {
			stopAtFoot(w, body)
		}
		m.moved = body.Vel
	}
}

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
	for _, m := range *media.Get(w) {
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
