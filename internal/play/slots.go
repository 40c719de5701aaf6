package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/play/save"
)

// beforeChanging readies a slot to be changed from outside. An open level would write its own state back.
func (s *Session) beforeChanging(slot, last int) error {
	switch {
	case slot < 0 || slot > last:
		return fmt.Errorf("there is no save slot %d; they go from 0 to %d", slot, save.Slots-1)
	case s.Attempt != nil:
		return fmt.Errorf("the save slot %d can't be chosen or erased while a level is open; leave it first", slot)
	}
	s.Save()
	return nil
}

// UseSlot goes to a slot, from 0.
func (s *Session) UseSlot(slot int) error {
	err := s.beforeChanging(slot, save.Slots-1)
	if err == nil {
		s.Choices.Slot = slot
	}
	return err
}

// EraseSlot empties one of the player's. What was there can be brought back.
func (s *Session) EraseSlot(slot int) error {
	if err := s.beforeChanging(slot, save.Slots-1); err != nil {
		return err
	}
	return s.Store.Put(slot, save.Progress{})
}

// PutInSlot makes a game the whole of a slot, which may be [save.Shared], or with an empty one erases it.
func (s *Session) PutInSlot(slot int, game save.Progress) error {
	if err := s.beforeChanging(slot, save.Shared); err != nil {
		return err
	}
	return s.Store.Put(slot, game)
}

// Export saves, and returns every slot and the settings of the game of this ID as one file.
func (s *Session) Export(game string, settings save.Document) ([]byte, error) {
	s.Save()
	return s.Store.Export(game, settings)
}

// Placing says what an import does with one of the file's slots.
type Placing struct {
	// Slot is where it goes, or LeftOut.
	Slot int
	// RecordsOnly keeps the game that is there, and gives it the better of each pair of records.
	RecordsOnly bool
}

// LeftOut is the [Placing.Slot] of what isn't imported.
const LeftOut = -1

// Placings has one for each of a file's slots.
type Placings [save.Slots]Placing

// Clash reports whether two go to the same slot.
func (all Placings) Clash() bool {
	for i, p := range all {
		if p.Slot != LeftOut && slices.ContainsFunc(all[:i], func(other Placing) bool { return other.Slot == p.Slot }) {
			return true
		}
	}
	return false
}

// Suggest returns placings that change no game of the player's: each that they don't have goes to an empty slot, its own
// if it can.
func (s *Session) Suggest(in *save.Import) (all Placings) {
	s.Save()
	var free [save.Slots]bool
	for n, slot := range s.Store.Slots {
		all[n].Slot, free[n] = LeftOut, slot.Empty() && slot.Replaceable()
	}
	for offset := range save.Slots {
		for n, game := range in.Slots {
			has := slices.ContainsFunc(s.Store.Slots[:], func(slot *save.Slot) bool { return slot.Same(game) })
			if to := (n + offset) % save.Slots; all[n].Slot == LeftOut && free[to] && !has && !game.Empty() {
				all[n].Slot, free[to] = to, false
			}
		}
	}
	return all
}

// Import puts a file's slots in the player's. The function that it returns puts back what they held.
func (s *Session) Import(in *save.Import, placings Placings) (undo func() error, err error) {
	before := map[int]save.Progress{}
	for n, p := range placings {
		if p.Slot == LeftOut || err != nil {
			continue
		}
		s.Save()
		was, game := s.Store.Slots[p.Slot].Progress, in.Slots[n]
		if p.RecordsOnly {
			game = was
			game.Finish(in.Slots[n].Records...)
		}
		if err = s.PutInSlot(p.Slot, game); err == nil {
			before[p.Slot] = was
		}
	}
	return func() (err error) {
		for _, slot := range slices.Sorted(maps.Keys(before)) {
			err = errors.Join(err, s.PutInSlot(slot, before[slot]))
		}
		return err
	}, err
}
