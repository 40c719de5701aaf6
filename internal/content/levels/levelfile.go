package levels

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Settings are the keys of a level file that hold one plain value.
type Settings struct {
	Format        int      `yaml:"format" default:"1" doc:"The version of the file format."`
	Name          string   `yaml:"name" ref:"text" doc:"Its title."`
	Version       int      `yaml:"version" default:"1" range:"1,1000000" doc:"Raise it when a change makes earlier times unfair. Players keep their completion and gems."`
	Theme         string   `yaml:"theme" doc:"How it is drawn: the name of a file in assets/themes."`
	Music         string   `yaml:"music" doc:"The name of a file in assets/music, in place of the theme's."`
	EnemiesReturn bool     `yaml:"enemies_return" doc:"Whether defeated enemies come back when the player respawns."`
	Needs         []string `yaml:"needs" doc:"Components, archetypes and kinds of terrain without each of which it can't be finished. The command audit tests that."`
	ConnectRooms  bool     `yaml:"connect_rooms" doc:"Whether the levels of an LDtk project or a Tiled world lead into each other at their edges. Without it they do, unless this is an LDtk level with a player and a goal of its own."`
}

var (
	settingKeys = []string{"format", "name", "version", "theme", "music", "enemies_return", "needs", "connect_rooms"}
	levelKeys   = slices.Concat([]string{"tiles", "legend", "entities", "source", "level", "aliases"}, settingKeys)
	recipeKeys  = []string{"archetype", "components", "name", "with", "size"}
	entityKeys  = append(slices.Clone(recipeKeys), "at")
)

func (r *reader) readYAML(level *draft, at packs.Site, problems *diag.List) {
	whole := r.whole
	root, rows, err := parseLevel(at, whole, problems)
	problems.Add(whole, err)
	if err != nil || !format.Readable(root, problems) {
		return
	}
	d := r.Decoder(problems)
	d.Keys(root, "a level", levelKeys)
	if rows == nil {
		rows = rowsOf(d, root.Entry("tiles"))
	}
	switch wrapped := root.Entry("source"); {
	case wrapped != nil:
		refuseKeys(root, "this level takes its tiles from its source; remove %s, or remove source", problems, "tiles", "legend")
		r.readMap(level, at, root, problems)
	case len(rows) == 0 && !problems.Failed():
		problems.Errorf(whole, "this level has no tiles; add `tiles: |` and rows of # and . under it, or a map as its source")
	default:
		refuseKeys(root, "%s is for a level that wraps a map; remove it, or add source", problems, "level", "aliases")
		level.readTiles(rows, r.readLegend(d, root.Get("legend")), problems)
	}
	name, namePos := level.Name, level.NamePos
	level.readSettings(d, root, whole)
	if !r.home {
		level.Name, level.NamePos = name, namePos
		return
	}
	if root.Entry("source") == nil {
		keyByName(level.entities)
	}
	level.entities = slices.Grow(level.entities, len(root.Get("entities").Elements()))
	for _, n := range root.Get("entities").Elements() {
		level.readEntity(d, n)
	}
}

func parseLevel(at packs.Site, whole diag.Pos, problems *diag.List) (root *source.Node, rows []row, err error) {
	text := at.Text
	if text == nil {
		text, err = limit.ReadText(at.FS, at.Name)
		if err != nil {
			return nil, nil, packs.Unreadable(whole, err)
		}
	}
	// Parsing this many takes seconds, so they are counted first.
	entities := bytes.Count(text, []byte("archetype"))
	if entities > limit.Entities {
		return nil, nil, tooManyEntities(whole)
	}
	text, rows, err = cutTiles(text, whole, problems)
	if err != nil {
		return nil, nil, err
	}
	const valuesInEntity = 20
	root, err = source.ParseUpTo(whole, text, source.MostValues+valuesInEntity*entities)
	return root, rows, err
}

func refuseKeys(root *source.Node, message string, problems *diag.List, keys ...string) {
	for _, key := range keys {
		if e := root.Entry(key); e != nil {
			problems.Errorf(e.Pos, message, key)
		}
	}
}

// readSettings applies those of the [Settings] that the mapping n has, over any that the draft has from its map.
func (level *draft) readSettings(d *decode.Decoder, n *source.Node, pos diag.Pos) {
	given := &source.Node{Kind: source.Map}
	for _, key := range settingKeys {
		if e := n.Entry(key); e != nil && !e.Value.Is(source.Null) {
			given.Entries = append(given.Entries, *e)
		}
	}
	s := decode.Into[Settings](d, given, "level", pos)
	if given.Entry("name") != nil {
		level.Name, level.NamePos = s.Name, given.Get("name").Pos
	}
	if given.Entry("version") != nil {
		level.Version = max(s.Version, 1)
	}
	if value := given.Get("theme"); value != nil {
		level.Theme, level.ThemePos = norm.NFC.String(s.Theme), value.Pos
	}
	if value := given.Get("music"); value != nil {
		level.Music, level.MusicPos = s.Music, value.Pos
	}
	if value := given.Get("needs"); value != nil {
		level.needs, level.needsInMap = value, false
	}
	if given.Entry("connect_rooms") != nil {
		level.connect = &s.ConnectRooms
	}
	if given.Entry("enemies_return") != nil {
		level.EnemiesReturn = s.EnemiesReturn
	}
}

// readRecipe reads the keys that entities and legend entries share. It returns false if there is no archetype.
func readRecipe(d *decode.Decoder, n *source.Node, what string, keys []string) (e placed, ok bool) {
	before := len(*d.Problems)
	d.Keys(n, what, keys)
	archetype, name, size := n.Entry("archetype"), n.Entry("name"), n.Entry("size")
	if archetype == nil {
		if len(*d.Problems) == before {
			d.Problems.Errorf(n.Pos, "%s has no archetype; add one, as in archetype: walker", what)
		}
		return e, false
	}
	e = placed{recipe: &recipe{archetype: archetype.Value, changes: n.Get("components"), with: n.Get("with")}, pos: n.Pos}
	if size != nil {
		e.resize(size, d.Problems)
	}
	if name != nil {
		e.name, _ = d.Text(name.Value, "its name", name.Pos)
	}
	_, ok = d.Text(archetype.Value, "its archetype", archetype.Pos)
	return e, ok
}

// resize applies the key `size`, which is short for Body.size.
func (made *recipe) resize(size *source.Entry, problems *diag.List) {
	if long := made.changes.Get("Body").Entry("size"); long != nil {
		problems.Errorf(size.Pos, "the size is also set at %s; remove one of them", long.Pos)
	} else {
		made.changes = source.Merge(source.Under(size.Value, "Body", "size"), made.changes)
	}
}

func (level *draft) readEntity(d *decode.Decoder, n *source.Node) {
	before := len(*d.Problems)
	e, ok := readRecipe(d, n, "an entity", entityKeys)
	if !ok {
		return
	}
	if at := n.Entry("at"); at != nil {
		e.at = d.Vec(at.Value, "at", at.Pos, limit.Tiles)
	} else if len(*d.Problems) == before {
		d.Problems.Errorf(n.Pos, "this entity has no place; add at: [x, y]")
	}
	e.strict, e.key = true, e.name
	level.entities = append(level.entities, e)
}

func (r *reader) readLegend(d *decode.Decoder, n *source.Node) map[rune]placed {
	legend := map[rune]placed{}
	for _, e := range n.Mapping("legend", "write it as {W: walker}", d.Problems) {
		letter, size := utf8.DecodeRuneInString(e.Key)
		switch {
		case size == 0 || size != len(e.Key):
			d.Problems.Errorf(e.Pos, "the legend's key %q isn't one character; use one, such as W", e.Key)
		case e.Value.Is(source.Scalar):
			legend[letter] = placed{recipe: &recipe{archetype: e.Value}}
		default:
			legend[letter], _ = readRecipe(d, e.Value, "the legend's "+e.Key, recipeKeys)
		}
		if made := legend[letter].recipe; made != nil && made.archetype.Is(source.Scalar) {
			r.placeable(made.archetype, d.Problems) // even if no tile uses it
		}
	}
	return legend
}
