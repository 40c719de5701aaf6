package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// WallSense feels for a wall on each side.
var WallSense = declare[WallSenseData]("WallSense", "Feels for a wall on each side, with a thin box.")

// WallSenseData is the struct of [WallSense].
type WallSenseData struct {
	Reach  float64 `yaml:"reach" default:"0.1" range:"0,100" doc:"How far past the body each box reaches."`
	Margin float64 `yaml:"margin" default:"0.25" range:"0,100" doc:"How far short of the head and feet each box stops, so that it sees no floor or corner."`

	// Left and Right are whether each box holds a wall in this tick.
	Left, Right bool
	// Wall is the side that counts for wall moves: the right if both touch, and neither for a grounded Motor.
	Wall physics.Side
}

// Touching reports whether there is a wall on that side.
func (s *WallSenseData) Touching(side physics.Side) bool {
	return s.Left && side < 0 || s.Right && side > 0
}

// Switched implements [world.Switcher].
func (s *WallSenseData) Switched(*world.World, *world.Entity, bool) {
	s.Left, s.Right, s.Wall = false, false, physics.Neither
}
