//go:build !ledge_web

package font

import (
	"encoding/binary"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

func cellOf(r rune, part Part) (c cell, ready bool) {
	face := bitmapfont.Face
	if part == chinese {
		face = bitmapfont.FaceSC
	}
	area, mask, from, advance, ok := face.Glyph(fixed.P(0, Baseline), r)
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

// Pack returns a part of the fallback face as the file that a web release fetches. The face's module embeds far more.
func (p Part) Pack() ([]byte, error) {
	cells := make([]cell, 0x10000) // it has nothing past Unicode's first plane
	for r := range rune(len(cells)) {
		if partOf(r, p == chinese) == p {
			cells[r], _ = cellOf(r, p)
		}
	}
	return binary.Append(nil, binary.LittleEndian, cells)
}
