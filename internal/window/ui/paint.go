// Package ui draws and drives the parts that screens are made of: panels, menus, hints and notices.
// It counts in points.
package ui

import (
	"fmt"
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/internal/window/text"
)

// Faded returns c at an opacity from 0 to 1.
func Faded(c color.RGBA, opacity float64) color.Color {
	plain := color.NRGBAModel.Convert(c).(color.NRGBA)
	plain.A = uint8(opacity * float64(plain.A))
	return plain
}

// Box returns the rectangle with its top left at x, y.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Fill paints a rectangle.
func Fill(dst *ebiten.Image, r image.Rectangle, c color.Color) { FillPixels(dst, display.Pixels(r), c) }

// FillPixels paints a rectangle of pixels.
func FillPixels(dst *ebiten.Image, r image.Rectangle, c color.Color) {
	vector.FillRect(dst, float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy()), c, false)
}

// Paste draws src with its top left at a pixel.
func Paste(dst, src *ebiten.Image, at image.Point) {
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.X), float64(at.Y))
	dst.DrawImage(src, &op)
}

// Rounded paints a rectangle with its corners stepped in by radius pixels. No pixel is painted twice.
func Rounded(dst *ebiten.Image, r image.Rectangle, radius int, c color.Color) {
	if display.Smooth {
		curved(dst, display.Pixels(r), int(float64(radius+1)*display.Zoom), c)
		return
	}
	for i := range radius {
		in := radius - i
		Fill(dst, Box(r.Min.X+in, r.Min.Y+i, r.Dx()-2*in, 1), c)
		Fill(dst, Box(r.Min.X+in, r.Max.Y-1-i, r.Dx()-2*in, 1), c)
	}
	Fill(dst, Box(r.Min.X, r.Min.Y+radius, r.Dx(), r.Dy()-2*radius), c)
}

const discRadius = 32

var disc = sync.OnceValue(func() *ebiten.Image {
	picture := ebiten.NewImage(2*discRadius, 2*discRadius)
	vector.FillCircle(picture, discRadius, discRadius, discRadius, color.White, true)
	return picture
})

// curved is [Rounded] in pixels, with true curves.
func curved(dst *ebiten.Image, r image.Rectangle, radius int, c color.Color) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	FillPixels(dst, image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), c)
	for row, y := range [...]int{r.Min.Y, r.Max.Y - radius} {
		FillPixels(dst, Box(r.Min.X+radius, y, r.Dx()-2*radius, radius), c)
		for column, x := range [...]int{r.Min.X, r.Max.X - radius} {
			var op ebiten.DrawImageOptions
			op.GeoM.Scale(float64(radius)/discRadius, float64(radius)/discRadius)
			op.GeoM.Translate(float64(x), float64(y))
			op.ColorScale.ScaleWithColor(c)
			texture.Draw(dst, disc().SubImage(Box(column*discRadius, row*discRadius, discRadius, discRadius)).(*ebiten.Image), &op, true)
		}
	}
}

// Panel paints a framed board with a shadow.
func Panel(dst *ebiten.Image, r image.Rectangle) {
	display.Note(display.Board, r, "")
	if worn.Panel != nil {
		worn.Panel(dst, r)
		return
	}
	Rounded(dst, r.Add(image.Pt(0, 4)), 4, Faded(Ink, 0.35))
	Rounded(dst, r, 4, Ink)
	Rounded(dst, r.Inset(1), 3, Slate)
	Rounded(dst, Box(r.Min.X+1, r.Min.Y+1, r.Dx()-2, r.Dy()-4), 3, Steel)
	Rounded(dst, r.Inset(3), 2, Ink)
	Rounded(dst, r.Inset(4), 2, Night)
	for _, x := range []int{r.Min.X + 1, r.Max.X - 6} {
		for _, y := range []int{r.Min.Y + 1, r.Max.Y - 6} {
			Rounded(dst, Box(x-1, y-1, 7, 7), 2, Ink)
			Rounded(dst, Box(x, y, 5, 5), 1, Amber)
			Fill(dst, Box(x+1, y+1, 2, 2), Gold)
		}
	}
}

// Plate paints a raised button.
func Plate(dst *ebiten.Image, r image.Rectangle) {
	if worn.Button != nil {
		worn.Button(dst, r)
		return
	}
	Rounded(dst, r, 2, Amber)
	Rounded(dst, Box(r.Min.X, r.Min.Y, r.Dx(), r.Dy()-2), 2, Gold)
	Fill(dst, Box(r.Min.X+3, r.Min.Y+1, r.Dx()-6, 1), Faded(Paper, 0.7))
}

// Rule paints a line that parts a panel.
func Rule(dst *ebiten.Image, x, y, width int) {
	Fill(dst, Box(x, y, width, 1), Ink)
	Fill(dst, Box(x, y+1, width, 1), Slate)
}

// Heading is [Title] at exactly a scale, centred on x.
func Heading(dst *ebiten.Image, s string, x, y, scale int) {
	const far = 1 << 20
	Title(dst, s, Box(x-far, y, 2*far, max(scale, 1)*text.LineHeight), scale)
}

// Fit shortens s with an ellipsis until it is no wider than width.
func Fit(s string, width int) string {
	if text.Width(s) <= width {
		return s
	}
	runes := []rune(s)
	runes = runes[:min(len(runes), max(width, 0))]
	for len(runes) > 0 && text.Width(string(runes)+"…") > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

// Clock writes a time as minutes, seconds and hundredths.
func Clock(seconds float64) string {
	hundredths := int(seconds*100 + 0.5)
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

// Hint is a control and what it does.
type Hint struct {
	Control, Does string
	// Presses is what a click on the hint does.
	Presses controls.Set
}

// Hints paints a strip along the bottom of dst, with a note on the left and key caps on the right. The first hints give
// way if the note needs their room. It returns where each hint lies.
func Hints(dst *ebiten.Image, note string, hints ...Hint) []image.Rectangle {
	const height, twoLines = 22, 26
	margin := Across(6, 12)
	capOf := func(hint Hint) int { return max(text.Width(hint.Control)+8, 13) }
	widthOf := func(hint Hint) int { return capOf(hint) + 4 + text.Width(hint.Does) + margin }
	first, room := 0, display.Width-2*margin
	for _, hint := range hints {
		room -= widthOf(hint)
	}
	for ; first < len(hints) && (room < 0 || len(text.Wrap(note, room)) > 2); first++ {
		room += widthOf(hints[first])
	}
	y, strip := display.Height-height, Box(0, display.Height-height, display.Width, height)
	if text.Width(note) > room {
		strip.Min.Y = display.Height - twoLines
	}
	display.Note(display.Board, strip, "")
	Fill(dst, strip, Faded(Ink, 0.85))
	r := Reading(strip)
	r.Write(dst, note, Box(margin, strip.Min.Y, room, strip.Dy()), text.Style{Color: Paper})
	x, places := room+2*margin, make([]image.Rectangle, len(hints))
	for i := first; i < len(hints); i++ {
		hint, width := hints[i], capOf(hints[i])
		Rounded(dst, r.Place(Box(x, y+5, width, 14)), 1, Steel)
		Rounded(dst, r.Place(Box(x, y+4, width, 13)), 1, Paper)
		r.Draw(dst, hint.Control, x+(width-text.Width(hint.Control))/2, y+4, text.Style{Color: Ink})
		r.Draw(dst, hint.Does, x+width+4, y+5, text.Style{Color: Mist})
		places[i] = r.Place(Box(x-margin/2, y, widthOf(hint), height))
		x += widthOf(hint)
	}
	return places
}
