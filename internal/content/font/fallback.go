package font

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// borrowed holds the fallback face's glyphs that have been asked for, by rune. The face itself is unpacked on first use.
var borrowed sync.Map

// FaceKey is what the page of a web release calls the fallback face.
const FaceKey = "face"

// cell is a character as the fallback face has it. Each row has a bit for each pixel, from the left.
type cell struct {
	Advance, Left, Top int8
	Rows               [16]uint16
}

// awaited leaves room for a character while a web release is still fetching the face.
var awaited = &Glyph{Advance: LineHeight}

// fallback returns the glyph for a character that the font itself lacks.
func fallback(r rune) *Glyph {
	g, known := borrowed.Load(r)
	if !known {
		c, ready := cellOf(r)
		if !ready {
			return awaited
		}
		g, _ = borrowed.LoadOrStore(r, borrow(r, c))
	}
	return g.(*Glyph)
}

func borrow(r rune, c cell) *Glyph {
	if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return &Glyph{}
	}
	g := &Glyph{Advance: int(c.Advance)}
	var ink image.Rectangle
	for y, row := range c.Rows {
		for x := range 16 {
			if row>>x&1 != 0 {
				dot := image.Pt(int(c.Left)+x, int(c.Top)+y)
				g.Dots, ink = append(g.Dots, dot), ink.Union(image.Rect(dot.X, dot.Y, dot.X+1, dot.Y+1))
			}
		}
	}
	switch {
	case ink.Empty() || unicode.IsControl(r):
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
