package check

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// checkCast warns of what a level lacks: a player, a goal, or an entity that a setting names.
func checkCast(level *content.Level, problems *diag.List) {
	whole := diag.Pos{File: level.File}
	if !slices.ContainsFunc(level.Placements, has(components.Player)) {
		problems.Warnf(whole, "this level has no player; place one, such as the archetype hero")
	}
	if !slices.ContainsFunc(level.Placements, has(components.Goal)) {
		problems.Warnf(whole, "this level has no goal, so it can't be finished; place the archetype goal")
	}

	checkPlaces(level, problems)

	names, kinds := map[string]bool{}, map[*content.Built]bool{}
	for i, p := range level.Placements {
		names[p.Name], names[p.Prefab.Archetype()], kinds[level.Origins[i].Built] = true, true, true
	}
	var known []string
	for built := range kinds {
		for _, ref := range built.Refs() {
			if ref.Kind != fields.RefEntity || names[ref.Name] {
				continue
			}
			if known == nil {
				known = slices.Collect(maps.Keys(names))
			}
			problems.Warnf(ref.Pos, "nothing in %s has the name or archetype %q; %s", level.File, ref.Name, decode.Suggest(ref.Name, known, *problems))
		}
	}
}

// checkPlaces warns of a second player, and of a path that leaves the level.
func checkPlaces(level *content.Level, problems *diag.List) {
	const margin, skyRows = 4, 40 // a platform may well go a little out of sight, and the top is open
	first := -1
	bounds := physics.Box{Max: physics.Vec{X: float64(level.Grid.Width()), Y: float64(level.Grid.Height() + skyRows)}}.Grown(margin)
	for i, p := range level.Placements {
		if isPlayer := has(components.Player)(p); isPlayer && first < 0 {
			first = i
		} else if isPlayer {
			problems.Warnf(level.Origins[i].Pos, "there is already a player at %s, and both would obey the keys; remove one", level.Origins[first].Pos)
		}
		if path := components.Path.In(p.Prefab); path != nil {
			outside := func(offset physics.Vec) bool {
				return !bounds.Overlaps(physics.Box{Min: p.At, Max: p.At}.Moved(offset))
			}
			if j := slices.IndexFunc(path.Points, outside); j >= 0 && !outside(physics.Vec{}) {
				to := p.At.Add(path.Points[j])
				problems.Warnf(level.Origins[i].Pos, "the path of %s leads to [%s, %s], outside the level; give Path.points in tiles from its own place",
					p.Name, figure(to.X), figure(to.Y))
			}
		}
	}
}

func has[T any](c *world.Component[T]) func(world.Placement) bool {
	return func(p world.Placement) bool { return c.In(p.Prefab) != nil }
}
