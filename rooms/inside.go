package rooms

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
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
	Inherit(w *world.World, from, to *world.Entity)
	EndTalk(w *world.World)
	PlayOut(w *world.World, after func())
	Repay(w *world.World)
	RepayOwn(w *world.World, e *world.Entity)
	CarryEvents(w *world.World, going []*world.Entity, change func())
	RebaseMemory(e *world.Entity, by physics.Vec)
	RebaseEvents(w *world.World, by physics.Vec)
	Announce(w *world.World, e *world.Entity, event world.AnyEvent, kind string)
}]()

// spaces is that side of package physics.
var spaces = inside.Side[interface {
	Overlay(g *physics.Grid, changed func()) *physics.Grid
}]()

// Systems returns those of this package.
func (side) Systems() engine.RoomSystems {
	remembered := []world.Store{components.Remembered}
	return engine.RoomSystems{
		Edges:   world.System{Run: crossEdges},
		Origins: world.System{Run: noteOrigins, For: remembered},
		Seat:    world.System{Run: seat, For: []world.Store{engine.World.Companions(), progresses}},
		Payers:  world.System{Run: notePayers, For: remembered, Last: true},
	}
}
