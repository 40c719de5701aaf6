package levels

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// prizesOf returns [world.Level.Prizes], so that a gem in a block counts toward the level's total.
func prizesOf(level *world.Level) (prizes []world.Placement) {
	given := map[*world.Prefab][]string{}
	for _, p := range level.Placements {
		names, known := given[p.Prefab]
		if !known {
			names = spawnedOnce(p.Prefab)
			given[p.Prefab] = names
		}
		for _, name := range names {
			if prefab := level.Archetypes[name]; prefab != nil {
				prizes = append(prizes, world.Placement{Name: p.Name, At: p.At, Prefab: prefab})
			}
		}
	}
	return prizes
}

func spawnedOnce(prefab *world.Prefab) []string {
	rules := brain.Rules.In(prefab)
	if rules == nil {
		return nil
	}
	var notes engine.Notes
	for _, rule := range rules.List {
		if rule.Once {
			engine.AddNotes(&notes, &rule.Do)
		}
	}
	return notes.Spawns
}
