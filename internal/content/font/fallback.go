package font

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/ledge-engine/ledge/internal/data/late"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
)

// borrowed holds the fallback face's glyphs that have been asked for, by rune. The face itself is unpacked on first use.
var borrowed sync.Map

// FallbackFile is the one of its module's embedded faces that is used.
const FallbackFile = "data/face_ja.bin"

// awaited leaves room for a character while a web release is still fetching the face.
var awaited = &Glyph{Advance: LineHeight}

// fallback returns the glyph for a character that the font itself lacks.
func fallback(r rune) *Glyph {
	g, known := borrowed.Load(r)
	if !known && !late.Ready(FallbackFile) {
		return awaited
	}
	if !known {
		g, _ = borrowed.LoadOrStore(r, borrow(r))
	}
	return g.(*Glyph)
}

func borrow(r rune) *Glyph {
	if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return &Glyph{}
	}
	cell, mask, from, advance, ok := bitmapfont.Face.Glyph(fixed.P(0, CapTop+CapHeight), r)
	if !ok || unicode.IsControl(r) {
		return letters[unicode.ReplacementChar]
	}
	g := &Glyph{Advance: advance.Round()}
	var ink image.Rectangle
	for y := range cell.Dy() {
		for x := range cell.Dx() {
			if _, _, _, alpha := mask.At(from.X+x, from.Y+y).RGBA(); alpha > 0 {
				dot := cell.Min.Add(image.Pt(x, y))
				g.Dots, ink = append(g.Dots, dot), ink.Union(image.Rect(dot.X, dot.Y, dot.X+1, dot.Y+1))
			}
		}
	}
	switch {
	case ink.Empty():
		return letters[unicode.ReplacementChar]
	case unicode.Is(unicode.Mn, r): // an accent stands over the letter before it
		g.shift(-g.Advance)
		g.Advance = 0
	case wide(r):
		g.Advance = max(g.Advance, ink.Max.X+spacing)
	default: // the face is monospaced, and ours isn't
		g.shift(-ink.Min.X)
		g.Advance = ink.Dx() + spacing
	}
	return g
}

func (g *Glyph) shift(right int) {
	for i := range g.Dots {
		g.Dots[i].X += right
	}
}

// Pitch returns the distance between lines at which those of s don't touch: a square character fills a whole line.
func Pitch(s string) int {
	if strings.ContainsFunc(s, wide) {
		return LineHeight + 2
	}
	return LineHeight
}

// wide reports whether r fills a square, as Chinese, Japanese and Korean characters do.
func wide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}
