// Package text draws the game's pixel font. Call it only from the goroutine that draws.
package text

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/font"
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

// Pitch returns the distance to leave between the lines of s, which is more than [LineHeight] for CJK.
func Pitch(s string) int { return font.Pitch(s) }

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
		if len(g.Dots) == 0 {
			return
		}
		picture := stamp{g, bold}.picture()
		at = origin.Add(at.Add(picture.corner).Mul(scale))
		op.GeoM.Reset()
		op.GeoM.Scale(float64(scale), float64(scale))
		op.GeoM.Translate(float64(at.X), float64(at.Y))
		dst.DrawImage(picture.image, &op)
	})
}

// stamp is a glyph in white: as it is, or grown by a pixel to serve as its outline.
type stamp struct {
	glyph *font.Glyph
	bold  bool
}

// picture is a stamp's image, with the place of its top left in the glyph's cell.
type picture struct {
	image  *ebiten.Image
	corner image.Point
}

var stamps = map[stamp]picture{}

func (s stamp) picture() picture {
	if p, ok := stamps[s]; ok {
		return p
	}
	var bounds image.Rectangle
	for _, dot := range s.glyph.Dots {
		bounds = bounds.Union(s.spot(dot))
	}
	mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	for _, dot := range s.glyph.Dots {
		draw.Draw(mask, s.spot(dot).Sub(bounds.Min), image.Opaque, image.Point{}, draw.Src)
	}
	stamps[s] = picture{ebiten.NewImageFromImage(mask), bounds.Min}
	return stamps[s]
}

func (s stamp) spot(dot image.Point) image.Rectangle {
	spot := image.Rect(0, 0, 1, 1).Add(dot)
	if s.bold {
		return spot.Inset(-1)
	}
	return spot
}
