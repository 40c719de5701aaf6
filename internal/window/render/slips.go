package render

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// slipKept is how much of a slip is left after a second, and leastSlip the tiles at which it ends.
	slipKept, leastSlip = 1e-6, 0.01
	// longestSlip is the tiles beyond which a body has been put somewhere else, and so is shown there at once.
	longestSlip = 5
)

// slips hide a rollback. A body that it has moved is drawn where it was, and glides to where it is.
type slips struct {
	moved []slip
	// before has the places of the bodies around the view, ahead of a rollback from the tick.
	before []slip
	tick   int
}

// slip is how far from its place a body is drawn, at the start and at the end of a tick.
type slip struct {
	id       world.ID
	body     *physics.Body
	from, to physics.Vec
}

// Correcting comes just before the world is rolled back.
func (s *Scene) Correcting() {
	s.survey()
	s.slips.before, s.slips.tick, s.nearAt = s.slips.before[:0], s.world.Tick(), -1
	for _, e := range s.near {
		if !e.Body.Off {
			s.slips.before = append(s.slips.before, slip{id: e.ID, body: e.Body, to: e.Body.Pos})
		}
	}
}

// Corrected comes after the restore, and after each tick that is played again. It acts once the world is at the same
// tick as before, or at the next.
func (s *Scene) Corrected() {
	past := s.world.Tick() - s.slips.tick
	if past < 0 {
		return
	}
	for _, was := range s.slips.before {
		e := s.world.Find(was.id)
		if e == nil || e.Body != was.body || past > 1 {
			continue
		}
		by := was.to.Sub([]physics.Vec{e.Body.Pos, e.Body.Prev}[past])
		if by.Len() < leastSlip {
			continue
		}
		i := slices.IndexFunc(s.slips.moved, func(other slip) bool { return other.id == e.ID })
		if i < 0 {
			i, s.slips.moved = len(s.slips.moved), append(s.slips.moved, slip{id: e.ID})
		}
		m := &s.slips.moved[i]
		if m.body, m.from, m.to = e.Body, m.from.Add(by), m.to.Add(by); m.to.Len() > longestSlip {
			m.from, m.to = physics.Vec{}, physics.Vec{}
		}
	}
	s.slips.before = s.slips.before[:0]
}

func (s *Scene) easeSlips() {
	for i := range s.slips.moved {
		m := &s.slips.moved[i]
		m.from, m.to = m.to, m.to.Scale(math.Pow(slipKept, s.world.Dt()))
	}
	s.slips.moved = slices.DeleteFunc(s.slips.moved, func(m slip) bool { return m.from.Len() < leastSlip })
}

// between returns where a body is drawn, at alpha of the way through its last tick.
func (s *Scene) between(b *physics.Body, alpha float64) physics.Vec {
	at := camera.Between(b.Prev, b.Pos, alpha)
	for _, m := range s.slips.moved {
		if m.body == b {
			return at.Add(camera.Between(m.from, m.to, alpha))
		}
	}
	return at
}

// Slip returns how far from its place an entity is drawn, for whatever draws a copy of it.
func (s *Scene) Slip(id world.ID, alpha float64) physics.Vec {
	for _, m := range s.slips.moved {
		if m.id == id {
			return camera.Between(m.from, m.to, alpha)
		}
	}
	return physics.Vec{}
}
