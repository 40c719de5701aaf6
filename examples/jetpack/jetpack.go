// Package jetpack is an ability written in Go: while its button is held it flies up, for as long as it has fuel.
package jetpack

import (
	"embed"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Jet is its action, and Flying its move.
const (
	Jet    world.Action    = "jet"
	Flying components.Move = "fly"
)

// Data is a jetpack's settings and state.
type Data struct {
	Speed physics.Vec `yaml:"speed" default:"[6, 10]" range:"0,100" doc:"Its speed, sideways and up."`
	Fuel  float64     `yaml:"fuel" default:"1.5" range:"0,60" doc:"Seconds of flight between landings."`

	Burnt float64
}

// Jetpack is the component. It is routine, or the solver would take burning fuel for progress.
var Jetpack = world.NewComponent[Data]("Jetpack", "Flies up while jet is held.", components.Motor).Routine()

// Skills implements [components.Skilled].
func (d *Data) Skills() []components.Skill {
	return []components.Skill{{
		Name: "jetpack", Action: Jet, Move: Flying, StandIn: components.Jumping,
		Holds: components.Loose, Interrupts: components.Loose,
		Gauge: components.Gauge{Left: d.Fuel - d.Burnt, Full: d.Fuel},
		Tries: []components.Try{{Seconds: d.Fuel, AfterJump: true}, {With: world.Right}},
	}}
}

// Performs implements [components.Ability].
func (*Data) Performs() components.Move { return Flying }

// LetGo implements [components.Ability]. It coasts only a little.
func (*Data) LetGo(body *physics.Body) { body.SetRise(body.Rise() / 2) }

// RefillAll implements [components.Refiller].
func (d *Data) RefillAll() { d.Burnt = 0 }

// ResetForRespawn implements [components.Resetter].
func (d *Data) ResetForRespawn() { d.RefillAll() }

//go:embed archetypes levels
var content embed.FS

// Plugin adds the jetpack to a game.
var Plugin = ledge.Plugin{
	Name:       "jetpack",
	Components: []world.AnyComponent{Jetpack},
	Actions:    []world.ActionSpec{{Name: Jet, Keys: []string{"G"}, Buttons: []string{"LT"}}},
	Systems:    []world.System{{Name: "fly", Before: "run", Run: fly}},
	Content:    content,
}

func fly(w *world.World) {
	world.Each2(w, components.Motor, Jetpack, func(e *world.Entity, motor *components.MotorData, pack *Data) {
		if e.Body.Grounded {
			pack.RefillAll()
		}
		flying, wants := motor.TakenBy(w) == Flying, motor.Held.Has(Jet.Input(w)) && pack.Burnt < pack.Fuel && !e.Body.Off
		switch {
		case wants && (flying || !motor.Thrown && motor.Interrupt(w, e, Flying)):
			motor.TakeOver(w, Flying)
			pack.Burnt += w.Dt()
			e.Body.Vel.X = motor.Held.X().Times(pack.Speed.X)
			e.Body.SetRise(pack.Speed.Y)
		case flying:
			motor.EndMove(w, e)
		}
	})
}
