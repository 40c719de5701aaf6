package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Path moves a body from waypoint to waypoint.
var Path = declare[PathData]("Path", "Moves from waypoint to waypoint. With a Brain, it moves only in states that say follow_path.")

// PathData is the struct of [Path].
type PathData struct {
	Points []physics.Vec `yaml:"points" doc:"The waypoints after its own place, each as an offset from that place."`
	Speed  float64       `yaml:"speed" default:"3" range:"0,1000" doc:"Its speed along the path."`
	Wait   float64       `yaml:"wait" default:"0.4" range:"0,600" doc:"Seconds that it rests at each end; on a loop, at its own place."`
	Loop   bool          `yaml:"loop" doc:"Goes from the last waypoint straight to its own place, instead of turning back."`

	// Paused leaves the body to something else, such as a Brain.
	Paused bool `keep:"true"`
	// Leg counts the waypoints reached in this round.
	Leg int
	// Rest runs while it waits, and ArrivedAt is the tick in which it last reached an end.
	Rest      world.Timer
	ArrivedAt int
	// Steering is whether it set the velocity in the last tick.
	Steering bool
}

// Prepare implements [world.Preparer].
func (p *PathData) Prepare() error {
	// Map editors draw a path from the entity's own place, which is already the first stop.
	if len(p.Points) > 0 && p.Points[0] == (physics.Vec{}) {
		p.Points = p.Points[1:]
	}
	return nil
}

// Switched implements [world.Switcher]. It stops where it is, and later goes on from there.
func (p *PathData) Switched(w *world.World, e *world.Entity, on bool) {
	if on {
		p.Rest.Resume(w)
		return
	}
	p.Rest.Pause(w)
	if p.Moves() {
		e.Body.Vel = physics.Vec{}
	}
}

// Moves reports whether it has somewhere to go, and isn't paused.
func (p *PathData) Moves() bool { return !p.Paused && len(p.Points) > 0 }

// Target returns the offset of the waypoint that it is heading for, and whether that is an end of the path.
func (p *PathData) Target() (offset physics.Vec, end bool) {
	i, last := p.Leg, len(p.Points)-1
	if i > last && !p.Loop {
		i = 2*last - i
	}
	if i < 0 || i > last {
		return physics.Vec{}, true
	}
	return p.Points[i], i == last && !p.Loop
}

// Advance heads for the next waypoint.
func (p *PathData) Advance() {
	p.Leg++
	if p.Loop && p.Leg > len(p.Points) || !p.Loop && p.Leg >= 2*len(p.Points) {
		p.Leg = 0
	}
}
