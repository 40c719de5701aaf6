package assets

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestAnyThemesEdgeFollowsEverySlope(t *testing.T) {
	rock, top, bottom := color.NRGBA{R: 90, A: 255}, color.NRGBA{G: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	tileset := image.NewNRGBA(image.Rectangle{Max: TilesetSize.Mul(TileSize)})
	draw.Draw(tileset, tileset.Rect, image.NewUniform(rock), image.Point{}, draw.Src)
	for x := range tileset.Rect.Dx() {
		tileset.Set(x, 0, top)
		tileset.Set(x, 3*TileSize-1, bottom)
	}
	sheet := PaintSlopes(tileset)
	for column, made := range MadeSlopes() {
		shape, _ := made.Slope()
		for i := range Pages * TileSize * TileSize {
			page, x, y := i/TileSize/TileSize, i%TileSize, i/TileSize%TileSize
			depth, edge := y-faceRow(shape, x, TileSize), top
			if shape.Ceiling {
				depth, edge = -depth-1, bottom
			}
			want := [...]color.NRGBA{{}, edge, rock}[min(max(depth, -1), 1)+1]
			at := SlopeOrigin(column, page).Mul(TileSize).Add(image.Pt(x, y))
			if got := sheet.NRGBAAt(at.X, at.Y); got != want {
				t.Fatalf("%+v on page %d has %v at %d, %d, want %v", shape, page, got, x, y, want)
			}
		}
	}
}
