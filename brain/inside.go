package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/world"
)

// side has the operations that only Ledge's own packages use. Each package declares those that it needs.
type side struct{}

func init() { inside.Offer(side{}) }

// Systems returns those of this package.
func (side) Systems() engine.WordSystems {
	return engine.WordSystems{
		Talk:       world.System{Run: converse, For: []world.Store{conversations, queue}},
		Think:      world.System{Run: runBrains, For: []world.Store{Brain, Rules, loans, flight.Memory}},
		Direct:     world.System{Run: direct, For: []world.Store{engine.Endings, engine.Shows, scenes, cues, locks, mutings, walks, gazes}},
		Claims:     world.System{Run: runClaims, For: []world.Store{Rules, claims}},
		Rules:      world.System{Run: runRules, For: []world.Store{Brain, Rules, grants, waits, clocks, loans, flight.Memory}},
		Perceive:   world.System{Run: perceive, For: []world.Store{components.Senses, flight.Memory}, Last: true},
		KeepEvents: world.System{Run: keepEvents, Last: true},
	}
}
