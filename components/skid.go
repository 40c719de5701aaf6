package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Skid brakes before it turns.
var Skid = declare[SkidData]("Skid", "Skids to a stop when it is turned round at speed, and jumps higher out of that.", Motor)

// Skidding is the move of [Skid].
const Skidding Move = "skid"

// SkidData is the struct of [Skid].
type SkidData struct {
	From      float64 `yaml:"from" default:"7" range:"0.1,1000" doc:"It skids when it is turned round at this speed or more."`
	Braking   float64 `yaml:"braking" default:"40" range:"0.1,10000" doc:"Speed lost each second. Less makes a longer skid."`
	JumpScale float64 `yaml:"jump_scale" default:"1.3" range:"0.01,100" doc:"The height of a jump out of a skid, as a share of jump_height. 1 makes it no higher."`
	Push      float64 `yaml:"push" default:"4" range:"0,1000" doc:"That jump's speed the new way."`
}

var skidSkills = []Skill{{Name: "skid", Move: Skidding, StandIn: Running, Holds: Loose, JumpLeaves: true}}

// Skills implements [Skilled].
func (*SkidData) Skills() []Skill { return skidSkills }

// Performs implements [Ability].
func (*SkidData) Performs() Move { return Skidding }

// LetGo implements [Ability]. The body keeps its speed.
func (*SkidData) LetGo(*physics.Body) {}

// Switched implements [world.Switcher].
func (s *SkidData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(s, w, e, on) }
