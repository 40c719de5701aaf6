// Package levels finds the levels of the content, and reads one from YAML, Tiled or LDtk into a grid and placements.
package levels

import (
	"cmp"
	"path"

	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// Look is what a level says about how it looks and sounds.
type Look struct {
	// Theme and Music may be empty, for the default theme and the theme's music.
	Theme, Music       string
	ThemePos, MusicPos diag.Pos
	// Art is what a Tiled or LDtk map draws, or nil.
	Art *maps.Art
	// Source is the map that it wraps, as a path for messages, or empty.
	Source string
	// MapFile is likewise the map that it is in a Tiled world.
	MapFile string
}

// Origin is where a placement came from.
type Origin struct {
	Pos diag.Pos
	*archetypes.Built

	// changes are as the Built has them, and may be those of another entity that is alike. written are its own.
	changes, written *source.Node
	given            archetypes.Settings
}

// Details are what a level's file says that the simulation doesn't need.
type Details struct {
	Look
	// NamePos is where its title was written, if it was.
	NamePos diag.Pos
	// Origins say where each of the Placements was written.
	Origins []Origin
	// Needs are what it claims that it can't be finished without.
	Needs []Need
	// Version counts from 1. Times on different versions aren't compared.
	Version int
	// Apart are the rooms that touch it, and that it doesn't lead to because it is taken for a level by itself.
	Apart []world.Neighbour
}

// Level is what a level's file says.
type Level struct {
	*world.Level
	Details
	// Files are what it was read from, by their names in its site.
	Files []string

	// part is its name in an LDtk project or a Tiled world, and chosen whether a wrapper has asked for it.
	part   string
	chosen bool
	// connect is the setting connect_rooms, if that is given.
	connect *bool
}

// reader reads one level.
type reader struct {
	*archetypes.Set
	// whole is the place of its file.
	whole diag.Pos
	// project is shared by a file's rooms. room, unless empty, is the one to read, and home whether a wrapper's
	// name and entities are for it.
	project *maps.Project
	room    string
	home    bool
	// suitable marks the values that [reader.suits] has found good.
	suitable map[string]bool
	// filled counts the values of the entities that were built with settings, toward [mostChanged].
	filled int
}

// findArchetype returns what a name means in the level, or nil.
func (r *reader) findArchetype(name string) *archetypes.Archetype { return r.Find(name, r.whole) }

func (s *Source) read(room string, home bool) (*Level, diag.List) {
	set, at := s.set, s.at
	var problems diag.List
	level := &Level{Files: []string{at.Name}, Details: Details{Version: 1}, Level: &world.Level{
		Archetypes: set.Prefabs, Defaults: set.Defaults, Events: set.Registry.Events, Actions: set.Actions.Added,
	}}
	d := &draft{Level: level}
	r := &reader{Set: set, whole: at.Pos(), project: &s.project, room: room, home: home, suitable: map[string]bool{}}
	if maps.Sniff(at.FS, at.Name) {
		r.readMap(d, at, nil, &problems)
	} else {
		r.readYAML(d, at, &problems)
	}
	level.Name = cmp.Or(level.Name, packs.Stem(path.Base(at.Name)))
	r.place(level, d.entities, &problems)
	level.Prizes, level.Needs = prizesOf(level.Level), r.readNeeds(d, &problems)
	return level, problems.Abridged()
}

// As returns the origin with another archetype, to which the same changes are made. It takes those of the
// settings that it has too.
func (o Origin) As(set *archetypes.Set, a *archetypes.Archetype, problems *diag.List) Origin {
	o.Built = set.Changed(a, o.changes, o.given, o.Pos, problems)
	return o
}

// PosOf returns where the entity gives the setting at a path into its components, or else its own place.
func (o Origin) PosOf(path []string) diag.Pos {
	if pos, found := o.written.PosOf(path); found {
		return pos
	}
	return o.Pos
}
