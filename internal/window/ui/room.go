package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
)

// A screen gives each measure twice: for the least frame, and for the default one. A larger frame has room to spare.

// Down returns a measure that suits the frame's height.
func Down(least, usual int) int {
	return least + (usual-least)*(min(display.Height, look.Height)-look.Least.Y)/(look.Height-look.Least.Y)
}

// Across returns a measure that suits the frame's width.
func Across(least, usual int) int {
	return least + (usual-least)*(min(display.Width, look.Width)-look.Least.X)/(look.Width-look.Least.X)
}

// Y is [Down] for a row of the frame. What a tall frame has to spare is shared above and below.
func Y(least, usual int) int { return Down(least, usual) + max(display.Height-look.Height, 0)/2 }

// Centred returns a box in the middle of the frame's width, made narrower if it would reach the sides.
func Centred(y, width, height int) image.Rectangle {
	const margin = 4
	width = min(width, display.Width-2*margin)
	return Box(display.Centre-width/2, y, width, height)
}

// Write draws s in the middle of a box's height, at the largest scale up to the style's at which it fits. If even the
// plain size doesn't, it wraps, and what there is no room for is cut.
func Write(dst *ebiten.Image, s string, box image.Rectangle, style text.Style) {
	style.Scale = max(min(style.Scale, box.Dy()/text.LineHeight), 1)
	for style.Scale > 1 && style.Width(s) > box.Dx() {
		style.Scale--
	}
	lines, pitch := []string{s}, text.LineHeight
	if style.Width(s) > box.Dx() {
		lines, style.Heading = Lines(s, box.Dx(), box.Dy()/pitch), false
	}
	x, y := box.Min.X+box.Dx()*int(style.Align)/2, box.Min.Y+(box.Dy()-len(lines)*pitch*style.Scale)/2
	for i, line := range lines {
		if style.Heading {
			shadow := style
			shadow.Color = style.Outline
			text.Draw(dst, line, x, y+i*pitch+style.Scale, shadow)
		}
		text.Draw(dst, line, x, y+i*pitch, style)
	}
}

// Title is [Write] for a heading.
func Title(dst *ebiten.Image, s string, box image.Rectangle, scale int) {
	Write(dst, s, box, text.Style{Color: Gold, Outline: Ink, Scale: scale, Align: text.Centre, Heading: true})
}

// Lines wraps s into at least one line and at most some. If that isn't enough, the last ends in an ellipsis.
func Lines(s string, width, most int) []string {
	lines := text.Wrap(s, max(width, 1))
	if last := max(most, 1) - 1; len(lines) > last+1 {
		return append(lines[:last], Fit(lines[last]+"…", width))
	}
	return lines
}

// Paged returns the lines that are shown after some seconds, where only so many have room. They turn by themselves.
func Paged(lines []string, most int, seconds float64) []string {
	const secondsEach = 1.5
	if len(lines) <= most {
		return lines
	}
	pages := slices.Collect(slices.Chunk(lines, max(most-1, 1)))
	page := int(seconds/secondsEach/float64(len(pages[0]))) % len(pages)
	if page == len(pages)-1 {
		return pages[page]
	}
	return append(pages[page], "▼")
}
