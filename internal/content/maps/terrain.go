package maps

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/physics"
)

// onGrid is how far from a tile's edge, in tiles, still counts as on it.
const onGrid = 1e-6

// terrainLayer is a grid of tiles that may collide.
type terrainLayer struct {
	Layer
	pos    diag.Pos
	kind   kind // of the tiles that have none of their own
	hidden bool
	// ruled are the cells that LDtk's rules draw.
	ruled map[image.Point]bool
	// warned is whether a slope that can't be used has been reported.
	warned bool
}

// area is a rectangle of one kind of terrain.
type area struct {
	pos  diag.Pos
	box  physics.Box
	tile physics.Tile
}

// paint makes the grid: first from the tile layers, back to front, and then from the shapes.
func (l *loader) paint(root *node) {
	l.Grid = physics.NewGrid(l.extent.Dx(), l.extent.Dy())
	painted := len(l.areas) > 0
	for _, layer := range l.terrain {
		painted = l.paintLayer(layer) || painted
	}
	for _, a := range l.areas {
		l.fill(a)
	}
	if !painted {
		root.warnf("the map has no terrain; name a layer solid, or say which is under aliases in a wrapper level")
	}
}

func (l *loader) paintLayer(layer terrainLayer) (painted bool) {
	shift := axes.Over(layer.Offset, l.Art.TileSize)
	aligned := layer.CellSize == l.Art.TileSize && whole(shift.X) && whole(shift.Y)
	by := image.Pt(int(math.Round(shift.X)), int(math.Round(shift.Y)))
	for _, chunk := range layer.Chunks {
		for i, cell := range chunk.Cells {
			if cell == 0 {
				continue
			}
			own := l.paintedKind(&layer, cell, aligned)
			at, tile := chunk.Rect.Min.Add(image.Pt(i%chunk.Rect.Dx(), i/chunk.Rect.Dx())), own.tile
			if own.archetype != "" {
				pictured := !layer.hidden && (layer.ruled[at] || l.Art.Tiles[cell.Tile()].Image.Path != "")
				if !l.paintEntity(own.archetype, &layer.Layer, at, pictured, layer.pos) {
					chunk.Cells[i] = 0 // the art shares these
				}
			}
			if tile == physics.Empty || l.stopped() {
				continue
			}
			painted = true
			tile = l.flipped(layer.pos, at, tile, cell)
			if p := at.Add(by); aligned && p.In(l.extent) {
				l.Grid.Set(p.X-l.extent.Min.X, l.extent.Max.Y-1-p.Y, tile)
				continue
			}
			corner := axes.Times(axes.Of(at), layer.CellSize).Add(layer.Offset)
			l.fill(area{layer.pos, physics.Box{Min: corner, Max: corner.Add(layer.CellSize)}, tile})
		}
	}
	return painted
}

// fill paints an area into the grid. Off the grid a floor becomes a Box, while spikes and ladders take the nearest cells.
func (l *loader) fill(a area) {
	box := around(l.Art.toWorld(a.box.Min), l.Art.toWorld(a.box.Max))
	x0, x1 := nearestCells(box.Min.X, box.Max.X)
	y0, y1 := nearestCells(box.Min.Y, box.Max.Y)
	cells := image.Rect(x0, y0, x1, y1)
	inside := cells.Intersect(image.Rect(0, 0, l.Grid.Width(), l.Grid.Height()))
	exact := whole(box.Min.X) && whole(box.Min.Y) && whole(box.Max.X) && whole(box.Max.Y)
	switch {
	case a.tile.IsSlope() && (!exact || cells.Size() != image.Pt(1, 1)):
		l.errorf(a.pos, "a slope that doesn't fill exactly one cell of the grid is not supported; paint it in a tile layer with no offset")
		return
	case (a.tile == physics.Solid || a.tile == physics.OneWay) && (!exact || inside != cells):
		l.addBox(Box{Box: box, Pos: a.pos, OneWay: a.tile == physics.OneWay})
		return
	case a.tile == physics.OneWay:
		inside.Min.Y = inside.Max.Y - 1 // only its top is a floor
	}
	if !l.spend(a.pos, inside.Dx()*inside.Dy()) {
		return
	}
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		for x := inside.Min.X; x < inside.Max.X; x++ {
			l.Grid.Set(x, y, a.tile)
		}
	}
}

// addBox joins b to the box before it if they make one row.
func (l *loader) addBox(b Box) {
	if n := len(l.Boxes); n > 0 {
		last := &l.Boxes[n-1]
		if last.OneWay == b.OneWay && last.Min.Y == b.Min.Y && last.Max.Y == b.Max.Y && last.Max.X == b.Min.X {
			last.Max.X = b.Max.X
			return
		}
	}
	l.Boxes = append(l.Boxes, b)
	if len(l.Boxes)+len(l.Objects) > limit.Entities {
		l.stop(b.Pos, "terrain that is off the grid makes more boxes than the limit of 1 million entities; put it on the grid")
	}
}

// nearestCells returns the cells from first up to end that best cover lo to hi. There is at least one.
func nearestCells(lo, hi float64) (first, end int) {
	first, end = int(math.Round(lo)), int(math.Round(hi))
	if first == end {
		first = int(math.Floor((lo + hi) / 2))
		end = first + 1
	}
	return first, end
}

func whole(x float64) bool { return math.Abs(x-math.Round(x)) <= onGrid }
