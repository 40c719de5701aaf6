package coop

import (
	"slices"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Lost reports whether a placed thing that a lone player's death would bring back is to come back while partners play
// on. It is if it is gone or has strayed, and none of them is using it. home is the space that it would take.
func Lost(w *world.World, id world.ID, home physics.Box) bool {
	const strayed, berth = 1, 6
	e, placed := w.Find(id), w.Level().Placements[id-1]
	if c.Hazard.In(placed.Prefab) != nil {
		home = home.Grown(berth)
	}
	players := ranked(w)
	switch {
	case slices.ContainsFunc(players, func(p *world.Entity) bool { return p.Body.Box().Overlaps(home) }):
		return false
	case e == nil || !c.Alive(e):
		// A broken wall mustn't close behind anyone.
		wall := c.Body.In(placed.Prefab).Solid && c.Body.In(placed.Prefab).Type == physics.Static
		return !wall || !slices.ContainsFunc(players, func(p *world.Entity) bool {
			player := c.Player.GetEvenOff(p)
			back := physics.Body{Pos: player.Respawn, Size: c.Body.In(p.Prefab()).Size, UpsideDown: player.RespawnUpsideDown}
			return p.Body.Feet().Sub(back.Feet()).Len() > home.DistanceTo(back.Feet())
		})
	case e.Has(c.Attached) || slices.ContainsFunc(players, func(p *world.Entity) bool { return uses(p, e, home) }):
		return false
	case e.Prefab() != placed.Prefab:
		return true
	case e.Has(c.Chain):
		return c.Chain.Get(e).Strength > 0 // it may have snapped
	case e.Has(brain.Brain) && !e.Body.IsProp(): // a boss or a tide goes its own way
		return false
	}
	jointed := slices.ContainsFunc(c.MadeJoints.Peek(w), func(j c.MadeJoint) bool { return j.Prop == id || j.Other == id })
	return !e.Body.Centre().Sub(home.Centre()).Within(strayed) && !jointed && !presses(w, e)
}

// uses reports whether a player has a thing at hand, or has followed it from its home and is near it or racing it.
func uses(player, e *world.Entity, home physics.Box) bool {
	const atHand, near = 1.5, 8
	at := player.Body.Centre()
	distance := e.Body.Box().DistanceTo(at)
	follows := distance <= home.DistanceTo(at) && (distance < near || !e.Body.Vel.Within(1))
	return follows || e.Body.Box().Grown(atHand).Overlaps(player.Body.Box())
}

// presses reports whether a thing lies on a plate, or on anything else that only has rules about it.
func presses(w *world.World, e *world.Entity) bool {
	return slices.ContainsFunc(*c.Touches.Get(w), func(touch c.Touch) bool {
		plate := w.Find(touch.Self)
		return touch.Other == e.ID && plate != nil && plate.Body.Sensor && !plate.Has(c.Zone) && !plate.Has(brain.Brain)
	})
}
