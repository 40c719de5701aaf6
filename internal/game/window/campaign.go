package window

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/game/run"
	"github.com/ledge-engine/ledge/internal/game/save"
	"github.com/ledge-engine/ledge/internal/tools/replay"
)

// route lists the campaign's levels in the order that they open.
func (g *game) route() (levels []string) {
	for _, w := range g.Library.Campaign.Worlds {
		levels = append(levels, w.Levels...)
	}
	return levels
}

func indexOf(levels []string, id string) int {
	return slices.IndexFunc(levels, func(level string) bool { return strings.EqualFold(level, id) })
}

// variant names everything besides the base game that bears on a level, or with none, on the game as a whole.
func (g *game) variant(level string) string {
	var parts []string
	if g.Content.Base != "" {
		parts = append(parts, "content "+g.Content.Base)
	}
	// A game's own plugins may change between its versions, and its players must keep their records.
	if !g.Identity.Own {
		for _, plugin := range g.Library.Registry.Plugins[1:] {
			parts = append(parts, "plugin "+plugin.Name)
		}
	}
	return strings.Join(append(parts, g.Library.ModsBehind(level)...), ", ")
}

func (g *game) finished(id string) bool {
	return g.store.Progress.Finished(strings.ToLower(id), g.variant(id))
}

func (g *game) isOpen(id string) bool {
	gate, appended := g.Library.Campaign.Gate(id)
	if appended && (gate == "" || g.finished(gate)) {
		return true
	}
	route := g.route()
	i := indexOf(route, id)
	return i <= 0 || g.finished(id) || g.finished(route[i-1]) || indexOf(g.Library.Campaign.Extras, id) >= 0
}

// upNext returns the first level of the campaign that isn't finished, if there is one.
func (g *game) upNext() (string, bool) {
	for _, id := range g.route() {
		if !g.finished(id) {
			return id, true
		}
	}
	return "", false
}

// style returns the archetype that the player has chosen, or nothing if the campaign offers no choice.
func (g *game) style() string {
	styles := g.Library.Campaign.OfferedStyles()
	if g.First.Header.As != "" || len(styles) == 0 {
		return g.First.Header.As
	}
	return styles[max(g.styleIndex(g.store.Settings.Style), 0)].Archetype
}

// styleFor returns the archetype that stands in for a level's player, or nothing if the level keeps its own.
func (g *game) styleFor(level *content.Level) string {
	return cmp.Or(g.First.Header.As, level.StyleFor(g.store.Settings.Style))
}

func (g *game) styleIndex(archetype string) int {
	return slices.IndexFunc(g.Library.Campaign.Styles, func(s content.Style) bool { return strings.EqualFold(s.Archetype, archetype) })
}

func (g *game) styleTitle(archetype string) string {
	if i := g.styleIndex(archetype); i >= 0 {
		return cmp.Or(g.Library.Campaign.Styles[i].Title, archetype)
	}
	return archetype
}

// playedAs returns the archetype of a level's player, given the one that was asked for, if any.
func playedAs(level *content.Level, as string) string { return cmp.Or(as, level.Player()) }

// category returns where a run's record belongs. Only the levels that the campaign lists have records.
func (g *game) category(level *content.Level, as string, assisted bool) (save.Category, bool) {
	return save.Category{
		Level: strings.ToLower(level.ID), Style: strings.ToLower(playedAs(level, as)), Mods: g.variant(level.ID), Assisted: assisted,
	}, level.InCampaign()
}

// best returns the record that an attempt with today's settings would be measured against.
func (g *game) best(level *content.Level, as string) (save.Record, bool) {
	category, _ := g.category(level, as, g.store.Settings.Assists.On())
	return g.store.Progress.Best(category)
}

// enter goes to a level of the campaign, in the player's style.
func (g *game) enter(id string) {
	level, problems := g.Library.Level(id)
	if level == nil {
		g.fail(problems)
		return
	}
	g.wipe.Start(func() { g.fail(g.play(run.Setup{Level: level, Header: replay.Header{As: g.styleFor(level)}})) })
}

func clockText(seconds float64) string {
	hundredths := int(seconds*100 + 0.5)
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}
