// Package check finds what is wrong with content: the errors that stop it loading, and the mistakes that load
// fine and play wrong.
package check

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Report is what a check looked at, and what it found.
type Report struct {
	// Problems are sorted, and each is there once.
	Problems                   diag.List
	Archetypes, Levels, Inputs int
	// Replacements are listed only when all the content is checked.
	Replacements []content.Replacement
}

type checker struct {
	Report
	library *content.Library
	media   *media
	circuit *circuit
	// seen holds the files of the levels that have been checked, and of the maps that they wrap.
	seen map[string]bool
	// rooms are the levels to check, in order, and known the same by key.
	rooms []*room
	known map[roomKey]*room
	// trustsBuiltin is whether Ledge's own levels need no rehearsal, as nobody asked for them and nothing changes them.
	trustsBuiltin bool
}

// Run checks what paths name, with the content that options loads. With no paths it checks all of that content.
func Run(reg *registry.Registry, options content.Options, paths []string) Report {
	c := &checker{seen: map[string]bool{}, known: map[roomKey]*room{}}
	asked := targets{Options: options, everything: len(paths) == 0, problems: &c.Problems}
	for _, path := range paths {
		asked.add(path)
	}
	var problems diag.List
	c.library, problems = content.Load(reg, asked.Options)
	c.Problems = append(c.Problems, problems...)
	c.trustsBuiltin = len(paths) > 0 && len(asked.levels) == 0 && options.Base == "" && !c.library.IsPatched()
	c.media = newMedia(c.library, &c.Problems)
	c.circuit = newCircuit(c.library, &c.Problems)

	var levels []levelFile
	for _, name := range asked.levels {
		levels = append(levels, levelFile{name, name})
	}
	if asked.everything {
		c.Replacements = c.library.Replacements()
		if !c.trustsBuiltin || c.library.HasOwnAssets() {
			c.media.checkFiles()
		}
		c.media.checkCampaign()
		c.library.Locales.Check(&c.Problems)
		for _, name := range c.library.LevelNames() {
			levels = append(levels, levelFile{name, c.library.LevelFile(name)})
		}
	}
	if asked.everything || len(asked.Files) > 0 {
		for _, a := range c.library.Archetypes() {
			c.media.checkRefs(&a.Built)
			if !a.Abstract && !a.Faulty {
				c.media.checkArchetype(a)
				c.lintArchetype(a)
			}
			c.Archetypes++
		}
	}
	c.levels(levels)
	if c.Archetypes > 0 && !c.Problems.Failed() {
		c.circuit.checkUnplaced()
	}
	if asked.everything && !c.Problems.Failed() {
		c.media.checkUnused()
	}
	c.recordings(asked)
	c.Problems = c.Problems.Sorted()
	return c.Report
}

type levelFile struct{ nameOrPath, file string }

// levels checks wrappers first and then Tiled's worlds, as a map that one of those holds makes sense only through it.
func (c *checker) levels(all []levelFile) {
	rank := func(l levelFile) int {
		switch {
		case maps.IsWorld(l.file):
			return 1
		case maps.Is(l.file) || maps.IsJSON(l.file):
			return 2
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b levelFile) int { return cmp.Compare(rank(a), rank(b)) })
	for _, l := range all {
		if c.seen[absolute(l.file)] {
			continue
		}
		level, problems := c.library.PartialLevel(l.nameOrPath)
		c.Problems = append(c.Problems, problems...)
		if level != nil {
			c.gather(level, problems)
		}
	}
	if len(all) == 1 && len(c.rooms) > 0 && c.rooms[0].Player() == "" {
		c.findWayIn(c.rooms[0])
	}
	c.checkReach()
	for _, r := range c.rooms {
		c.room(r)
	}
}

func (c *checker) room(r *room) {
	c.Levels++
	c.media.checkLevel(r.Level)
	// What couldn't be read may be the very player or goal.
	if !slices.ContainsFunc(r.house.rooms, func(other *room) bool { return !other.sound }) && r.sound {
		checkCast(r.Level, &c.Problems)
		c.circuit.checkRoom(r)
		c.lintLevel(r.Level)
		c.checkEdges(r)
		c.checkRoutes(r.Level)
	}
	if r.Grid == nil || r.Grid.Width() == 0 {
		return
	}
	started := c.asStarted(r.Level)
	if c.trustsBuiltin && started == r.Level && r.Builtin {
		return
	}
	s := newStage(started, &c.Problems)
	if start := r.house.start(); start != nil && (r.led || len(r.arrivals) > 0) {
		s.receive(c.asStarted(start.Level), r.arrivals)
	}
	s.check()
}

// asStarted returns a level of the campaign with the player that the game's menus put in it.
func (c *checker) asStarted(level *content.Level) *content.Level {
	style := level.StyleFor("")
	if !level.InCampaign() || style == "" || style == level.Player() {
		return level
	}
	// What is wrong with the style itself has been reported with the campaign.
	a, err := c.library.Archetype(style)
	if err != nil || a.Faulty || a.Playable() != nil {
		return level
	}
	styled, err := level.As(style)
	c.Problems.Add(diag.Pos{File: level.File}, err)
	return styled
}
