package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/physics"
)

// A tileset has pictures only for floors of 45°. Every other slope is made from its flat ground, by sliding each
// column of pixels up or down to the slope's face. So its edge runs on from the flat, in any theme.

const (
	pages = 4
	// crust is how many pixels of the flat ground's edge follow a slope. It leaves the far edge of a thin floor alone.
	crust = 13
)

// slopeArt is the pictures of one slope on one page of a tileset.
type slopeArt struct {
	ground *ebiten.Image
	// spill is drawn over the solid tile that the slope is set on.
	spill *ebiten.Image
	// fringe is two tiles high, and stands on the bottom of the slope's tile.
	fringe *ebiten.Image
}

// madeSlopes returns the slopes that a tileset has no pictures for.
func madeSlopes() (made []physics.Tile) {
	for t := physics.Ladder + 1; t.IsSlope(); t++ {
		made = append(made, t)
	}
	return made
}

func newSlopeArt(tileset image.Image, art *Art) map[physics.Tile][pages]slopeArt {
	sheet, all := art.uploadSmall(paintSlopes(tileset)), map[physics.Tile][pages]slopeArt{}
	for column, t := range madeSlopes() {
		var pictures [pages]slopeArt
		for page := range pages {
			cut := func(from, to int) *ebiten.Image {
				return part(sheet, image.Rect(0, from*tile, tile, to*tile).Add(slopeOrigin(column, page)))
			}
			pictures[page] = slopeArt{ground: cut(0, 1), spill: cut(1, 2), fringe: cut(2, 4)}
		}
		all[t] = pictures
	}
	return all
}

func slopeOrigin(column, page int) image.Point { return image.Pt(column, 4*page).Mul(tile) }

// paintSlopes returns a sheet with a column for each of madeSlopes, which holds a slopeArt for each page.
func paintSlopes(tileset image.Image) *image.NRGBA {
	made := madeSlopes()
	sheet := image.NewNRGBA(image.Rectangle{Max: slopeOrigin(len(made), pages)})
	for column, t := range made {
		shape, _ := t.Slope()
		for page := range pages {
			p := slopePainter{tileset, sheet, slopeOrigin(column, page), page}
			for x := range tile {
				p.paintColumn(shape, x)
			}
		}
	}
	return sheet
}

// faceRow returns how many of the pixels in column x of a tile are over the face of its slope.
func faceRow(shape physics.Slope, x int) int {
	return int(math.Round(tile * (1 - shape.At((float64(x)+0.5)/tile))))
}

type slopePainter struct {
	tileset image.Image
	sheet   *image.NRGBA
	origin  image.Point
	page    int
}

func (p slopePainter) pixel(cell image.Point, x, y int) color.Color {
	at := p.tileset.Bounds().Min.Add(cell.Mul(tile))
	return color.NRGBAModel.Convert(p.tileset.At(at.X+x, at.Y+y))
}

func (p slopePainter) paintColumn(shape physics.Slope, x int) {
	set := func(y int, c color.Color) { p.sheet.Set(p.origin.X+x, p.origin.Y+y, c) }
	// The edge comes from the upper pages alone, so that it has no seam from one row of a hill to the next.
	core := image.Pt(p.page%2*assets.PageSize.X+1, 1)
	edge, ownCore := core.Sub(image.Pt(0, 1)), core.Add(image.Pt(0, p.page/2*assets.PageSize.Y))
	face := faceRow(shape, x)
	first, rim, inward := face, 0, 1
	if shape.Ceiling {
		edge, first, rim, inward = core.Add(image.Pt(0, 1)), face-1, tile-1, -1
	}
	for y := first; y >= 0 && y < tile; y += inward {
		set(y, p.pixel(ownCore, x, y))
	}
	for depth := range crust {
		from, to := rim+depth*inward, first+depth*inward
		if c := p.pixel(edge, x, from); c != p.pixel(core, x, from) {
			set((to+2*tile)%(2*tile), c) // what leaves the tile, at its top or bottom, is the spill
		}
	}
	if !shape.Ceiling {
		fringe := assets.Fringes.At.Add(image.Pt(p.page%assets.Fringes.Count, 0))
		for y := range tile {
			set(2*tile+face+y, p.pixel(fringe, x, y))
		}
	}
}
