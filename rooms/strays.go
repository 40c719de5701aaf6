package rooms

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Origin is a placement of a room, or a prize that one has given.
type Origin struct {
	Room string `json:"room"`
	Key  string `json:"key"`
}

// placement returns the room of an origin and what it places there, or nil if that no longer exists.
func (o Origin) placement(w *world.World) (*world.Level, *world.Placement) {
	if o.Room == "" {
		return nil, nil
	}
	room, err := engine.Room(w.Level(), o.Room)
	if err != nil {
		return nil, nil
	}
	i := slices.Index(keysIn(w, room), o.Key)
	if i < 0 {
		return nil, nil
	}
	return room, &room.Placements[i]
}

// stray is an entity that is here, though this room didn't place it. It is listed after it has gone, too.
type stray struct {
	ID   world.ID
	From Origin
	// Fresh is set if it is borrowed, and its room would make it afresh.
	Fresh bool
	// prefab is set if it is then to be renewed at Home. Met is whether a player has come near it since.
	prefab *world.Prefab `shared:"true"`
	Home   physics.Vec
	Met    bool
	// These say what is off for as long as it is borrowed.
	BrainLulled, RulesLulled bool
}

var strays = world.NewList[stray]("Strays").Routine()

// originsOf returns the placement that each entity came from, or would have if it were still there. Players have none.
func originsOf(w *world.World) map[world.ID]Origin {
	origins, level := map[world.ID]Origin{}, w.Level()
	for i, key := range keysIn(w, level) {
		if id := world.ID(i + 1); nonPlayer(level.Placements[i].Prefab) != nil && !Absent(w, id) {
			origins[id] = Origin{level.Room, key}
		}
	}
	for _, s := range *strays.Get(w) {
		if s.ID != 0 {
			origins[s.ID] = s.From
		}
	}
	return origins
}

// findFrom returns the entity that came from a placement, if it is in the world.
func findFrom(w *world.World, from Origin) *world.Entity {
	origins := originsOf(w)
	i := slices.IndexFunc(w.Entities(), func(e *world.Entity) bool { return from.Room != "" && origins[e.ID] == from })
	if i < 0 {
		return nil
	}
	return w.Entities()[i]
}

func noteStray(w *world.World, e *world.Entity, from Origin) {
	if from.Room != "" {
		*strays.Get(w) = append(*strays.Get(w), stray{ID: e.ID, From: from})
	}
}

// carriedOff reports whether a placement's room has given its thing up, which then stays wherever it is left.
func carriedOff(w *world.World, from Origin) bool {
	return from.Room == "" || from.prizeDepth() > 0 || progresses.Get(w).memory.of(from.Room).Things[from.Key].Gone
}

// spentIn returns the placements whose things have been felt and broken since the players came in, and aren't remembered.
// Crossing an edge mustn't put those back under their feet.
func spentIn(w *world.World) (spent []Origin) {
	gone := func(id world.ID) bool { e := w.Find(id); return e == nil || !components.Alive(e) }
	for i, key := range keysIn(w, w.Level()) {
		id, prefab := world.ID(i+1), w.Level().Placements[i].Prefab
		if gone(id) && !Absent(w, id) && felt(w, prefab) && !staysGone(prefab) {
			spent = append(spent, Origin{w.Level().Room, key})
		}
	}
	for _, s := range *strays.Get(w) {
		if s.Fresh && gone(s.ID) {
			spent = append(spent, s.From)
		}
	}
	return spent
}
