package maps

import (
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// mostErrors ends the reading of a file that repeats a mistake without end.
	mostErrors = 100
	// mostProblems ends the warnings likewise.
	mostProblems = 1000
	// mostWork bounds what a small file can ask for by repetition: cells painted, and values copied from templates.
	mostWork = 4 * limit.Tiles
	// valueWork is the work of copying a value, where painting a cell is 1.
	valueWork = 4
	// mostFields is for one entity. Merging them takes quadratic time.
	mostFields = 256
)

// loader gathers a map. Until finish, every position in it is in the editor's pixels.
type loader struct {
	Map
	fsys    fs.FS
	options Options
	names   vocabulary
	room    *room // nil for a Tiled map by itself

	problems diag.List
	errors   int
	warned   map[string]bool

	documents  map[string]*node
	imageSizes map[string]image.Point
	// What has been used of each limit, over all the files.
	bytes, values, cells, work int

	extent  image.Rectangle // in tiles, with y pointing down
	terrain []terrainLayer
	areas   []area
	strokes []stroke
	kinds   []kind // each tile's own, in step with Art.Tiles
}

func newLoader(fsys fs.FS, options Options) *loader {
	l := &loader{
		Map:        Map{Art: &Art{FS: fsys, Behind: -1}},
		fsys:       fsys,
		options:    options,
		warned:     map[string]bool{},
		documents:  map[string]*node{},
		imageSizes: map[string]image.Point{},
	}
	l.addTile(Tile{}, kind{})
	l.learnNames()
	return l
}

func (l *loader) errorf(pos diag.Pos, format string, args ...any) {
	if !l.stopped() {
		l.problems.Errorf(pos, format, args...)
		l.errors++
	}
}

// stop reports an error after which nothing more should be read.
func (l *loader) stop(pos diag.Pos, format string, args ...any) {
	l.errorf(pos, format, args...)
	l.errors = mostErrors
}

func (l *loader) failed() bool  { return l.errors > 0 }
func (l *loader) stopped() bool { return l.errors >= mostErrors }

// first reports whether this is the first time that subject comes up, so that it gets one warning.
func (l *loader) first(subject string) bool {
	if l.warned[subject] || len(l.warned) >= mostProblems {
		return false
	}
	l.warned[subject] = true
	return true
}

// spend reports whether the map may ask for this much more work.
func (l *loader) spend(pos diag.Pos, work int) bool {
	l.work += work
	if l.work > mostWork {
		l.stop(pos, "the map repeats too much, in overlapping shapes or copies of templates; make it simpler or split it")
	}
	return !l.stopped()
}

// reserve reports whether a layer of this size fits within the limit, which all layers share.
func (l *loader) reserve(n *node, width, height int) bool {
	l.cells += width * height
	if l.cells > limit.Tiles {
		l.stop(n.pos(), "the layers hold more than the limit of 16 million tiles; make the map smaller or merge layers")
	}
	return !l.stopped()
}

// fits reports whether a level of this many tiles is within the limit.
func (l *loader) fits(n *node, width, height float64) bool {
	if width*height > limit.Tiles {
		l.stop(n.pos(), "the map is %.0f × %.0f, more than the limit of 16 million tiles; make it smaller", width, height)
	}
	return !l.stopped()
}

const tooManyEntities = "the map has more objects than the limit of 1 million entities; split it"

func (l *loader) addTile(t Tile, own kind) Cell {
	l.Art.Tiles, l.kinds = append(l.Art.Tiles, t), append(l.kinds, own)
	return Cell(len(l.kinds) - 1)
}

// addLayer puts a layer over the others, if anything in it can be seen.
func (l *loader) addLayer(layer style) {
	drawn := func(c Cell) bool {
		t := &l.Art.Tiles[c.Tile()]
		return t.Image.Path != "" || t.Fill.A > 0
	}
	filled := slices.ContainsFunc(layer.Sprites, func(s Sprite) bool { return drawn(s.Cell) }) ||
		slices.ContainsFunc(layer.Chunks, func(c Chunk) bool { return slices.ContainsFunc(c.Cells, drawn) })
	if filled && !layer.hidden {
		l.Art.Layers = append(l.Art.Layers, layer.Layer)
	}
}

// finish turns the editor's pixels into the world's units.
func (l *loader) finish(root *node) {
	art := l.Art
	art.Origin = axes.Times(physics.Vec{X: float64(l.extent.Min.X), Y: float64(l.extent.Max.Y)}, art.TileSize)
	l.paint(root)
	l.spawnPainted()
	l.locate()
	for i := range l.Objects {
		o := &l.Objects[i]
		o.Height /= art.TileSize.Y
		o.At, o.TileSize = art.toWorld(o.At), axes.Over(o.TileSize, art.TileSize)
		o.Size = axes.Over(o.Size, art.TileSize)
		if len(o.Fields) > mostFields {
			l.errorf(o.Pos, "this sets more than the limit of %d fields; move them into an archetype", mostFields)
		}
		for j, p := range o.Path {
			o.Path[j] = physics.Vec{X: p.X / art.TileSize.X, Y: (0 - p.Y) / art.TileSize.Y} // -p.Y could be -0
		}
	}
	if art.Themed {
		art.Background = color.NRGBA{} // it stands for the theme's backdrop
	}
	if art.Behind < 0 {
		art.Behind = len(art.Layers)
	}
	if len(art.Layers) == 0 {
		l.Art = nil
	}
}

func (a *Art) toWorld(pixel physics.Vec) physics.Vec {
	return physics.Vec{X: (pixel.X - a.Origin.X) / a.TileSize.X, Y: (a.Origin.Y - pixel.Y) / a.TileSize.Y}
}

var one = physics.Vec{X: 1, Y: 1}
