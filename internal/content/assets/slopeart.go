package assets

import (
	"image"
	"image/color"
	"math"

	"github.com/ledge-engine/ledge/physics"
)

// A tileset has pictures only for floors of 45°. Every other slope is made from its flat ground, by sliding each
// column of pixels up or down to the slope's face. So its edge runs on from the flat, in any theme.

const (
	// Pages is how many a tileset has.
	Pages = 4
	// crust is how many pixels of the flat ground's edge follow a slope, at [TileSize]. It leaves the far edge of a thin floor alone.
	crust = 13
)

// MadeSlopes returns the slopes that a tileset has no pictures for.
func MadeSlopes() (made []physics.Tile) {
	for t := physics.Ladder + 1; t.IsSlope(); t++ {
		made = append(made, t)
	}
	return made
}

// SlopeOrigin returns where a slope's pictures start in the sheet of [PaintSlopes], in tiles.
func SlopeOrigin(column, page int) image.Point { return image.Pt(column, 4*page) }

// PaintSlopes returns a sheet with a column for each of MadeSlopes, which holds for each page, from the top: the
// slope, what it spills over the solid tile that it is set on, and its fringe, which is two tiles high.
func PaintSlopes(tileset image.Image) *image.NRGBA {
	made, side := MadeSlopes(), Side(tileset)
	sheet := image.NewNRGBA(image.Rectangle{Max: SlopeOrigin(len(made), Pages).Mul(side)})
	for column, t := range made {
		shape, _ := t.Slope()
		for page := range Pages {
			p := slopePainter{tileset, sheet, SlopeOrigin(column, page).Mul(side), page, side}
			for x := range side {
				p.paintColumn(shape, x)
			}
		}
	}
	return sheet
}

// faceRow returns how many of the pixels in column x of a tile are over the face of its slope.
func faceRow(shape physics.Slope, x, side int) int {
	return int(math.Round(float64(side) * (1 - shape.At((float64(x)+0.5)/float64(side)))))
}

type slopePainter struct {
	tileset    image.Image
	sheet      *image.NRGBA
	origin     image.Point
	page, side int
}

func (p slopePainter) pixel(cell image.Point, x, y int) color.Color {
	at := p.tileset.Bounds().Min.Add(cell.Mul(p.side))
	return color.NRGBAModel.Convert(p.tileset.At(at.X+x, at.Y+y))
}

func (p slopePainter) paintColumn(shape physics.Slope, x int) {
	set := func(y int, c color.Color) { p.sheet.Set(p.origin.X+x, p.origin.Y+y, c) }
	// The edge comes from the upper pages alone, so that it has no seam from one row of a hill to the next.
	core := image.Pt(p.page%2*PageSize.X+1, 1)
	edge, ownCore := core.Sub(image.Pt(0, 1)), core.Add(image.Pt(0, p.page/2*PageSize.Y))
	face := faceRow(shape, x, p.side)
	first, rim, inward := face, 0, 1
	if shape.Ceiling {
		edge, first, rim, inward = core.Add(image.Pt(0, 1)), face-1, p.side-1, -1
	}
	for y := first; y >= 0 && y < p.side; y += inward {
		set(y, p.pixel(ownCore, x, y))
	}
	for depth := range crust * p.side / TileSize {
		from, to := rim+depth*inward, first+depth*inward
		if c := p.pixel(edge, x, from); c != p.pixel(core, x, from) {
			set((to+2*p.side)%(2*p.side), c) // what leaves the tile, at its top or bottom, is the spill
		}
	}
	if !shape.Ceiling {
		fringe := Fringes.At.Add(image.Pt(p.page%Fringes.Count, 0))
		for y := range p.side {
			set(2*p.side+face+y, p.pixel(fringe, x, y))
		}
	}
}
