package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Climb goes up and down ladders.
var Climb = declare[ClimbData]("Climb", "Goes up and down ladders, and hangs from ropes.", Motor)

// ClimbData is the struct of [Climb].
type ClimbData struct {
	Speed      float64 `yaml:"speed" default:"7" range:"0.1,1000" doc:"Its speed up and down."`
	SideSpeed  float64 `yaml:"side_speed" default:"4" range:"0,1000" doc:"Its speed across a ladder."`
	RegrabTime float64 `yaml:"regrab_time" default:"0.25" range:"0,10" doc:"Seconds after a jump in which it can't take hold."`
	Swing      float64 `yaml:"swing" default:"20" range:"0,1000" doc:"The acceleration that left and right give it while it hangs from a Handhold."`

	// Holding is the Handhold that it hangs from, or 0, and Along how far from the middle of that.
	Holding world.ID
	Along   float64
	// Left is the chain that it last held, until it is clear of that.
	Left world.ID
}

// It interrupts nothing, as up or down may just happen to be held.
var climbSkills = []Skill{{Name: "climb", Move: Climbing, Holds: Loose, JumpLeaves: true, Footing: true}}

// Skills implements [Skilled].
func (*ClimbData) Skills() []Skill { return climbSkills }

// Performs implements [Ability].
func (*ClimbData) Performs() Move { return Climbing }

// LetGo implements [Ability]. It doesn't hop off the ladder, and one-way floors hold it again.
func (c *ClimbData) LetGo(body *physics.Body) {
	if c.Holding == 0 {
		body.Vel.Y, body.Dropping = (-body.Up()).Higher(body.Vel.Y, 0), false
	}
}

// Switched implements [world.Switcher].
func (c *ClimbData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(c, w, e, on) }
