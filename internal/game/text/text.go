// Package text draws the game's pixel font. Call it only from the goroutine that draws.
package text

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/text/font"
)

// LineHeight is the distance between lines at scale 1, in pixels.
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
}

// Width returns the width of the longest line of s at scale 1.
func Width(s string) int { return font.Width(s) }

// Wrap breaks s into lines no wider than width at scale 1.
func Wrap(s string, width int) []string { return font.Wrap(s, width) }

// Draw draws s with the top of its first line at y. A line feed starts a new line.
func Draw(dst *ebiten.Image, s string, x, y int, style Style) {
	scale := max(style.Scale, 1)
	for line := range strings.SplitSeq(s, "\n") {
		at := image.Pt(x-Width(line)*scale*int(style.Align)/2, y)
		if style.Outline != nil {
			drawLine(dst, line, at, scale, style.Outline, true)
		}
		drawLine(dst, line, at, scale, style.Color, false)
		y += LineHeight * scale
	}
}

func drawLine(dst *ebiten.Image, line string, origin image.Point, scale int, ink color.Color, bold bool) {
	var op ebiten.DrawImageOptions
	if ink != nil {
		op.ColorScale.ScaleWithColor(ink)
	}
	font.Each(line, func(g *font.Glyph, at image.Point) {
		at = origin.Add(at.Sub(image.Pt(pad, pad)).Mul(scale))
		op.GeoM.Reset()
		op.GeoM.Scale(float64(scale), float64(scale))
		op.GeoM.Translate(float64(at.X), float64(at.Y))
		dst.DrawImage(stamp{g, bold}.image(), &op)
	})
}

// pad leaves room around a glyph for its outline and for an accent wider than its letter.
const pad = 2

// stamp is a glyph in white: as it is, or grown by a pixel to serve as its outline.
type stamp struct {
	glyph *font.Glyph
	bold  bool
}

var stamps = map[stamp]*ebiten.Image{}

func (s stamp) image() *ebiten.Image {
	if img, ok := stamps[s]; ok {
		return img
	}
	mask := image.NewAlpha(image.Rect(0, 0, s.glyph.Advance+2*pad, LineHeight+2*pad))
	for _, dot := range s.glyph.Dots {
		spot := image.Rect(pad, pad, pad+1, pad+1).Add(dot)
		if s.bold {
			spot = spot.Inset(-1)
		}
		draw.Draw(mask, spot, image.Opaque, image.Point{}, draw.Src)
	}
	stamps[s] = ebiten.NewImageFromImage(mask)
	return stamps[s]
}
