package view

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
)

// Line draws a line between two places in the level. Its width is in pixels.
func (f *Frame) Line(from, to physics.Vec, width float64, c color.Color) {
	a, b := f.source.Exact(from), f.source.Exact(to)
	vector.StrokeLine(f.Screen, float32(a.X), float32(a.Y), float32(b.X), float32(b.Y), float32(width), c, display.Smooth)
}

// Disc draws a filled circle in the level. Its radius is in tiles.
func (f *Frame) Disc(centre physics.Vec, radius float64, c color.Color) {
	at, pixels := f.source.Exact(centre), math.Round(radius*float64(display.Tile))
	vector.FillCircle(f.Screen, float32(at.X), float32(at.Y), float32(pixels), c, display.Smooth)
}

// Box fills a box in the level.
func (f *Frame) Box(box physics.Box, c color.Color) {
	f.Fill(image.Rectangle{Min: f.Pixel(box.Min), Max: f.Pixel(box.Max)}.Canon(), c)
}

// Fill fills a rectangle of the screen.
func (f *Frame) Fill(r image.Rectangle, c color.Color) { f.source.Fill(f.Screen, r, c) }

// Panel draws the framed board that menus stand on.
func (f *Frame) Panel(r image.Rectangle) { f.source.Panel(f.Screen, r) }

// Heading writes large gold text, centred under a pixel. Scale 1 is the size of plain text.
func (f *Frame) Heading(s string, at image.Point, scale int) {
	f.source.Heading(f.Screen, s, at, scale)
}

// Backdrop draws a theme's sky and scenery over the whole screen, as from some pixels along a level's floor.
// An empty name is the default theme.
func (f *Frame) Backdrop(theme string, scroll float64) { f.source.Backdrop(f.Screen, theme, scroll) }

// Sprite is a picture from assets/sprites. One that is missing is reported, and drawn as a chequered square.
type Sprite struct {
	Sheet, Animation string
	// Seconds is how far into the animation it is.
	Seconds float64
	// Scale enlarges it. 0 and 1 are the size that it has in a level.
	Scale float64
}

// Sprite draws a sprite with its top left at a pixel.
func (f *Frame) Sprite(s Sprite, at image.Point) { f.source.Sprite(f.Screen, s, at) }

// SpriteSize returns the size of a sprite, in pixels.
func (f *Frame) SpriteSize(s Sprite) image.Point { return f.source.SpriteSize(s) }

// SpriteScale returns how many pixels of the screen [Frame.Sprite] gives to each of a sprite's own.
func (f *Frame) SpriteScale(s Sprite) float64 { return f.source.SpriteScale(s) }

// Image returns a sprite's picture, in its own pixels, to turn, scale or tint with Ebitengine. If its sheet is trimmed,
// the picture lies at offset within the sprite. It is good for this frame.
func (f *Frame) Image(s Sprite) (picture *ebiten.Image, offset image.Point) { return f.source.Image(s) }

// TextStyle is how text looks. The zero value is white, at scale 1, with no outline.
type TextStyle struct {
	Color, Outline color.Color
	Scale          int
	// Centred puts the middle of each line under the pixel, in place of its left end.
	Centred bool
	// Wrap, unless 0, is the width in pixels at which lines break.
	Wrap int
}

// Text writes in the game's font, with its top left at a pixel. A line feed starts a new line.
func (f *Frame) Text(s string, at image.Point, style TextStyle) {
	f.source.Text(f.Screen, style.wrapped(s), at, style)
}
