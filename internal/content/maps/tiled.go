package maps

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// tiledReader reads a TMX or TMJ map.
type tiledReader struct {
	*loader
	tilesets  palette
	external  map[*node]*tileset
	templates map[*node]palette
	order     string             // in which tiles are drawn
	lines     map[int]tiledShape // by object id
	links     []link
	wires     wires
	zstd      *zstd.Decoder // shared by the chunks, as its buffers are large
	shaped    bool          // see shapesProperty
}

// style is what a layer hands down to those inside it.
type style struct {
	Layer
	kind   kind
	hidden bool
}

func (l *loader) readTiled(root *node) {
	if what := tiledType(root); what != "map" && what != "" {
		root.errorf("this is a %.40q, not a Tiled map; name the map that uses it", what)
		return
	}
	if l.options.Level != "" {
		l.errorf(l.options.LevelPos, "a Tiled map holds one level; remove level, which is for LDtk projects")
	}
	if orientation := root.str("orientation"); orientation != "" && Fold(orientation) != "orthogonal" {
		root.get("orientation").errorf("%.40s maps are not supported; make an orthogonal one", orientation)
		return
	}
	infinite := root.flag("infinite", false)
	if !infinite {
		l.extent = image.Rect(0, 0, root.size("width"), root.size("height"))
	}
	l.Art.TileSize = axes.Of(image.Pt(root.size("tilewidth"), root.size("tileheight")))
	if l.failed() || !l.fits(root, float64(l.extent.Dx()), float64(l.extent.Dy())) {
		return
	}
	l.Art.Background = root.colour("backgroundcolor", color.NRGBA{})
	l.Art.ParallaxOrigin = root.vec("parallaxoriginx", "parallaxoriginy", physics.Vec{})
	for _, p := range properties(root) {
		l.Properties = append(l.Properties, p.Property)
	}
	l.markScenery()
	t := &tiledReader{
		loader: l, order: root.str("renderorder"), shaped: hasShapes(root),
		external: map[*node]*tileset{}, templates: map[*node]palette{}, lines: map[int]tiledShape{},
	}
	t.tilesets = t.palette(root)
	t.layers(root, style{Layer: Layer{Parallax: one, Tint: [4]float32{1, 1, 1, 1}}})
	t.followLinks()
	t.wire(root)
	if infinite {
		t.measureExtent(root)
	}
}

// tiledType returns what a file or a layer is. XML says so in the element's name.
func tiledType(n *node) string {
	if n.form == element {
		return n.name
	}
	return n.str("type")
}

func (t *tiledReader) layers(parent *node, inherited style) {
	layers := parent.children()
	if parent.form != element {
		layers = parent.items("layers")
	}
	for n := range layers {
		if n.form == scalar {
			continue
		}
		switch what := tiledType(n); what {
		case "group":
			t.layers(n, t.style(n, inherited))
		case "layer", "tilelayer":
			t.tileLayer(n, t.style(n, inherited))
		case "objectgroup":
			t.objectLayer(n, t.style(n, inherited))
		case "imagelayer":
			t.imageLayer(n, t.style(n, inherited))
		case "properties", "tileset", "editorsettings":
		default:
			n.warnf("%.40q is not a kind of layer that is supported, so it is left out; use a tile, object, image or group layer", what)
		}
	}
}

func (t *tiledReader) style(n *node, s style) style {
	s.Offset = s.Offset.Add(n.vec("offsetx", "offsety", physics.Vec{}))
	s.Parallax = axes.Times(s.Parallax, n.vec("parallaxx", "parallaxy", one))
	if max(math.Abs(s.Parallax.X), math.Abs(s.Parallax.Y)) > farthest {
		n.errorf("the parallax factors of this layer and its groups multiply to more than 1e9; make them smaller")
	}
	tint := n.colour("tintcolor", color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	for i, channel := range [...]uint8{tint.R, tint.G, tint.B, tint.A} {
		s.Tint[i] *= float32(channel) / 255
	}
	s.Tint[3] *= n.fraction("opacity")
	s.hidden = s.hidden || !n.flag("visible", true)
	s.kind = cmp.Or(t.ownKind(properties(n)), t.layerKind(n.str("name")), t.layerKind(n.str("class")), s.kind)
	if mode := n.str("mode"); mode != "" && mode != "normal" {
		n.warnf("the blend mode %.40q is not supported, so the layer is drawn normally; set it to normal", mode)
	}
	return s
}

func (t *tiledReader) tileLayer(n *node, s style) {
	s.CellSize, s.Chunks = t.Art.TileSize, t.chunks(n)
	s.Leftward, s.Upward = strings.HasPrefix(t.order, "left"), strings.HasSuffix(t.order, "up")
	t.terrain = append(t.terrain, terrainLayer{Layer: s.Layer, pos: n.pos(), kind: s.kind, hidden: s.hidden})
	t.addLayer(s)
}

func (t *tiledReader) imageLayer(n *node, s style) {
	picture := t.picture(n)
	cell := t.addTile(Tile{Image: picture.Image, Rect: image.Rectangle{Max: picture.size}}, kind{})
	s.Sprites = []Sprite{Upright(cell, n.vec("x", "y", physics.Vec{}), axes.Of(picture.size))}
	s.RepeatX, s.RepeatY = n.flag("repeatx", false), n.flag("repeaty", false)
	t.addLayer(s)
}

// measureExtent fits an infinite map's level around its tiles, shapes and entities.
func (t *tiledReader) measureExtent(root *node) {
	var corners []physics.Vec
	for _, layer := range t.terrain {
		if used := usedCells(layer.Chunks); !used.Empty() {
			corners = append(corners,
				axes.Times(axes.Of(used.Min), layer.CellSize).Add(layer.Offset), axes.Times(axes.Of(used.Max), layer.CellSize).Add(layer.Offset))
		}
	}
	for _, a := range t.areas {
		corners = append(corners, a.box.Min, a.box.Max)
	}
	for _, o := range t.Objects {
		corners = append(corners, o.At, o.At.Sub(physics.Vec{Y: t.Art.TileSize.Y}))
	}
	if len(corners) == 0 {
		root.errorf("this infinite map is empty; paint some tiles")
		return
	}
	box := around(corners[0], corners...)
	lo, hi := axes.Over(box.Min, t.Art.TileSize), axes.Over(box.Max, t.Art.TileSize)
	lo = physics.Vec{X: math.Floor(lo.X), Y: math.Floor(lo.Y)}
	hi = physics.Vec{X: max(math.Ceil(hi.X), lo.X+1), Y: math.Ceil(hi.Y)}
	if lo.Y < root.number("height", 0) {
		lo.Y = min(lo.Y, 0) // keep the sky that the map began with, which moves nothing
	}
	if t.fits(root, hi.X-lo.X, hi.Y-lo.Y) {
		t.extent = image.Rect(int(lo.X), int(lo.Y), int(hi.X), int(hi.Y))
	}
}

func usedCells(chunks []Chunk) (used image.Rectangle) {
	for _, chunk := range chunks {
		for i, cell := range chunk.Cells {
			if cell != 0 {
				at := chunk.Rect.Min.Add(image.Pt(i%chunk.Rect.Dx(), i/chunk.Rect.Dx()))
				used = used.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
			}
		}
	}
	return used
}
