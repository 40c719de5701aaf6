package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// flatten keeps moving solids from passing through enemies. A Flattener defeats them, and any other solid pushes
// them aside, or crushes them where there is no room. Characters do neither: they stomp, or are hurt.
func flatten(w *world.World) {
	Touches(w, c.Body, func(block, enemy *world.Entity, _ *physics.Body) {
		if block.Has(c.Flattener) && block.Body.Pos != block.Body.Prev && flattens(block.Body, enemy) {
			Kill(w, enemy, block.Name())
		}
	})
	crush(w, engine.Physics.Displace(w.Space()))
}

func flattens(block *physics.Body, e *world.Entity) bool {
	body := e.Body
	enemy := c.Hazard.GetEvenOff(e) != nil || c.Stompable.GetEvenOff(e) != nil
	yields := body.Type == physics.Kinematic || body.Type == physics.Static && block.Stops(body)
	return enemy && yields && !body.Sensor && !body.Solid
}
