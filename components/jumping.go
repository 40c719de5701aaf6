package components

import "github.com/ledge-engine/ledge/world"

// Variations on how a [Motor] jumps.
var (
	LowJump      = declare[LowJumpData]("LowJump", "Pulls a rising jump down harder while the key is up: a softer way to vary height than jump_cut.", Motor)
	HoldLift     = declare[HoldLiftData]("HoldLift", "Lifts against gravity at the start of a held jump.", Motor)
	JumpCooldown = declare[JumpCooldownData]("JumpCooldown", "Keeps ground jumps apart in time.", Motor)
)

// LowJumpData is the struct of [LowJump].
type LowJumpData struct {
	Gravity float64 `yaml:"gravity" default:"2" range:"0,100" doc:"Scales gravity while rising with the key up. 1 turns it off."`
}

// HoldLiftData is the struct of [HoldLift].
type HoldLiftData struct {
	Lift float64 `yaml:"lift" default:"20" range:"0,10000" doc:"Taken off gravity, in units a second squared."`
	Time float64 `yaml:"time" default:"0.25" range:"0,10" doc:"Seconds that it lasts, at most."`
}

// JumpCooldownData is the struct of [JumpCooldown].
type JumpCooldownData struct {
	Time float64 `yaml:"time" default:"0.1" range:"0,60" doc:"Seconds from one ground jump to the next."`

	// Rest runs during the cooldown.
	Rest world.Timer
}
