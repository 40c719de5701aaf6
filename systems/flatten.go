package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// flatten keeps a moving block from passing through a walker, which would then kill from inside it.
func flatten(w *world.World) {
	Touches(w, c.Hazard, func(block, enemy *world.Entity, _ *c.HazardData) {
		yields := enemy.Body.Type == physics.Kinematic && !enemy.Body.Sensor && !enemy.Body.Solid
		if yields && block.Has(c.Flattener) && block.Body.Pos != block.Body.Prev {
			Kill(w, enemy, block.Name())
		}
	})
}
