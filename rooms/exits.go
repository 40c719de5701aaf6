package rooms

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Exit is a way out of a room.
type Exit struct {
	// To and At are as in a [components.Passage]. [Find] looks them up.
	To, At string
	// Passage is the ID of the entity, or 0 for an edge and for a passage that is yet to be spawned.
	Passage world.ID
	// Edge is whether it leads over an edge, into a neighbour.
	Edge bool
	// Box is where it is: the passage as it is placed, or the neighbour's extent.
	Box physics.Box
}

// Exits lists the ways out of a room: its passages, and then its neighbours. It loads nothing.
func Exits(level *world.Level) (links []Exit) {
	for i, p := range slices.Concat(level.Placements, level.Prizes) {
		passage := components.Passage.In(p.Prefab)
		if passage == nil || !passage.Leads() {
			continue
		}
		body := physics.Body{Pos: p.At, Size: components.Body.In(p.Prefab).Size}
		link := Exit{To: passage.To, At: passage.At, Box: body.Box()}
		if i < len(level.Placements) {
			link.Passage = world.ID(i + 1)
		}
		links = append(links, link)
	}
	for _, n := range level.Neighbours {
		links = append(links, Exit{To: n.Room, Edge: true, Box: n.Box})
	}
	return links
}

// Find returns the room that a name stands for in another, and loads it if need be. No name stands for from itself.
func Find(from *world.Level, name string) (*world.Level, error) {
	switch {
	case name == "":
		return from, nil
	case engine.World.Atlas(from) == nil:
		return nil, errors.New("this level was made without any others; load it with package ledge")
	}
	return engine.World.Atlas(from).Room(from, name)
}

// Arrival returns the placement of a room at which players from another arrive, given a passage's at.
func Arrival(from, to *world.Level, at string) (world.ID, error) {
	if at == "" {
		return usualArrival(from, to)
	}
	for _, matches := range [...]func(world.Placement) bool{
		func(p world.Placement) bool { return p.Name == at },
		func(p world.Placement) bool { return p.Key == at },
		func(p world.Placement) bool { return strings.EqualFold(p.Name, at) },
	} {
		if i := slices.IndexFunc(to.Placements, matches); i >= 0 {
			return world.ID(i + 1), nil
		}
	}
	names := make([]string, len(to.Placements))
	for i, p := range to.Placements {
		names[i] = p.Name
	}
	return 0, fmt.Errorf("%s has no entity named %.80q; %s", to.Room, at, diag.Suggest(at, names))
}

func usualArrival(from, to *world.Level) (world.ID, error) {
	for _, link := range Exits(to) {
		if link.Passage == 0 || from.Room == to.Room {
			continue
		}
		back, err := Find(to, link.To)
		if err == nil && back.Room == from.Room {
			return link.Passage, nil
		}
	}
	if id := startOf(to); id != 0 {
		return id, nil
	}
	return 0, fmt.Errorf("%s has no player and no passage that leads back; set at to the name of an entity there", to.Room)
}

// startOf returns the ID of a level's first player, or 0.
func startOf(level *world.Level) world.ID {
	return world.ID(1 + slices.IndexFunc(level.Placements, func(p world.Placement) bool { return components.Player.In(p.Prefab) != nil }))
}
