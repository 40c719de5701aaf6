package components

import (
	"cmp"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Flight makes a body fly wherever its Brain or Rules move it, though walls stop it.
var Flight = declare[FlightData]("Flight", "Flies wherever its words move it, though walls stop it. It may turn slowly, and keep apart.")

// FlightData is the struct of [Flight].
type FlightData struct {
	Turn  float64 `yaml:"turn" range:"0,36000" doc:"The most degrees a second by which its heading turns. At 0 it turns at once."`
	Apart float64 `yaml:"apart" range:"0,10" doc:"How far it tries to keep its middle from those of other flyers that keep apart."`

	// Heading is the way that it last flew, with length 1, or zero if it never has.
	Heading physics.Vec
	// Goal is what its route led to in the tick Routed, for the overlay and plots.
	Goal   physics.Box
	Routed int
}

// Switched implements [world.Switcher].
func (f *FlightData) Switched(_ *world.World, e *world.Entity, _ bool) {
	f.Heading, e.Body.Dropping = physics.Vec{}, false
}

// Pointing returns the way that e points, at any length: along its track if it is a segment, or else the way that it flies.
func Pointing(e *world.Entity) physics.Vec {
	var way physics.Vec
	if hold := Attached.Get(e); hold != nil && hold.track != nil {
		way = hold.track.Back(hold.Behind).Way
	} else if flight := Flight.Get(e); flight != nil {
		way = flight.Heading
	}
	return cmp.Or(way, e.Body.Vel, physics.Vec{X: float64(e.Body.Facing)})
}
