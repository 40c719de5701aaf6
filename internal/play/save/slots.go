package save

import (
	"errors"
	"fmt"
	"strings"
)

// Slots is how many games a player can have at once. Each has its own files, and the first has those of the first
// release, which never opens the others.
const Slots = 3

// Slot is one game in progress.
type Slot struct {
	Progress Progress

	progress File
	// unsaved are the changes to variables that the file doesn't hold yet.
	unsaved  layers
	journeys journeyFile
}

// slotName returns a file's name in a slot, from 0.
func slotName(name string, slot int) string {
	if slot == 0 {
		return name
	}
	return fmt.Sprintf("%s-%d.json", strings.TrimSuffix(name, ".json"), slot+1)
}

// slotFiles names the files of every slot.
func slotFiles() (names []string) {
	for slot := range Slots {
		names = append(names, slotName(progressName, slot), slotName(journeysName, slot))
	}
	return names
}

func openSlot(storage Storage, n int) (*Slot, error) {
	s := &Slot{Progress: Progress{Header: Header{version}}, progress: File{storage, slotName(progressName, n)}}
	s.journeys.File = File{storage, slotName(journeysName, n)}
	if storage == nil {
		return s, nil
	}
	progress := s.Progress
	found, err := s.progress.Read(&progress)
	if found {
		s.Progress = progress
	}
	return s, errors.Join(err, s.journeys.open())
}

// Empty reports whether nothing has been saved in the slot.
func (s *Slot) Empty() bool {
	return len(s.Progress.Records) == 0 && len(s.Progress.Deaths) == 0 && len(s.Progress.Variables) == 0 && len(s.journeys.all) == 0
}

// Erase empties the slot. A file that is from a newer version is left alone.
func (s *Slot) Erase() error {
	err := s.Flush()
	s.Progress, s.unsaved, s.journeys.all, s.journeys.unsaved = Progress{Header: Header{version}}, nil, nil, nil
	if s.progress.storage == nil {
		return nil
	}
	return errors.Join(err,
		s.progress.Replace(new(Progress), func(bool) Document { return &s.Progress }),
		s.journeys.Replace(new(journeys), func(bool) Document { return &journeys{Header: Header{version}} }),
	)
}
