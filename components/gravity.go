package components

import "github.com/ledge-engine/ledge/world"

// Gravity makes a body without a [Motor] fall.
var Gravity = declare[GravityData]("Gravity", "Makes a body fall. A Motor has gravity of its own, and ignores this.")

// GravityData is the struct of [Gravity].
type GravityData struct {
	Acceleration float64 `yaml:"acceleration" default:"68.75" range:"0,10000" doc:"In units a second squared."`
	MaxFallSpeed float64 `yaml:"max_fall_speed" default:"32" range:"0,1000" doc:"The fastest that it falls."`
}

// Switched implements [world.Switcher]. With its Gravity off, a body hangs in the air.
func (*GravityData) Switched(_ *world.World, e *world.Entity, on bool) {
	if !on && !e.Has(Motor) {
		e.Body.Vel.Y = 0
	}
}

// Falls reports whether anything pulls e down: [Gravity], a [Motor], or the loss of its floor.
func Falls(e *world.Entity) bool { return e.Has(Motor) || e.Has(Gravity) || e.Body.Falling }
