package components

import "github.com/ledge-engine/ledge/world"

// What a player touches on the way through a level.
var (
	Pickup     = declare[PickupData]("Pickup", "Is collected by the player's touch, and counts as a gem.")
	Checkpoint = declare[CheckpointData]("Checkpoint", "Once touched, is where the player respawns.")
	Goal       = declare[GoalData]("Goal", "Finishes the level when the player touches it.")
)

// PickupData is the struct of [Pickup].
type PickupData struct {
	Linger float64 `yaml:"linger" default:"0.25" range:"0,60" doc:"Seconds for which its hit animation plays before it is removed."`
}

// CheckpointData is the struct of [Checkpoint].
type CheckpointData struct {
	Height float64 `yaml:"height" range:"0,10000" doc:"Passing over it also counts, up to this far above its foot or to the first ceiling. With 0 it must be touched."`
}

// GoalData is the struct of [Goal].
type GoalData struct {
	LockedBy string `yaml:"locked_by" ref:"entity" doc:"An entity's name or an archetype. The goal stays shut while any such is alive."`

	// Locked is whether it is shut, and Keeper one of the entities that keep it so.
	Locked bool
	Keeper world.ID
}

// Start implements [world.Starter].
func (g *GoalData) Start(*world.World, *world.Entity) { g.Locked = g.LockedBy != "" }

// Gems returns how many gems a level starts with.
func Gems(level *world.Level) (n int) {
	for _, list := range [...][]world.Placement{level.Placements, level.Prizes} {
		for _, p := range list {
			if Pickup.In(p.Prefab) != nil {
				n++
			}
		}
	}
	return n
}
