package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Damage with sides, and defences against it.
var (
	Weapon = declare[WeaponData]("Weapon", "Hurts what it touches on some layers, whatever moves that, and nothing else.")
	Guard  = declare[GuardData]("Guard", "Turns aside every Weapon and Hazard that comes from one side. A projectile is spent on it.")
	Shield = declare[ShieldData]("Shield", "Takes blows of any strength in place of its health, and then turns itself off. Each is still the event hurt.", Life)
)

// WeaponData is the struct of [Weapon].
type WeaponData struct {
	Hurts  physics.Layers `yaml:"hurts" default:"enemy" doc:"The layers that it hurts, such as enemy for the player's fire."`
	Damage int            `yaml:"damage" default:"1" range:"1,1000" doc:"The health that a touch takes. An enemy or crate with no Life dies of any."`
	Blast  bool           `yaml:"blast" doc:"It touches only what a line from its middle reaches, so tiles and fixed solids give shelter."`
}

// GuardData is the struct of [Guard].
type GuardData struct {
	Side Face `yaml:"side" default:"front" doc:"The side that is safe."`
}

// ShieldData is the struct of [Shield].
type ShieldData struct {
	Blows int `yaml:"blows" default:"1" range:"1,1000" doc:"How many blows it takes."`
	// Taken counts those so far.
	Taken int `keep:"true"`
}

// Switched implements [world.Switcher]. A shield that is turned on again is whole.
func (s *ShieldData) Switched(_ *world.World, _ *world.Entity, on bool) {
	if on {
		s.Taken = 0
	}
}
