package check

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/world"
)

// checkCast warns of a second player, and of an entity that a setting names and the level lacks.
func checkCast(level *content.Level, problems *diag.List) {
	checkSecondPlayer(level, problems)

	placed, kinds := map[string]bool{}, map[*content.Built]bool{}
	for i, p := range level.Placements {
		placed[p.Name], placed[p.Prefab.Archetype()], kinds[level.Origins[i].Built] = true, true, true
	}
	var known []string
	for built := range kinds {
		for _, ref := range built.Refs() {
			if ref.Kind != fields.RefEntity || placed[ref.Name] {
				continue
			}
			if known == nil {
				known = slices.Collect(maps.Keys(placed))
			}
			problems.Warnf(ref.Pos, "nothing in %s has the name or archetype %q; %s",
				level.File, ref.Name, names.Suggest(ref.Name, known, *problems))
		}
	}
}

func checkSecondPlayer(level *content.Level, problems *diag.List) {
	first := slices.IndexFunc(level.Placements, has(components.Player))
	for i, p := range level.Placements {
		if i > first && has(components.Player)(p) {
			problems.Warnf(level.Origins[i].Pos, "there is already a player at %s, and both would obey the keys; remove one",
				level.Origins[first].Pos)
		}
	}
}

func has[T any](c *world.Component[T]) func(world.Placement) bool {
	return func(p world.Placement) bool { return c.In(p.Prefab) != nil }
}
