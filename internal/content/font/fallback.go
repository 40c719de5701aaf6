package font

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// borrowed holds the fallback face's glyphs that have been asked for. The face itself is unpacked on first use.
var borrowed sync.Map

type loan struct {
	r    rune
	part Part
}

// Part is some scripts of the fallback face. A web release fetches one, by this name, only when it shows them.
type Part string

const (
	alphabets Part = "font:alphabets"
	japanese  Part = "font:japanese"
	chinese   Part = "font:chinese"
)

// Parts are all of them.
var Parts = []Part{alphabets, japanese, chinese}

// partOf chooses between the two ways to write many of the same characters.
func partOf(r rune, inChinese bool) Part {
	switch {
	case !wide(r):
		return alphabets
	case inChinese:
		return chinese
	}
	return japanese
}

// cell is a character as the fallback face has it. Each row has a bit for each pixel, from the left.
type cell struct {
	Advance, Left, Top int8
	Rows               [16]uint16
}

// awaited leaves room for a character while a web release is still fetching the face.
var awaited = &Glyph{Advance: LineHeight}

// fallback returns the glyph for a character that the font itself lacks.
func fallback(r rune, part Part) *Glyph {
	g, known := borrowed.Load(loan{r, part})
	if !known {
		c, ready := cellOf(r, part)
		if !ready {
			return awaited
		}
		g, _ = borrowed.LoadOrStore(loan{r, part}, borrow(r, c))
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
	case unicode.Is(unicode.Arabic, r) || r == '\u0640': // these join, with no gap
	case wide(r):
		g.Advance = max(g.Advance, ink.Max.X+Spacing)
	default: // the face is monospaced, and ours isn't
		g.shift(-ink.Min.X)
		g.Advance = ink.Dx() + Spacing
	}
	return g
}

func (g *Glyph) shift(right int) {
	for i := range g.Dots {
		g.Dots[i].X += right
	}
}

// Pitch returns the distance between lines at which those of s don't touch: a square character fills a whole line,
// and Arabic letters and Vietnamese marks reach out of it.
func Pitch(s string) int {
	tall := func(r rune) bool { return wide(r) || unicode.Is(unicode.Arabic, r) || r >= '\u1ea0' && r <= '\u1ef9' }
	if strings.ContainsFunc(s, tall) {
		return LineHeight + 2
	}
	return LineHeight
}

// wide reports whether r fills a square, as Chinese, Japanese and Korean characters do.
func wide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}
