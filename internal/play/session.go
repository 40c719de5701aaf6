// Package play is a player's game without its window: the open level, the campaign, and all that is saved of them.
// Screens show a [Session] and ask of it. It reads no device and no clock.
package play

import (
	"errors"
	"fmt"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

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
	// Online is nil unless the session is in a room. RecordTo is a file for the next level that is played there.
	Online   *Online
	RecordTo string

	// wait is the time until the next write may begin.
	wait   time.Duration
	proofs *campaign.Proofs
	ghost  judgedGhost
	// unsaved are the game's own values that must not be written, as they stand for now.
	unsaved map[valueKey]save.JSON
}

func (s *Session) fail(err error) {
	if err != nil {
		s.Report(err)
	}
}

// Slot returns the one in use.
func (s *Session) Slot() *save.Slot { return s.Store.Slots[s.Choices.Slot] }

// Assists returns those in force. Online the only one is the host's invincibility, as it was when the level began.
func (s *Session) Assists() Assists {
	if s.Online == nil {
		return s.Choices.Assists
	}
	shared := DefaultChoices().Assists
	shared.Invincible = s.Choices.Assists.Invincible && s.Attempt == nil && !s.Guest()
	return shared
}

// Variable returns one of the open level, or else of the save.
func (s *Session) Variable(name world.Variable) int {
	if o := s.Online; o != nil && o.Playing() {
		return o.round.Variable(name)
	}
	if s.Attempt != nil {
		return name.Get(s.Attempt.World)
	}
	return s.belongings().Variables[name]
}

// SetVariable changes one of the open level, as a part of its next tick's input, or else one of the save.
func (s *Session) SetVariable(name world.Variable, value int) error {
	switch {
	case name.Err() != nil:
		return name.Err()
	case value < -world.MaxValue || value > world.MaxValue:
		return errors.Join(s.SetVariable(name, min(max(value, -world.MaxValue), world.MaxValue)),
			fmt.Errorf("the variable %s stopped at the cap of a billion from 0", name))
	case s.Online != nil && s.Online.Playing():
		return s.Online.set(replay.Change{Name: name, Value: value})
	case s.Online != nil && (s.Attempt != nil || s.Online.Starting()):
		return nil // it is between two levels, and the next has its variables already
	case s.Attempt != nil:
		return s.Attempt.setVariable(name, value)
	case !name.Lasting():
		return fmt.Errorf("the variable %s lasts only for a level, and none is open; start its name with \"game.\"", name)
	}
	return s.setSaved(name, value)
}

func (s *Session) setSaved(name world.Variable, value int) error {
	b := s.belongings()
	if b.Variables[name] = value; value == 0 {
		delete(b.Variables, name)
	}
	return s.Slot().Keep(b, s.scope())
}

// mods names everything besides the base game that bears on a level, or with none, on the game as a whole.
func (s *Session) mods(level string) save.Mods { return s.modsWith(s.Library.ModsBehind(level)) }

// loaded names everything besides the base game.
func (s *Session) loaded() save.Mods {
	var names []string
	for _, m := range s.Library.Mods {
		names = append(names, m.Name)
	}
	return s.modsWith(names)
}

func (s *Session) modsWith(names []string) save.Mods {
	if s.Content.Base != "" {
		names = append(names, "content "+s.Content.Base)
	}
	// A game's own plugins may change between its versions, and its players must keep their records.
	if !s.OwnGame {
		for _, plugin := range s.Library.Registry.Plugins[1:] {
			names = append(names, "plugin "+plugin.Name)
		}
	}
	return save.ModsOf(names...)
}

func (s *Session) scope() save.Scope { return save.Scope{Loaded: s.loaded(), Changing: s.mods("")} }

func (s *Session) belongings() save.Belongings { return s.Slot().Belongings(s.loaded()) }
