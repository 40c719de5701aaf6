// Package lints holds those of Ledge's own checks that need only what a plugin's lint is given.
package lints

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// All returns the lints.
func All() []world.Lint {
	return []world.Lint{
		{Name: "player", Level: needs(places(components.Player), "this level has no player; place one, such as the archetype hero")},
		{Name: "goal", Level: needs(canBeLeft, "this level has no goal, so it can't be finished; place the archetype goal")},
		{Name: "path", Level: strayPaths},
		{Name: "overlapping props", Level: overlappingProps},
		{Name: "unsound props", Level: unsoundProps},
		{Name: "invisible", Archetype: invisible},
	}
}

// needs returns a lint that warns if nothing in a level or its connected rooms passes a test. It warns once, in the
// room where the players start.
func needs(has func(*world.Level) bool, problem string) func(*world.Level) []world.Finding {
	return func(level *world.Level) []world.Finding {
		all := rooms.All(level)
		start := all[max(slices.IndexFunc(all, places(components.Player)), 0)]
		if start.Room != level.Room || slices.ContainsFunc(all, has) {
			return nil
		}
		return []world.Finding{{Problem: problem}}
	}
}

var brains = inside.Side[interface{ LeadsOut(*world.Prefab) bool }]()

func canBeLeft(level *world.Level) bool {
	return engine.Places(level, components.Goal) ||
		slices.ContainsFunc(level.Placements, func(p world.Placement) bool { return brains.LeadsOut(p.Prefab) })
}

func places[T any](c *world.Component[T]) func(*world.Level) bool {
	return func(level *world.Level) bool { return engine.Places(level, c) }
}

// strayPaths warns of each path that leaves the level.
func strayPaths(level *world.Level) (found []world.Finding) {
	const margin, skyRows = 4, 40 // a platform may well go a little out of sight, and the top is open
	bounds := physics.Box{Max: physics.Vec{X: float64(level.Grid.Width()), Y: float64(level.Grid.Height() + skyRows)}}.Grown(margin)
	for i, p := range level.Placements {
		path := components.Path.In(p.Prefab)
		outside := func(offset physics.Vec) bool {
			return !bounds.Overlaps(physics.Box{Min: p.At, Max: p.At}.Moved(offset))
		}
		if path == nil || outside(physics.Vec{}) {
			continue
		}
		stray := slices.IndexFunc(path.Points, outside)
		if stray < 0 {
			continue
		}
		to := p.At.Add(path.Points[stray])
		found = append(found, world.Finding{
			Entity: world.ID(i + 1),
			Problem: fmt.Sprintf("the path of %s leads to [%s, %s], outside the level; give Path.points in tiles from its own place",
				p.Name, Figure(to.X), Figure(to.Y)),
		})
	}
	return found
}

func invisible(archetype *world.Prefab) []world.Finding {
	sprite := components.Sprite.In(archetype)
	if sprite == nil || sprite.Sheet != "" {
		return nil
	}
	return []world.Finding{{Problem: archetype.Archetype() + " has no Sprite.sheet, so it is invisible; name one, or say remove: [Sprite]"}}
}

// Figure writes a coordinate as an author would.
func Figure(x float64) string { return strconv.FormatFloat(math.Round(x*1000)/1000+0, 'f', -1, 64) }
