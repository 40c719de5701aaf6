package rooms

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/world"
)

// side has the operations that only Ledge's own packages use. Each package declares those that it needs.
type side struct{}

func init() { inside.Offer(side{}) }

// brains is that side of package brain.
var brains = inside.Side[interface {
	Grants(w *world.World, e *world.Entity) []brain.Grant
	Regrant(w *world.World, e *world.Entity, g brain.Grant) error
	Release(w *world.World, e *world.Entity)
	Repay(w *world.World)
	Announce(w *world.World, e *world.Entity, event world.AnyEvent, kind string)
}]()
