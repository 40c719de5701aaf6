package save

import (
	"errors"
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
	err := s.progress.Replace(&old, func(found bool) Document {
		if found {
			s.Progress.takeRecords(old)
			s.Progress.Variables = old.Variables.with(s.unsaved...)
		}
		return &s.Progress
	})
	if Written(err) {
		s.unsaved = nil
	}
	return err
}

// SettingsFile returns the file of the settings. With nil storage it holds nothing.
func SettingsFile(storage Storage) File { return File{storage, settingsName} }

// Store is the slots in memory, and where they are kept.
type Store struct{ Slots [Slots]*Slot }

// Open reads what storage holds. The store is always usable, and is empty in place of what the error names.
// With nil storage it lives in memory only.
func Open(storage Storage) (s *Store, err error) {
	if disk, ok := storage.(interface{ removeLeftovers() }); ok {
		disk.removeLeftovers()
	}
	s = new(Store)
	for n := range s.Slots {
		var problem error
		s.Slots[n], problem = openSlot(storage, n)
		err = errors.Join(err, problem)
	}
	return s, err
}
