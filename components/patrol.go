package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Patrol walks to and fro, turning at walls and ledges.
var Patrol = declare[PatrolData]("Patrol", "Walks to and fro, turning at walls and ledges. With a Brain, it walks only in states that say patrol.", WallSense)

// PatrolData is the struct of [Patrol].
type PatrolData struct {
	Speed          float64      `yaml:"speed" default:"3" range:"0,1000" doc:"Walking speed. 0 stands still."`
	ProbeAhead     float64      `yaml:"probe_ahead" default:"0.2" range:"0,100" doc:"How far past its front edge it looks for floor."`
	ProbeDepth     float64      `yaml:"probe_depth" default:"0.6" range:"0,100" doc:"How far down it looks, from just above its feet."`
	TurnDelay      float64      `yaml:"turn_delay" default:"0.1" range:"0,60" doc:"Seconds after a turn in which it can't turn again."`
	StartDirection physics.Side `yaml:"start_direction" default:"-1" doc:"The way that it walks first."`
	TurnAtLedges   bool         `yaml:"turn_at_ledges" default:"true" doc:"With false, it walks off ledges."`

	// Paused leaves the body to something else, such as a Brain.
	Paused bool `keep:"true"`
	// Resumes, unless 0, is the tick in which it goes on, after a push or a rule has moved it.
	Resumes int
	// Turned runs while it can't turn again.
	Turned world.Timer
}

// Start implements [world.Starter].
func (p *PatrolData) Start(_ *world.World, e *world.Entity) { e.Body.Facing = p.StartDirection }

// Switched implements [world.Switcher].
func (p *PatrolData) Switched(_ *world.World, e *world.Entity, on bool) {
	if !on && !p.Paused {
		e.Body.Vel.X = 0
	}
}

// Lookahead returns how far past its front edge it looks for floor: never less than it walks in a tick.
func (p *PatrolData) Lookahead(w *world.World) float64 {
	if step := float64(p.Speed * w.Dt()); step > p.ProbeAhead {
		return step
	}
	return p.ProbeAhead
}
