package rooms

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

// follows reports whether e goes from room to room with the players, on its own feet.
func follows(e *world.Entity) bool {
	n := routes.Navigator.Get(e)
	return n != nil && n.Travels && components.Alive(e) && !isPlayer(e) && !e.Has(components.Attached)
}

// company returns the party and those who follow it, with all that hangs from them, in ID order.
func company(w *world.World) []*world.Entity {
	return slices.DeleteFunc(slices.Clone(w.Entities()), func(e *world.Entity) bool { return !inCompany(w, e) })
}

// companyIn is company for a world that has just started, less the followers that a journey no longer has.
func companyIn(w *world.World, j *Journey) []*world.Entity {
	origins := originsOf(w)
	return slices.DeleteFunc(company(w), func(e *world.Entity) bool {
		root := rootOf(w, e)
		from := origins[root.ID]
		listed := slices.ContainsFunc(j.Players, func(player SavedEntity) bool {
			return slices.ContainsFunc(player.Carries, func(thing SavedEntity) bool { return thing.From == from })
		})
		return follows(root) && !listed
	})
}

func inCompany(w *world.World, e *world.Entity) bool {
	root := rootOf(w, e)
	return root != nil && (isPlayer(root) || follows(root))
}

// bringFollowers has those who follow come in where the leader has. With inside, one who is in the room already stays put.
func bringFollowers(w *world.World, inside bool) {
	leader := coop.Leader(w)
	for _, e := range w.Entities() {
		if leader == nil || !follows(e) || inside && boundsOf(w.Level()).DistanceTo(e.Body.Centre()) == 0 {
			continue
		}
		components.Motor.GetEvenOff(e).EndMove(w, e)
		e.Body.Teleport(e.Body.PosAt(leader.Body))
		w.Grid().Settle(e.Body)
		e.Home, e.Body.Vel = e.Body.Pos, leader.Body.Vel
	}
}
