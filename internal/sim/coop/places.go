package coop

import (
	"cmp"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/upside"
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
	// rounding is how far a place that is flush with something may seem to be in it.
	rounding = 1e-7
	// patience is the seconds after which an unsure place will do. After lastResort the partner's own does, if they
	// keep still or fly, so that nobody waits for ever.
	patience, lastResort = 2, 5
)

// PlaceByPartner finds a safe place for e beside the living partner who leads, or failing that beside another. The
// caller must put them there. waited is the ticks for which e has had none, and arrived are players who have yet to
// enter the world.
func PlaceByPartner(w *world.World, e *world.Entity, waited int, arrived []*world.Entity) (physics.Vec, bool) {
	for _, partner := range ranked(w) {
		if partner == e {
			continue
		}
		if at, found := newSearch(w, e, partner, arrived).place(waited); found {
			turnLike(w, e, partner)
			spare(w, e)
			return at, true
		}
	}
	return physics.Vec{}, false
}

// StandBy puts e next to a partner who has just appeared, and at their height. With no safe place, it is at theirs.
func StandBy(w *world.World, e, partner *world.Entity, arrived []*world.Entity) {
	s := newSearch(w, e, partner, arrived)
	at, found := s.onFloor(firm)
	level := physics.Vec{X: at.X, Y: s.beside.Y}
	switch {
	case !found:
		at = s.beside
	case s.up.Times(level.Y-at.Y) > 0 && s.fits(level):
		at = level
	}
	turnLike(w, e, partner)
	e.Body.Teleport(at)
	w.Grid().Settle(e.Body)
}

// opposite reports whether two players are made to be different ways up.
func opposite(w *world.World, e, partner *world.Entity) bool {
	return upside.Usual(w, e) != upside.Usual(w, partner)
}

// turnLike has a player who is put by a partner be the way up that suits that place.
func turnLike(w *world.World, e, partner *world.Entity) {
	upside.Like(w, e, partner, opposite(w, e, partner))
}

// search looks for a place for one player, by a partner.
type search struct {
	world           *world.World
	player, partner *world.Entity
	// up is the way up that the player would be, and beside where they would stand in the partner's place.
	up     physics.Side
	beside physics.Vec
	// near are the things that could matter to a place there.
	arrived, near []*world.Entity
}

func newSearch(w *world.World, e, partner *world.Entity, arrived []*world.Entity) search {
	s := search{world: w, player: e, partner: partner, arrived: arrived, up: partner.Body.Up()}
	if opposite(w, e, partner) {
		s.up = -s.up
	}
	s.beside = s.bodyAt(physics.Vec{}).PosAt(partner.Body)
	around := partner.Body.Box().Grown(longestRide + floorReach)
	for _, other := range w.Entities() {
		if c.Alive(other) && c.Player.GetEvenOff(other) == nil && (other.Body.Box().Overlaps(around) || other.Has(c.Path)) {
			s.near = append(s.near, other)
		}
	}
	return s
}

// place returns the best place by the partner, for one who has waited for some ticks.
func (s search) place(waited int) (physics.Vec, bool) {
	least, own := firm, s.partner.Body
	if waited >= s.world.Ticks(patience) {
		least = unsure
	}
	if at, found := s.onFloor(least); found {
		return at, true
	}
	motor := c.Motor.Get(s.partner)
	if verdict, carried := s.judge(s.beside); motor != nil && motor.Move == c.Swimming && verdict >= least {
		return s.beside, carried == physics.Neither || least == unsure
	}
	_, floored := s.floorUnder(s.beside, floorReach)
	stays := own.Pos == own.Prev || !floored && own.Rise() >= 0
	return s.beside, waited >= s.world.Ticks(lastResort) && stays && s.fits(s.beside) && !s.spiked(s.beside)
}

// mayStay reports whether the player is on a firm place as they are, or will drop straight onto one.
func (s search) mayStay() bool {
	body := s.player.Body
	s.up = body.Up()
	at, found := s.floorUnder(body.Pos, floorReach)
	return found && (body.Grounded || body.Vel.X == 0) && s.surroundings(body.Pos) == firm && s.footingAt(at) == firm
}

func (s search) bodyAt(at physics.Vec) *physics.Body {
	body := s.player.Body
	return &physics.Body{Pos: at, Prev: at, Size: body.Size, Mask: body.Mask &^ physics.Players, Character: true,
		Sensor: c.Steered(s.world, s.player).Body.Sensor, UpsideDown: s.up < 0}
}

// onFloor tries behind the partner first, then ahead, and last their own place, which players can share.
func (s search) onFloor(least footing) (physics.Vec, bool) {
	own, found := s.floorUnder(s.beside, floorReach)
	if !found {
		return own, false
	}
	gap := s.partner.Body.Facing.Times(max(s.player.Body.Size.X, s.partner.Body.Size.X) + elbowRoom)
	for _, way := range [...]float64{-gap, gap} {
		at := own
		for range world.MaxPlayers - 1 {
			at, found = s.walk(at, way)
			if !found || s.footingAt(at) < least {
				break
			}
			if !s.taken(at) {
				return at, true
			}
		}
	}
	return own, s.footingAt(own) >= least
}

// walk returns the floor to one side of a place, unless a wall or a drop comes first.
func (s search) walk(from physics.Vec, by float64) (physics.Vec, bool) {
	space, body := s.world.Space(), s.bodyAt(from)
	rise := float64(max(by, -by) * step)
	for _, lift := range [...]float64{0, rise} {
		raised := from.Add(physics.Vec{Y: s.up.Times(lift)})
		if lift > 0 && space.SweepY(body, from, s.up.Times(lift)).OK ||
			space.SweepX(body, raised, by-physics.SideOf(by).Times(rounding)).OK {
			continue
		}
		at, found := s.floorUnder(raised.Add(physics.Vec{X: by}), lift+rise)
		// A place at the very lip of a drop isn't one to appear in.
		middle := s.bodyAt(at)
		middle.Size.X = elbowRoom
		return at, found && space.SweepY(middle, at, s.up.Times(-step)).OK
	}
	return from, false
}

func (s search) floorUnder(from physics.Vec, reach float64) (physics.Vec, bool) {
	body := s.bodyAt(from)
	floor := s.world.Space().SweepY(body, from, s.up.Times(-reach))
	return body.PosFor(physics.Vec{X: from.X, Y: floor.Face}), floor.OK
}

func (s search) taken(at physics.Vec) (taken bool) {
	box := s.bodyAt(at).Box()
	holds := func(e *world.Entity) bool { return e != s.player && c.Alive(e) && e.Body.Box().Overlaps(box) }
	c.Player.EachEvenOff(s.world, func(e *world.Entity, _ *c.PlayerData) { taken = taken || holds(e) })
	return cmp.Or(taken, slices.ContainsFunc(s.arrived, holds))
}
