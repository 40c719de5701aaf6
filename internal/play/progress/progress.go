// Package progress decides where in the save a run's record and variables belong, and when they are written.
package progress

import (
	"maps"
	"strings"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

// writeGap is the least time between two writes, so that a variable which changes on every tick spares the disk.
const writeGap = 500 * time.Millisecond

// Book is the part of a save that belongs to the content which is loaded.
type Book struct {
	Store   *save.Store
	Library *content.Library
	// Base is the --content folder, if there is one.
	Base string
	// OwnGame is set for a developer's game.
	OwnGame bool
	// Players is how many are playing. Each number has its own records.
	Players int
}

// Variant names everything besides the base game that bears on a level, or with none, on the game as a whole.
func (b Book) Variant(level string) string {
	var parts []string
	if b.Base != "" {
		parts = append(parts, "content "+b.Base)
	}
	// A game's own plugins may change between its versions, and its players must keep their records.
	if !b.OwnGame {
		for _, plugin := range b.Library.Registry.Plugins[1:] {
			parts = append(parts, "plugin "+plugin.Name)
		}
	}
	return strings.Join(append(parts, b.Library.ModsBehind(level)...), ", ")
}

// Finished reports whether a level was ever finished.
func (b Book) Finished(id string) bool { return b.FinishedIn(b.Store.Slot, id) }

// FinishedIn is [Book.Finished] for any slot.
func (b Book) FinishedIn(slot *save.Slot, id string) bool {
	return slot.Progress.Finished(strings.ToLower(id), b.Variant(id))
}

// Category returns where a run's record belongs. Only the levels that the campaign lists have records.
func (b Book) Category(level *content.Level, as string, assisted bool) (save.Category, bool) {
	category := save.Category{
		Level: strings.ToLower(level.ID), Style: strings.ToLower(campaign.PlayedAs(level, as)), Mods: b.Variant(level.ID), Assisted: assisted,
	}
	if level.Version > 1 {
		category.LevelVersion = level.Version
	}
	if b.Players > 1 {
		category.Players, category.Style = b.Players, ""
	}
	return category, level.InCampaign()
}

// Best returns the record that an attempt with today's settings would be measured against.
func (b Book) Best(level *content.Level, as string) (save.Record, bool) {
	category, _ := b.Category(level, as, b.Store.Settings.Assists.On())
	return b.Store.Progress.Best(category)
}

// Variables returns the lasting variables that aren't 0, in a new map.
func (b Book) Variables() map[world.Variable]int { return b.Store.Variables(b.Variant("")) }

// Writer saves changes to lasting variables: the first at once, and a stream of them in batches.
type Writer struct {
	pending map[world.Variable]int
	wait    time.Duration
}

// Add notes changes for the next write.
func (w *Writer) Add(changes map[world.Variable]int) {
	if w.pending == nil {
		w.pending = map[world.Variable]int{}
	}
	maps.Copy(w.pending, changes)
}

// Due lets dt pass, and reports whether it is time to write.
func (w *Writer) Due(dt time.Duration) bool {
	w.wait = max(w.wait-dt, 0)
	return w.wait == 0 && len(w.pending) > 0
}

// Write saves what is pending.
func (w *Writer) Write(b Book) error {
	changes := w.pending
	if len(changes) == 0 {
		return nil
	}
	w.pending, w.wait = nil, writeGap
	return b.Store.SaveVariables(b.Variant(""), changes)
}

// Pending returns a variable's value, if it has one that isn't written yet.
func (w *Writer) Pending(name world.Variable) (int, bool) {
	value, ok := w.pending[name]
	return value, ok
}
