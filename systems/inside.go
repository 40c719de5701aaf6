package systems

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// side has the operations that only Ledge's own packages use. Package ledge declares them.
type side struct{}

func init() { inside.Offer(side{}) }

// brains, ways and travel are that side of packages brain, routes and rooms.
var (
	brains = inside.Side[interface {
		Systems() engine.WordSystems
		End(w *world.World, way engine.Way, level string)
		Perform(c brain.Context, actions []brain.Action)
		Conclude(w *world.World, e *world.Entity, until brain.Condition, ends bool, end func(), then []brain.Action)
		Stir(w *world.World)
		StaysUpsideDown(w *world.World, e *world.Entity) bool
		Release(w *world.World, e *world.Entity)
		Unfit(c brain.Context, who *brain.Who, e *world.Entity, action, why string)
		Feelers(w *world.World, list []engine.Feeler) []engine.Feeler
	}]()
	ways   = inside.Side[interface{ System() world.System }]()
	travel = inside.Side[interface {
		Systems() engine.RoomSystems
		ReturnToCheckpoint(w *world.World) bool
	}]()
)
