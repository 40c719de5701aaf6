package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Slam drops straight down from the air.
var Slam = declare[SlamData]("Slam", "Drops straight down from the air, ending any dash.", Motor)

// SlamData is the struct of [Slam].
type SlamData struct {
	Speed float64 `yaml:"speed" default:"40" range:"0.1,1000" doc:"Its speed, which max_fall_speed doesn't cap."`
}

var slamSkills = []Skill{
	{Name: "slam", Action: "slam", Move: Slamming, StandIn: Falling, Holds: Fixed, Interrupts: Firm, Tries: []Try{{AfterJump: true}}},
}

// Skills implements [Skilled].
func (*SlamData) Skills() []Skill { return slamSkills }

// Performs implements [Ability].
func (*SlamData) Performs() Move { return Slamming }

// LetGo implements [Ability]. Gravity caps the fall again by itself.
func (*SlamData) LetGo(*physics.Body) {}

// Switched implements [world.Switcher].
func (s *SlamData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(s, w, e, on) }
