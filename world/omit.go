package world

import (
	"slices"
	"sync"
)

// Omission leaves components and archetypes out of levels. It is safe for concurrent use.
//
// Engine only: the command solve has it as --without.
type Omission struct {
	// Components are removed from everything, with those that require them, and can't be added or given.
	Components []AnyComponent
	// Archetypes have no entities: none is placed or spawned, and what would become one is removed.
	Archetypes []string

	prefabs sync.Map
}

func (o *Omission) omits(k *kind) bool {
	if o == nil {
		return false
	}
	named := slices.ContainsFunc(o.Components, func(c AnyComponent) bool { return c.base() == k })
	return named || slices.ContainsFunc(k.requires, func(c AnyComponent) bool { return o.omits(c.base()) })
}

// LeavesOut reports whether nothing is made from a prefab.
func (o *Omission) LeavesOut(p *Prefab) bool {
	return o != nil && slices.Contains(o.Archetypes, p.archetype)
}

// Prefab returns p without the components. It is the same one each time.
func (o *Omission) Prefab(p *Prefab) *Prefab {
	if !slices.ContainsFunc(p.layout.kinds, o.omits) {
		return p
	}
	less := &Prefab{archetype: p.archetype}
	var kinds []*kind
	for i, k := range p.layout.kinds {
		if !o.omits(k) {
			kinds, less.values = append(kinds, k), append(less.values, p.values[i])
		}
	}
	less.layout = newLayout(kinds)
	known, _ := o.prefabs.LoadOrStore(p, less)
	return known.(*Prefab)
}

// Level returns a copy of a level with the omission.
func (o *Omission) Level(level *Level) *Level {
	less := *level
	less.omission, less.Archetypes = o, make(map[string]*Prefab, len(level.Archetypes))
	for name, p := range level.Archetypes {
		less.Archetypes[name] = o.Prefab(p)
	}
	less.Placements = o.placements(level.Placements)
	less.Prizes = slices.DeleteFunc(o.placements(level.Prizes), func(prize Placement) bool {
		return !slices.ContainsFunc(less.Placements, func(giver Placement) bool { return giver.Name == prize.Name })
	})
	return &less
}

func (o *Omission) placements(all []Placement) (kept []Placement) {
	for _, p := range all {
		if !o.LeavesOut(p.Prefab) {
			p.Prefab = o.Prefab(p.Prefab)
			kept = append(kept, p)
		}
	}
	return kept
}
