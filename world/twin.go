package world

import (
	"cmp"
	"maps"
	"slices"
)

// Twin returns a world with no systems that can restore w's snapshots. Its Level is a copy too, so that no edit to
// its tiles or placements reaches w.
//
// Engine only: package view shows it to a game's drawing code.
func (w *World) Twin() *World {
	twin, level := New(w.level, nil, w.tps, 0), *w.level
	level.Grid = level.Grid.Overlay(func() {})
	level.Placements, level.Prizes = slices.Clone(level.Placements), slices.Clone(level.Prizes)
	level.Archetypes, level.Events, level.Actions = maps.Clone(level.Archetypes), slices.Clone(level.Events), slices.Clone(level.Actions)
	twin.shownLevel = &level
	return twin
}

// Level returns what the world was made from. It is shared, and must not be changed.
func (w *World) Level() *Level { return cmp.Or(w.shownLevel, w.level) }
