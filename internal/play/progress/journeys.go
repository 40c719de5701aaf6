package progress

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// JourneyMods is [Book.Variant] without the mods' versions, as a journey outlasts an update.
func (b Book) JourneyMods(level string) string {
	parts := strings.Split(b.Variant(level), ", ")
	for _, m := range b.Library.Mods {
		if i := slices.Index(parts, m.Name+" "+m.Version); i >= 0 {
			parts[i] = m.Name
		}
	}
	return strings.Join(parts, ", ")
}

// EndedJourney returns the entry of a level's journey, with nothing to go on from.
func (b Book) EndedJourney(level *content.Level) save.Journey {
	j := save.Journey{Level: strings.ToLower(level.ID), Mods: b.JourneyMods(level.ID)}
	if len(level.Files) > 0 {
		j.Level, _ = filepath.Abs(level.ID) // it fails only with no working folder, and the level was read from there
	}
	return j
}

// Journey returns the one that was left unfinished in a level.
func (b Book) Journey(level *content.Level) (save.Journey, bool) {
	wanted := b.EndedJourney(level)
	for _, j := range b.Store.Journeys(wanted.Mods) {
		if j.Level == wanted.Level {
			return j, true
		}
	}
	return save.Journey{}, false
}

// LatestJourney returns the last one that was played in a slot, of those in some levels.
func (b Book) LatestJourney(slot *save.Slot, levels []string) (save.Journey, bool) {
	var mods []string
	for _, m := range b.Library.Mods {
		mods = append(mods, m.Name)
	}
	for _, j := range slot.Journeys(strings.Join(append(mods, b.JourneyMods("")), ", ")) {
		if slices.ContainsFunc(levels, func(level string) bool { return strings.EqualFold(level, j.Level) }) {
			return j, true
		}
	}
	return save.Journey{}, false
}
