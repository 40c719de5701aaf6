package components

import "github.com/ledge-engine/ledge/world"

// Ways to leave the world unaided.
var (
	Projectile = declare[ProjectileData]("Projectile", "Is removed when it hits terrain or a solid body, or hurts something.")
	Lifetime   = declare[LifetimeData]("Lifetime", "Is removed with age.")
)

// ProjectileData is the struct of [Projectile].
type ProjectileData struct{}

// LifetimeData is the struct of [Lifetime].
type LifetimeData struct {
	Time float64 `yaml:"time" default:"3" range:"0,3600" doc:"Seconds that it lasts."`

	// Left runs until it is removed.
	Left world.Timer
}

// Start implements [world.Starter].
func (l *LifetimeData) Start(w *world.World, _ *world.Entity) { l.Left.Start(w, l.Time) }

// Switched implements [world.Switcher]. It doesn't age while it is off.
func (l *LifetimeData) Switched(w *world.World, _ *world.Entity, on bool) {
	if on {
		l.Left.Resume(w)
	} else {
		l.Left.Pause(w)
	}
}
