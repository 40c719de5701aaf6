package engine

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/data/memo"
	"github.com/ledge-engine/ledge/world"
)

// Omission leaves components, archetypes and actions out of levels. It is safe for concurrent use.
type Omission struct {
	// Components are removed from everything, with those that require them, and can't be added or given.
	Components []world.AnyComponent
	// Archetypes have no entities: none is placed or spawned, and what would become one is removed.
	Archetypes []string
	// Actions are never held, whatever the input says.
	Actions world.Input
	// Moves, which are written in YAML, never begin.
	Moves []string
	// BeforeTick, unless nil, takes away whatever else is left out.
	BeforeTick func(*world.World)

	prefabs memo.Map[*world.Prefab, *world.Prefab]
}

func (o *Omission) omits(c world.AnyComponent) bool {
	return slices.Contains(o.Components, c) || slices.ContainsFunc(c.Requires(), o.omits)
}

// Prefab returns p without the components. It is the same one each time.
func (o *Omission) Prefab(p *world.Prefab) *world.Prefab {
	return o.prefabs.Get(p, func() *world.Prefab { return World.Without(p, o.omits) })
}

// LeavesOut reports whether nothing is made from a prefab.
func (o *Omission) LeavesOut(p *world.Prefab) bool {
	return slices.Contains(o.Archetypes, p.Archetype())
}

// Level returns a copy of a level with the omission.
func (o *Omission) Level(level *world.Level) *world.Level {
	less := *level
	World.Omit(&less, o.omits, o.LeavesOut, o.Actions, o.Moves, o.BeforeTick)
	less.Archetypes = make(map[string]*world.Prefab, len(level.Archetypes))
	for name, p := range level.Archetypes {
		less.Archetypes[name] = o.Prefab(p)
	}
	less.Placements = o.placements(level.Placements)
	less.Prizes = slices.DeleteFunc(o.placements(level.Prizes), func(prize world.Placement) bool {
		return !slices.ContainsFunc(less.Placements, func(giver world.Placement) bool { return giver.Name == prize.Name })
	})
	return &less
}

func (o *Omission) placements(all []world.Placement) (kept []world.Placement) {
	for _, p := range all {
		if !o.LeavesOut(p.Prefab) {
			p.Prefab = o.Prefab(p.Prefab)
			kept = append(kept, p)
		}
	}
	return kept
}
