// Package ropes is a plugin for the first release. It uses plain names that Ledge may want for itself.
package ropes

import (
	"embed"
	"math"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// RopeData swings a body from side to side.
type RopeData struct {
	Length float64 `yaml:"length" default:"1" range:"0,10" doc:"Its speed at the bottom of a swing."`

	Swings int
	ticks  int
}

// SwitchData is on while it has charge.
type SwitchData struct {
	Charge int
	Hidden float64
}

// Swing is the details of [Switched].
type Swing struct {
	Count int `json:"count"`
}

// The plugin's components and events.
var (
	Rope     = world.NewComponent[RopeData]("Rope", "Swings from side to side.")
	Switch   = world.NewComponent[SwitchData]("Switch", "Is on while it has charge.")
	Switched = world.NewEvent[Swing]("switched", "A rope turned back.")
	Opened   = world.NewEvent[components.None]("opened", "A switch was charged.")
)

//go:embed archetypes levels layers.yaml
var content embed.FS

// Plugin adds ropes and switches.
var Plugin = ledge.Plugin{
	Name:       "ropes",
	Components: []world.AnyComponent{Rope, Switch},
	Systems: []world.System{
		{Name: "rope", Before: "gravity", Run: swing},
		{Name: "rules", After: "rope", Run: drain},
	},
	Events: []world.AnyEvent{Switched, Opened},
	Words: []world.Word{
		brain.NewCondition[*touched]("touched", "The player is near."),
		brain.NewCondition[*isOn]("is_on", "Its Switch has charge."),
		brain.NewAction[*refill]("refill", "Charges its Switch."),
		brain.NewAction[*hide]("hide", "Counts on its Switch."),
	},
	Content: content,
}

func swing(w *world.World) {
	Rope.Each(w, func(e *world.Entity, rope *RopeData) {
		rope.ticks++
		if rope.ticks%w.Ticks(0.5) == 0 {
			rope.Swings++
			Switched.Emit(w, e, Swing{rope.Swings})
		}
		e.Body.Vel.X = rope.Length
		if rope.Swings%2 == 1 {
			e.Body.Vel.X = -rope.Length
		}
	})
}

func drain(w *world.World) {
	Switch.Each(w, func(_ *world.Entity, s *SwitchData) { s.Charge = max(s.Charge-1, 0) })
}

type touched struct {
	Within float64 `yaml:"within" required:"true" doc:"How near, in tiles."`
}

func (t *touched) Holds(c brain.Context) bool {
	return c.Player != nil && math.Abs(c.Player.Body.Pos.X-c.Body.Pos.X) < t.Within
}

type isOn struct{}

func (*isOn) Holds(c brain.Context) bool { return Switch.Get(c.Entity).Charge > 0 }

type refill struct {
	Ticks int `yaml:"ticks" required:"true" doc:"How long the charge lasts."`
}

func (r *refill) Do(c brain.Context) {
	Switch.Get(c.Entity).Charge = r.Ticks
	Opened.Emit(c.World, c.Entity, components.None{})
}

type hide struct {
	By float64 `yaml:"by" required:"true" doc:"What to add."`
}

func (h *hide) Do(c brain.Context) { Switch.Get(c.Entity).Hidden += h.By }
