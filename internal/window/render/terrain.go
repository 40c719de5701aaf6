package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The share of fitting places, in hundredths, that get each kind of decoration.
const (
	plantShare  = 40
	hangerShare = 30
	buriedShare = 7
	propShare   = 45
	propSpacing = 4 // columns
)

// terrain picks and draws a theme's tiles for the part of a grid that is in view. Each choice depends only on a
// tile's place and neighbours.
type terrain struct {
	grid  *physics.Grid
	vista *vista
	theme *theme
	dst   *ebiten.Image
	// view is in pixels, of which a tile has side.
	view image.Rectangle
	side int
	// fixtures are the tiles of signs, flags and the like, which scenery would make hard to read.
	fixtures map[image.Point]bool
	// roofed is set while the screen shows nothing above the level, and drawn once anything has been drawn.
	roofed, drawn bool
	// undersides is set while something in view would stand under a one-way floor, which then has a plank there too.
	undersides bool
}

func (f *Shot) terrain() terrain {
	grid := f.world.Grid()
	return terrain{
		grid: grid, vista: &f.vista, theme: f.art.theme(f.stage.Theme), dst: f.dst, view: f.view, side: display.Tile,
		fixtures: f.fixtures, roofed: f.view.Min.Y >= -grid.Height()*display.Tile,
		undersides: slices.ContainsFunc(f.near, func(e nearby) bool { return e.Body.UpsideDown && e.Body.Mask&physics.Terrain != 0 }),
	}
}

func fixturesOf(level *world.Level) map[image.Point]bool {
	tiles := map[image.Point]bool{}
	for _, p := range level.Placements {
		if world.Body.In(p.Prefab).Type == physics.Static {
			x, y := int(math.Round(p.At.X)), int(math.Round(p.At.Y))
			tiles[image.Pt(x-1, y)], tiles[image.Pt(x, y)] = true, true
		}
	}
	return tiles
}

// at extends the grid into its neighbours. Where there is none, its sides are walls, and its first and last rows run on
// out of sight.
func (t *terrain) at(x, y int) physics.Tile {
	switch height := t.grid.Height(); {
	case x >= 0 && x < t.grid.Width() && y >= 0 && y < height:
		return t.grid.At(x, y)
	case t.vista.holds(x, y):
		return t.vista.grid.At(x, y)
	case engine.Physics.Walled(t.vista.grid, x, y):
		return physics.Solid
	case y < 0 || y == height && t.roofed:
		return t.at(x, min(max(y, 0), height-1))
	}
	return physics.Empty
}

// each visits the tiles in view, and those up to some columns to the left of it and rows under it.
func (t *terrain) each(reach image.Point, visit func(x, y int)) {
	nth := func(pixel int) int { return int(math.Floor(float64(pixel) / float64(t.side))) }
	for y := nth(-t.view.Max.Y) - reach.Y; y <= nth(-t.view.Min.Y-1); y++ {
		for x := nth(t.view.Min.X) - reach.X; x <= nth(t.view.Max.X-1); x++ {
			if !t.vista.paints(x, y) {
				visit(x, y)
			}
		}
	}
}

// draw puts a picture, unless it is nil, with its top left corner on that of a tile.
func (t *terrain) draw(picture *ebiten.Image, x, y int) {
	if picture == nil {
		return
	}
	at := image.Pt(x*t.side, -(y+1)*t.side).Sub(t.view.Min).Add(t.dst.Bounds().Min)
	ui.Paste(t.dst, picture, at)
	t.drawn = true
}

func (t *terrain) put(cell image.Point, x, y int) {
	t.draw(t.theme.tiles[cell.Y*assets.TilesetSize.X+cell.X], x, y)
}

func (t *terrain) putNth(s assets.Strip, n, x, y int) { t.put(s.At.Add(image.Pt(n%s.Count, 0)), x, y) }

// hangNth is putNth, upside down.
func (t *terrain) hangNth(s assets.Strip, n, x, y int) {
	if picture := t.theme.tiles[s.At.Y*assets.TilesetSize.X+s.At.X+n%s.Count]; picture != nil {
		feet := image.Pt(x*t.side, -y*t.side).Sub(t.view.Min).Add(t.dst.Bounds().Min)
		var op ebiten.DrawImageOptions
		op.GeoM.Scale(1, -1)
		op.GeoM.Translate(float64(feet.X), float64(feet.Y))
		t.dst.DrawImage(picture, &op)
		t.drawn = true
	}
}

// luck is a number that looks random, and is always the same for one place.
func luck(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) >> 1)
}

func (t *terrain) sprinkle(s assets.Strip, share, x, y int) {
	if n := luck(x, y); n%100 < share {
		t.putNth(s, n/100, x, y)
	}
}

// drawScenery draws what stands on and hangs from the ground, behind every entity.
func (t *terrain) drawScenery() {
	t.each(assets.PropSize, func(x, y int) {
		if n := luck(x, -y); (x+y)%propSpacing == 0 && n%100 < propShare && t.holdsProp(x, y) {
			t.draw(t.theme.props[n/100%len(t.theme.props)], x, y+assets.PropSize.Y-1)
		}
	})
	t.each(image.Pt(0, 1), func(x, y int) { // a slope's fringe stands in the row above it
		switch {
		case t.at(x, y).IsSlope() && t.at(x, y+1) == physics.Empty:
			t.draw(t.theme.slopes[t.at(x, y)][luck(y, x)%pages].fringe, x, y+1)
		case t.at(x, y) != physics.Empty:
		case t.at(x, y-1) == physics.Solid:
			t.sprinkle(assets.Plants, plantShare, x, y)
			t.putNth(assets.Fringes, luck(y, x), x, y)
		case t.at(x, y+1) == physics.Solid:
			t.sprinkle(assets.Hangers, hangerShare, x, y)
		}
	})
}

// drawPit darkens the bottom of the level, which shows only where there is no floor.
func (t *terrain) drawPit() {
	const bands, inTile = 8, 4
	for i := range bands {
		top := -(i+1)*t.side/inTile - t.view.Min.Y
		fill(t.dst, image.Rectangle{image.Pt(0, top), display.Frame}, color.RGBA{ink.R / 8, ink.G / 8, ink.B / 8, 255 / 8})
	}
}

func (t *terrain) holdsProp(left, bottom int) bool {
	for x := left; x < left+assets.PropSize.X; x++ {
		if t.at(x, bottom-1) != physics.Solid || t.fixtures[image.Pt(x, bottom)] {
			return false
		}
		for y := bottom; y < bottom+assets.PropSize.Y; y++ {
			if t.at(x, y) != physics.Empty {
				return false
			}
		}
	}
	return true
}

// drawTiles draws all that a body can touch.
func (t *terrain) drawTiles() {
	t.each(image.Point{}, func(x, y int) {
		page := image.Pt(x&1*assets.PageSize.X, ^y&1*assets.PageSize.Y)
		switch t.at(x, y) {
		case physics.Solid:
			t.drawSolid(page, x, y)
		case physics.SlopeUp:
			t.put(page.Add(assets.SlopeUp), x, y)
		case physics.SlopeDown:
			t.put(page.Add(assets.SlopeDown), x, y)
		case physics.OneWay:
			piece := assets.Span(t.at(x-1, y) == physics.OneWay, t.at(x+1, y) == physics.OneWay)
			if t.undersides {
				t.hangNth(assets.OneWays, piece, x, y)
			}
			t.putNth(assets.OneWays, piece, x, y)
		case physics.CeilingSpikes:
			t.hangNth(assets.Spikes, x, x, y)
		case physics.Spikes:
			t.putNth(assets.Spikes, x, x, y)
		case physics.Ladder:
			if t.at(x, y+1) == physics.Ladder {
				t.putNth(assets.Ladders, 1, x, y)
			} else {
				t.putNth(assets.Ladders, 0, x, y)
			}
		case physics.Empty:
		default:
			t.draw(t.slopeArt(x, y).ground, x, y)
		}
	})
}

func isGround(t physics.Tile) bool { return t == physics.Solid || t.IsSlope() }

// slopeArt returns the pictures of the tile at (x, y), which are nil unless it is one of [assets.MadeSlopes].
func (t *terrain) slopeArt(x, y int) slopeArt { return t.theme.slopes[t.at(x, y)][x&1+^y&1*2] }

// fills reports whether t is solid all along one of its sides, which is given as a step out of it.
func fills(t physics.Tile, dx, dy int) bool {
	shape, sloped := t.Slope()
	switch {
	case !sloped:
		return t == physics.Solid
	case dy != 0:
		return shape.Ceiling == (dy > 0)
	case shape.Ceiling:
		return shape.At(float64(max(dx, 0))) == 0
	}
	return shape.At(float64(max(dx, 0))) == 1
}

func (t *terrain) drawSolid(page image.Point, x, y int) {
	over, under := t.at(x, y+1), t.at(x, y-1)
	beside := [2]bool{fills(t.at(x-1, y), 1, 0), fills(t.at(x+1, y), -1, 0)}
	along := [2]bool{fills(over, 0, -1), fills(under, 0, 1)}
	t.put(page.Add(image.Pt(assets.Span(beside[0], beside[1]), assets.Span(along[0], along[1]))), x, y)

	if along[1] {
		t.draw(t.slopeArt(x, y-1).spill, x, y)
	}
	buried := over == physics.Solid && under == physics.Solid
	for i, corner := range assets.Corners {
		side, end := i%2, i/2
		joined, open := beside[side] && along[end], !isGround(t.at(x-1+2*side, y+1-2*end))
		if joined && open {
			t.put(page.Add(corner), x, y)
		}
		buried = buried && joined && !open
	}
	switch {
	case over == physics.SlopeUp:
		t.put(page.Add(assets.UnderSlopeUp), x, y)
	case over == physics.SlopeDown:
		t.put(page.Add(assets.UnderSlopeDown), x, y)
	case buried:
		t.sprinkle(assets.Buried, buriedShare, x, y)
	case along[0]:
		t.draw(t.slopeArt(x, y+1).spill, x, y)
	}
}
