package components

import (
	"cmp"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Duck makes the body of e no taller than a height, and leaves its feet where they are. It lapses unless it is repeated
// on every tick, and the body then stands up as soon as there is room.
func (m *MotorData) Duck(w *world.World, e *world.Entity, height float64) {
	m.Tall = cmp.Or(m.Tall, e.Body.Size.Y)
	m.ducking.Start(w, w.Dt())
	if height = min(height, m.Tall); height != e.Body.Size.Y {
		w.Space().SetHeight(e.Body, height)
	}
}

// Stand gives a body that has ducked its height back, unless it has ducked in this tick or has no room.
// It reports whether the body is now at its full height.
func (m *MotorData) Stand(w *world.World, e *world.Entity) bool {
	if m.Tall == 0 || m.ducking.Running(w) {
		return m.Tall == 0
	}
	if e.Body.Off { // it will come back somewhere else, which is chosen by its size
		if e.Body.UpsideDown {
			e.Body.Teleport(physics.Vec{X: e.Body.Pos.X, Y: e.Body.Top() - m.Tall})
		}
		e.Body.Size.Y, m.Tall = m.Tall, 0
	} else if w.Space().SetHeight(e.Body, m.Tall) {
		m.Tall = 0
	}
	return m.Tall == 0
}
