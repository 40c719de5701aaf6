package content

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/physics"
)

// Campaign is campaign.yaml. A mod's replaces the keys that it has, except for MoreWorlds.
type Campaign struct {
	Format   int     `yaml:"format" default:"1" doc:"The version of the file format."`
	Title    string  `yaml:"title" ref:"text" doc:"The game's name."`
	Language string  `yaml:"language" ref:"language" doc:"The language of the text beside this file, if not English."`
	Styles   []Style `yaml:"styles" doc:"The ways to move that players can choose from. The first is the usual one."`
	Worlds   []World `yaml:"worlds" doc:"The levels, in the order that they open."`
	// MoreWorlds are those of every file. Once it is loaded, they are also the last of Worlds.
	MoreWorlds []World  `yaml:"more_worlds" doc:"Worlds to append to the campaign. Those of every mod add up."`
	Extras     []string `yaml:"extras" ref:"level" doc:"Levels that are always open, and aren't needed for the ending."`
	Ending     string   `yaml:"ending" ref:"text" doc:"What is shown after the last level."`
	RideHome   Ride     `yaml:"ride_home" doc:"What flies the player back over the worlds during the ending. A campaign with worlds of its own inherits none."`
	Credits    string   `yaml:"credits" ref:"text" doc:"What is shown after the ending. An empty line starts a new card, whose first line is its heading."`

	Screen  physics.Vec  `yaml:"screen" default:"[640, 360]" range:"-100000,100000" doc:"The frame's width and height, in pixels."`
	Tile    int          `yaml:"tile" default:"16" range:"4,256" doc:"The side of a tile in pixels, which this mod's art is drawn for."`
	Scaling look.Scaling `yaml:"scaling" doc:"Crisp keeps pixels square. Smooth filters art, and moves it by parts of a pixel."`
	Menus   look.Menus   `yaml:"menus" doc:"The fonts, colours, art and size of the menus and the HUD."`

	// fonts are the places that name a font, and tiles the tile size of each pack that gives one.
	fonts []decode.Ref
	tiles map[*packs.Pack]int
	// sprites are the places that name a sprite, and texts those that a player reads.
	sprites []decode.Ref
	texts   []decode.Ref
	// stylesFrom and worldsFrom count the packs before the one that gave each key.
	stylesFrom, worldsFrom int
}

// Ride is a sprite that the player's stands on.
type Ride struct {
	Sheet string      `yaml:"sheet" ref:"sprite" doc:"The name of a PNG in assets/sprites, without its ending. It faces right, and plays its run animation."`
	Seat  physics.Vec `yaml:"seat" range:"-100,100" doc:"Where the player stands, in tiles from the picture's bottom centre."`
}

// Style is a choice of player.
type Style struct {
	Archetype   string `yaml:"archetype" required:"true" ref:"archetype" doc:"What stands in for each level's player."`
	Title       string `yaml:"title" ref:"text" doc:"Its name in the menu."`
	Description string `yaml:"description" ref:"text" doc:"A line on how it moves."`
}

// World is a run of levels.
type World struct {
	Name   string   `yaml:"name" required:"true" ref:"text" doc:"Its name in the menu."`
	Levels []string `yaml:"levels" required:"true" ref:"level" doc:"Its levels, in order."`
	Map    string   `yaml:"map" ref:"sprite" doc:"A sprite of 640 by 360 pixels, with open ground from row 155 to row 255 for the levels' path. Without one, each level is an island."`
}

func (l *Library) loadCampaign(problems *diag.List) {
	var merged *source.Node
	var pos diag.Pos
	from := map[string]int{} // counts the packs before the last that gives each key
	var additions []*addition
	written := map[*packs.Pack]string{}
	tiles := map[*packs.Pack]int{}
	d := l.archetypes.Decoder(problems)
	for _, f := range l.files.Versions("campaign") {
		if n := f.Parse(problems); format.Readable(n, problems) {
			if language := n.Get("language"); language != nil {
				written[f.Pack] = language.Value
			}
			n, added := cutAddition(n, f.Pack)
			if added != nil {
				additions = append(additions, added)
			}
			merged, pos = source.Merge(merged, n), f.Pos()
			if tile := n.Get("tile"); tile.Is(source.Scalar) {
				size, _ := strconv.ParseFloat(tile.Value, 64) // decoding says what is wrong with it
				tiles[f.Pack] = int(size)
			}
			for _, e := range n.Pairs() {
				from[strings.ToLower(e.Key)] = l.precedence(f)
			}
		}
	}
	l.Campaign = decode.Into[Campaign](d, merged, "the campaign", pos)
	l.Campaign.stylesFrom, l.Campaign.worldsFrom = from["styles"], from["worlds"]
	if from["worlds"] > from["ride_home"] {
		l.Campaign.RideHome = Ride{} // it belongs to another story
	}
	l.Campaign.noteRefs(d.Refs)
	l.loadLocales(written, problems)
	l.Campaign.fonts, l.Campaign.tiles = look.FontsIn(merged), tiles
	l.Look = look.New(merged, l.Campaign.Screen, l.Campaign.Tile, l.Campaign.Scaling, l.Campaign.Menus, problems)
	for _, added := range additions {
		l.appendWorlds(added, problems)
	}
	for _, ref := range d.Refs {
		if a := l.archetypes.Find(ref.Name, diag.Pos{}); ref.Kind == fields.RefArchetype && !a.Faulty {
			problems.Add(ref.Pos, a.Playable())
		}
	}
}

func (c *Campaign) noteRefs(refs []decode.Ref) {
	for _, ref := range refs {
		if ref.Kind == fields.RefSprite && ref.Name != "" {
			c.sprites = append(c.sprites, ref)
		} else if ref.Kind == fields.RefText {
			c.texts = append(c.texts, ref)
		}
	}
}

// Fonts returns the places where the campaign names a font.
func (c *Campaign) Fonts() []decode.Ref { return c.fonts }

// DrawnFor returns the tile size of a picture that doesn't give its own: that of its mod, or else of the game.
func (l *Library) DrawnFor(file string) int {
	f, tile := l.files.Find(file), look.Tile
	if f == nil || f.Pack.Builtin {
		return tile
	}
	for _, p := range append(slices.Clone(l.files.Packs[:len(l.files.Packs)-len(l.Mods)]), f.Pack) {
		if l.Campaign.tiles[p] > 0 {
			tile = l.Campaign.tiles[p]
		}
	}
	return tile
}

// Sprites returns the places where the campaign names a sprite.
func (c *Campaign) Sprites() []decode.Ref { return c.sprites }

// Texts returns what a player reads of it.
func (c *Campaign) Texts() []decode.Ref { return c.texts }

// OfferedStyles returns the styles that players choose from. A campaign with worlds of its own offers none that it
// only inherits, as those were made for other levels.
func (c *Campaign) OfferedStyles() []Style {
	if c.worldsFrom > c.stylesFrom {
		return nil
	}
	return c.Styles
}

// InCampaign reports whether the campaign lists the level, in a world or as an extra.
func (l *Level) InCampaign() bool {
	campaign := &l.Library.Campaign
	lists := func(levels []string) bool {
		return slices.ContainsFunc(levels, func(id string) bool { return strings.EqualFold(id, l.ID) })
	}
	inWorld := slices.ContainsFunc(campaign.Worlds, func(w World) bool { return lists(w.Levels) })
	return len(l.Files) == 0 && !l.Made() && (inWorld || lists(campaign.Extras))
}

// Player returns the archetype of the level's player, or nothing if it has none.
func (l *Level) Player() string {
	for _, p := range l.Placements {
		if components.Player.In(p.Prefab) != nil {
			return p.Prefab.Archetype()
		}
	}
	return ""
}

// StyleFor returns the archetype that the game's menus put in place of the level's player, given the style that is
// chosen, if any. It returns nothing if the level keeps its own player. One that was added after the styles were
// written does, unless it is made for the first of them.
func (l *Level) StyleFor(chosen string) string {
	library := l.Library
	styles := library.Campaign.OfferedStyles()
	if len(styles) == 0 {
		return ""
	}
	addedLater := library.precedence(library.levels.File(l.ID)) > library.Campaign.stylesFrom
	if addedLater && !names.Same(l.Player(), styles[0].Archetype) {
		return ""
	}
	i := slices.IndexFunc(styles, func(s Style) bool { return strings.EqualFold(s.Archetype, chosen) })
	return styles[max(i, 0)].Archetype
}
