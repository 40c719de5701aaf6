// Package rooms takes one world from level to level, and has each room remember what happened in it.
//
// A room changes at the end of a tick. [world.World.Level] and [world.World.Grid] are then the new room's, and a
// snapshot of any room can be restored in any other. The players come along, with whatever is attached to them. They
// keep their components and their *[world.Entity], but get new IDs. An ID in one of their components, or in a
// resource, follows its entity, or becomes 0 if that stays behind; an item of a [world.List] with such an ID is
// dropped. Variables, resources and the tick go on.
//
// Where rooms touch, a room has its neighbours' terrain, and borrows those of their things that a body at its edge would
// feel. These come along over an edge too.
//
// A [Journey] is where all of that stands, as a plain value for a saved game.
package rooms

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// progress is a world's part in a journey. Room is empty until the players first leave one.
type progress struct {
	// Room is the current one.
	Room string
	// Checkpoint is the last one as of entering this room, and Respawn what the players' own was set to then.
	Checkpoint Checkpoint
	Respawn    physics.Vec
	// Quiet runs after a refusal at an edge, which would otherwise be repeated on every tick.
	Quiet world.Timer

	memory memories `shared:"true"`
	// absent marks the room's placements that were left out, by ID less 1.
	absent []bool    `shared:"true"`
	around []site    `shared:"true"`
	away   absentees `shared:"true"`
	// earlier is the seconds that were played before this world started.
	earlier float64
}

var progresses = world.NewResource[progress]("Rooms").Routine()

// Visited lists the rooms that the players have been in, sorted.
func Visited(w *world.World) []string {
	names := []string{w.Level().Room}
	for _, m := range progresses.Get(w).memory {
		if !m.Unseen {
			names = append(names, m.room)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Seconds returns how long the journey has been played, in this world and in those that it was saved from.
func Seconds(w *world.World) float64 {
	return progresses.Get(w).earlier + engine.Clock(w, w.Tick())
}

// Absent reports whether the entity that the room places with this ID was gone before the players came in.
func Absent(w *world.World, id world.ID) bool {
	absent := progresses.Get(w).absent
	return id > 0 && int(id) <= len(absent) && absent[id-1]
}

// All returns the rooms that can be reached from the level that was loaded, with that first. It loads every one.
func All(level *world.Level) []*world.Level {
	if engine.World.Atlas(level) == nil {
		return []*world.Level{level}
	}
	return engine.World.Atlas(level).Rooms()
}

// Gems returns how many gems there are in [All] the rooms.
func Gems(level *world.Level) (n int) {
	for _, room := range All(level) {
		n += components.Gems(room)
	}
	return n
}

func isPlayer(e *world.Entity) bool { return components.Player.GetEvenOff(e) != nil }

func players(w *world.World) (all []*world.Entity) {
	components.Player.EachEvenOff(w, func(e *world.Entity, _ *components.PlayerData) { all = append(all, e) })
	return all
}
