package render

import (
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// The colours of bars over entities, and of the overlay.
var (
	ink     = color.RGBA{0x1b, 0x12, 0x26, 0xff}
	shadow  = color.RGBA{0x16, 0x0f, 0x1f, 0xd8}
	paper   = color.RGBA{0xf5, 0xe9, 0xd8, 0xff}
	grey    = color.RGBA{0x8d, 0x9a, 0xb8, 0xff}
	slate   = color.RGBA{0x3a, 0x56, 0xb4, 0xff}
	gold    = color.RGBA{0xf6, 0xc4, 0x45, 0xff}
	red     = color.RGBA{0xec, 0x4d, 0x4d, 0xff}
	green   = color.RGBA{0x5c, 0xff, 0x6c, 0xff}
	cyan    = color.RGBA{0x4f, 0xe0, 0xf0, 0xff}
	magenta = color.RGBA{0xff, 0x40, 0xe0, 0xff}
)

func screenBounds() image.Rectangle { return image.Rectangle{Max: display.Frame} }

var dot = sync.OnceValue(func() *ebiten.Image {
	img := ebiten.NewImage(1, 1)
	img.Fill(color.White)
	return img
})

func part(src *ebiten.Image, r image.Rectangle) *ebiten.Image { return src.SubImage(r).(*ebiten.Image) }

// fill paints pixels.
func fill(dst *ebiten.Image, r image.Rectangle, c color.Color) {
	r = r.Intersect(screenBounds())
	if r.Empty() {
		return
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(r.Dx()), float64(r.Dy()))
	op.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	op.ColorScale.ScaleWithColor(c)
	dst.DrawImage(dot(), &op)
}

// outline draws the rim of r with [fill] or, in points, with [ui.Fill]. It leaves out some of each end of a side.
func outline(fill func(*ebiten.Image, image.Rectangle, color.Color), dst *ebiten.Image, r image.Rectangle, corner int, c color.RGBA) {
	fill(dst, image.Rect(r.Min.X+corner, r.Min.Y, r.Max.X-corner, r.Min.Y+1), c)
	fill(dst, image.Rect(r.Min.X+corner, r.Max.Y-1, r.Max.X-corner, r.Max.Y), c)
	fill(dst, image.Rect(r.Min.X, r.Min.Y+corner, r.Min.X+1, r.Max.Y-corner), c)
	fill(dst, image.Rect(r.Max.X-1, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), c)
}

// panel is the dark, round-cornered ground behind text, in points.
func panel(dst *ebiten.Image, r image.Rectangle, rim color.RGBA) {
	ui.Fill(dst, r.Inset(1), shadow)
	outline(ui.Fill, dst, r, 1, rim)
}

// faded returns a tint that scales each channel, at some opacity.
func faded(r, g, b, opacity float32) ebiten.ColorScale {
	var tint ebiten.ColorScale
	tint.Scale(r*opacity, g*opacity, b*opacity, opacity)
	return tint
}
