package run

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Connected reports whether the attempt has more than one room to be in.
func (r *Run) Connected() bool {
	return r.Header.Journey != nil || r.World.Level().Room != r.Level.Room || LeadsAway(r.Level)
}

// LeadsAway reports whether a level has a way into another room.
func LeadsAway(level *content.Level) bool {
	return slices.ContainsFunc(rooms.Exits(level.Level), func(link rooms.Exit) bool { return link.To != "" })
}

// carryJourney is [Run.Carry] for connected rooms, given all of the next attempt's setup but the journey.
func (r *Run) carryJourney(s Setup) (*Run, error) {
	journey := rooms.Save(r.World)
	from, _ := components.FirstPlayer(r.World)
	if from != nil && components.Alive(from) {
		journey.At = new(from.Body.Pos)
		room, err := engine.Room(s.Level.Level, journey.Room)
		if err == nil {
			*journey.At = clearPlace(room.Grid, *from.Body, from.Body.Pos)
		}
	}
	s.Header.Journey, s.Header.Variables = &journey, Lasting(r.World.Variables())
	next, err := Start(s)
	if err != nil {
		return nil, err
	}
	next.Header.Variables = r.Header.Variables
	if journey.At != nil && next.World.Level().Room == journey.Room {
		components.Player.Each(next.World, func(e *world.Entity, _ *components.PlayerData) {
			e.Body.Vel, e.Body.Facing = from.Body.Vel, from.Body.Facing
		})
	}
	return next, nil
}

// notesOn returns what to tell the player of the ways in which the rooms have changed under a journey.
func notesOn(s Setup) ([]string, error) {
	if s.Header.Journey == nil {
		return nil, nil
	}
	level, err := s.Level.As(s.Header.As)
	if err != nil {
		return nil, err
	}
	_, notes, err := level.From(*s.Header.Journey)
	return notes, err
}
