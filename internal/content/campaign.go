package content

import (
	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/internal/fields"
	"github.com/ledge-engine/ledge/internal/source"
)

// refLevel is the kind of ref that names a level.
const refLevel = "level"

// Campaign is campaign.yaml. A mod's replaces the keys that it has.
type Campaign struct {
	Format int      `yaml:"format" default:"1" doc:"The version of the file format."`
	Title  string   `yaml:"title" doc:"The game's name."`
	Styles []Style  `yaml:"styles" doc:"The ways to move that players can choose from. The first is the usual one."`
	Worlds []World  `yaml:"worlds" doc:"The levels, in the order that they open."`
	Extras []string `yaml:"extras" ref:"level" doc:"Levels that are always open, and aren't needed for the ending."`
	Ending string   `yaml:"ending" doc:"What is shown after the last level."`
}

// Style is a choice of player.
type Style struct {
	Archetype   string `yaml:"archetype" required:"true" ref:"archetype" doc:"What stands in for each level's player."`
	Title       string `yaml:"title" doc:"Its name in the menu."`
	Description string `yaml:"description" doc:"A line on how it moves."`
}

// World is a run of levels.
type World struct {
	Name   string   `yaml:"name" required:"true" doc:"Its name in the menu."`
	Levels []string `yaml:"levels" required:"true" ref:"level" doc:"Its levels, in order."`
}

func (l *Library) loadCampaign(problems *diag.List) {
	var merged *source.Node
	var pos diag.Pos
	for _, f := range l.files.versions("campaign") {
		if n := f.parse(problems); !newer(n, problems) {
			merged, pos = source.Merge(merged, n), f.pos()
		}
	}
	d := l.decoder(problems)
	l.Campaign = decodeInto[Campaign](d, merged, "the campaign", pos)
	for _, ref := range d.Refs {
		if a := l.archetypes[ref.Name]; ref.Kind == fields.RefArchetype && !a.Faulty {
			problems.Add(ref.Pos, a.playable())
		}
	}
}
