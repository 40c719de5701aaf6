package check

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var (
	rounds = inside.Side[interface {
		Rounds(p *world.Prefab, yield func(places []string, within float64))
	}]()
	ways = inside.Side[interface {
		Walkable(w *world.World, e *world.Entity, from, to *physics.Body, within float64) bool
	}]()
)

// checkRoutes warns of each walker that is sent to a named place which it can't get to.
func (c *checker) checkRoutes(level *content.Level) {
	const most = 50 // searches in a level
	var w *world.World
	searches := 0
	for i, p := range level.Placements {
		if components.Motor.In(p.Prefab) == nil {
			continue
		}
		rounds.Rounds(p.Prefab, func(places []string, within float64) {
			from := i
			for _, name := range places {
				to := slices.IndexFunc(level.Placements, func(place world.Placement) bool { return place.Name == name })
				if to < 0 || world.Body.In(level.Placements[to].Prefab).Type != physics.Static || searches >= most {
					return
				}
				if searches++; w == nil {
					w = level.NewWorld(world.DefaultTPS, 0)
				}
				e, start, end := w.Find(world.ID(i+1)), w.Find(world.ID(from+1)), w.Find(world.ID(to+1))
				if e != nil && start != nil && end != nil && e.Has(components.Motor) && !ways.Walkable(w, e, start.Body, end.Body, within) {
					origin := start.Name()
					if start == e {
						origin = "where it starts"
					}
					f := world.Finding{Entity: e.ID, Problem: fmt.Sprintf(
						"%s can't get from %s to %s by its own moves; move the place, or give it a way there", p.Name, origin, name)}
					c.note(c.levelLine(level, f), f)
				}
				from = to
			}
		})
	}
}
