package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// How the view follows the player. Neither affects the simulation.
var (
	Camera = declare[CameraData]("Camera", "Says how the view follows it.")
	Look   = declare[LookData]("Look", "Lets the right stick, the mouse, or holding up or down move the view.", Camera)
)

// CameraData is the struct of [Camera].
type CameraData struct {
	Lead     float64 `yaml:"lead" default:"3.5" range:"0,20" doc:"How far ahead of a run the view looks. 0 centres it."`
	Slack    float64 `yaml:"slack" default:"1.25" range:"0,10" doc:"How far it can go to either side before the view follows."`
	Height   float64 `yaml:"height" default:"2.5" range:"-10,10" doc:"How far above the ground that it stands on the view is centred."`
	Margin   float64 `yaml:"margin" default:"5" range:"0,11" doc:"In the air, the view moves vertically only when it comes this near the edge."`
	HalfLife float64 `yaml:"half_life" default:"0.12" range:"0,10" doc:"Seconds in which the view goes halfway to its target. 0 is rigid."`
}

// LookData is the struct of [Look].
type LookData struct {
	Clamp       physics.Vec `yaml:"clamp" default:"[8, 6]" range:"0,20" doc:"The furthest that the view moves on each axis."`
	Sensitivity physics.Vec `yaml:"sensitivity" default:"[1, 1]" range:"0,10" doc:"Scales each axis. The player's settings multiply it."`
	InvertX     bool        `yaml:"invert_x" doc:"Reverses left and right."`
	InvertY     bool        `yaml:"invert_y" doc:"Reverses up and down."`
	Delay       float64     `yaml:"delay" default:"0.35" range:"0,10" doc:"Seconds for which up or down must be held, at rest, before the view moves."`
}

// CameraZone holds the view to a part of a level. It never affects the simulation.
var CameraZone = declare[CameraZoneData]("CameraZone", "Keeps the view within its body while the player is inside. One smaller than the screen fixes the view on it.")

// CameraZoneData is the struct of [CameraZone].
type CameraZoneData struct {
	While   world.Variable `yaml:"while" ref:"variable" doc:"If set, it holds only while this variable isn't 0."`
	Alive   string         `yaml:"alive" ref:"who" doc:"If set, it holds only while something with this name, archetype or tag is alive in the room."`
	Seconds float64        `yaml:"seconds" default:"0.6" range:"0,10" doc:"How long the view takes to move in and out. 0 cuts."`
}
