// Package text draws and measures the game's text through Ebitengine's text/v2. Its places and sizes are in points.
package text

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	ebitentext "github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/window/display"
)

// LineHeight is the distance between lines at scale 1.
const LineHeight = font.LineHeight

// Align says which part of each line lies at the x given to [Draw].
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks. The zero Style is white, at scale 1, aligned left, with no outline.
type Style struct {
	Color   color.Color
	Outline color.Color
	Scale   int
	Align   Align
	// Heading prefers the fonts of headings.
	Heading bool
	// Marked are spans of bytes in a single line that are drawn in the colour Mark.
	Marked [][2]int
	Mark   color.Color
}

// Width returns the width of the longest line of s.
func (style Style) Width(s string) (width int) {
	for line := range strings.SplitSeq(s, "\n") {
		width = max(width, worn.line(line, style.Heading).width)
	}
	return width * max(style.Scale, 1)
}

// Width returns the width of the longest line of s at scale 1.
func Width(s string) int { return Style{}.Width(s) }

// Size returns the room that s takes at scale 1.
func Size(s string) image.Point { return image.Pt(Width(s), (strings.Count(s, "\n")+1)*LineHeight) }

// Wrap breaks s into lines no wider than width at scale 1.
func Wrap(s string, width int) []string { return font.Wrap(s, width, Width) }

// Pitch returns the distance to leave between the lines of s, which is more than [LineHeight] for tall scripts.
func Pitch(s string) int { return font.Pitch(s) }

// Prose draws lines from the top of an area, against the side that they are read from.
func Prose(dst *ebiten.Image, lines []string, area image.Rectangle, pitch int, style Style) {
	x := area.Min.X
	if Leftward(strings.Join(lines, " ")) {
		x, style.Align = area.Max.X, Right
	}
	for i, line := range lines {
		Draw(dst, line, x, area.Min.Y+i*pitch, style)
	}
}

// Draw draws s with the top of its first line at y. A line feed starts a new line.
func Draw(dst *ebiten.Image, s string, x, y int, style Style) {
	scale := max(style.Scale, 1)
	for words := range strings.SplitSeq(s, "\n") {
		l := worn.line(words, style.Heading)
		if style.Marked != nil {
			l = worn.layOut(words, style.Heading, style.Marked)
		}
		at := image.Pt(x-l.width*scale*int(style.Align)/2, y)
		display.Note(display.Words, image.Rect(0, font.CapTop*scale, l.width*scale, (font.Baseline+1)*scale).Add(at), words)
		if style.Outline != nil {
			l.draw(dst, display.Pixel(at), scale, Style{Color: style.Outline, Mark: style.Outline}, true)
		}
		l.draw(dst, display.Pixel(at), scale, style, false)
		y += LineHeight * scale
	}
}

func (l line) draw(dst *ebiten.Image, at image.Point, scale int, style Style, outline bool) {
	zoom := float64(scale) * display.Zoom
	for _, r := range l.runs {
		var op ebitentext.DrawOptions
		if ink := [...]color.Color{style.Color, style.Mark}[r.ink]; ink != nil {
			op.ColorScale.ScaleWithColor(ink)
		}
		x, y := float64(at.X)+r.x*zoom, float64(at.Y)
		if r.font == nil {
			face := worn.plain
			if outline {
				face = worn.grown
			}
			op.GeoM.Scale(zoom, zoom)
			op.GeoM.Translate(math.Round(x), y)
			if zoom != math.Floor(zoom) {
				op.Filter = ebiten.FilterPixelated
			}
			ebitentext.Draw(dst, r.text, face, &op)
			continue
		}
		face := r.font.face(zoom, r.leftward)
		if r.leftward {
			op.PrimaryAlign = ebitentext.AlignEnd
		}
		y += math.Round(font.Baseline*zoom) - face.Metrics().HAscent
		copies, reach := 1, 0.0
		if outline {
			copies, reach = 8*min(scale, 2), display.Zoom*math.Sqrt(float64(scale))*0.8
		}
		for i := range copies {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(copies))
			op.GeoM.Reset()
			op.GeoM.Translate(math.Round(x)+math.Round(reach*cos), y+math.Round(reach*sin))
			ebitentext.Draw(dst, r.text, face, &op)
		}
	}
}
