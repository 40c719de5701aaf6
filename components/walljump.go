package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// WallJump slides down walls and jumps off them.
var WallJump = declare[WallJumpData]("WallJump", "Slides down walls and jumps off them.", Motor, WallSense)

// WallJumpData is the struct of [WallJump].
type WallJumpData struct {
	SlideSpeed  float64 `yaml:"slide_speed" default:"4" range:"0,1000" doc:"The fastest that it falls while pressing into a wall. 0 turns the slide off."`
	HeightScale float64 `yaml:"height_scale" default:"0.9" range:"0,100" doc:"A wall jump's height, as a share of jump_height."`
	Push        float64 `yaml:"push" default:"10" range:"0,1000" doc:"The speed away from the wall."`
	Additive    bool    `yaml:"additive" doc:"Adds push to the sideways speed, in place of setting it."`
	LockTime    float64 `yaml:"lock_time" default:"0.15" range:"0,10" doc:"Seconds without steering after a wall jump. 0 makes one wall easy to climb."`
	CoyoteTime  float64 `yaml:"coyote_time" default:"0.1" range:"0,10" doc:"Seconds after leaving a wall in which a wall jump still works."`
	AwayWindow  float64 `yaml:"away_window" range:"0,10" doc:"Unless 0, it also takes a press away from the wall: at most this long before jump, or while jump is buffered."`
	Cooldown    float64 `yaml:"cooldown" range:"0,10" doc:"Seconds after a wall jump with no other."`
	MaxJumps    int     `yaml:"max_jumps" range:"0,1000" doc:"Wall jumps between landings. 0 is no limit."`

	// Wall is the side of the wall last touched. Coyote runs while it can be jumped off.
	Wall   physics.Side
	Coyote world.Timer
	// Leaving is set from a wall jump until that wall is out of reach.
	Leaving bool
	// Steered is the direction last pressed, while Steer runs.
	Steered physics.Side
	Steer   world.Timer
	// Steering is the direction that was held in the tick before.
	Steering physics.Side
	// Rest runs during the cooldown, and Jumps counts toward MaxJumps.
	Rest  world.Timer
	Jumps int
	// Sliding is whether it slides in this tick.
	Sliding bool
}

// RefillAll implements [Refiller].
func (j *WallJumpData) RefillAll() { j.Jumps = 0 }

// Skills implements [Skilled].
func (j *WallJumpData) Skills() []Skill {
	return []Skill{
		{Name: "wall_jump"},
		{Name: "wall_slide", Off: j.SlideSpeed == 0, TurnOff: func() { j.SlideSpeed = 0 }, Move: WallSliding, StandIn: Falling, InAir: true},
	}
}

// TryJump implements [Jumper].
func (j *WallJumpData) TryJump(w *world.World, e *world.Entity, motor *MotorData) bool {
	body, away := e.Body, -j.Wall
	pressedAway := j.Steer.Running(w) && j.Steered == away
	if !j.Coyote.Running(w) || j.Rest.Running(w) || j.MaxJumps > 0 && j.Jumps >= j.MaxJumps || j.AwayWindow > 0 && !pressedAway {
		return false
	}
	motor.Leap(w, e, Jump{Kind: FromWall, Wall: j.Wall}, j.HeightScale)
	if !j.Additive {
		body.Vel.X = 0
	}
	body.Vel.X += away.Times(j.Push)
	body.Facing = away

	motor.Jumps = 1 // which hands the air jump back
	motor.Lock.Start(w, j.LockTime)
	j.Jumps++
	j.Leaving = true
	j.Coyote.Stop()
	j.Steer.Stop()
	j.Rest.Start(w, j.Cooldown)
	return true
}
