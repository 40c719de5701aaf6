// Package play is a player's game without its window: the open level, the campaign, and all that is saved of them.
// Screens show a [Session] and ask of it. It reads no device and no clock.
package play

import (
	"fmt"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

// writeGap is the least time between two writes, so that a variable which changes on every tick spares the disk.
const writeGap = 500 * time.Millisecond

// Choices are the settings that bear on play.
type Choices struct {
	// Style is the player's archetype, or empty for the campaign's own.
	Style   string  `json:"style"`
	Ghost   bool    `json:"ghost"`
	Assists Assists `json:"assists"`
	// Slot is the save slot in use, from 0.
	Slot int `json:"slot,omitempty"`
}

// Assists make the game easier.
type Assists struct {
	// Speed is a percentage.
	Speed      int  `json:"speed"`
	Invincible bool `json:"invincible"`
	Rewind     bool `json:"rewind"`
}

// On reports whether any assist is turned on.
func (a Assists) On() bool { return a != DefaultChoices().Assists }

// DefaultChoices returns a new player's.
func DefaultChoices() Choices { return Choices{Ghost: true, Assists: Assists{Speed: 100}} }

// Session is one open copy of a game. Set the fields from Library to Report before using it.
type Session struct {
	// Library is the content, and Content is how it was loaded.
	Library *content.Library
	Content content.Options
	Store   *save.Store
	Choices *Choices
	// Report is given each error that play goes on after.
	Report func(error)

	// OwnGame is set for a developer's game, and Watch while its content is being edited.
	OwnGame, Watch bool
	// Forced is a style that the command line asks for.
	Forced string
	// Players is how many are at the devices. Each number has its own records.
	Players int
	// OnTick, unless nil, is called after each tick that is confirmed.
	OnTick func()

	// Attempt is the open level, or nil.
	Attempt *Attempt

	// unsaved are changes to lasting variables, and wait is the time until they may be written.
	unsaved map[world.Variable]int
	wait    time.Duration
	proofs  *campaign.Proofs
	ghost   judgedGhost
}

func (s *Session) fail(err error) {
	if err != nil {
		s.Report(err)
	}
}

// Slot returns the one in use.
func (s *Session) Slot() *save.Slot { return s.Store.Slots[s.Choices.Slot] }

// Update lets time pass, and writes what is due without waiting for the disk.
func (s *Session) Update(dt time.Duration) {
	s.noteVariables()
	s.wait = max(s.wait-dt, 0)
	if s.wait == 0 && len(s.unsaved) > 0 {
		s.saveVariables()
	}
	s.fail(s.Slot().Poll())
}

// Save writes all that has been confirmed, and waits for the disk.
func (s *Session) Save() {
	s.saveVariables()
	s.saveDeaths()
	s.fail(s.Slot().Flush())
}

func (s *Session) noteVariables() {
	if a := s.Attempt; a != nil && !isTrial(a.Again) {
		for name, value := range a.TakeLastingChanges() {
			s.note(name, value)
		}
	}
}

func (s *Session) note(name world.Variable, value int) {
	if s.unsaved == nil {
		s.unsaved = map[world.Variable]int{}
	}
	s.unsaved[name] = value
}

func (s *Session) saveVariables() {
	s.saveJourney()
	s.noteVariables()
	if len(s.unsaved) > 0 {
		s.fail(s.Slot().SaveVariables(s.mods(""), s.unsaved))
		s.unsaved, s.wait = nil, writeGap
	}
}

// Variable returns one of the open level, or else of the save.
func (s *Session) Variable(name world.Variable) int {
	if s.Attempt != nil {
		return name.Get(s.Attempt.World)
	}
	if value, ok := s.unsaved[name]; ok {
		return value
	}
	return s.Slot().Variables(s.mods(""))[name]
}

// SetVariable changes one of the open level, as a part of its next tick's input, or else one of the save.
func (s *Session) SetVariable(name world.Variable, value int) error {
	switch {
	case name.Err() != nil:
		return name.Err()
	case s.Attempt != nil:
		return s.Attempt.setVariable(name, value)
	case !name.Lasting():
		return fmt.Errorf("the variable %s lasts only for a level, and none is open; start its name with \"game.\"", name)
	}
	s.note(name, min(max(value, -world.MaxValue), world.MaxValue))
	return nil
}
