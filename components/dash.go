package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Dash spends energy on a straight burst of speed.
var Dash = declare[DashData]("Dash", "Spends energy on a straight burst of speed, with no gravity or steering.", Motor)

// DashData is the struct of [Dash].
type DashData struct {
	Speed     float64 `yaml:"speed" default:"24" range:"0,1000" doc:"Its speed throughout."`
	Time      float64 `yaml:"time" default:"0.2" range:"0.001,10" doc:"Seconds that it lasts."`
	ExitSpeed float64 `yaml:"exit_speed" default:"9" range:"0,1000" doc:"The most speed that is left when it ends."`
	Aim       bool    `yaml:"aim" doc:"Lets up and down aim it too."`
	Cost      float64 `yaml:"cost" default:"1" range:"0,1000" doc:"The energy that one dash takes. 0 makes it free."`
	MaxEnergy float64 `yaml:"max_energy" default:"2" range:"0,1000" doc:"The energy that it holds when full."`
	Refill    float64 `yaml:"refill" default:"1" range:"0,1000" doc:"Energy regained each second."`

	// Energy is what is left.
	Energy float64
	// Velocity is that of the current dash, while Burst runs.
	Velocity physics.Vec
	Burst    world.Timer
}

// Start implements [world.Starter].
func (d *DashData) Start(*world.World, *world.Entity) { d.Energy = d.MaxEnergy }

// Prepare implements [world.Preparer]. When what it holds is lowered during play, what it has left follows.
func (d *DashData) Prepare() error {
	d.Energy = min(d.Energy, d.MaxEnergy)
	return nil
}

// dashTries has the level dash first, and then those that are aimed.
var dashTries = []Try{
	{With: world.Right, AfterJump: true},
	{With: world.Up}, {With: world.Right | world.Up, Rare: true}, {With: world.Down, Rare: true}, {With: world.Right | world.Down, Rare: true},
}

// Skills implements [Skilled].
func (d *DashData) Skills() []Skill {
	skill := Skill{Name: "dash", Action: "dash", Move: Dashing, StandIn: Running, Holds: Firm, Interrupts: Loose, Tries: dashTries[:1]}
	if d.Aim {
		skill.Tries = dashTries
	}
	if d.Cost > 0 {
		skill.Gauge = Gauge{Left: d.Energy, Full: d.MaxEnergy, Cost: d.Cost, Icon: "energy"}
	}
	return []Skill{skill}
}

// Performs implements [Ability].
func (*DashData) Performs() Move { return Dashing }

// LetGo implements [Ability].
func (d *DashData) LetGo(body *physics.Body) {
	if speed := body.Vel.Len(); speed > d.ExitSpeed {
		body.Vel = body.Vel.Scale(d.ExitSpeed / speed)
	}
}

// Switched implements [world.Switcher].
func (d *DashData) Switched(w *world.World, e *world.Entity, on bool) { endMoveOf(d, w, e, on) }

// ResetForRespawn implements [Resetter].
func (d *DashData) ResetForRespawn() { d.RefillAll() }

// RefillAll implements [Refiller].
func (d *DashData) RefillAll() { d.Energy = d.MaxEnergy }
