package coop

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// floorReach is how far under a partner who is in the air their floor may be.
	floorReach = 8
	// step is how far up or down a place may be from that floor, for each tile to the side.
	step = 1.05
	// elbowRoom is the gap between two players, and clearance that from a hazard.
	elbowRoom, clearance = 0.3, 1
	// patience is the seconds after which a place needs no floor, for a game that has none.
	patience = 5
)

// PlaceByPartner finds a safe place for e beside the living partner who leads, or failing that beside another.
// waited is the ticks for which e has had none. arrived are players who have yet to enter the world.
func PlaceByPartner(w *world.World, e *world.Entity, waited int, arrived []*world.Entity) (physics.Vec, bool) {
	for _, partner := range ranked(w) {
		if partner == e {
			continue
		}
		if at, found := placeBy(w, e, partner, waited, arrived); found {
			return at, true
		}
	}
	return physics.Vec{}, false
}

func placeBy(w *world.World, e, partner *world.Entity, waited int, arrived []*world.Entity) (physics.Vec, bool) {
	s := search{w, e, partner, arrived}
	var move c.Move
	if motor := c.Motor.Get(partner); motor != nil {
		move = motor.Move
	}
	if at, found := s.onFloor(); found {
		return at, true
	}
	aloft := waited >= w.Ticks(patience) && move != c.Climbing && partner.Body.Vel.Y >= 0
	return partner.Body.Pos, (move == c.Swimming || aloft) && s.fits(partner.Body.Pos) && !s.spiked(partner.Body.Pos)
}

// StandBy puts e next to a partner who has just appeared, and at their height. With no safe place, it is at theirs.
func StandBy(w *world.World, e, partner *world.Entity, arrived []*world.Entity) {
	s := search{w, e, partner, arrived}
	at, found := s.onFloor()
	level := physics.Vec{X: at.X, Y: partner.Body.Pos.Y}
	switch {
	case !found:
		at = partner.Body.Pos
	case level.Y > at.Y && s.fits(level):
		at = level
	}
	e.Body.Teleport(at)
	w.Grid().Settle(e.Body)
}

// search looks for a place for one player, by a partner.
type search struct {
	world           *world.World
	player, partner *world.Entity
	arrived         []*world.Entity
}

func (s search) bodyAt(at physics.Vec) *physics.Body {
	body := s.player.Body
	return &physics.Body{Pos: at, Prev: at, Size: body.Size, Mask: body.Mask &^ physics.Players, Sensor: body.Sensor, Character: true}
}

// onFloor tries behind the partner first, then ahead, and last their own place, which players can share.
func (s search) onFloor() (physics.Vec, bool) {
	own, found := s.floorUnder(s.partner.Body.Pos, floorReach)
	if !found {
		return own, false
	}
	stride := s.partner.Body.Facing.Times(max(s.player.Body.Size.X, s.partner.Body.Size.X) + elbowRoom)
	for _, way := range [...]float64{-stride, stride} {
		at := own
		for range world.MaxPlayers - 1 {
			at, found = s.walk(at, way)
			if !found || !s.safe(at) {
				break
			}
			if !s.taken(at) {
				return at, true
			}
		}
	}
	return own, s.safe(own)
}

// walk returns the floor to one side of a place, unless a wall or a drop comes first.
func (s search) walk(from physics.Vec, by float64) (physics.Vec, bool) {
	space, body := s.world.Space(), s.bodyAt(from)
	rise := float64(max(by, -by) * step)
	for _, lift := range [...]float64{0, rise} {
		raised := from.Add(physics.Vec{Y: lift})
		if lift > 0 && space.SweepY(body, from, lift).OK || space.SweepX(body, raised, by).OK {
			continue
		}
		at, found := s.floorUnder(raised.Add(physics.Vec{X: by}), lift+rise)
		// A place at the very lip of a drop isn't one to appear in.
		middle := s.bodyAt(at)
		middle.Size.X = elbowRoom
		return at, found && space.SweepY(middle, at, -step).OK
	}
	return from, false
}

func (s search) floorUnder(from physics.Vec, reach float64) (physics.Vec, bool) {
	floor := s.world.Space().SweepY(s.bodyAt(from), from, -reach)
	return physics.Vec{X: from.X, Y: floor.Face}, floor.OK
}

func (s search) fits(at physics.Vec) bool {
	body := s.bodyAt(at)
	return (body.Sensor || s.world.Grid().IsOpen(body.Box())) && s.world.Space().SolidIn(body, nil) == nil
}

func (s search) spiked(at physics.Vec) bool {
	body := s.bodyAt(at)
	body.Size.X += elbowRoom
	return s.world.Grid().Spiked(body)
}

// safe reports whether a place is clear of harm, and of anything that appearing there would set off, unless the
// partner is in that too.
func (s search) safe(at physics.Vec) bool {
	box := s.bodyAt(at).Box()
	return s.fits(at) && !s.spiked(at) && !slices.ContainsFunc(s.world.Entities(), func(e *world.Entity) bool {
		other := e.Body.Box()
		if !other.Overlaps(box.Grown(clearance)) || !c.Alive(e) || !e.Body.Tangible() || c.Player.GetEvenOff(e) != nil {
			return false
		}
		harmless := e.Has(c.Pickup) || e.Has(c.Checkpoint) || e.Has(c.Prompt) || e.Body.Solid
		return e.Has(c.Hazard) || !harmless && other.Overlaps(box) && !other.Overlaps(s.partner.Body.Box())
	})
}

func (s search) taken(at physics.Vec) (taken bool) {
	box := s.bodyAt(at).Box()
	holds := func(e *world.Entity) bool { return e != s.player && c.Alive(e) && e.Body.Box().Overlaps(box) }
	c.Player.EachEvenOff(s.world, func(e *world.Entity, _ *c.PlayerData) { taken = taken || holds(e) })
	return cmp.Or(taken, slices.ContainsFunc(s.arrived, holds))
}
