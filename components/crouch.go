package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Crouch ducks, creeps and slides.
var Crouch = declare[CrouchData]("Crouch", "Ducks and creeps while down is held on the ground, and can slide.", Motor)

// The moves of [Crouch].
const (
	Crouching Move = "crouch"
	Creeping  Move = "creep"
	Sliding   Move = "slide"
)

// CrouchData is the struct of [Crouch].
type CrouchData struct {
	Action     world.Action `yaml:"action" doc:"What is held to crouch, in place of down."`
	Height     float64      `yaml:"height" default:"0.9" range:"0.05,10000" doc:"The body's height while it crouches, in tiles. Under 1 it fits a gap of one tile."`
	CreepSpeed float64      `yaml:"creep_speed" default:"3.5" range:"0,1000" doc:"Its top speed while it crouches. At 0 it stays put, but can still inch the shortest way out from under a roof."`
	JumpScale  float64      `yaml:"jump_scale" default:"1" range:"0.01,100" doc:"The height of a jump from a crouch, as a share of jump_height. Over 1 makes a high jump."`

	SlideSpeed    float64      `yaml:"slide_speed" range:"0,1000" doc:"A slide starts at this speed, unless it was going faster. 0 turns the slide off."`
	SlideFrom     float64      `yaml:"slide_from" default:"6" range:"0,1000" doc:"Crouching at this speed or more starts a slide. At 0 every crouch does, and at 1000 none."`
	SlideAction   world.Action `yaml:"slide_action" doc:"If set, a press of this while it crouches starts a slide, and does nothing else."`
	SlideFriction float64      `yaml:"slide_friction" default:"20" range:"0,10000" doc:"Speed lost each second, until it is down to a creep. Less slides further."`
	SlideTime     float64      `yaml:"slide_time" default:"0.2" range:"0,60" doc:"Seconds for which a slide goes on even if the key is let go. 0 ends it at once."`
	SlideCooldown float64      `yaml:"slide_cooldown" default:"0.4" range:"0,60" doc:"Seconds from the start of one slide to the next. 0 turns it off."`
	SlopeGain     float64      `yaml:"slope_gain" default:"50" range:"0,10000" doc:"Speed that a slide gains each second down a slope of 45°, or loses up one. 0 ignores slopes."`
	SlideMaxSpeed float64      `yaml:"slide_max_speed" default:"24" range:"0,1000" doc:"The fastest that a slope makes it slide."`
	LongJump      bool         `yaml:"long_jump" default:"true" doc:"Keeps a slide's speed through a jump or a fall, for as long as that way is held."`

	// Low is whether it crouches in this tick.
	Low bool
	// Carry is the velocity across that it has taken from a slide into the air, or 0.
	Carry float64
	// Committed runs during slide_time, and Rest during slide_cooldown.
	Committed, Rest world.Timer
}

// Skills implements [Skilled].
func (c *CrouchData) Skills() []Skill {
	var down world.Input
	if c.Action == "" {
		down = world.Down
	}
	creep := []Try{{With: world.Right | down}}
	slide := Skill{
		Name: "slide", Off: c.SlideSpeed == 0, TurnOff: func() { c.SlideSpeed = 0 }, Action: c.SlideAction,
		Move: Sliding, StandIn: Crouching, Low: true, Holds: Loose, JumpLeaves: true,
	}
	if c.SlideAction != "" {
		slide.Tries = creep
	}
	return []Skill{
		{Name: "crouch", Action: c.Action, Move: Crouching, Low: true, Tries: creep},
		{Move: Creeping, StandIn: Crouching, Low: true},
		slide,
	}
}

// Performs implements [Ability].
func (*CrouchData) Performs() Move { return Sliding }

// LetGo implements [Ability]. The body keeps its speed.
func (*CrouchData) LetGo(*physics.Body) {}

// Switched implements [world.Switcher].
func (c *CrouchData) Switched(w *world.World, e *world.Entity, on bool) {
	endMoveOf(c, w, e, on)
	c.ResetForRespawn()
}

// ResetForRespawn implements [Resetter].
func (c *CrouchData) ResetForRespawn() { c.Low, c.Carry = false, 0 }
