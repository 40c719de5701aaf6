package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// journeyKey returns the name under which a level's journey is saved.
func journeyKey(level *content.Level) string {
	if len(level.Files) == 0 {
		return levelKey(level)
	}
	path, _ := filepath.Abs(level.ID) // it fails only with no working folder, and the level was read from there
	return path
}

// startOrResume begins an attempt where the save left off, if it did.
func (s *Session) startOrResume(a *Attempt, start run.Setup, left save.Journey) (err error) {
	keeps, found := s.keepsJourney(a.Again), left.State != "" && !start.Afresh
	if found && keeps {
		if a.Run, err = resume(start, left); err == nil {
			a.journeying = true
			return nil
		}
		s.fail(errors.New(lang.Text("your saved journey is left alone, and this run isn't saved: {cause}", err)))
	}
	maps.Copy(start.Header.Variables, start.Given)
	a.Run, err = run.Start(start)
	a.journeying = err == nil && keeps && !found && (a.Connected() || a.Level.Made())
	return err
}

// keepsJourney is false for an attempt that is being tried out or recorded, which neither goes on from one nor saves one.
func (s *Session) keepsJourney(setup run.Setup) bool {
	h := setup.Header
	return h.Seed == 0 && (h.TPS == 0 || h.TPS == world.DefaultTPS) && !isTrial(setup) && setup.RecordTo == "" && !s.Watch
}

// UnderWay reports whether the slot has a journey through a level.
func (s *Session) UnderWay(level *content.Level) bool {
	return s.belongings().Journey(journeyKey(level)).State != ""
}

// isOneMadeRoom reports whether the attempt has a journey only so that it can be left and taken up again.
func (a *Attempt) isOneMadeRoom() bool {
	return a.Level.Made() && !run.LeadsAway(a.Level) && len(rooms.Visited(a.World)) <= 1
}

func resume(start run.Setup, left save.Journey) (*run.Run, error) {
	start.Header.Journey, start.Ghost = new(rooms.Journey), ""
	if err := json.Unmarshal([]byte(left.State), start.Header.Journey); err != nil {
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

func (a *Attempt) savesJourney() bool { return a.journeying && !a.Altered }

// HasJourney reports whether a restart would forget what was done in other rooms.
func (a *Attempt) HasJourney() bool {
	return a.savesJourney() && !a.isOneMadeRoom() && (a.Header.Journey != nil || len(rooms.Visited(a.World)) > 1)
}

// atMilestone reports whether the last tick reached a checkpoint or a room.
func (a *Attempt) atMilestone() bool {
	return a.journeying && slices.ContainsFunc(a.World.Events(), func(e world.Event) bool {
		return e.Type == world.AnyEvent(components.Entered) || e.Type == world.AnyEvent(components.Reached)
	})
}

// journeyNow returns where the open level stands, and the purse as leaving it would make it.
func (s *Session) journeyNow() (j save.Journey, purse save.Purse, err error) {
	a := s.Attempt
	ahead, err := a.playedOut()
	s.fail(err)
	state := rooms.Save(ahead.World)
	// The slot holds those, and another level may change them meanwhile.
	j.Level, purse = journeyKey(a.Level), save.Purse{Variables: run.Lasting(maps.All(state.Variables)), Paid: ahead.paid()}
	maps.DeleteFunc(state.Variables, func(name world.Variable, _ int) bool { return name.Lasting() })
	j.Style, j.Assisted, j.Players = a.Header.As, a.Assisted || s.Assists().On(), a.Players
	j.Where, j.Seconds = a.Level.Name, state.Seconds
	if state.Checkpoint.Room != "" {
		if room, err := engine.Room(a.Level.Level, state.Checkpoint.Room); err == nil {
			j.Where = room.Name
		}
	}
	text, err := json.Marshal(state)
	j.State = save.JSON(text)
	return j, purse, err
}
