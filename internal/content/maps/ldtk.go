package maps

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// ldtkReader reads one level of an LDtk project.
type ldtkReader struct {
	*loader
	layerDefs, entityDefs, tilesetDefs, fieldDefs map[int]*node // by uid
	cells                                         map[ldtkTile]Cell
	collisions                                    map[int]map[int]kind // by tileset and tile
	kits                                          map[int]bool         // by tileset; see [KitMark]
}

// ldtkTile is a part of a tileset's image.
type ldtkTile struct {
	tileset int
	rect    image.Rectangle
}

func (l *loader) readLDtk(root *node) {
	level := l.chooseLevel(root)
	if level == nil {
		return
	}
	defs := root.get("defs")
	r := &ldtkReader{
		loader: l, cells: map[ldtkTile]Cell{}, collisions: map[int]map[int]kind{},
		layerDefs: byUID(defs, "layers"), entityDefs: byUID(defs, "entities"), tilesetDefs: byUID(defs, "tilesets"),
	}
	r.fieldDefs = byUID(defs, "levelFields")
	for entity := range defs.items("entities") {
		for def := range entity.items("fieldDefs") {
			r.fieldDefs[def.integer("uid", 0, 0)] = def
		}
	}
	r.kits = kitsAmong(r.tilesetDefs)
	background := level.get("bgRelPath") // relative to the project, even where the level has its own file
	if external := level.get("externalRelPath"); external != nil && level.get("layerInstances") == nil {
		level = l.follow(external)
		if level == nil {
			return
		}
	}
	if level.get("layerInstances") == nil {
		level.errorf("this level has no layers; save the project again from LDtk")
	}
	layers := slices.Collect(level.items("layerInstances"))
	l.Art.TileSize = one.Scale(float64(r.unit(root, layers)))
	pixels := axes.Of(image.Pt(level.size("pxWid"), level.size("pxHei")))
	width, height := math.Ceil(pixels.X/l.Art.TileSize.X), math.Ceil(pixels.Y/l.Art.TileSize.Y)
	if l.failed() || !l.fits(level, width, height) {
		return
	}
	l.extent = image.Rect(0, 0, int(width), int(height))
	l.Art.ParallaxOrigin = pixels.Scale(0.5)
	l.Art.Background = level.colour("__bgColor", color.NRGBA{})
	l.Properties = []Property{{Pos: level.pos(), Name: "name", Value: strings.ReplaceAll(level.str("identifier"), "_", " ")}}
	for field := range level.items("fieldInstances") {
		if value := r.valueOf(field); value != nil && value.form == scalar {
			l.Properties = append(l.Properties, Property{Pos: value.pos(), Name: field.str("__identifier"), Value: value.text})
		} else if id := strings.ToLower(field.str("__identifier")); id == "needs" || id == scenery { // the settings that are lists
			var names []string
			for item := range field.items("__value") {
				names = append(names, item.text)
			}
			l.Properties = append(l.Properties, Property{Pos: field.pos(), Name: id, Value: strings.Join(names, ", ")})
		}
	}
	l.markScenery()
	r.background(background, level, pixels)
	for _, n := range slices.Backward(layers) {
		r.layer(n)
	}
}

func byUID(defs *node, name string) map[int]*node {
	index := map[int]*node{}
	for def := range defs.items(name) {
		index[def.integer("uid", 0, 0)] = def
	}
	return index
}

// def returns the definition that n refers to, or nil. Many may share it, so reading it counts as work.
func (r *ldtkReader) def(defs map[int]*node, n *node, key string) *node {
	def, members := defs[n.integer(key, 0, -1)], 0
	for range def.children() {
		members++
	}
	r.spend(n.pos(), members)
	return def
}

// unit returns the pixels in a tile: the grid of the topmost layer that holds terrain, or else the project's.
func (r *ldtkReader) unit(root *node, layers []*node) int {
	for _, n := range layers {
		collides := n.str("__type") != "Entities" && r.names.terrain(n.str("__identifier")).tile != physics.Empty
		for _, value := range r.intGridValues(n) {
			collides = collides || value.kind.tile != physics.Empty
		}
		if collides {
			return n.size("__gridSize")
		}
	}
	if root.get("defaultGridSize") == nil && len(layers) > 0 {
		return layers[0].size("__gridSize")
	}
	return root.size("defaultGridSize")
}

func (r *ldtkReader) layer(n *node) {
	def := r.def(r.layerDefs, n, "layerDefUid")
	parallax := def.vec("parallaxFactorX", "parallaxFactorY", physics.Vec{})
	s := style{
		Layer: Layer{
			Offset:   n.vec("__pxTotalOffsetX", "__pxTotalOffsetY", physics.Vec{}),
			Parallax: one.Sub(parallax),
			Tint:     [4]float32{1, 1, 1, n.fraction("__opacity")},
			CellSize: one.Scale(float64(n.size("__gridSize"))),
		},
		kind:   r.layerKind(n.str("__identifier")),
		hidden: !n.flag("visible", true),
	}
	entities := len(r.Objects)
	switch what := n.str("__type"); what {
	case "IntGrid":
		s.Chunks = r.intGrid(n, s.kind)
		grid := terrainLayer{Layer: s.Layer, pos: n.pos(), kind: s.kind, hidden: s.hidden}
		if n.get("__tilesetDefUid") != nil {
			s.Chunks, s.Sprites = nil, r.tiles(n, "autoLayerTiles", s, kind{})
			grid.ruled = r.dresses(grid, s.Sprites)
			r.Art.Themed = r.Art.Themed || r.kits[n.integer("__tilesetDefUid", 0, -1)]
		}
		r.terrain = append(r.terrain, grid)
	case "AutoLayer":
		s.Sprites = r.tiles(n, "autoLayerTiles", s, s.kind)
	case "Tiles":
		s.Sprites = r.tiles(n, "gridTiles", s, s.kind)
	case "Entities":
		s.Sprites = r.entities(n, s)
	default:
		n.errorf("layers of type %.40q are not supported; use IntGrid, Tiles, AutoLayer or Entities", what)
	}
	if parallax.X != 0 && def.flag("parallaxScaling", true) {
		s.scale(max(1-parallax.X, 0.01), r.Art.ParallaxOrigin)
	}
	r.addLayer(s)
	if len(r.Objects) > entities {
		r.Art.Behind = len(r.Art.Layers)
	}
}

// scale shrinks a distant layer toward centre.
func (layer *Layer) scale(by float64, centre physics.Vec) {
	layer.Offset = layer.Offset.Add(centre.Scale(1 - by))
	layer.CellSize = layer.CellSize.Scale(by)
	for i := range layer.Sprites {
		s := &layer.Sprites[i]
		s.Corner, s.Across, s.Down = s.Corner.Scale(by), s.Across.Scale(by), s.Down.Scale(by)
	}
}

// tiles reads the tiles listed under key, which may be stacked or off the grid.
func (r *ldtkReader) tiles(n *node, key string, layer style, layerKind kind) (sprites []Sprite) {
	uid := n.integer("__tilesetDefUid", 0, -1)
	side := r.def(r.tilesetDefs, n, "__tilesetDefUid").integer("tileGridSize", 1, int(layer.CellSize.X))
	own, painted := r.ownKinds(uid), map[int]physics.Tile{}
	for tile := range n.items(key) {
		at, from := tile.pair("px"), cellOf(tile.pair("src"), one)
		cell := r.cell(ldtkTile{uid, image.Rectangle{Min: from, Max: from.Add(image.Pt(side, side))}})
		cell |= [...]Cell{0, FlipX, FlipY, FlipX | FlipY}[tile.integer("f", 0, 0)&3]
		sprite := Upright(cell, at, one.Scale(float64(side)))
		sprite.Alpha = tile.fraction("a")
		id := tile.integer("t", 0, -1)
		meant := cmp.Or(own[id], layerKind)
		terrain, pictured := meant.tile, !layer.hidden && r.Art.Tiles[cell.Tile()].Image.Path != ""
		if meant.archetype == "" || r.paintEntity(meant.archetype, &layer.Layer, cellOf(at, layer.CellSize), pictured, tile.pos()) {
			sprites = append(sprites, sprite)
		}
		if !own[id].stated {
			painted[id] = terrain
		}
		if terrain != physics.Empty {
			corner := at.Add(layer.Offset)
			terrain = r.flipped(tile.pos(), cellOf(at, layer.CellSize), terrain, cell)
			r.areas = append(r.areas, area{tile.pos(), physics.Box{Min: corner, Max: corner.Add(layer.CellSize)}, terrain})
		}
	}
	if key == "gridTiles" { // the tiles of rules only dress the IntGrid, which says what collides
		r.checkTags(r.tilesetDefs[uid], painted)
	}
	return sprites
}

// dresses returns the cells of an IntGrid that its rules have put a picture on.
func (r *ldtkReader) dresses(grid terrainLayer, tiles []Sprite) map[image.Point]bool {
	dressed := map[image.Point]bool{}
	for _, tile := range tiles {
		dressed[cellOf(tile.Corner, grid.CellSize)] = r.Art.Tiles[tile.Cell.Tile()].Image.Path != ""
	}
	return dressed
}

// cell adds a tile to the art, once. LDtk's built-in icons have no file, so they aren't drawn.
func (r *ldtkReader) cell(tile ldtkTile) Cell {
	if r.kits[tile.tileset] {
		return 0
	}
	if _, seen := r.cells[tile]; !seen {
		def := r.tilesetDefs[tile.tileset]
		picture, size := r.image(def.get("relPath"))
		saved := image.Pt(def.integer("pxWid", 0, size.X), def.integer("pxHei", 0, size.Y))
		if picture.Path != "" && (size.X != saved.X || size.Y < saved.Y) && r.first("resized "+picture.Path) {
			def.get("relPath").warnf("%s is now %d × %d, but the project was saved with it at %d × %d; "+
				"open the project in LDtk, and save it again", r.shown(picture.Path), size.X, size.Y, saved.X, saved.Y)
		}
		r.cells[tile] = r.addTile(Tile{Image: picture, Rect: tile.rect}, kind{})
	}
	return r.cells[tile]
}

var collisionData = regexp.MustCompile(`(?i)\bcollision"?\s*[:=]\s*"?([\w-]+)`)

// ownKinds returns the kinds that a tileset's tiles state in their custom data, or else by a tag that has an alias.
func (r *ldtkReader) ownKinds(uid int) map[int]kind {
	if r.collisions[uid] == nil {
		r.collisions[uid] = map[int]kind{}
		for tag := range r.tilesetDefs[uid].items("enumTags") {
			name := tag.str("enumValueId")
			if r.names.class(name).rank > 0 {
				for id := range tag.integers("tileIds") {
					r.collisions[uid][id] = r.painted(name)
				}
			}
		}
		for custom := range r.tilesetDefs[uid].items("customData") {
			if match := collisionData.FindStringSubmatch(custom.str("data")); match != nil {
				r.collisions[uid][custom.integer("tileId", 0, 0)] = r.collision(custom, match[1])
			}
		}
	}
	return r.collisions[uid]
}

// tuple reads a list of count numbers.
func (n *node) tuple(name string, count int) []float64 {
	values := make([]float64, count)
	words := strings.SplitN(n.str(name), ",", count)
	ok := len(words) == count
	for i := 0; ok && i < count; i++ {
		values[i], ok = parseNumber(words[i])
	}
	if !ok {
		cmp.Or(n.get(name), n).errorf("%s must be a list of %d finite numbers; save the project again from LDtk", name, count)
		clear(values)
	}
	return values
}

// integers yields the whole numbers in a list.
func (n *node) integers(name string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := range strings.SplitSeq(n.str(name), ",") {
			if x, ok := parseNumber(word); ok && !yield(int(x)) {
				return
			}
		}
	}
}

func (n *node) pair(name string) physics.Vec {
	values := n.tuple(name, 2)
	return physics.Vec{X: values[0], Y: values[1]}
}
