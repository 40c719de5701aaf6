package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Life can be hurt and can die.
var Life = declare[LifeData]("Life", "Has health, which hazards, spikes and stomps take away. Pits and crushes kill outright.")

// LifeData is the struct of [Life].
type LifeData struct {
	MaxHealth     int         `yaml:"health" default:"1" range:"1,1000" doc:"The damage that kills it."`
	HurtGrace     float64     `yaml:"hurt_grace" default:"1" range:"0,60" doc:"Seconds after a hurt in which it is no hazard, and only a blow of its whole health can hurt it."`
	Knockback     physics.Vec `yaml:"knockback" default:"[10, 14]" range:"0,1000" doc:"The speed, away and up, at which a hazard throws it. [0, 0] turns that off."`
	KnockbackTime float64     `yaml:"knockback_time" default:"0.25" range:"0,10" doc:"Seconds without steering after that."`
	RespawnDelay  float64     `yaml:"respawn_delay" default:"0.6" range:"0,60" doc:"Seconds from death until a player returns, or anything else that isn't Stompable is removed."`
	RespawnGrace  float64     `yaml:"respawn_grace" default:"1.2" range:"0,60" doc:"Seconds for which a returned player blinks and passes through enemies."`
	Invincible    bool        `yaml:"invincible" doc:"Nothing hurts it, though pits and crushes still kill."`
	Bar           bool        `yaml:"bar" default:"true" doc:"Shows its health, if that is more than 1: over an enemy, or in the HUD for a player."`

	// Health is what is left. At 0 it is dead.
	Health int `keep:"true"`
	// Owed is the wounds that a player has brought to a form with too little health to show them.
	Owed int `keep:"true"`
	// HurtAt is the tick of the last hurt.
	HurtAt int
	// LastDamage is the strength of that blow.
	LastDamage int
	// Shielded is whether a Shield took that blow.
	Shielded bool
	// DiedAt is the tick of the last death.
	DiedAt int
	// Hurting runs during hurt_grace, Fresh during respawn_grace, and Dying during respawn_delay.
	Hurting, Fresh, Dying world.Timer
}

// Start implements [world.Starter].
func (l *LifeData) Start(*world.World, *world.Entity) { l.Health = l.MaxHealth }

// Prepare implements [world.Preparer]. When its most health is lowered during play, what it has left follows.
func (l *LifeData) Prepare() error {
	l.Health = min(l.Health, l.MaxHealth)
	return nil
}

// Recalled implements [world.Recaller]. The most that it can have may have changed.
func (l *LifeData) Recalled(*world.World, *world.Entity) {
	if l.Health <= 0 || l.Health > l.MaxHealth {
		l.Health = l.MaxHealth
	}
}

// Resetter is a component with state that a player shouldn't bring back from a death.
type Resetter interface{ ResetForRespawn() }

// Refiller is a component with something that runs out, and that the action refill gives back.
type Refiller interface{ RefillAll() }

// ResetForRespawn implements [Resetter].
func (l *LifeData) ResetForRespawn() {
	l.Health, l.Owed = l.MaxHealth, 0
	l.Hurting.Stop()
}

// Blinking reports whether it is in either time of grace.
func (l *LifeData) Blinking(w *world.World) bool { return l.Hurting.Running(w) || l.Fresh.Running(w) }

// Alive reports whether e is in play: not dead, stomped, collected or gone.
func Alive(e *world.Entity) bool { return !e.Body.Off && !e.Gone() }
