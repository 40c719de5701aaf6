package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Scroll moves the view by itself, and Scrolled is its event.
var (
	Scroll   = declare[ScrollData]("Scroll", "Moves the view from its own place, and keeps the players in it.")
	Scrolled = world.NewEvent[ScrollChange]("scrolled", "Its Scroll changed. Kinds: began, arrived, ended.")
)

// ScrollChange is the details of [Scrolled].
type ScrollChange struct {
	Kind string `json:"kind"`
}

// Variant returns the kind, for [world.Event.Kind].
func (s ScrollChange) Variant() string { return s.Kind }

// Heading is a way for a view to go.
type Heading uint8

// Choices lists the headings, in order.
func (Heading) Choices() []string { return []string{"right", "left", "up", "down"} }

// ScrollData is the struct of [Scroll].
type ScrollData struct {
	Direction Heading       `yaml:"direction" doc:"The way that it goes. Across that, the view follows the player as usual."`
	Length    float64       `yaml:"length" range:"0,10000" doc:"How far it goes that way. 0 is to the edge of the room."`
	Points    []physics.Vec `yaml:"points" doc:"In place of a direction: where the view's middle goes, as offsets from its own place."`
	Speed     float64       `yaml:"speed" default:"4" range:"0,100" keep:"true" doc:"In tiles a second."`
	Range     float64       `yaml:"range" default:"10" range:"0,10000" doc:"It begins when a player is this near. With 0 it waits for the action scroll."`
	Delay     float64       `yaml:"delay" default:"1" range:"0,60" doc:"Seconds before it moves, at first and after a death."`
	Pushes    bool          `yaml:"pushes" default:"true" doc:"The trailing edge pushes, and kills only by crushing. Otherwise it kills whom it passes."`
	Stays     bool          `yaml:"stays" doc:"At its end it still holds the view, until the action scroll ends it."`
	Size      physics.Vec   `yaml:"size" default:"[40, 22.5]" range:"4,1000" doc:"The part of the level that it keeps the players in. The default is the screen."`

	// Begun and Over say how far it has come. It holds the view between the two.
	Begun, Over bool `keep:"true"`
	// Mark is how it was at the last checkpoint.
	Mark ScrollMark
	// Along is how far it has gone, and View what it holds the players in.
	Along float64
	View  physics.Box
	// Stopped is set by a rule, and Rest runs during the delay.
	Stopped bool
	Rest    world.Timer
	// Returned is set when the players have just come back to its room, until it has found them.
	Returned bool
}

// ScrollMark is what a [Scroll] goes back to after a death.
type ScrollMark struct {
	Begun, Over  bool    `keep:"true"`
	Speed, Along float64 `keep:"true"`
}

// Start implements [world.Starter].
func (s *ScrollData) Start(*world.World, *world.Entity) { s.Mark.Speed = s.Speed }

// Recalled implements [world.Recaller].
func (s *ScrollData) Recalled(*world.World, *world.Entity) { s.Returned = true }

// Holds reports whether it has the view.
func (s *ScrollData) Holds() bool { return s.Begun && !s.Over }
