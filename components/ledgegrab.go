package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// LedgeGrab hangs from ledges, and climbs onto them.
var LedgeGrab = declare[LedgeGrabData]("LedgeGrab", "Catches a ledge that it presses toward. Up or jump climbs, and down lets go.", Motor)

// The moves at a ledge.
const (
	Hanging  Move = "hang"
	Mantling Move = "mantle"
)

// LedgeGrabData is the struct of [LedgeGrab].
type LedgeGrabData struct {
	Hands      float64  `yaml:"hands" default:"0.85" range:"0.3,2" doc:"Where the ledge is while it hangs, as a share of the body's height. Match it to the art."`
	Reach      float64  `yaml:"reach" default:"0.5" range:"0.1,10" doc:"How far above its hands it still catches a ledge, in tiles. More is more forgiving."`
	ClimbTime  float64  `yaml:"climb_time" default:"0.25" range:"0.04,10" doc:"Seconds from hanging to standing on the ledge. More feels heavier."`
	AutoClimb  bool     `yaml:"auto_climb" doc:"Climbs as soon as it has caught a ledge, where there is room."`
	JumpClimbs bool     `yaml:"jump_climbs" default:"true" doc:"Jump climbs, as up does. If false, or with no room to climb, it jumps straight up."`
	JumpScale  float64  `yaml:"jump_scale" default:"0.9" range:"0,100" doc:"The height of a jump from a hang, as a share of jump_height. 0 turns those off."`
	Push       float64  `yaml:"push" default:"9" range:"0,1000" doc:"The speed away from the wall, of a jump with that way held."`
	RegrabTime float64  `yaml:"regrab_time" default:"0.25" range:"0,10" doc:"Seconds after letting go in which it catches nothing."`
	Except     []string `yaml:"except" doc:"Tags or archetypes. It can't hold a ledge that is one of these, or that one of them covers."`

	// Side is where the ledge is, while it hangs.
	Side physics.Side
	// Mantle is its way onto the ledge.
	Mantle Mantle
	// Rest runs during regrab_time.
	Rest world.Timer
}

// Mantle is the state of a climb over the top of a wall. The zero value is none.
type Mantle struct {
	// Left is how far it still has to go across.
	Left float64
	// Height is what the body must be, to fit there.
	Height float64
	// UpsideDown is how the body began it.
	UpsideDown bool
}

// It interrupts nothing, as the way to a wall may just happen to be held.
var ledgeSkills = []Skill{
	{Name: "ledge_grab", Move: Hanging, StandIn: WallSliding, Holds: Loose, JumpLeaves: true, Tries: []Try{{With: world.Right | world.Up}}},
	{Move: Mantling, StandIn: Jumping},
}

// Skills implements [Skilled].
func (*LedgeGrabData) Skills() []Skill { return ledgeSkills }

// Performs implements [Ability].
func (*LedgeGrabData) Performs() Move { return Hanging }

// LetGo implements [Ability].
func (g *LedgeGrabData) LetGo(body *physics.Body) {
	g.Mantle = Mantle{}
	body.SetRise(min(body.Rise(), 0))
}

// Switched implements [world.Switcher].
func (g *LedgeGrabData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(g, w, e, on) }

// TryJump implements [Jumper]. A press that comes during a climb waits for the top.
func (g *LedgeGrabData) TryJump(w *world.World, e *world.Entity, motor *MotorData) bool {
	away := motor.Held.X() == -g.Side
	switch {
	case motor.TakenBy(w) != Hanging:
		return false
	case g.Mantle.Left > 0:
		if motor.Move != Mantling { // this press began it
			motor.Buffer.Stop()
		}
	case g.JumpScale > 0:
		motor.Leap(w, e, Jump{Kind: FromWall, Wall: g.Side}, g.JumpScale)
		motor.Jumps = 1
		if away {
			e.Body.Vel.X, e.Body.Facing = g.Side.Times(-g.Push), -g.Side
		}
	}
	return true
}
