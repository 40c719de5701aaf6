// Package campaign is the rules of the campaign: which levels are open, what comes next, and who plays them.
package campaign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/lang"
)

// Rules applies a library's campaign to one player.
type Rules struct {
	Library *content.Library
	// Standalone is set for a game that has none of Ledge's levels.
	Standalone bool
	// Chosen is the style in the settings, and Forced one that the command line asks for.
	Chosen, Forced string
	Finished       func(level string) bool
}

// IndexOf finds a level in a list, in any letter case.
func IndexOf(levels []string, id string) int {
	return slices.IndexFunc(levels, func(level string) bool { return strings.EqualFold(level, id) })
}

// Route lists the campaign's levels in the order that they open.
func (r Rules) Route() (levels []string) {
	for _, w := range r.Library.Campaign.Worlds {
		levels = append(levels, w.Levels...)
	}
	return levels
}

// unplanned reports whether a game has no campaign yet, so that its levels are offered as they are.
func (r Rules) unplanned() bool {
	return r.Standalone && len(r.Library.Campaign.Worlds) == 0 && len(r.Library.Campaign.Extras) == 0
}

// Pages returns the worlds, and then the extras. There is at least one.
func (r Rules) Pages() []content.World {
	if r.unplanned() {
		return []content.World{{Name: lang.Mark("All levels"), Levels: r.playable(r.Library.LevelNames())}}
	}
	pages, extras := slices.Clone(r.Library.Campaign.Worlds), r.Library.Campaign.Extras
	if len(extras) > 0 || len(pages) == 0 {
		pages = append(pages, content.World{Name: lang.Mark("Extras"), Levels: extras})
	}
	for i := range pages {
		pages[i].Levels = r.playable(pages[i].Levels)
	}
	return pages
}

// Listed returns the levels of every page, and reads none of them.
func (r Rules) Listed() []string {
	if r.unplanned() {
		return r.Library.LevelNames()
	}
	return append(r.Route(), r.Library.Campaign.Extras...)
}

// playable leaves out the rooms that have no player.
func (r Rules) playable(levels []string) []string {
	return slices.DeleteFunc(slices.Clone(levels), r.Library.LacksPlayer)
}

// First returns the level that the game starts with, or nothing.
func (r Rules) First() string {
	levels := r.Route()
	if r.unplanned() {
		levels = r.Library.LevelNames()
		for len(levels) > 0 && r.Library.LacksPlayer(levels[0]) {
			levels = levels[1:]
		}
	}
	if len(levels) == 0 {
		return ""
	}
	return levels[0]
}

// IsOpen reports whether the level select lets the player into a level.
func (r Rules) IsOpen(id string) bool {
	gate, appended := r.Library.Campaign.Gate(id)
	if appended && (gate == "" || r.Finished(gate)) {
		return true
	}
	route := r.Route()
	i := IndexOf(route, id)
	return i <= 0 || r.Finished(id) || r.Finished(route[i-1]) || IndexOf(r.Library.Campaign.Extras, id) >= 0
}

// UpNext returns the first level that isn't finished, or nothing.
func (r Rules) UpNext() string {
	if r.unplanned() {
		return r.First()
	}
	for _, id := range r.Route() {
		if !r.Finished(id) {
			return id
		}
	}
	return ""
}

// After returns the level that follows one, which is nothing after the last. onRoute is false for any other level.
func (r Rules) After(id string) (next string, onRoute bool) {
	route := r.Route()
	i := IndexOf(route, id)
	if i < 0 || i+1 == len(route) {
		return "", i >= 0
	}
	return route[i+1], true
}

// Style returns the archetype that the player has chosen, or nothing if the campaign offers no choice.
func (r Rules) Style() string {
	styles := r.Library.Campaign.OfferedStyles()
	if r.Forced != "" || len(styles) == 0 {
		return r.Forced
	}
	return styles[max(r.StyleIndex(r.Chosen), 0)].Archetype
}

// StyleFor returns the archetype that stands in for a level's player, or nothing if the level keeps its own.
func (r Rules) StyleFor(level *content.Level) string {
	return cmp.Or(r.Forced, level.StyleFor(r.Chosen))
}

// StyleIndex finds an archetype among the campaign's styles, or returns -1.
func (r Rules) StyleIndex(archetype string) int {
	return slices.IndexFunc(r.Library.Campaign.Styles, func(s content.Style) bool {
		return strings.EqualFold(names.Plain(s.Archetype), names.Plain(archetype))
	})
}

// StyleTitle returns what menus call an archetype.
func (r Rules) StyleTitle(archetype string) string {
	if i := r.StyleIndex(archetype); i >= 0 {
		return lang.Text(cmp.Or(r.Library.Campaign.Styles[i].Title, archetype))
	}
	return archetype
}

// PlayedAs returns the archetype of a level's player, given the one that was asked for, if any.
func PlayedAs(level *content.Level, as string) string { return cmp.Or(as, level.Player()) }
