package levels

import (
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Source is a level's file. An LDtk project or a Tiled world, or a wrapper of one, holds several rooms, which are read
// one at a time. It is not safe for concurrent use.
type Source struct {
	set     *archetypes.Set
	at      packs.Site
	project maps.Project
	// home is the room that the file stands for.
	home     *Level
	problems diag.List
	// apart is whether its rooms are levels by themselves, whose edges lead nowhere.
	apart bool
}

// Open reads the file at a site, and the room that it stands for: the one that a wrapper names, or else the first
// that has a player.
func Open(set *archetypes.Set, at packs.Site) *Source {
	s := &Source{set: set, at: at}
	s.home, s.problems = s.read("", true)
	if !s.home.chosen && !s.problems.Failed() && !engine.Places(s.home.Level, components.Player) {
		s.findPlayer()
	}
	s.apart = s.standsAlone()
	s.setApart(s.home)
	return s
}

func (s *Source) findPlayer() {
	for _, name := range s.Rooms() {
		level, problems := s.read(name, true)
		if engine.Places(level.Level, components.Player) {
			s.home, s.problems = level, problems
			return
		}
	}
}

// standsAlone reports whether an LDtk level is whole by itself, as all were before they could be connected: it has a
// player and a goal. It isn't if it touches a room with no player, and either of them has rules or a passage.
func (s *Source) standsAlone() bool {
	if s.home.connect != nil {
		return !*s.home.connect
	}
	if s.project.IsTiledWorld() || !engine.Places(s.home.Level, components.Player) || !engine.Places(s.home.Level, components.Goal) {
		return false
	}
	wired := func(l *Level) bool {
		return engine.Places(l.Level, brain.Rules) || engine.Places(l.Level, components.Passage)
	}
	return !slices.ContainsFunc(s.home.Neighbours, func(n world.Neighbour) bool {
		other, _ := s.read(n.Room, false) // whoever goes there hears of its problems
		return !engine.Places(other.Level, components.Player) && (wired(s.home) || wired(other))
	})
}

func (s *Source) setApart(level *Level) {
	if s.apart && s.home.connect == nil {
		level.Apart = level.Neighbours
	}
	if s.apart {
		level.Neighbours = nil
	}
}

// Rooms lists the rooms of a file that has more than one.
func (s *Source) Rooms() []string { return s.project.Rooms() }

// Find returns a room's name as [Source.Rooms] has it. No name stands for the file's own room, and that has none
// in a file with only one.
func (s *Source) Find(name string) (string, bool) {
	if name == "" {
		return s.home.part, true
	}
	return s.project.Find(name)
}

// Read reads a room that [Source.Find] has found. After an error it returns as much as could be read, which may have
// no grid.
func (s *Source) Read(name string) (*Level, diag.List) {
	if name == s.home.part {
		return s.home, s.problems
	}
	level, problems := s.read(name, false)
	s.setApart(level)
	return level, problems
}
