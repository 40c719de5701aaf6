package play

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// journeyMods is [Session.mods] without the mods' versions, as a journey outlasts an update.
func (s *Session) journeyMods(level string) string {
	parts := strings.Split(s.mods(level), ", ")
	for _, m := range s.Library.Mods {
		if i := slices.Index(parts, m.Name+" "+m.Version); i >= 0 {
			parts[i] = m.Name
		}
	}
	return strings.Join(parts, ", ")
}

// endedJourney returns the entry of a level's journey, with nothing to go on from.
func (s *Session) endedJourney(level *content.Level) save.Journey {
	j := save.Journey{Level: levelKey(level), Mods: s.journeyMods(level.ID)}
	if len(level.Files) > 0 {
		j.Level, _ = filepath.Abs(level.ID) // it fails only with no working folder, and the level was read from there
	}
	return j
}

// journey returns the one that was left unfinished in a level.
func (s *Session) journey(level *content.Level) (save.Journey, bool) {
	wanted := s.endedJourney(level)
	for _, j := range s.Slot().Journeys(wanted.Mods) {
		if j.Level == wanted.Level {
			return j, true
		}
	}
	return save.Journey{}, false
}

// latestJourney returns the one that a slot was last on, of the levels that the menus offer.
func (s *Session) latestJourney(slot *save.Slot) (save.Journey, bool) {
	var mods []string
	for _, m := range s.Library.Mods {
		mods = append(mods, m.Name)
	}
	for _, j := range slot.Journeys(strings.Join(append(mods, s.journeyMods("")), ", ")) {
		if campaign.IndexOf(s.Rules().Listed(), j.Level) >= 0 {
			return j, true
		}
	}
	return save.Journey{}, false
}

// startOrResume begins an attempt where the save left off, if it did. One that is being tried out or recorded neither
// goes on from a journey nor saves one.
func (s *Session) startOrResume(a *Attempt, start run.Setup) (err error) {
	h := a.Again.Header
	keeps := h.Seed == 0 && (h.TPS == 0 || h.TPS == world.DefaultTPS) && !isTrial(a.Again) && start.RecordTo == "" && !s.Watch
	left, found := s.journey(start.Level)
	if found && keeps {
		if a.Run, err = resume(start, left); err == nil {
			a.journeying = true
			return nil
		}
		s.fail(fmt.Errorf("your saved journey is left alone, and this run isn't saved: %w", err))
	}
	a.Run, err = run.Start(start)
	a.journeying = err == nil && keeps && !found && a.Connected()
	return err
}

func resume(start run.Setup, left save.Journey) (*run.Run, error) {
	start.Header.Journey, start.Ghost = new(rooms.Journey), ""
	if err := json.Unmarshal(left.State, start.Header.Journey); err != nil {
		return nil, fmt.Errorf("it is damaged, or from a newer version: %w", err)
	}
	// It is played to its end in one style, unless that has left the game.
	if _, err := start.Level.As(left.Style); err == nil {
		start.Header.As = left.Style
	}
	r, err := run.Start(start)
	if err != nil {
		return nil, err
	}
	r.Assisted = r.Assisted || left.Assisted
	r.Players = max(r.Players, min(left.Players, world.MaxPlayers))
	return r, nil
}

func (a *Attempt) savesJourney() bool { return a != nil && a.journeying && !a.Altered }

// HasJourney reports whether a restart would forget what was done in other rooms.
func (a *Attempt) HasJourney() bool {
	return a.savesJourney() && (a.Header.Journey != nil || len(rooms.Visited(a.World)) > 1)
}

// atMilestone reports whether the last tick reached a checkpoint or a room.
func (a *Attempt) atMilestone() bool {
	return a.journeying && slices.ContainsFunc(a.World.Events(), func(e world.Event) bool {
		return e.Type == world.AnyEvent(components.Entered) || e.Type == world.AnyEvent(components.Reached)
	})
}

// saveJourney notes where the open level stands, if it is one of connected rooms.
func (s *Session) saveJourney() {
	a := s.Attempt
	if !a.savesJourney() {
		return
	}
	state := rooms.Save(a.World)
	// The slot holds those, and another level may change them meanwhile.
	maps.DeleteFunc(state.Variables, func(name world.Variable, _ int) bool { return name.Lasting() })
	j := s.endedJourney(a.Level)
	j.Style, j.Assisted, j.Players = a.Header.As, a.Assisted || s.Choices.Assists.On(), a.Players
	j.Where, j.Seconds = a.Level.Name, state.Seconds
	if state.Checkpoint.Room != "" {
		if room, err := engine.Room(a.Level.Level, state.Checkpoint.Room); err == nil {
			j.Where = room.Name
		}
	}
	var err error
	j.State, err = json.Marshal(state)
	s.fail(err)
	if err == nil {
		s.Slot().SaveJourney(j)
	}
}

// endJourney has the open level start from its beginning the next time.
func (s *Session) endJourney() {
	if a := s.Attempt; a.savesJourney() {
		a.journeying = false
		s.Slot().SaveJourney(s.endedJourney(a.Level))
	}
}
