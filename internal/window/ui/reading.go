package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/lang"
)

// Reading is an area that is laid out from the left, and is mirrored in a language that is read from the right.
type Reading image.Rectangle

// Place returns where a part of it goes.
func (r Reading) Place(part image.Rectangle) image.Rectangle {
	if lang.RightToLeft() {
		part.Min.X, part.Max.X = r.Min.X+r.Max.X-part.Max.X, r.Min.X+r.Max.X-part.Min.X
	}
	return part
}

// Left returns where a part's left side goes, given its width.
func (r Reading) Left(x, width int) int { return r.Place(Box(x, 0, width, 0)).Min.X }

// Draw is [text.Draw] in it.
func (r Reading) Draw(dst *ebiten.Image, s string, x, y int, style text.Style) {
	text.Draw(dst, s, r.Left(x, 0), y, asRead(style))
}

// Write is [Write] in it.
func (r Reading) Write(dst *ebiten.Image, s string, box image.Rectangle, style text.Style) {
	Write(dst, s, r.Place(box), asRead(style))
}

func asRead(style text.Style) text.Style {
	if lang.RightToLeft() {
		style.Align = text.Right - style.Align
	}
	return style
}

// DrawEnd writes at the far end of a row's value.
func (row Row) DrawEnd(dst *ebiten.Image, s string, ink color.Color) {
	Reading(row.Rectangle).Draw(dst, s, row.Max.X, row.TextY, text.Style{Color: ink, Align: text.Right})
}
