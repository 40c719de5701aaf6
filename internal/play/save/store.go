package save

import (
	"errors"
	"reflect"
)

const (
	settingsName = "settings.json"
	progressName = "progress.json"
)

// UserFiles returns the paths of the player's saves in the game of this ID.
func UserFiles(game string) []string {
	storage, err := UserStorage(game)
	if err != nil {
		return nil
	}
	paths := []string{storage.Path(settingsName)}
	for _, name := range slotFiles() {
		paths = append(paths, storage.Path(name))
	}
	return paths
}

// Store is the settings and progress in memory, and where they are kept.
type Store struct {
	Settings Settings
	// Slot is the one of Slots that is in use.
	*Slot
	Slots [Slots]*Slot

	settings file
	// known is the settings as this game last read or saved them.
	known Settings
}

// Open reads what storage holds. The store is always usable, and has defaults in place of what the error names.
// With nil storage it lives in memory only.
func Open(storage Storage) (*Store, error) {
	s := &Store{
		Settings: DefaultSettings(),
		known:    DefaultSettings(),
		settings: file{storage, settingsName},
	}
	if storage == nil {
		return s, s.openSlots(nil)
	}
	if disk, ok := storage.(interface{ removeLeftovers() }); ok {
		disk.removeLeftovers()
	}
	settings := s.Settings
	found, settingsErr := s.settings.read(&settings)
	if found {
		s.Settings = settings
		s.Settings.Version = version
		s.known = s.Settings
	}
	return s, errors.Join(settingsErr, s.openSlots(storage))
}

// SaveSettings writes the settings that have changed. The rest keep what another open game has saved meanwhile.
func (s *Store) SaveSettings() error {
	if s.settings.storage == nil {
		return nil
	}
	old := DefaultSettings()
	err := s.settings.replace(&old, func(found bool) document {
		if !found {
			return &s.Settings
		}
		merge(reflect.ValueOf(&old).Elem(), reflect.ValueOf(s.known), reflect.ValueOf(s.Settings))
		old.Version = version
		return &old
	})
	if written(err) {
		s.known = s.Settings
	}
	return err
}

// Finish counts a finished run and writes the progress, keeping what another open game has saved meanwhile.
func (s *Slot) Finish(run Record) error {
	s.Progress.add(run)
	return s.saveProgress()
}

// AddDeaths counts some more in a level, and writes the progress.
func (s *Slot) AddDeaths(level string, deaths int) error {
	s.Progress.setDeaths(level, s.Progress.Deaths[level]+deaths)
	return s.saveProgress()
}

func (s *Slot) saveProgress() error {
	if s.progress.storage == nil {
		return nil
	}
	var old Progress
	s.Progress.Version = version
	err := s.progress.replace(&old, func(found bool) document {
		if found {
			s.Progress.takeRecords(old)
			s.Progress.Variables = old.Variables.with(s.unsaved...)
		}
		return &s.Progress
	})
	if written(err) {
		s.unsaved = nil
	}
	return err
}
