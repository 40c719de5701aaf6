package check

import (
	"maps"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// stage is a level taken apart for rehearsal. The checks run the real systems on parts of it, so that they
// follow whatever rules the game and its plugins have.
type stage struct {
	level    *content.Level
	problems *diag.List
	// players and others are the placements that are safe to simulate.
	players, others []actor
	archetypes      map[string]*world.Prefab
	// visitor is the player who comes from another room, if any does, and arrivals are where they appear.
	visitor  *world.Prefab
	arrivals []actor
}

// actor is a placement, with where it was written.
type actor struct {
	world.Placement
	pos diag.Pos
	// upsideDown is for a player who is tried in some place.
	upsideDown bool
}

// inert stands in for an archetype with errors, if something spawns one.
var inert = engine.World.NewPrefab("inert", []world.AnyComponent{world.Body}, func(_ world.AnyComponent, body reflect.Value) {
	body.Set(reflect.ValueOf(physics.Body{Off: true}))
})

func newStage(level *content.Level, problems *diag.List) *stage {
	s := &stage{level: level, problems: problems, archetypes: maps.Clone(level.Archetypes)}
	for name := range s.archetypes {
		if a, err := level.Library.Archetype(name); err == nil && a.Faulty {
			s.archetypes[name] = inert
		}
	}
	for i, p := range level.Placements {
		switch origin := level.Origins[i]; {
		case origin.Faulty:
		case has(components.Player)(p):
			s.players = append(s.players, actor{Placement: p, pos: origin.Pos})
		default:
			s.others = append(s.others, actor{Placement: p, pos: origin.Pos})
		}
	}
	return s
}

// receive has the player of another level arrive at some placements.
func (s *stage) receive(from *content.Level, arrivals []world.ID) {
	if from == nil {
		return
	}
	i := slices.IndexFunc(from.Placements, has(components.Player))
	if from.Origins[i].Faulty {
		return
	}
	s.visitor = from.Placements[i].Prefab
	for _, id := range arrivals {
		s.arrivals = append(s.arrivals, actor{Placement: s.level.Placements[id-1], pos: s.level.Origins[id-1].Pos})
	}
}

func (s *stage) check() {
	spots := s.dropPlayers()
	r := s.newRehearsal(spots)
	for i, a := range s.others {
		if e := r.world.Entities()[i]; s.checkPlace(r.world, e, a, a.Name) && s.checkFloor(r.world, e, a) {
			r.follow(e)
		}
	}
	playUntil(r.world, longestRehearsal, func() bool { return len(r.open) == 0 })
}

// start makes a world of some actors, whose IDs count from 1. after runs at the end of each tick.
func (s *stage) start(actors []actor, after func(*world.World)) *world.World {
	level := *s.level.Level
	level.Archetypes, level.Placements, level.EnemiesReturn = s.archetypes, make([]world.Placement, len(actors)), false
	for i, a := range actors {
		level.Placements[i] = a.Placement
	}
	level.Neighbours = nil
	engine.World.SetAtlas(&level, nil)
	systems := append(slices.Clone(s.level.Library.Registry.Systems), world.System{Name: "check", Run: after})
	return engine.World.New(&level, systems, world.DefaultTPS, 0, nil)
}

// playUntil steps w until done, for at most some seconds of its time. A crowded level gets less, so that a check
// stays quick, but always a second.
func playUntil(w *world.World, seconds float64, done func() bool) {
	const mostWork, dynamicCost = 30_000_000, 20 // in a walker's ticks
	heavy := 0
	for _, e := range w.Entities() {
		if components.Falls(e) || e.Body.Solid {
			heavy += dynamicCost
		}
	}
	for work := 0; !done() && w.Tick() < w.Ticks(seconds) && (work < mostWork || w.Tick() < w.TPS()); work += heavy + len(w.Entities()) {
		w.Step(0)
	}
}
