package save

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ledge-engine/ledge/lang"
)

// Slots is how many games a player can have at once.
const Slots = 3

// Shared is the number of one more slot, which holds only the values that a game keeps for all the others.
const Shared = Slots

const (
	settingsName = "settings.json"
	progressName = "progress.json"
	backupsName  = "backups.json"
	sharedName   = "shared.json"
)

// slotName returns a file's name in a slot, from 0.
func slotName(name string, slot int) string {
	if slot == 0 {
		return name
	}
	return fmt.Sprintf("%s-%d.json", strings.TrimSuffix(name, ".json"), slot+1)
}

// UserFiles returns the paths of the player's saves in the game of this ID.
func UserFiles(game string) []string {
	storage, err := UserStorage(game)
	if err != nil {
		return nil
	}
	paths := []string{storage.Path(settingsName), storage.Path(backupsName), storage.Path(sharedName)}
	for slot := range Slots {
		paths = append(paths, storage.Path(slotName(progressName, slot)), storage.Path(slotName(journeysName, slot)))
	}
	return paths
}

// Store is the slots in memory, and where they are kept.
type Store struct {
	Slots  [Slots]*Slot
	Shared *Slot
	// Backups are the games that have left their slots, the latest first.
	Backups []Backup
	// Damaged are the files that could not be read, and were set aside.
	Damaged []DamagedCopy
	// Background runs a write beside the game.
	Background func(write func())

	backups File
	// backupsData and backupsTrouble are as that file was last read.
	backupsData    []byte
	backupsTrouble Trouble
}

// Open reads what storage holds. The store is always usable, and is empty in place of what the error names.
func Open(storage Storage) (*Store, error) {
	if disk, ok := storage.(interface{ removeLeftovers() }); ok {
		disk.removeLeftovers()
	}
	s := &Store{Background: func(write func()) { go write() },
		backups: File{storage, backupsName, called(lang.Mark("earlier saves")), Version}}
	for n := range s.Slots {
		title := called(lang.Mark("save slot {slot}"), n+1)
		s.Slots[n] = &Slot{store: s, number: n, file: File{storage, slotName(progressName, n), title, Version}}
	}
	s.Shared = &Slot{store: s, number: Shared, file: File{storage, sharedName, called(lang.Mark("shared save")), Version}}
	return s, s.Sync()
}

// Slot returns one by its number, which may be [Shared].
func (s *Store) Slot(n int) *Slot {
	if n == Shared {
		return s.Shared
	}
	return s.Slots[n]
}

// Sync is [Slot.Sync] for all that the store holds.
func (s *Store) Sync() (err error) {
	for n := range Shared + 1 {
		err = errors.Join(err, s.Slot(n).Sync())
	}
	was := s.backupsTrouble
	if unread := s.readBackups(); s.backupsTrouble != was {
		err = errors.Join(err, unread)
	}
	s.listDamaged()
	return err
}

// DamagedCopy is a file that could not be read, and was set aside.
type DamagedCopy struct {
	// Slot is -1 for a file that isn't a slot's own.
	Slot    int
	Name    string
	Title   func() string
	storage Storage
}

// Read returns its bytes.
func (c DamagedCopy) Read() ([]byte, error) { return c.storage.Read(c.Name) }

func (s *Store) listDamaged() {
	s.Damaged = nil
	add := func(slot int, f File) {
		names, _ := f.damaged()
		for _, name := range names {
			s.Damaged = append(s.Damaged, DamagedCopy{slot, name, f.title, f.storage})
		}
	}
	for n, slot := range s.Slots {
		add(n, slot.file)
		add(-1, slot.oldJourneysFile())
	}
	add(-1, s.Shared.file)
	add(-1, s.backups)
	add(-1, SettingsFile(s.backups.storage))
}
