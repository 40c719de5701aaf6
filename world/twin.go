package world

import (
	"cmp"
	"maps"
	"slices"
)

// Twin returns a world with no systems that can restore w's snapshots. Its Level is a copy too, so that no edit to
// its tiles or placements reaches w.
func (side) Twin(w *World) *World {
	twin := side{}.Fork(w)
	twin.systems, twin.shownLevel = nil, copyOf(w.level)
	twin.listRuns()
	return twin
}

func copyOf(original *Level) *Level {
	level := *original
	level.Grid = spaces.Overlay(level.Grid, func() {})
	level.Placements, level.Prizes = slices.Clone(level.Placements), slices.Clone(level.Prizes)
	level.Archetypes, level.Events, level.Actions = maps.Clone(level.Archetypes), slices.Clone(level.Events), slices.Clone(level.Actions)
	level.Neighbours = slices.Clone(level.Neighbours)
	return &level
}

// Level returns the room that the world is in: what it was made from, until the players leave that. It is shared, and
// must not be changed.
func (w *World) Level() *Level { return cmp.Or(w.shownLevel, w.level) }
