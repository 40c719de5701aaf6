package content

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/source"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// tileSprites is the map property that says whether entities wear the tiles that they were placed as.
	tileSprites = "tile_sprites"
	// thinnestBox is the least that a Body may measure.
	thinnestBox = 0.05
)

// withoutEditorsFiles leaves out what map editors keep beside levels: LDtk's backups, .json files that hold no
// map, and those that are exports of a map with the same name.
func withoutEditorsFiles(files []*file) []*file {
	type mapName struct {
		pack *pack
		stem string
	}
	originals := map[mapName]bool{}
	for _, f := range files {
		if maps.Is(f.name) {
			originals[mapName{f.pack, strings.ToLower(stem(f.key))}] = true
		}
	}
	return slices.DeleteFunc(files, func(f *file) bool {
		if maps.IsBackup(f.name) {
			return true
		}
		return maps.IsJSON(f.name) && (originals[mapName{f.pack, strings.ToLower(stem(f.key))}] || !maps.Sniff(f.pack.fsys, f.name))
	})
}

// readMap fills level from a Tiled or LDtk map: the file at at, or the source of the YAML wrapper there.
func (l *Library) readMap(level *draft, at site, wrapper *source.Node, problems *diag.List) {
	d, name := l.decoder(problems), at.name
	options := maps.Options{Archetypes: l.concrete.All, Components: l.Registry.ComponentNames.All, Shown: at.shown}
	if wrapper != nil {
		if name = readWrapper(d, at, wrapper, &options); name == "" {
			return
		}
		level.Source = at.shown(name)
	}
	m, found := maps.Load(at.fsys, name, options)
	if *problems = append(*problems, found...); m == nil {
		return
	}
	level.grid, level.Art = m.Grid, m.Art
	level.files = slices.Compact(append(level.files, m.Files...))
	settings := &source.Node{Kind: source.Map}
	for _, p := range slices.Backward(m.Properties) { // the first entry of a name is the one that is read
		if p.Value != "" && !strings.EqualFold(p.Name, "format") { // which is the version of YAML files
			settings.Entries = append(settings.Entries, source.Entry{Key: p.Name, Pos: p.Pos, Value: source.Text(p.Value, p.Pos)})
		}
	}
	level.readSettings(d, settings, diag.Pos{File: at.shown(name)})
	for _, o := range m.Objects {
		level.entities = append(level.entities, l.mapEntity(o))
		l.findBareFields(o, problems)
	}
	if e := settings.Entry(tileSprites); m.Art != nil && (e == nil || d.Bool(e.Value, tileSprites, e.Pos)) {
		m.Art.Costumes = l.dress(level.entities, m.Objects, problems)
	}
	for _, box := range m.Boxes {
		level.entities = append(level.entities, boxEntity(box, m.Art == nil))
	}
}

// readWrapper adds what a wrapper says to options. It returns the name of its map, or nothing after an error.
func readWrapper(d *decode.Decoder, at site, wrapper *source.Node, options *maps.Options) string {
	if n := wrapper.Get("level"); !n.Is(source.Null) {
		options.Level, _ = d.Text(n, "level", n.Pos)
		options.LevelPos = n.Pos
	}
	aliases := wrapper.Get("aliases")
	if !aliases.Is(source.Null) && !aliases.Is(source.Map) {
		d.Problems.Errorf(aliases.Pos, "aliases takes a mapping, not %s; write it as {Mob: walker}", aliases.Describe())
	}
	for _, e := range aliases.Pairs() {
		if to, ok := d.Text(e.Value, "the alias "+e.Key, e.Pos); ok {
			options.Aliases = append(options.Aliases, maps.Alias{Pos: e.Value.Pos, From: e.Key, To: to})
		}
	}
	e := wrapper.Entry("source")
	ref, ok := d.Text(e.Value, "source", e.Pos)
	if !ok {
		return ""
	}
	options.From = e.Value.Pos
	if at.onDisk && filepath.IsAbs(ref) { // outside a mod, a wrapper may say just where its map is
		folder, _ := filepath.Abs(filepath.Dir(at.shown(at.name)))
		if relative, err := filepath.Rel(folder, ref); err == nil {
			ref = relative
		}
	}
	name, err := maps.Resolve(at.name, ref)
	switch {
	case err != nil:
		d.Problems.Errorf(e.Value.Pos, "%q %v", ref, err)
	case !maps.Is(name) && !maps.IsJSON(name):
		d.Problems.Errorf(e.Value.Pos, "%q is not a map; name a .tmx, .tmj, .ldtk or .json file", ref)
	default:
		return name
	}
	return ""
}

func (l *Library) mapEntity(o maps.Object) placed {
	k := &kit{archetype: source.Text(o.Archetype, o.Pos)}
	set := func(value *source.Node, keys ...string) {
		k.changes = source.Merge(k.changes, source.Under(value, keys...))
	}
	// What is drawn to fit its body, such as a block, is as large as the tile that it was placed as.
	if sprite := components.Sprite.In(l.prefabs[o.Archetype]); sprite != nil && sprite.Fit && o.TileSize != (physics.Vec{}) {
		set(vecNode(o.TileSize, o.Pos), "Body", "size")
	}
	if len(o.Path) > 1 {
		points := &source.Node{Kind: source.List, Pos: o.Pos}
		for _, p := range o.Path[1:] {
			points.Items = append(points.Items, vecNode(p, o.Pos))
		}
		set(points, "Path", "points")
	}
	if o.Closed {
		set(source.Text("true", o.Pos), "Path", "loop")
	}
	for _, field := range o.Fields {
		keys := strings.SplitN(field.Name, ".", limit.Depth)
		value := l.fieldNode(keys, field)
		erases := field.InClass && len(keys) == 2 && k.changes.Get(keys[0]).Get(keys[1]) != nil
		if !erases || !l.unedited(o.Archetype, keys[0], keys[1], value) {
			set(value, keys...)
		}
	}
	return placed{kit: k, pos: o.Pos, at: o.At, name: o.Name}
}

// findBareFields warns of a property such as speed that was surely meant as Patrol.speed. Body and Sprite are left
// out, as maps made for other engines often have a type or a layer.
func (l *Library) findBareFields(o maps.Object, problems *diag.List) {
	for _, p := range o.Others {
		for _, e := range l.archetypes[o.Archetype].Components.Pairs() {
			if e.Key != components.Body.Name() && e.Key != components.Sprite.Name() && slices.Contains(l.Registry.Component(e.Key).Settings.Names(), p.Name) {
				problems.Warnf(p.Pos, "the property %s sets nothing; name it %s.%[1]s", p.Name, e.Key)
				break
			}
		}
	}
}

// fieldNode returns a property's value. Editors have no lists, so one is written as YAML in a string.
func (l *Library) fieldNode(keys []string, p maps.Property) *source.Node {
	if len(keys) == 1 {
		return &source.Node{Pos: p.Pos}
	}
	if strings.IndexAny(p.Value, "[{") == 0 && !l.takesText(keys[0], keys[1]) {
		if n, err := source.Parse(p.Pos.File, []byte(p.Value)); err == nil {
			return movedTo(n, p.Pos)
		}
	}
	return source.Text(p.Value, p.Pos)
}

func (l *Library) takesText(component, field string) bool {
	c := l.Registry.Component(component)
	return c != nil && c.Settings.Field(field) != nil && c.Settings.Field(field).Type.Kind == fields.String
}

// movedTo says that all of a newly parsed tree was written at pos.
func movedTo(n *source.Node, pos diag.Pos) *source.Node {
	if n == nil {
		return nil
	}
	n.Pos = pos
	for _, item := range n.Items {
		movedTo(item, pos)
	}
	for i := range n.Entries {
		n.Entries[i].Pos = pos
		movedTo(n.Entries[i].Value, pos)
	}
	return n
}

func vecNode(v physics.Vec, pos diag.Pos) *source.Node {
	number := func(x float64) *source.Node { return source.Text(strconv.FormatFloat(x, 'g', -1, 64), pos) }
	return &source.Node{Kind: source.List, Pos: pos, Items: []*source.Node{number(v.X), number(v.Y)}}
}

// dress names and builds the entities of a map, to say which of them wears what. A player keeps its own sprite,
// whose animations show how it is moving.
func (l *Library) dress(entities []placed, objects []maps.Object, problems *diag.List) map[string]maps.Costume {
	costumes, alike := map[string]maps.Costume{}, map[string]*kit{}
	names := namer{taken: map[string]diag.Pos{}, counts: map[string]int{}}
	for i := range entities {
		names.reserve(&entities[i], problems)
	}
	for i, o := range objects {
		e := &entities[i]
		e.name = names.name(e, o.Archetype)
		l.prepare(e.kit, e.pos, alike, problems)
		if prefab := e.built.Prefab; o.Costume != nil && components.Player.In(prefab) == nil {
			o.Costume.Facing = world.Body.In(prefab).Facing
			if patrol := components.Patrol.In(prefab); patrol != nil {
				o.Costume.Facing = patrol.StartDirection
			}
			costumes[e.name] = *o.Costume
		}
	}
	return costumes
}

// boxEntity returns terrain that is off the grid as a static body. It needs a sprite if the map draws nothing.
func boxEntity(box maps.Box, withSprite bool) placed {
	size := physics.Vec{X: max(box.Max.X-box.Min.X, thinnestBox), Y: max(box.Max.Y-box.Min.Y, thinnestBox)}
	text := func(value string, keys ...string) *source.Node {
		return source.Under(source.Text(value, box.Pos), keys...)
	}
	changes, sheet := source.Under(vecNode(size, box.Pos), "Body", "size"), "platform"
	if box.OneWay {
		changes, sheet = source.Merge(changes, text("true", "Body", "one_way")), "platform_thin"
	}
	if withSprite {
		changes = source.Merge(source.Merge(changes, text(sheet, "Sprite", "sheet")), text("true", "Sprite", "fit"))
	}
	return placed{
		kit: &kit{archetype: source.Text("solid", box.Pos), changes: changes},
		pos: box.Pos, at: physics.Vec{X: box.Centre().X, Y: box.Max.Y - size.Y},
	}
}
