package check

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// spot is a place where the player appears: the start, a checkpoint, or the end of a passage. Its prefab is the player's.
type spot struct {
	actor
	what string
	// rest is where a player left there comes to stand.
	rest            physics.Vec
	settled, warned bool
	// passing is whether a death there leads somewhere else.
	passing bool
}

func (s *stage) spots() (spots []*spot) {
	for _, player := range s.players {
		player.upsideDown = components.Body.In(player.Prefab).UpsideDown
		spots = append(spots, &spot{actor: player, what: "the start"})
	}
	player := s.visitor
	if len(s.players) > 0 {
		player = s.players[0].Prefab
	}
	for _, a := range s.others {
		if has(components.Checkpoint)(a.Placement) && player != nil {
			spots = append(spots, &spot{actor: standingAt(a, player), what: "the player at " + a.Name})
		}
	}
	for _, a := range s.arrivals {
		if !has(components.Checkpoint)(a.Placement) && !has(components.Player)(a.Placement) {
			spots = append(spots, &spot{actor: standingAt(a, s.visitor), what: "the player who arrives at " + a.Name, passing: true})
		}
	}
	return spots
}

// standingAt returns a player in the place of a thing, and the same way up.
func standingAt(place actor, player *world.Prefab) actor {
	mark := *components.Body.In(place.Prefab)
	mark.Pos = place.At
	if place.Prefab, place.upsideDown = player, mark.UpsideDown; mark.UpsideDown {
		place.At.Y = mark.Top() - components.Body.In(player).Size.Y
	}
	return place
}

// dropPlayers leaves a player at every spot, among only the things that can hold one up, and warns of those that die.
func (s *stage) dropPlayers() []*spot {
	const longestFall = 20 // seconds
	spots := s.spots()
	var cast []actor
	for _, p := range spots {
		cast = append(cast, p.actor)
	}
	for _, a := range s.others {
		zone := components.Zone.In(a.Prefab)
		if components.Body.In(a.Prefab).Solid || has(components.Spring)(a.Placement) || zone != nil && zone.Flips {
			cast = append(cast, a)
		}
	}
	w := s.start(cast, func(w *world.World) {
		components.Died.Each(w, func(e *world.Entity, death components.Cause) {
			if int(e.ID) <= len(spots) && !spots[e.ID-1].settled {
				s.died(spots[e.ID-1], death.Cause)
			}
		})
		for i, p := range spots {
			if e := w.Find(world.ID(i + 1)); !p.settled && e != nil && e.Body.Standing() {
				p.rest, p.settled = e.Body.Pos, true
			}
		}
	})
	// They all stand for one player, so none may bump into another.
	for i, p := range spots {
		w.Entities()[i].Body.Solid = false
		upside.Put(w, w.Entities()[i], p.upsideDown)
	}
	for i, p := range spots {
		e := w.Entities()[i]
		p.rest = e.Body.Pos
		// A checkpoint that is itself outside the level is reported with the other entities.
		p.warned = i >= len(s.players) && !everInside(w.Grid(), e) || !s.checkPlace(w, e, p.actor, p.what)
		p.settled = p.warned
	}
	playUntil(w, longestFall, func() bool { return !slices.ContainsFunc(spots, func(p *spot) bool { return !p.settled }) })
	return slices.DeleteFunc(spots, func(p *spot) bool { return p.warned || p.passing })
}

func (s *stage) died(p *spot, cause string) {
	p.settled = true
	pit := physics.Vec{X: p.At.X, Y: -0.5}
	if p.upsideDown {
		pit.Y = float64(s.level.Grid.Height()) + 0.5
	}
	below := func(n world.Neighbour) bool { return n.Box.DistanceTo(pit) == 0 }
	switch {
	case cause == "pit" && slices.ContainsFunc(s.level.Neighbours, below):
	case cause == "pit":
		s.deathLoop(p, "is over a pit", "put ground under it")
	case cause == "spikes":
		s.deathLoop(p, "is in a hazard, or falls into one: spikes", "move it to safe ground")
	default:
		s.deathLoop(p, "is killed by "+cause, "move one of them")
	}
}

func (s *stage) deathLoop(p *spot, problem, advice string) {
	result := "makes a death loop"
	if p.passing {
		result = "kills them"
	}
	if !p.warned {
		s.problems.Warnf(p.pos, "%s %s, which %s; %s", p.what, problem, result, advice)
	}
	p.warned = true
}
