package scaffold

import (
	"crypto/sha256"
	"image"
	"image/color"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

// icon returns a PNG to stand in until the game has one of its own: a mirrored pattern that follows from its name.
func icon(name string) []byte {
	const cells, cellSize = 8, 8
	seed := sha256.Sum256([]byte(name))
	ink := color.NRGBA{R: seed[0] | 0x80, G: seed[1] | 0x60, B: seed[2] | 0x40, A: 0xff}
	paper := color.NRGBA{R: 0x2a, G: 0x26, B: 0x40, A: 0xff}
	picture := image.NewPaletted(image.Rect(0, 0, cells*cellSize, cells*cellSize), color.Palette{paper, ink})
	for y := cellSize; y < (cells-1)*cellSize; y++ {
		for x := cellSize; x < (cells-1)*cellSize; x++ {
			column := min(x/cellSize, cells-1-x/cellSize)
			picture.SetColorIndex(x, y, seed[3+y/cellSize]>>column&1)
		}
	}
	return assets.PNG(picture)
}
