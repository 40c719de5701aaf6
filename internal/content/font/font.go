// Package font is the game's pixel font: its shapes and its measures. It needs no display.
//
// Characters that it lacks, such as Cyrillic, Greek and CJK, come from a fallback face.
package font

import (
	_ "embed"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The font's measures, in pixels. A line holds accents, then capitals, then descenders.
const (
	LineHeight = 12
	CapTop     = 3 // the row at which capitals start
	CapHeight  = 7

	smallTop = CapTop + 2
	spacing  = 1
)

// Glyph is one character's shape.
type Glyph struct {
	// Advance is the distance to the next character.
	Advance int
	// Dots are its pixels, from the top left of the line. Those of the fallback face may stray outside it.
	Dots []image.Point
}

// Each line of the source is a character and then its rows, from the top of a capital down.
//
//go:embed glyphs.txt
var source string

var (
	letters = parse()
	accents = map[rune]string{
		'\u0300': "#.. .#.", '\u0301': "..# .#.", '\u0302': ".#. #.#", '\u0303': ".#.# #.#.", '\u0304': "... ###",
		'\u0306': "#..# .##.", '\u0307': ". #", '\u0308': "... #.#", '\u030a': "## ##", '\u030b': ".#.# #.#.",
		'\u030c': "#.# .#.",
	}
	hooks = map[rune]string{'\u0327': ".# ##", '\u0328': "#. ##"}
)

func parse() map[rune]*Glyph {
	all := map[rune]*Glyph{' ': {Advance: 4}}
	for line := range strings.Lines(source) {
		r, size := utf8.DecodeRuneInString(line)
		rows := strings.Fields(line[size:])
		all[r] = &Glyph{Advance: len(rows[0]) + spacing, Dots: dots(rows, image.Pt(0, CapTop))}
	}
	// Accented Latin letters are built from their plain ones.
	for r := '\u00c0'; r <= '\u017f'; r++ {
		if parts := []rune(norm.NFD.String(string(r))); len(parts) == 2 {
			if g := accented(all, parts[0], parts[1]); g != nil {
				all[r] = g
			}
		}
	}
	return all
}

func dots(rows []string, at image.Point) []image.Point {
	var found []image.Point
	for y, row := range rows {
		for x, c := range row {
			if c == '#' {
				found = append(found, at.Add(image.Pt(x, y)))
			}
		}
	}
	return found
}

func accented(plain map[rune]*Glyph, letter, mark rune) *Glyph {
	shape, top := accents[mark], CapTop-3
	switch {
	case hooks[mark] != "":
		shape, top = hooks[mark], CapTop+CapHeight
	case shape == "":
		return nil
	case letter == 'i':
		letter, top = 'ı', smallTop-3
	case strings.ContainsRune("acegnorsuwyz", letter):
		top = smallTop - 3
	}
	base, rows := plain[letter], strings.Fields(shape)
	at := image.Pt((base.Advance-len(rows[0]))/2, top)
	return &Glyph{Advance: base.Advance, Dots: append(dots(rows, at), base.Dots...)}
}

// Of returns the glyph for r: a hollow box if neither the font nor its fallback has one. Callers must not change it.
func Of(r rune) *Glyph {
	if g, ok := letters[r]; ok {
		return g
	}
	if unicode.IsSpace(r) {
		return letters[' ']
	}
	return fallback(r)
}

// Each calls place with every glyph of s and the top left of its cell. A line feed starts a new line.
func Each(s string, place func(g *Glyph, at image.Point)) {
	var at image.Point
	for _, r := range norm.NFC.String(s) {
		if r == '\n' {
			at = image.Pt(0, at.Y+LineHeight)
			continue
		}
		g := Of(r)
		place(g, at)
		at.X += g.Advance
	}
}

// Width returns the width of the longest line of s.
func Width(s string) int {
	width := 0
	Each(s, func(g *Glyph, at image.Point) { width = max(width, at.X+g.Advance-spacing) })
	return width
}
