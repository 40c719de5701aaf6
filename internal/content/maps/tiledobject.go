package maps

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
)

// tiledObject is an object, with what it takes from its template and its tile.
type tiledObject struct {
	tiledShape
	node        *node
	class, name string
	properties  []tiledProperty
	sprite      Sprite // measured from the shape's origin; its cell is 0 unless a tile is to be drawn
	tileKind    kind
	standIn     bool // see [KitMark]
}

// kindIn returns the terrain that o makes in a layer, if it states none: in a solid one, its tile's shape counts.
func (o tiledObject) kindIn(layer kind) kind {
	if o.tileKind.byShape && layer.tile == physics.Solid {
		return o.tileKind
	}
	return layer
}

// link is an entity's reference to the line that it travels along.
type link struct {
	from int // in Map.Objects
	to   int // an object id
	node *node
}

func (t *tiledReader) objectLayer(n *node, s style) {
	type placed struct {
		Sprite
		y float64
	}
	var scenery []placed
	entities := len(t.Objects)
	for item := range n.each("object", "objects") {
		o := t.object(item)
		if o.points != nil {
			t.lines[item.integer("id", 0, 0)] = o.tiledShape
		}
		m := t.meaningOf(o)
		if o.class == "" && m == (meaning{}) && o.points == nil && o.outline != "text" {
			m.archetype = cmp.Or(t.ownKind(o.properties), s.kind).archetype
		}
		if m.archetype != "" {
			t.spawn(o, m.archetype, s)
			continue
		}
		if tile := cmp.Or(m.kind, t.ownKind(o.properties), o.kindIn(s.kind)).tile; tile != physics.Empty {
			t.shapeTerrain(o, tile, s.Offset, m.kind.stated)
		}
		if o.sprite.Cell != 0 {
			o.sprite.Corner = o.sprite.Corner.Add(o.origin)
			scenery = append(scenery, placed{o.sprite, o.origin.Y})
		}
		if o.outline == "text" && !s.hidden && t.first("text") {
			item.warnf("text objects are not supported, so they aren't drawn; use an entity with a Prompt")
		}
	}
	if n.str("draworder") != "index" {
		slices.SortStableFunc(scenery, func(a, b placed) int { return cmp.Compare(a.y, b.y) })
	}
	for _, p := range scenery {
		s.Sprites = append(s.Sprites, p.Sprite)
	}
	t.addLayer(s)
	if len(t.Objects) > entities {
		t.Art.Behind = len(t.Art.Layers)
	}
}

func (t *tiledReader) object(n *node) tiledObject {
	base, tilesets := t.template(n)
	source := func(name string) *node {
		if n.get(name) != nil {
			return n
		}
		return base
	}
	o := tiledObject{
		tiledShape: readShape(n, source), node: n,
		class: cmp.Or(classOf(n), classOf(base)), name: strings.TrimSpace(cmp.Or(n.str("name"), base.str("name"))),
	}
	if n.get("gid") != nil {
		tilesets = t.tilesets
	}
	gid := source("gid").gid()
	if set, id := t.lookup(tilesets, n, gid); set != nil {
		tile := set.described[id]
		t.spend(n.pos(), valueWork*tile.count())
		o.class, o.properties = cmp.Or(o.class, classOf(tile)), set.kit.edited(tile)
		cell := t.cell(set, id)
		o.sprite = o.wear(set, t.Art.Tiles[cell])
		o.sprite.Alpha = source("opacity").fraction("opacity")
		if source("visible").flag("visible", true) {
			o.sprite.Cell = cell | gid&flips
		}
		o.flips, o.tileKind, o.standIn = gid&flips, t.kinds[cell], t.standsIn(set, tile)
	}
	o.properties = override(override(o.properties, properties(base)), properties(n))
	return o
}

// template returns the object that n is an instance of, if any, and the tilesets that its tile comes from.
func (t *tiledReader) template(n *node) (*node, palette) {
	ref := n.get("template")
	if ref == nil {
		return nil, nil
	}
	file := t.follow(ref)
	if file == nil {
		return nil, nil
	}
	if file.get("object") == nil {
		ref.errorf("%q is not a template; name a .tx or .tj file", ref.text)
	}
	if _, seen := t.templates[file]; !seen && file.get("tileset") != nil {
		t.templates[file] = palette{t.paletteEntry(file.get("tileset"))}
	}
	t.spend(n.pos(), valueWork*file.count())
	return file.get("object"), t.templates[file]
}

// meaningOf goes by an object's class. Without one, an alias may match its name, or a property as "name=value".
func (t *tiledReader) meaningOf(o tiledObject) meaning {
	if o.class != "" {
		return t.class(o.node, o.class)
	}
	if m, aliased := t.names.aliases[Fold(o.name)]; aliased && o.name != "" {
		return m
	}
	var first meaning
	for _, p := range o.properties {
		if m, aliased := t.names.aliases[Fold(p.Name+"="+p.Value)]; aliased && (first.rank == 0 || m.rank < first.rank) {
			first = m
		}
	}
	if first.rank == 0 && o.outline != "tile" && o.points == nil && t.names.class(o.name).archetype != "" && t.first("name "+Fold(o.name)) {
		o.node.warnf("this object is named %q but has no class, so it spawns nothing; set its class", o.name)
	}
	return first
}

func (t *tiledReader) spawn(o tiledObject, archetype string, s style) {
	foot := o.foot()
	entity := Object{Pos: o.node.pos(), Archetype: archetype, Name: o.name, At: o.origin.Add(s.Offset).Add(foot)}
	entity.Path, entity.Closed = o.path()
	if id := o.node.whole("id"); id != 0 {
		entity.ID = objectID(id)
	}
	box := o.bounds()
	if o.points == nil {
		entity.Height = box.Max.Y - box.Min.Y
	}
	entity.Flipped = o.outline == "tile" && (o.flips&FlipY != 0) != (o.across.X == -1)
	if o.outline == "tile" && (o.stretched || !o.standIn) {
		entity.TileSize = box.Max.Sub(box.Min)
	}
	if o.stretched || o.outline == "rectangle" || o.outline == "ellipse" || o.outline == "capsule" {
		entity.Size = box.Max.Sub(box.Min)
	}
	if !s.hidden {
		entity.Costume = t.costume(foot, s.Tint, o.sprite)
	}
	t.addObject(entity)
	t.setFields(o.properties)
}

// costume returns sprites as worn by an entity whose bottom centre is at foot, or nil if they have no picture.
func (l *loader) costume(foot physics.Vec, tint [4]float32, sprites ...Sprite) *Costume {
	if len(sprites) == 0 || l.Art.Tiles[sprites[0].Cell.Tile()].Image.Path == "" {
		return nil
	}
	for i := range sprites {
		sprites[i].Corner = sprites[i].Corner.Sub(foot)
	}
	return &Costume{Sprites: sprites, Tint: tint, Facing: physics.Right}
}

func (l *loader) addObject(o Object) {
	l.Objects = append(l.Objects, o)
	if len(l.Objects) > limit.Entities {
		l.stop(o.Pos, tooManyEntities)
	}
}

// shapeTerrain makes terrain of an object. Unless its own class asked for that, a mere point is left alone.
func (t *tiledReader) shapeTerrain(o tiledObject, tile physics.Tile, offset physics.Vec, byClass bool) {
	box := o.bounds().Moved(o.origin.Add(offset))
	flat := box.Min.X == box.Max.X || box.Min.Y == box.Max.Y
	switch {
	case o.outline == "text" || box.Min == box.Max && !byClass:
	case o.outline == "polygon" && (tile == physics.Solid || tile.IsSlope()):
		t.polygonTerrain(o, offset)
	case o.outline != "rectangle" && o.outline != "tile":
		o.node.errorf("terrain in the shape of this %s is not supported; use rectangles, and slope tiles", o.outline)
	case flat:
		o.node.errorf("this terrain has no area; give it a width and a height")
	case o.across.X != 0 && o.across.Y != 0 || tile.IsSlope() && o.across.X != 1:
		o.node.errorf("terrain that is rotated like this is not supported; keep it square to the grid, and use slope tiles")
	default:
		tile = t.flipped(o.node.pos(), cellOf(box.Min, t.Art.TileSize), tile, o.flips)
		t.areas = append(t.areas, area{o.node.pos(), box, tile})
	}
}

func (t *tiledReader) followLinks() {
	for _, link := range t.links {
		line, ok := t.lines[link.to]
		if !ok {
			link.node.errorf("object %d is not a polyline or polygon; choose one as the path", link.to)
		} else if t.spend(link.node.pos(), valueWork*len(line.points)) {
			t.Objects[link.from].Path, t.Objects[link.from].Closed = line.path()
		}
	}
}
