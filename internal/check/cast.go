package check

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/decode"
	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/internal/fields"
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

func has[T any](c *world.Component[T]) func(world.Placement) bool {
	return func(p world.Placement) bool { return c.In(p.Prefab) != nil }
}
