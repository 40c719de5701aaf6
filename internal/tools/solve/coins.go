package solve

import (
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// coins are the variables that several things add to and that no rule tests, and those things. Such a coin is no more
// likely to open a way than a gem is.
type coins struct {
	variables map[world.Variable]bool
	prefabs   map[*world.Prefab]bool
}

func coinsOf(l *land) coins {
	const fewestCoins = 3
	notes, tested := map[*world.Prefab]*engine.Notes{}, map[world.Variable]bool{}
	read := func(p *world.Prefab) *engine.Notes {
		if notes[p] == nil {
			notes[p] = new(engine.Notes)
			engine.AddNotes(notes[p], brain.Brain.In(p))
			engine.AddNotes(notes[p], brain.Rules.In(p))
			for _, name := range notes[p].Tests {
				tested[name] = true
			}
		}
		return notes[p]
	}
	for _, p := range l.rooms[0].Archetypes {
		read(p)
	}
	sources := map[world.Variable]int{}
	for _, r := range l.rooms {
		for _, p := range r.Placements {
			for _, name := range read(p.Prefab).Earns {
				sources[name]++
			}
		}
	}
	m := coins{map[world.Variable]bool{}, map[*world.Prefab]bool{}}
	for name, count := range sources {
		m.variables[name] = count >= fewestCoins && !tested[name]
	}
	for p, n := range notes {
		m.prefabs[p] = slices.ContainsFunc(n.Earns, func(name world.Variable) bool { return m.variables[name] })
	}
	return m
}

func (m coins) weightOfVariable(name world.Variable) uint8 {
	if m.variables[name] || name == components.LivesLeft {
		return collected
	}
	return major
}
