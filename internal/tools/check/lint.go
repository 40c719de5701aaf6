package check

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// lintArchetype runs the plugins' lints on an archetype that has no errors.
func (c *checker) lintArchetype(a *content.Archetype) {
	for _, plugin := range c.library.Registry.Plugins {
		for _, lint := range plugin.Lints {
			for _, f := range findings(plugin, lint, lint.Archetype, a.Prefab) {
				c.note(c.archetypeLine(a, f), f)
			}
		}
	}
}

// lintLevel runs the plugins' lints on a level that has no errors.
func (c *checker) lintLevel(level *content.Level) {
	for _, plugin := range c.library.Registry.Plugins {
		for _, lint := range plugin.Lints {
			for _, f := range findings(plugin, lint, lint.Level, level.Level) {
				c.note(c.levelLine(level, f), f)
			}
		}
	}
}

// findings runs one function of a lint, if it has it. A panic is a finding too, so that the rest of the check goes on.
func findings[T any](plugin world.Plugin, lint world.Lint, inspect func(T) []world.Finding, subject T) (found []world.Finding) {
	if inspect == nil {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			problem := fmt.Sprintf("the lint %q of the plugin %s panicked here (%v); mend the lint, as this file may be sound",
				lint.Name, plugin.Name, cause)
			found = []world.Finding{{Problem: problem, Error: true}}
		}
	}()
	return inspect(subject)
}

func (c *checker) note(pos diag.Pos, f world.Finding) {
	c.Problems = append(c.Problems, diag.Problem{Pos: pos, Warning: !f.Error, Message: f.Problem})
}

// settingPath leads from a `components` mapping to the setting of a finding. It is empty if the finding names none.
func (c *checker) settingPath(f world.Finding) []string {
	if f.Component == nil {
		return nil
	}
	return append([]string{c.library.Registry.NameOf(f.Component)}, f.Path...)
}

// archetypeLine returns the line of the setting, unless that is in a built-in file and a user's line can be blamed.
func (c *checker) archetypeLine(a *content.Archetype, f world.Finding) diag.Pos {
	setting, found := a.Components.PosOf(c.settingPath(f))
	switch {
	case found && !setting.Builtin:
		return setting
	case a.Pos.Builtin && len(a.Patches) > 0:
		return a.Patches[len(a.Patches)-1]
	}
	return a.Pos
}

func (c *checker) levelLine(level *content.Level, f world.Finding) diag.Pos {
	if f.Entity < 1 || int(f.Entity) > len(level.Origins) {
		return diag.Pos{File: level.File}
	}
	return level.Origins[f.Entity-1].PosOf(c.settingPath(f))
}
