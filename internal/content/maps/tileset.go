package maps

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"sort"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// mostDistinctTiles is as many as the largest image holds, at 16 pixels a tile.
	mostDistinctTiles = 1 << 18
	frameWork         = mostWork / mostDistinctTiles
)

// picture is the image of a tileset, a tile or an image layer.
type picture struct {
	Image
	size   image.Point // as the map states it, if the file is missing
	stated image.Point // when the map was saved; zero if it doesn't say
}

// picture reads the image that n has, if any.
func (t *tiledReader) picture(n *node) (p picture) {
	ref := n.get("image")
	if ref == nil {
		return p
	}
	var stated image.Point
	var key color.NRGBA
	if ref.form == element {
		if ref.get("data") != nil {
			ref.warnf("images embedded in a map are not supported, so this one isn't drawn; save it as a PNG file")
		}
		stated, key = image.Pt(ref.integer("width", 0, 0), ref.integer("height", 0, 0)), ref.colour("trans", key)
		ref = ref.get("source")
	} else {
		stated, key = image.Pt(n.integer("imagewidth", 0, 0), n.integer("imageheight", 0, 0)), n.colour("transparentcolor", key)
	}
	p.Image, p.size = t.image(ref)
	p.Key, p.size, p.stated = key, cmp.Or(p.size, stated), stated
	return p
}

// tileset is a sheet of tiles or a collection of images. A tile joins the art when it is first used.
type tileset struct {
	node            *node
	sheet           picture
	tileSize        image.Point
	margin, spacing int
	columns, count  int
	offset          physics.Vec
	anchor          physics.Vec // the point of a tile object that its position names, as a share of its size
	fitsGrid        bool
	keepsAspect     bool
	shaped          bool        // see shapesProperty
	kit             kitDefaults // nil unless it is an editor kit's
	described       map[int]*node
	cells           map[int]Cell
	painted         map[int]bool // the described tiles that were met in a tile layer
}

// palette lists the tilesets of a map or template by their first global id.
type palette []paletteEntry

type paletteEntry struct {
	firstID int
	set     *tileset // nil if it couldn't be read
}

func (t *tiledReader) palette(root *node) (p palette) {
	for n := range root.each("tileset", "tilesets") {
		p = append(p, t.paletteEntry(n))
	}
	slices.SortStableFunc(p, func(a, b paletteEntry) int { return a.firstID - b.firstID })
	return p
}

func (t *tiledReader) paletteEntry(n *node) paletteEntry {
	entry := paletteEntry{firstID: n.size("firstgid")}
	source := n.get("source")
	if source == nil {
		entry.set = t.tileset(n)
		return entry
	}
	switch file := t.follow(source); {
	case file == nil:
	case tiledType(file) != "tileset" && tiledType(file) != "":
		source.errorf("%q is not a tileset; name a .tsx or .tsj file", source.text)
	default:
		if t.external[file] == nil {
			t.external[file] = t.tileset(file)
		}
		entry.set = t.external[file]
	}
	return entry
}

var anchors = map[string]physics.Vec{
	"topleft": {}, "top": {X: 0.5}, "topright": {X: 1},
	"left": {Y: 0.5}, "center": {X: 0.5, Y: 0.5}, "right": {X: 1, Y: 0.5},
	"bottomleft": {Y: 1}, "bottom": {X: 0.5, Y: 1}, "bottomright": {X: 1, Y: 1},
	"unspecified": {Y: 1}, "": {Y: 1},
}

func (t *tiledReader) tileset(n *node) *tileset {
	set := &tileset{
		node: n, sheet: t.picture(n),
		margin: n.integer("margin", 0, 0), spacing: n.integer("spacing", 0, 0),
		columns: n.integer("columns", 0, 0), count: n.integer("tilecount", 0, 0),
		offset:   n.get("tileoffset").vec("x", "y", physics.Vec{}),
		fitsGrid: n.str("tilerendersize") == "grid", keepsAspect: n.str("fillmode") == "preserve-aspect-fit",
		described: map[int]*node{}, cells: map[int]Cell{}, painted: map[int]bool{},
	}
	set.shaped, set.kit = t.shaped || hasShapes(n), kitOf(n)
	var known bool
	set.anchor, known = anchors[Fold(n.str("objectalignment"))]
	if !known {
		n.errorf("the object alignment %.40q is not supported; choose another in Tiled", n.str("objectalignment"))
	}
	if old := n.get("tileproperties"); old != nil {
		old.errorf("the JSON of Tiled before 1.2 is not supported; save the map with a newer Tiled")
	}
	for tile := range n.each("tile", "tiles") {
		set.described[tile.integer("id", 0, 0)] = tile
	}
	if n.get("image") != nil {
		set.tileSize = image.Pt(n.size("tilewidth"), n.size("tileheight"))
		set.cut()
	}
	return set
}

// cut works out a sheet's columns and its number of tiles. The map's tiles are numbered by the columns that the
// sheet had when it was saved, so those stand even if the image has changed since.
func (set *tileset) cut() {
	grid := func(size image.Point) image.Point {
		along := func(length, tile int) int { return max(length-set.margin+set.spacing, 0) / (tile + set.spacing) }
		return image.Pt(along(size.X, set.tileSize.X), along(size.Y, set.tileSize.Y))
	}
	now, saved := grid(set.sheet.size), grid(set.sheet.stated)
	if set.columns == 0 {
		set.count = max(set.count, now.X*now.Y)
	}
	saved.X = cmp.Or(set.columns, saved.X, now.X)
	set.columns = max(saved.X, 1)
	set.count = max(set.count, set.columns*max(now.Y, saved.Y))
	if set.count == 0 && set.sheet.Path == "" {
		set.count = mostDistinctTiles // only the missing image could tell
	}
	if set.sheet.Path != "" && (now.X != saved.X || now.Y < saved.Y) {
		set.node.get("image").warnf("%s now holds %d × %d tiles, but the tileset was saved with %d × %d, "+
			"so Tiled may show other tiles than the game; "+
			"open the map in Tiled, let it adjust the tiles, and save both the map and the tileset",
			set.node.doc.loader.shown(set.sheet.Path), now.X, now.Y, saved.X, cmp.Or(saved.Y, now.Y))
	}
}

// lookup returns the tileset that holds a global id, and the id within it. It is nil for no tile, or an error.
func (t *tiledReader) lookup(p palette, at *node, gid Cell) (*tileset, int) {
	if gid.Tile() == 0 {
		return nil, 0
	}
	i := sort.Search(len(p), func(i int) bool { return p[i].firstID > gid.Tile() }) - 1
	if i >= 0 {
		set, id := p[i].set, gid.Tile()-p[i].firstID
		if set == nil || set.has(id) {
			return set, id
		}
	}
	at.errorf("tile %d is in none of the tilesets; erase it, or add its tileset to the map", gid.Tile())
	return nil, 0
}

func (set *tileset) has(id int) bool { return id < set.count || set.described[id] != nil }

// cell adds a tile to the art, once.
func (t *tiledReader) cell(set *tileset, id int) Cell {
	if cell, ok := set.cells[id]; ok {
		return cell
	}
	if len(t.Art.Tiles) > mostDistinctTiles {
		t.stop(set.node.pos(), "the map uses more than the limit of %d different tiles; split it", mostDistinctTiles)
		return 0
	}
	n := set.described[id]
	own := t.tileKind(n)
	if !own.stated {
		own = t.shapeKind(set, id)
	}
	cell := t.addTile(t.still(set, id), own)
	set.cells[id] = cell
	if t.standsIn(set, n) {
		t.Art.Tiles[cell].Image = Image{}
		t.Art.Themed = t.Art.Themed || own.tile != physics.Empty
		return cell
	}
	until := 0
	for frame := range n.within("animation", "frame") {
		shown := frame.integer("tileid", 0, 0)
		if !set.has(shown) {
			frame.errorf("this animation shows tile %d, which the tileset doesn't have; remove the frame", shown)
			continue
		}
		until += frame.integer("duration", 0, 0)
		if t.spend(frame.pos(), frameWork+set.described[shown].count()) {
			still := t.addTile(t.still(set, shown), kind{})
			tile := &t.Art.Tiles[cell]
			tile.Frames = append(tile.Frames, Frame{Tile: still.Tile(), Until: until})
		}
	}
	return cell
}

// still returns a tile's picture, without its animation.
func (t *tiledReader) still(set *tileset, id int) Tile {
	tile := Tile{Image: set.sheet.Image, Offset: set.offset}
	if n := set.described[id]; n.get("image") != nil {
		own := t.picture(n)
		corner := image.Pt(n.integer("x", 0, 0), n.integer("y", 0, 0))
		size := image.Pt(n.integer("width", 0, own.size.X), n.integer("height", 0, own.size.Y))
		tile.Image, tile.Rect = own.Image, image.Rectangle{Min: corner, Max: corner.Add(size)}
	} else if set.columns > 0 {
		corner := image.Pt(
			set.margin+id%set.columns*(set.tileSize.X+set.spacing),
			set.margin+id/set.columns*(set.tileSize.Y+set.spacing))
		tile.Rect = image.Rectangle{Min: corner, Max: corner.Add(set.tileSize)}
	}
	tile.Size = axes.Of(tile.Rect.Size())
	if set.fitsGrid {
		tile.Size = set.fit(tile.Size, t.Art.TileSize)
		gap := t.Art.TileSize.Sub(tile.Size).Scale(0.5)
		tile.Offset = tile.Offset.Add(physics.Vec{X: gap.X, Y: -gap.Y})
	}
	return tile
}

// fit returns the size at which a tile is drawn in the room that it is given.
func (set *tileset) fit(natural, room physics.Vec) physics.Vec {
	if !set.keepsAspect {
		return room
	}
	return natural.Scale(min(room.X/max(natural.X, 1), room.Y/max(natural.Y, 1)))
}
