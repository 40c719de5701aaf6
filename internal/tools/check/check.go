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
	"github.com/ledge-engine/ledge/internal/tools/replay"
)

// Report is what a check looked at, and what it found.
type Report struct {
	// Problems are sorted, and each is there once.
	Problems                   diag.List
	Archetypes, Levels, Inputs int
}

type checker struct {
	Report
	library *content.Library
	media   *media
	circuit *circuit
	// seen holds the files of the levels that have been checked, and of the maps that they wrap.
	seen map[string]bool
}

// Run checks what paths name, with the content that options loads. With no paths it checks all of that content.
func Run(reg *registry.Registry, options content.Options, paths []string) Report {
	c := &checker{seen: map[string]bool{}}
	asked := targets{Options: options, everything: len(paths) == 0, problems: &c.Problems}
	for _, path := range paths {
		asked.add(path)
	}
	var problems diag.List
	c.library, problems = content.Load(reg, asked.Options)
	c.Problems = append(c.Problems, problems...)
	c.media = newMedia(c.library, &c.Problems)
	c.circuit = newCircuit(c.library, &c.Problems)

	var levels []levelFile
	for _, name := range asked.levels {
		levels = append(levels, levelFile{name, name})
	}
	if asked.everything {
		c.media.checkFiles()
		for _, name := range c.library.LevelNames() {
			levels = append(levels, levelFile{name, c.library.LevelFile(name)})
		}
	}
	if asked.everything || len(asked.Files) > 0 {
		for _, a := range c.library.Archetypes() {
			c.media.checkRefs(&a.Built)
			c.media.checkArchetype(a)
			c.lintArchetype(a)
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
	for _, path := range asked.inputs {
		c.input(path)
	}
	c.Problems = c.Problems.Sorted()
	return c.Report
}

type levelFile struct{ nameOrPath, file string }

// levels checks wrappers first, as a map that one wraps makes sense only through it.
func (c *checker) levels(all []levelFile) {
	for _, bare := range []bool{false, true} {
		for _, l := range all {
			if (maps.Is(l.file) || maps.IsJSON(l.file)) == bare && !c.seen[absolute(l.file)] {
				c.level(l.nameOrPath)
			}
		}
	}
}

func (c *checker) level(nameOrPath string) {
	level, problems := c.library.PartialLevel(nameOrPath)
	if c.Problems = append(c.Problems, problems...); level == nil {
		return
	}
	c.Levels++
	c.seen[absolute(level.File)], c.seen[absolute(cmp.Or(level.Source, level.File))] = true, true
	c.media.checkLevel(level)
	// What couldn't be read may be the very player or goal.
	if !problems.Failed() && !slices.ContainsFunc(level.Origins, func(o content.Origin) bool { return o.Faulty }) {
		checkCast(level, &c.Problems)
		c.circuit.checkLevel(level)
		c.lintLevel(level)
	}
	if level.Grid != nil && level.Grid.Width() > 0 {
		newStage(c.asStarted(level), &c.Problems).check()
	}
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

// input checks an input file, and that a recording's level and player exist.
func (c *checker) input(path string) {
	c.Inputs++
	whole := diag.Pos{File: path}
	recording, err := replay.Load(path, c.library.Actions.Added...)
	if c.Problems.Add(whole, err); err != nil || recording.Level == "" {
		return
	}
	level, problems := c.library.PartialLevel(recording.LevelPath())
	if level == nil {
		c.Problems.Errorf(whole, "its level %q can't be loaded: %s", recording.Level, problems[0].Message)
		return
	}
	c.Problems = append(c.Problems, problems...)
	_, err = level.As(recording.As)
	c.Problems.Add(whole, err)
}
