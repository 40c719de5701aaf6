package text

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	ebitentext "github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/content/font"
)

// line is a line of text in runs, from left to right. text/v2 shapes each run, but can't order those of several fonts.
type line struct {
	runs  []run
	width int
}

// run is a part of a line that has one font, direction and colour.
type run struct {
	pen
	text string
	x    float64
}

type pen struct {
	// font is nil for the pixel font.
	font     *file
	level    bidi.Level
	leftward bool
	// ink is 1 for marked text.
	ink int
}

func readsLeftward(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) }

// Leftward reports whether s is read from the right. In a language that is, it may begin with the name of a key.
func Leftward(s string) bool { return worn.leftward(s) }

func (f *Fonts) leftward(s string) bool {
	first := strings.IndexFunc(s, readsLeftward)
	if first < 0 || first <= strings.IndexFunc(s, unicode.IsLetter) {
		return first >= 0
	}
	lead := 0 // an untranslated text may hold the translated name of a key
	for _, r := range s {
		if readsLeftward(r) {
			lead += 2
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	return f.rightToLeft && lead > 0
}

type lineKey struct {
	text    string
	heading bool
}

// line is [Fonts.layOut], remembered.
func (f *Fonts) line(s string, heading bool) line {
	const most = 4096
	f.lock.Lock()
	defer f.lock.Unlock()
	l, known := f.lines[lineKey{s, heading}]
	if !known {
		if len(f.lines) == most {
			clear(f.lines)
		}
		l = f.layOut(norm.NFC.String(s), heading, nil)
		f.lines[lineKey{s, heading}] = l
	}
	return l
}

func (f *Fonts) layOut(s string, heading bool, marked [][2]int) (l line) {
	l.runs = f.split(s, heading, marked)
	order(l.runs)
	x, gap := 0.0, 0.0
	for i := range l.runs {
		r := &l.runs[i]
		r.x, gap = x, 0
		if r.font != nil {
			x += ebitentext.AdvanceAt(r.text, len(r.text), r.font.face(measuringZoom, r.leftward)) / measuringZoom
			continue
		}
		if r.leftward {
			r.text = font.Leftward(r.text)
		}
		x, gap = x+ebitentext.AdvanceAt(r.text, len(r.text), f.plain), font.Spacing
	}
	l.width = max(int(math.Ceil(x-gap)), 0)
	return l
}

// measuringZoom is large, so that a font's rounding doesn't add up along a heading.
const measuringZoom = 16

// split returns the runs of s in the order that they are read.
func (f *Fonts) split(s string, heading bool, marked [][2]int) (runs []run) {
	var levels bidi.Runs
	if base := bidi.LeftToRight; strings.ContainsFunc(s, readsLeftward) {
		if f.leftward(s) {
			base = bidi.RightToLeft
		}
		levels = new(bidi.Paragraph).SegmentString(s, base)
	}
	var p pen
	start, nth, next := 0, 0, 0
	for i, r := range s {
		if next < levels.NumRuns() && nth == levels.Run(next).Start {
			p.level, p.leftward = levels.Run(next).Level, !levels.Run(next).IsLeftToRight()
			next++
		}
		nth++
		if !unicode.In(r, unicode.Mn, unicode.Cf) { // those stay with their letter
			p.font = f.fileFor(r, heading)
		}
		p.ink = 0
		if slices.ContainsFunc(marked, func(span [2]int) bool { return i >= span[0] && i < span[1] }) {
			p.ink = 1
		}
		if last := len(runs) - 1; last < 0 || runs[last].pen != p {
			if last >= 0 {
				runs[last].text = s[start:i]
			}
			runs, start = append(runs, run{pen: p, text: s[i:]}), i
		}
	}
	return runs
}

// order puts runs from left to right, by rule L2 of Unicode's bidirectional algorithm.
func order(runs []run) {
	var deepest bidi.Level
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
