package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// WallClimb holds and climbs walls, while its stamina lasts.
var WallClimb = declare[WallClimbData]("WallClimb", "Climbs a wall that it presses toward with up, while its stamina lasts.", Motor)

// The moves of [WallClimb].
const (
	WallClimbing Move = "wall_climb"
	WallHolding  Move = "wall_hold"
	Tired        Move = "tired"
)

// WallClimbData is the struct of [WallClimb].
type WallClimbData struct {
	Action     world.Action `yaml:"action" doc:"If set, holding this grips the wall that it faces, in place of pressing toward it with up."`
	Speed      float64      `yaml:"speed" default:"5" range:"0,100" doc:"Its speed up a wall. At 0 it only holds on."`
	DownSpeed  float64      `yaml:"down_speed" default:"7" range:"0,100" doc:"Its speed down a wall."`
	SlipSpeed  float64      `yaml:"slip_speed" default:"4" range:"0,100" doc:"How fast it slips once its stamina is spent. At 0 it lets go."`
	MantleTime float64      `yaml:"mantle_time" default:"0.25" range:"0.04,10" doc:"Seconds that it takes to get over the top, at most."`

	MaxStamina float64 `yaml:"stamina" default:"10" range:"0.01,10000" doc:"The stamina that it has when it is rested."`
	ClimbCost  float64 `yaml:"climb_cost" default:"5" range:"0,10000" doc:"Stamina spent each second going up. With all three costs at 0 it never tires, and shows no bar."`
	HoldCost   float64 `yaml:"hold_cost" default:"1.5" range:"0,10000" doc:"Stamina spent each second holding still or going down."`
	JumpCost   float64 `yaml:"jump_cost" default:"3" range:"0,10000" doc:"Stamina spent on a jump from a wall."`
	Rests      bool    `yaml:"rests" default:"true" doc:"Regains stamina on the ground, on a ladder or rope, and in water. If false, only refill and a respawn give it back."`
	RestTime   float64 `yaml:"rest_time" range:"0,600" doc:"Seconds of that from spent to full. 0 is at once."`

	JumpScale float64 `yaml:"jump_scale" default:"0.6" range:"0,100" doc:"The height of a jump from a wall, as a share of jump_height. 0 turns those off."`
	Push      float64 `yaml:"push" default:"10" range:"0,1000" doc:"The speed away from the wall, of a jump with that way held. Any other goes straight up."`

	Only   []string `yaml:"only" doc:"Tags or archetypes. If set, it climbs only a wall that is one of these, or that one of them covers, as vines do."`
	Except []string `yaml:"except" doc:"Likewise, the walls that it can't climb. Nor can it ever climb a Surface with a grip under 1."`

	// Stamina is what is left.
	Stamina float64
	// Side is where the wall is. Coyote runs while it holds that, and just after.
	Side   physics.Side
	Coyote world.Timer
	// Mantle is its way over the top.
	Mantle Mantle
}

// Start implements [world.Starter].
func (c *WallClimbData) Start(*world.World, *world.Entity) { c.RefillAll() }

// Prepare implements [world.Preparer]. When its most stamina is lowered during play, what it has left follows.
func (c *WallClimbData) Prepare() error {
	c.Stamina = min(c.Stamina, c.MaxStamina)
	return nil
}

var wallClimbTries = []Try{{With: world.Right | world.Up}}

// Skills implements [Skilled].
func (c *WallClimbData) Skills() []Skill {
	skill := Skill{
		Name: "wall_climb", Action: c.Action, Move: WallClimbing, StandIn: WallHolding, Holds: Loose, JumpLeaves: true, Tries: wallClimbTries,
	}
	if c.ClimbCost+c.HoldCost+c.JumpCost > 0 {
		skill.Gauge = Gauge{Left: c.Stamina, Full: c.MaxStamina, Icon: "stamina", Sheet: "gauges"}
	}
	return []Skill{
		skill, {Move: WallHolding, StandIn: WallSliding}, {Move: Tired, StandIn: WallClimbing}, {Move: Mantling, StandIn: Jumping},
	}
}

// Performs implements [Ability].
func (*WallClimbData) Performs() Move { return WallClimbing }

// LetGo implements [Ability]. It doesn't hop off the wall.
func (c *WallClimbData) LetGo(body *physics.Body) {
	c.Mantle = Mantle{}
	body.SetRise(min(body.Rise(), 0))
}

// Switched implements [world.Switcher].
func (c *WallClimbData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(c, w, e, on) }

// Spend takes some stamina from e, or all that it has.
func (c *WallClimbData) Spend(w *world.World, e *world.Entity, cost float64) {
	had := c.Stamina
	if c.Stamina = max(physics.Still(had-cost), 0); c.Stamina == 0 && had > 0 {
		Exhausted.Emit(w, e, None{})
	}
}

// TryJump implements [Jumper]. A press that comes on the way over the top waits for that.
func (c *WallClimbData) TryJump(w *world.World, e *world.Entity, motor *MotorData) bool {
	const lock = 0.15 // seconds
	if c.Mantle.Left > 0 && motor.TakenBy(w) == WallClimbing {
		return true
	}
	if !c.Coyote.Running(w) || c.Stamina == 0 || c.JumpScale == 0 {
		return false
	}
	motor.Leap(w, e, Jump{Kind: FromWall, Wall: c.Side}, c.JumpScale)
	c.Coyote.Stop()
	c.Spend(w, e, c.JumpCost)
	if motor.Held.X() == -c.Side {
		e.Body.Facing = -c.Side
		Shove(w, e, c.Side.Times(-c.Push), lock)
	}
	return true
}

// ResetForRespawn implements [Resetter].
func (c *WallClimbData) ResetForRespawn() {
	c.RefillAll()
	c.Coyote.Stop()
}

// RefillAll implements [Refiller].
func (c *WallClimbData) RefillAll() { c.Stamina = c.MaxStamina }
