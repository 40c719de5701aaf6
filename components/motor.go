package components

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Motor runs, jumps and falls as its intent says.
var Motor = declare[MotorData]("Motor", "Runs, jumps and falls as its intent says, whoever sets that: the player, a Brain or a system.")

// MotorData is the struct of [Motor].
type MotorData struct {
	Speed        float64 `yaml:"speed" default:"9" range:"0,1000" doc:"Top running speed."`
	AccelTime    float64 `yaml:"accel_time" default:"0.12" range:"0,60" doc:"Seconds from rest to top speed. 0 is at once; more feels heavier."`
	DecelTime    float64 `yaml:"decel_time" default:"0.08" range:"0,60" doc:"Seconds from top speed to rest. 0 is at once; more feels icy."`
	AirControl   float64 `yaml:"air_control" default:"0.7" range:"0,10" doc:"Scales both of those rates in the air. 0 allows no steering there."`
	JumpHeight   float64 `yaml:"jump_height" default:"5.5" range:"0.01,1000" doc:"The height that a held jump is designed for. With time_to_apex it sets gravity."`
	TimeToApex   float64 `yaml:"time_to_apex" default:"0.4" range:"0.02,60" doc:"Seconds to the top of a held jump. More is floatier."`
	FallGravity  float64 `yaml:"fall_gravity" default:"1.6" range:"0,100" doc:"Scales gravity on the way down. 1 makes the arc symmetric."`
	JumpCut      float64 `yaml:"jump_cut" default:"0.4" range:"0,1" doc:"Scales the rise once when the key is let go. 1 makes every jump full."`
	MaxFallSpeed float64 `yaml:"max_fall_speed" default:"32" range:"0,1000" doc:"The fastest that it falls."`
	MaxJumps     int     `yaml:"max_jumps" default:"2" range:"0,1000" doc:"Jumps between landings, the ground jump included. 1 has no air jump, and 0 no ground jump either."`
	AirJumpScale float64 `yaml:"air_jump_scale" default:"0.85" range:"0,100" doc:"An air jump's height, as a share of jump_height."`
	CoyoteTime   float64 `yaml:"coyote_time" default:"0.1" range:"0,10" doc:"Seconds after leaving a ledge in which a ground jump still works. 0 turns it off."`
	BufferTime   float64 `yaml:"buffer_time" default:"0.1" range:"0,10" doc:"Seconds for which an early press of jump is remembered. 0 turns it off."`

	// Intent is what to hold next. The intent system takes it and clears it, so set it on every tick.
	Intent world.Input
	// Pace, unless 0, replaces Speed for one tick. Below 0 it stands still.
	Pace float64
	// JumpScale, unless 0, scales the height of a ground jump in this tick.
	JumpScale float64
	// Held is what is held in this tick, and Pressed the part of it that the tick before didn't hold.
	Held, Pressed world.Input
	// LetGo is what the tick before held, and this one doesn't.
	LetGo world.Input

	// Jumps counts the jumps since it last stood.
	Jumps int
	// Jump is the kind of jump that it is in, until it lands or is launched.
	Jump JumpKind
	// JumpedAt is the tick of the last jump, and Released whether the key has been up since.
	JumpedAt int
	Released bool
	// Buffer runs while a press of jump waits, Coyote while a ground jump is allowed, and Lock while input can't steer.
	Buffer, Coyote, Lock world.Timer

	// Move is what it is seen to be doing, since the tick MoveSince.
	Move      Move
	MoveSince int
	// Shown is what [MotorData.Show] was given in this tick.
	Shown Move

	// Thrown is set while it rises by a throw, which by itself would take its feet to the height ThrowPeak.
	Thrown    bool
	ThrowPeak float64

	// Tall, unless 0, is the full height of a body that [MotorData.Duck] has made low.
	Tall float64
	// Lowest, unless 0, is how low an ability says that it can duck in this tick, so that others can use that to fit in.
	Lowest float64

	takenBy        Move
	taken, ducking world.Timer
}

// Move is something that a Motor does, and the name of the animation for it.
type Move string

// The built-in moves.
const (
	Idle        Move = "idle"
	Running     Move = "run"
	Jumping     Move = "jump"
	AirJumping  Move = "air_jump"
	Falling     Move = "fall"
	WallSliding Move = "wall_slide"
	Climbing    Move = "climb"
	Swimming    Move = "swim"
	Carried     Move = "carried"
	Dashing     Move = "dash"
	Slamming    Move = "slam"
)

// JumpKind says what a jump pushed off.
type JumpKind string

// The kinds of jump.
const (
	NoJump     JumpKind = ""
	FromGround JumpKind = "ground"
	FromWall   JumpKind = "wall"
	FromAir    JumpKind = "air"
)

// Start implements [world.Starter].
func (m *MotorData) Start(_ *world.World, e *world.Entity) { m.Move, e.Body.Character = Idle, true }

// Gravity returns the acceleration that makes a jump reach JumpHeight in TimeToApex.
func (m *MotorData) Gravity() float64 { return 2 * m.JumpHeight / (m.TimeToApex * m.TimeToApex) }

// JumpSpeed returns the speed at which to leave to reach a share of JumpHeight.
func (m *MotorData) JumpSpeed(share float64) float64 {
	return math.Sqrt(2 * m.Gravity() * m.JumpHeight * share)
}

// Walk sets the intent to move toward side at speed, or at the Motor's own if that is 0.
func (m *MotorData) Walk(side physics.Side, speed float64) {
	m.Intent = m.Intent&^(world.Left|world.Right) | world.Toward(side)
	m.Pace = speed
}

// SetPace replaces Speed for this tick, even by 0.
func (m *MotorData) SetPace(speed float64) { m.Pace = cmp.Or(speed, -1) }

// Skills implements [Skilled].
func (m *MotorData) Skills() []Skill {
	return []Skill{
		{Name: "air_jump", Off: m.MaxJumps < 2, TurnOff: func() { m.MaxJumps = min(m.MaxJumps, 1) }, Move: AirJumping, StandIn: Jumping},
	}
}

// Switched implements [world.Switcher]. With its Motor off, a body stops where it is.
func (m *MotorData) Switched(w *world.World, e *world.Entity, on bool) {
	if !on {
		m.EndMove(w, e)
		m.Intent, m.Held, m.Pressed, m.Pace, m.Jump, m.Shown = 0, 0, 0, 0, NoJump, ""
		m.Buffer.Stop()
		e.Body.Vel = physics.Vec{}
	}
}

// ResetForRespawn implements [Resetter].
func (m *MotorData) ResetForRespawn() {
	m.launch()
	m.Lock.Stop()
	m.Buffer.Stop()
}

// RefillAll implements [Refiller]: it hands the air jumps back.
func (m *MotorData) RefillAll() { m.Jumps = min(m.Jumps, 1) }
