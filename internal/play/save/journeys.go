package save

import (
	"encoding/json"
	"fmt"
	"slices"
)

const journeysName = "journeys.json"

// Journey is an unfinished run through connected rooms.
type Journey struct {
	// Level is the one that it began in, and Mods names the loaded mods, without their versions.
	Level string `json:"level"`
	Mods  string `json:"mods,omitempty"`
	// Style, Assisted and Players decide the [Category] of its record. Style is empty for the level's own player.
	Style    string `json:"style,omitempty"`
	Assisted bool   `json:"assisted,omitempty"`
	Players  int    `json:"players,omitempty"`
	// Where is the title of its checkpoint's room, and Seconds the time played, for a menu to show.
	Where   string  `json:"where,omitempty"`
	Seconds float64 `json:"seconds,omitempty"`
	// State is a rooms.Journey, which has a version of its own. It is empty once the run is finished or given up.
	State json.RawMessage `json:"state,omitempty"`
}

// journeys are in the order that they were last played.
type journeys struct {
	Header
	All []Journey `json:"journeys"`
}

func (js *journeys) Check() error {
	for i, j := range js.All {
		if j.Level == "" {
			return fmt.Errorf("journey %d has no level", i+1)
		}
	}
	return nil
}

// replacing returns a copy of a list that ends with some journeys, in place of any of the same level and mods.
func replacing(all []Journey, changes ...Journey) []Journey {
	all = slices.Clone(all)
	for _, j := range changes {
		all = append(slices.DeleteFunc(all, func(old Journey) bool { return old.Level == j.Level && old.Mods == j.Mods }), j)
	}
	return all
}

// journeyFile is written in the background, so that a change of room never waits for the disk.
type journeyFile struct {
	File
	all []Journey
	// unsaved are the changes that the file may not hold yet, and due is set if no write has been tried with them all.
	unsaved []Journey
	due     bool
	// writing, unless nil, gives the result of the write that is under way.
	writing chan error
}

func (f *journeyFile) open() error {
	var stored journeys
	found, err := f.Read(&stored)
	if found {
		f.all = stored.All
	}
	return err
}

// write keeps what another open game has saved meanwhile.
func (f *journeyFile) write() {
	changes, known, to, result := f.unsaved, f.all, f.File, make(chan error, 1)
	f.writing, f.due = result, false
	go func() {
		var old journeys
		result <- to.Replace(&old, func(found bool) Document {
			if found {
				known = replacing(old.All, changes...)
			}
			return &journeys{Header{version}, known}
		})
	}()
}

func (f *journeyFile) wrote(err error) error {
	f.writing = nil
	if Written(err) && !f.due {
		f.unsaved = nil
	}
	return err
}

// Journeys returns those that can be gone on with under some mods, the latest first. One that was begun with fewer
// mods counts, until it has been played with these.
func (s *Slot) Journeys(mods string) (open []Journey) {
	for _, j := range slices.Backward(s.journeys.all) {
		hides := func(other Journey) bool {
			return other.Level == j.Level && among(other.Mods, mods) && len(other.Mods) > len(j.Mods)
		}
		if len(j.State) > 0 && among(j.Mods, mods) && !slices.ContainsFunc(s.journeys.all, hides) {
			open = append(open, j)
		}
	}
	return open
}

// SaveJourney keeps a journey. The next [Slot.Poll] or [Slot.Flush] writes it.
func (s *Slot) SaveJourney(j Journey) {
	f := &s.journeys
	f.all = replacing(f.all, j)
	if f.storage != nil {
		f.unsaved, f.due = replacing(f.unsaved, j), true
	}
}

// Poll moves the writing of journeys on, without waiting. It returns the error of a write that has ended.
func (s *Slot) Poll() (err error) {
	f := &s.journeys
	select {
	case err = <-f.writing:
		err = f.wrote(err)
	default:
	}
	if f.writing == nil && f.due {
		f.write()
	}
	return err
}

// Flush waits until every journey is written.
func (s *Slot) Flush() (err error) {
	f := &s.journeys
	if f.writing != nil {
		err = f.wrote(<-f.writing)
	}
	if len(f.unsaved) > 0 {
		f.write()
		err = f.wrote(<-f.writing)
	}
	return err
}
