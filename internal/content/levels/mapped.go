package levels

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// tileSprites is the map property that says whether entities wear the tiles that they were placed as.
	tileSprites = "tile_sprites"
	// themeTerrain is the one that has the theme draw the map, in place of the map's own art.
	themeTerrain = "theme_terrain"
	// thinnestBox is the least that a Body may measure.
	thinnestBox = 0.05
)

// readMap fills level from a Tiled or LDtk map: the file at at, or the source of the YAML wrapper there.
func (r *reader) readMap(level *draft, at packs.Site, wrapper *source.Node, problems *diag.List) {
	d, name := r.Decoder(problems), at.Name
	options := maps.Options{Archetypes: r.mapNames(&r.Concrete), Components: r.mapNames(&r.Registry.ComponentNames), Shown: at.Shown}
	options.Settings, options.Role, options.Project, options.Builtin = r.mapSettings(at), r.roleOf, r.project, at.Builtin
	options.Spreads = map[string]maps.Spread{}
	for _, name := range options.Archetypes {
		options.Spreads[name] = r.spreadOf(name)
	}
	if wrapper != nil {
		name = readWrapper(d, at, wrapper, &options)
		if name == "" {
			return
		}
		level.Source = at.Shown(name)
	}
	level.chosen, options.Level = options.Level != "", cmp.Or(r.room, options.Level)
	level.part = r.room
	m, found := maps.Load(at.FS, name, options)
	*problems = append(*problems, found...)
	if m == nil {
		return
	}
	level.Grid, level.Art = m.Grid, m.Art
	if m.MapFile != "" {
		level.MapFile = at.Shown(m.MapFile)
	}
	level.part, level.Place, level.Neighbours = m.Room, m.Place, m.Neighbours
	level.Files = slices.Compact(append(level.Files, m.Files...))
	settings := &source.Node{Kind: source.Map}
	for _, p := range slices.Backward(m.Properties) { // the first entry of a name is the one that is read
		if isSetting(p) {
			settings.Entries = append(settings.Entries, source.Entry{Key: p.Name, Pos: p.Pos, Value: source.Text(p.Value, p.Pos)})
		}
	}
	level.readSettings(d, settings, diag.Pos{File: at.Shown(name)})
	level.needsInMap = true
	for _, o := range m.Objects {
		level.entities = append(level.entities, r.mapEntity(o, problems))
		r.findBareFields(o, problems)
	}
	keyByName(level.entities)
	if e := settings.Entry(themeTerrain); e != nil && d.Bool(e.Value, themeTerrain, e.Pos) {
		m.Art, level.Art = nil, nil
	}
	if e := settings.Entry(tileSprites); m.Art != nil && (e == nil || d.Bool(e.Value, tileSprites, e.Pos)) {
		m.Art.Costumes = r.costumes(level.entities, m.Objects, problems)
	}
	for _, box := range m.Boxes {
		level.entities = append(level.entities, boxEntity(box, m.Art == nil || m.Art.Themed))
	}
}

// isSetting reports whether a map's property may be one of the level's [Settings].
func isSetting(p maps.Property) bool {
	switch strings.ToLower(p.Name) {
	case "format": // that is the version of YAML files
		return false
	case "version": // a map may have its own use for the name, as in 1.2 or beta
		version, err := strconv.Atoi(p.Value)
		return err == nil && version >= 1 && version <= limit.Version
	}
	return p.Value != ""
}

// readWrapper adds what a wrapper says to options. It returns the name of its map, or nothing after an error.
func readWrapper(d *decode.Decoder, at packs.Site, wrapper *source.Node, options *maps.Options) string {
	if n := wrapper.Get("level"); !n.Is(source.Null) {
		options.Level, _ = d.Text(n, "level", n.Pos)
		options.LevelPos = n.Pos
	}
	for _, e := range wrapper.Get("aliases").Mapping("aliases", "write it as {Mob: walker}", d.Problems) {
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
	if at.OnDisk && filepath.IsAbs(ref) { // outside a mod, a wrapper may say just where its map is
		folder, _ := filepath.Abs(filepath.Dir(at.Shown(at.Name)))
		if relative, err := filepath.Rel(folder, ref); err == nil {
			ref = relative
		}
	}
	name, err := maps.Resolve(at.Name, ref)
	switch {
	case err != nil:
		d.Problems.Errorf(e.Value.Pos, "%q %v", ref, err)
	case !maps.Is(name) && !maps.IsJSON(name):
		d.Problems.Errorf(e.Value.Pos, "%q is not a map; name a .tmx, .tmj, .world, .ldtk or .json file", ref)
	default:
		return name
	}
	return ""
}

func (r *reader) mapEntity(o maps.Object, problems *diag.List) placed {
	a := r.findArchetype(o.Archetype)
	made := &recipe{archetype: source.Text(o.Archetype, o.Pos), with: r.withOf(o, problems)}
	set := func(value *source.Node, keys ...string) {
		made.changes = source.Merge(made.changes, source.Under(value, keys...))
	}
	if size := drawnSize(o, a); size != (physics.Vec{}) {
		set(vecNode(size, o.Pos), "Body", "size")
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
	if o.Flipped {
		set(source.Text("true", o.Pos), "Body", "upside_down")
	}
	for _, field := range o.Fields {
		keys := strings.SplitN(field.Name, ".", limit.Depth)
		if len(keys) > 2 && keys[0] == world.Variables.Name() && keys[1] == "my" { // here a point is a part of the name
			keys = []string{keys[0], strings.Join(keys[1:], ".")}
		}
		value := r.fieldNode(keys, field)
		erases := field.InClass && len(keys) == 2 && (made.changes.Get(keys[0]).Get(keys[1]) != nil || a.Sets(made.with, keys[0], keys[1]))
		if !erases || !r.unedited(o.Archetype, keys[0], keys[1], value) {
			set(value, keys...)
		}
	}
	r.wire(made, o)
	return placed{recipe: made, pos: o.Pos, at: o.At, height: o.Height, name: o.Name, key: o.ID}
}

// findBareFields warns of a property such as speed that was surely meant as Patrol.speed. Body and Sprite are left
// out, as maps made for other engines often have a type or a layer.
func (r *reader) findBareFields(o maps.Object, problems *diag.List) {
	for _, p := range o.Others {
		for _, e := range r.findArchetype(o.Archetype).Components.Pairs() {
			if e.Key != components.Body.Name() && e.Key != components.Sprite.Name() &&
				slices.Contains(r.Registry.Component(e.Key).Settings.Names(), p.Name) {
				problems.Warnf(p.Pos, "the property %s sets nothing; name it %s.%[1]s", p.Name, e.Key)
				break
			}
		}
	}
}

// fieldNode returns a property's value. Editors have no lists, so one is written as YAML in a string.
func (r *reader) fieldNode(keys []string, p maps.Property) *source.Node {
	if len(keys) == 1 {
		return &source.Node{Pos: p.Pos}
	}
	return propertyNode(p, opensBracket(p.Value) && !r.takesText(keys[0], keys[1]))
}

func opensBracket(text string) bool { return strings.IndexAny(text, "[{") == 0 }

// propertyNode returns a property's value: as YAML if it may be that and parses, and otherwise as text.
func propertyNode(p maps.Property, mayBeYAML bool) *source.Node {
	if mayBeYAML {
		if n, err := source.Parse(p.Pos.File, []byte(p.Value)); err == nil {
			return movedTo(n, p.Pos)
		}
	}
	return source.Text(p.Value, p.Pos)
}

func (r *reader) takesText(component, field string) bool {
	c := r.Registry.Component(component)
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

// costumes names and builds the entities of a map, to say which of them wears what. A player keeps its own sprite,
// whose animations show how it is moving.
func (r *reader) costumes(entities []placed, objects []maps.Object, problems *diag.List) map[string]maps.Costume {
	worn, alike := map[string]maps.Costume{}, map[string]*recipe{}
	taken := newNamer(entities, problems)
	for i, o := range objects {
		e := &entities[i]
		e.name = taken.name(e, o.Archetype)
		r.prepare(e.recipe, e.pos, alike, problems)
		if prefab := e.built.Prefab; o.Costume != nil && prefab != nil && components.Player.In(prefab) == nil {
			o.Costume.Facing = world.Body.In(prefab).Facing
			if patrol := components.Patrol.In(prefab); patrol != nil {
				o.Costume.Facing = patrol.StartDirection
			}
			o.Costume.UpsideDown, o.Costume.Drop = o.Flipped, e.place().Y-e.at.Y
			if world.Body.In(prefab).UpsideDown && !o.Flipped { // its tile is upright, and is to be mirrored
				o.Costume.Drop = 0
			}
			worn[e.name] = *o.Costume
		}
	}
	return worn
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
		recipe: &recipe{archetype: source.Text(names.Prefix+"solid", box.Pos), changes: changes},
		pos:    box.Pos, at: physics.Vec{X: box.Centre().X, Y: box.Max.Y - size.Y},
	}
}

// mapNames returns all that a map may call the members of a set. Its names match whatever their separators, so a user's
// name also wins over one of Ledge's that differs only in those.
func (r *reader) mapNames(known *names.Set) (all []string) {
	users := map[string]bool{}
	for _, name := range known.All {
		if !known.Builtin(name) && !r.whole.Builtin {
			all, users[maps.Fold(name)] = append(all, name), true
		}
	}
	for _, name := range known.All {
		if plain := names.Plain(name); known.Builtin(name) {
			all = append(all, names.Prefix+plain, names.Folder+plain)
			if !users[maps.Fold(plain)] {
				all = append(all, plain)
			}
		}
	}
	return all
}
