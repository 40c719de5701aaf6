package save

import (
	"errors"
	"fmt"
	"slices"
)

// Why is how a game came to leave its slot.
type Why string

// The reasons.
const (
	Erased   Why = "erased"
	Replaced Why = "replaced"
	// Overtaken is for play that another open copy of the game saved over.
	Overtaken Why = "overtaken"
	// ModReturned is for what a player had with a mod, before they played on without it and loaded it again.
	ModReturned Why = "mod_returned"
)

// Backup is a game that can be brought back. It is kept until the player does that, or deletes it.
type Backup struct {
	Slot     int      `json:"slot"`
	Why      Why      `json:"why"`
	Progress Progress `json:"progress"`
}

type backups struct {
	Header
	All []Backup `json:"backups"`
}

func (b *backups) Check() (err error) {
	for _, one := range b.All {
		if one.Slot < 0 || one.Slot > Shared {
			return fmt.Errorf("there is no slot %d", one.Slot)
		}
		err = errors.Join(err, one.Progress.Check())
	}
	return err
}

func (s *Store) readBackups() error {
	data, err := s.backups.read(s.backupsData, func(data []byte) error {
		var found backups
		err := Decode(data, &found, Version)
		if err == nil {
			s.Backups = found.All
		}
		return err
	})
	s.backupsData, s.backupsTrouble = nil, troubleOf(err)
	switch {
	case err != nil:
	case data != nil:
		s.backupsData = data
	case s.Backups == nil:
		s.Backups = oldBackups(s.backups.storage)
	}
	return err
}

// changeBackups takes out those of a game, and puts some first.
func (s *Store) changeBackups(without Progress, first ...Backup) error {
	defer s.backups.lock()()
	if err := s.readBackups(); !Written(err) {
		return err
	}
	next := append(first, slices.DeleteFunc(slices.Clone(s.Backups), func(b Backup) bool { return b.Progress.Same(without) })...)
	if len(first) == 0 && len(next) == len(s.Backups) {
		return nil
	}
	data, err := s.backups.write(&backups{All: next})
	if err == nil {
		s.Backups, s.backupsData = next, data
	}
	return err
}

func (s *Store) backUp(b Backup) error {
	b.Progress.Version = Version
	return s.changeBackups(b.Progress, b)
}

// Delete forgets a backup for good.
func (s *Store) Delete(b Backup) error { return s.changeBackups(b.Progress) }

// Put makes a game the whole of a slot. What was there becomes a backup first, or else nothing changes.
func (s *Store) Put(n int, game Progress) error {
	slot, why := s.Slot(n), Replaced
	if game.Empty() {
		why = Erased
	}
	_ = slot.Sync() // its trouble is told below
	if !slot.Replaceable() {
		return slot.file.problem(slot.Trouble, "it can't be replaced, as it can't be read or written")
	}
	if slot.Same(game) {
		return s.changeBackups(game)
	}
	if !slot.Empty() {
		if err := s.backUp(Backup{n, why, slot.Progress}); err != nil {
			return err
		}
	}
	game.Generation = slot.Generation + 1
	unlock := slot.file.lock()
	data, err := slot.write(game)
	unlock()
	if err != nil {
		return err
	}
	slot.Progress, slot.stored, slot.tried, slot.data, slot.Trouble = game, game, game, data, 0
	return s.changeBackups(game)
}
