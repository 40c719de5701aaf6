//go:build !ledge_web

package font

import (
	"encoding/binary"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

func cellOf(r rune) (c cell, ready bool) {
	area, mask, from, advance, ok := bitmapfont.Face.Glyph(fixed.P(0, CapTop+CapHeight), r)
	if !ok {
		return c, true
	}
	c = cell{Advance: int8(advance.Round()), Left: int8(area.Min.X), Top: int8(area.Min.Y)}
	for y := range area.Dy() {
		for x := range area.Dx() {
			if _, _, _, alpha := mask.At(from.X+x, from.Y+y).RGBA(); alpha > 0 {
				c.Rows[y] |= 1 << x
			}
		}
	}
	return c, true
}

// PackFace returns the fallback face as the file that a web release fetches. The face's module embeds five more.
func PackFace() ([]byte, error) {
	cells := make([]cell, 0x10000) // it has nothing past Unicode's first plane
	for r := range cells {
		cells[r], _ = cellOf(rune(r))
	}
	return binary.Append(nil, binary.LittleEndian, cells)
}
