package schema

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

func (b *builder) components(help string) *node {
	return described(b.shared(b.definition("components"), func() *node {
		all := object(map[string]*node{})
		all.Patterns = map[string]*node{prefixed: {}}
		for _, c := range b.library.Registry.Components {
			all.Properties[c.Name()] = described(b.orSetting(b.settings(c.Settings, false)), c.Doc()+needs(b.library.Registry, c.Requires()))
		}
		return all
	}), help)
}

func (b *builder) archetypes() *node {
	b.takesSettings = true
	inside := &node{Type: []string{"string"}, Pattern: `\.`}
	file := mapping(described(object(map[string]*node{
		"extends": described(oneOrMany(b.name("parent")), "The archetypes that it inherits from. Later ones win."),
		"remove": described(oneOrMany(anyOf(b.name(fields.RefComponent), inside)),
			"Inherited components that it doesn't have, or parts of them, such as Brain.states.stunned."),
		"abstract":   described(typed("boolean"), "Makes it a template, which can be extended but not placed."),
		"patch":      described(typed("boolean"), "Changes the existing archetype of this name, and all that extend it."),
		"settings":   offeredSettings(),
		"palette":    described(typed("boolean"), "Whether the kits for Tiled and LDtk offer it. Without this, they do unless it is only spawned."),
		"resizable":  described(typed("boolean"), "Makes its body as large as the rectangle that is drawn for it in Tiled or LDtk."),
		"components": b.components("Its components. Fields merge into the inherited ones, and an empty component means the defaults."),
	}), "An archetype."))
	file.Properties = map[string]*node{"format": b.setting(SettingsOf[content.Settings]().Field("format"), true)}
	return file
}

func (b *builder) actions() *node {
	action := whole[actions.Entry](b)
	for _, field := range []string{"keys", "buttons"} {
		name := b.name(strings.TrimSuffix(field, "s"))
		if field == "keys" {
			name = anyOf(name, typed("integer"))
		}
		list := &node{Type: []string{"array"}, Items: name, MaxItems: actions.PerDevice}
		action.Properties[field] = described(anyOf(name, list), action.Properties[field].Description)
	}
	file := mapping(described(action, "An input action."))
	file.Properties = map[string]*node{"format": b.setting(SettingsOf[content.Settings]().Field("format"), true)}
	return file
}

func (b *builder) level() *node {
	file := whole[content.Settings](b)
	for _, key := range []string{"theme", "music"} {
		file.Properties[key] = described(b.name(key), file.Properties[key].Description)
	}
	file.Properties["needs"] = described(oneOrMany(anyOf(enum(b.library.PartNames()), prefixedName())), file.Properties["needs"].Description)
	entity := b.placement()
	entity.Required = append(entity.Required, "at")
	entity.Properties["at"] = described(pair(typed("number")), "Its bottom centre, as [x, y] in tiles from the level's bottom left.")
	legend := mapping(anyOf(b.name(fields.RefArchetype), b.placement()))
	legend.PropertyNames = &node{MaxLength: 1}

	file.Properties["tiles"] = described(oneOrMany(text()),
		`Rows, after "tiles: |". # is solid, . or a space empty, = one-way, ^ and v spikes, / and \ slopes, and H a ladder. `+
			`A run of 1, 2 or 4 of < or > is one slope in a floor, and of { or } in a ceiling.`)
	file.Properties["legend"] = described(legend, "What other characters in the tiles place, each at the bottom centre of its tile.")
	file.Properties["entities"] = described(oneOrMany(entity), "Entities at exact places.")
	file.Properties["source"] = described(text(),
		"The Tiled or LDtk map that this level wraps, in place of tiles. The path is from this file's folder.")
	file.Properties["level"] = described(text(), "Which level of an LDtk source. The default is the first.")
	file.Properties["aliases"] = described(mapping(anyOf(b.name(fields.RefArchetype), enum(maps.TerrainNames()))),
		"Gives the source's classes, layers and values the meaning of an archetype or a kind of terrain.")
	return file
}

// placement describes what entities and legend entries share.
func (b *builder) placement() *node {
	n := object(map[string]*node{
		"archetype":  described(b.name(fields.RefArchetype), "What it is made from."),
		"name":       described(text(), "What traces and Goal.locked_by call it. Without one, it gets a unique one."),
		"with":       described(mapping(&node{}), "Values for the archetype's settings."),
		"size":       described(pair(typed("number")), "Its width and height in tiles. It is short for Body.size."),
		"components": b.components("Changes to the archetype's components, for this entity alone."),
	})
	n.Type, n.Required, n.AllOf = []string{"object"}, []string{"archetype"}, b.givenSettings()
	return n
}
