// Package font is the game's pixel font: its shapes and its measures. It needs no display.
//
// Characters that it lacks, such as Cyrillic, Greek and CJK, come from a fallback face.
package font

import (
	"cmp"
	_ "embed"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The font's measures, in pixels. A line holds accents, then capitals, then descenders.
const (
	LineHeight = 12
	CapTop     = 3 // the row at which capitals start
	CapHeight  = 7
	Baseline   = CapTop + CapHeight

	smallTop = CapTop + 2
	// Spacing is the gap that follows a character.
	Spacing = 1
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
		'\u030c': "#.# .#.", '\u0309': ".## ..#",
	}
	hooks = map[rune]string{'\u0327': ".# ##", '\u0328': "#. ##", '\u0323': ". #"}
)

func parse() map[rune]*Glyph {
	all := map[rune]*Glyph{' ': {Advance: 4}}
	for line := range strings.Lines(source) {
		r, size := utf8.DecodeRuneInString(line)
		rows := strings.Fields(line[size:])
		all[r] = &Glyph{Advance: len(rows[0]) + Spacing, Dots: dots(rows, image.Pt(0, CapTop))}
	}
	// Accented Latin letters are built from their plain ones.
	for _, span := range [][2]rune{{'\u00c0', '\u017f'}, {'\u1ea0', '\u1ef9'}} {
		for r := span[0]; r <= span[1]; r++ {
			if g := accented(all, []rune(norm.NFD.String(string(r)))); g != nil {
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

// accented returns the glyph of a letter and the marks after it, or nil if there are none or one is unknown.
func accented(plain map[rune]*Glyph, parts []rune) *Glyph {
	const horn = '\u031b'
	letter, marks, top := parts[0], parts[1:], CapTop-3
	if len(marks) == 0 {
		return nil
	}
	if strings.ContainsRune("aceginorsuwyz", letter) {
		top = smallTop - 3
	}
	width := plain[letter].Advance
	switch {
	case marks[0] == horn:
		letter, marks = []rune(norm.NFC.String(string(parts[:2])))[0], marks[1:]
	case letter == 'i' && hooks[marks[0]] == "":
		letter, width = 'ı', plain['ı'].Advance
	}
	g := &Glyph{Advance: plain[letter].Advance, Dots: slices.Clone(plain[letter].Dots)}
	aside := 0
	for _, mark := range marks {
		rows, at := strings.Fields(cmp.Or(hooks[mark], accents[mark])), image.Pt(aside, Baseline)
		if len(rows) == 0 {
			return nil
		}
		if hooks[mark] == "" {
			at.Y, top, aside = top, top-2, 1 // a second accent stands over the first
		}
		at.X = max(min(at.X+(width-len(rows[0]))/2, g.Advance-len(rows[0])), 0)
		g.Dots = append(dots(rows, at), g.Dots...)
	}
	return g
}

// Of returns the glyph for r: a hollow box if neither the font nor its fallback has one. Callers must not change it.
func Of(r rune) *Glyph { return (&Face{}).of(r) }

// Each calls place with every glyph of a line and the top left of its cell, for a tool that has no window.
func Each(line string, place func(g *Glyph, at image.Point)) {
	var at image.Point
	for _, r := range norm.NFC.String(line) {
		g := Of(r)
		place(g, at)
		at.X += g.Advance
	}
}
