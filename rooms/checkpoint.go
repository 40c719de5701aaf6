package rooms

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Checkpoint is where the players come back after a death. The zero value is the start of the first level.
type Checkpoint struct {
	Room string `json:"room"`
	// Key is that of the entity which marks the place, as in [Memory.Things]. Without one, At is the place.
	Key string      `json:"key,omitempty"`
	At  physics.Vec `json:"at"`
}

// lastCheckpoint returns one that was reached in this room, or else the one from before.
func lastCheckpoint(w *world.World, keys []string) Checkpoint {
	p, room := progresses.Get(w), w.Level().Room
	for _, e := range players(w) {
		player, was := components.Player.GetEvenOff(e), p.Respawn
		if p.Room == "" {
			was = e.Home
		}
		switch id := int(player.Checkpoint); {
		case id != 0 && id <= len(keys):
			return Checkpoint{Room: room, Key: keys[id-1], At: w.Level().Placements[id-1].At}
		case player.Respawn != was: // it was spawned, or a system has chosen the place
			return Checkpoint{Room: room, At: player.Respawn}
		}
	}
	return p.Checkpoint
}

// locate returns a checkpoint's room and place, with the ID of any entity that marks it.
func (c Checkpoint) locate(w *world.World) (room *world.Level, at physics.Vec, id world.ID) {
	first := w.FirstLevel()
	if c.Room != "" {
		found, err := engine.Room(first, c.Room)
		if err == nil {
			return found, c.At, world.ID(1 + slices.Index(keysIn(w, found), c.Key))
		}
	}
	if start := startOf(first); start != 0 {
		at = first.Placements[start-1].At
	}
	return first, at, 0
}

// markCheckpoint tells the players of a room that they have just entered where they would come back in it: at the
// checkpoint if that is here, and otherwise where they are.
func markCheckpoint(w *world.World) {
	p := progresses.Get(w)
	room, at, id := p.Checkpoint.locate(w)
	if room.Room != w.Level().Room {
		first, _ := components.FirstPlayer(w)
		at, id = first.Body.Pos, 0
	}
	if flag := w.Find(id); flag != nil {
		at = flag.Body.Pos
		components.Play(w, flag, "active")
	}
	p.Respawn = at
	for _, e := range players(w) {
		player := components.Player.GetEvenOff(e)
		e.Home, player.Checkpoint, player.Respawn, player.FlagWasAt = e.Body.Pos, id, at, at
	}
}

// ReturnToCheckpoint takes the players to their checkpoint when the tick ends, if all of them are dead and it is in
// another room. It reports whether it will. The system "respawn" calls it, and revives them there in the next tick.
func (side) ReturnToCheckpoint(w *world.World) bool {
	if progresses.Get(w).Room == "" || slices.ContainsFunc(players(w), components.Alive) {
		return false
	}
	from := w.Level()
	room, at, flag := lastCheckpoint(w, keysIn(w, from)).locate(w)
	if room.Room == from.Room {
		return false
	}
	engine.World.Leave(w, func() {
		moveTo(w, room)
		setDownAtCheckpoint(w, at, flag)
		enter(w, from, components.ToCheckpoint)
	})
	return true
}
