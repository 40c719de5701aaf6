package play

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play/save"
)

// beforeChanging readies a slot to be changed from outside. An open level would write its own state back.
func (s *Session) beforeChanging(slot int) error {
	switch {
	case slot < 0 || slot >= save.Slots:
		return fmt.Errorf("there is no save slot %d; they go from 0 to %d", slot, save.Slots-1)
	case s.Attempt != nil:
		return fmt.Errorf("the save slot %d can't be chosen or erased while a level is open; leave it first", slot)
	}
	s.Save()
	return nil
}

// UseSlot goes to a slot, from 0.
func (s *Session) UseSlot(slot int) error {
	err := s.beforeChanging(slot)
	if err == nil {
		s.Choices.Slot = slot
	}
	return err
}

// EraseSlot empties a slot.
func (s *Session) EraseSlot(slot int) error {
	if err := s.beforeChanging(slot); err != nil {
		return err
	}
	return s.Store.Slots[slot].Erase()
}
