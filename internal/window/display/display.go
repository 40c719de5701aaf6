// Package display holds the measures of the frame that is being drawn.
//
// A level is drawn in pixels. Menus and text are laid out in points, of which the default screen has one to a pixel.
// One game draws at a time, and [Use] makes these its own.
package display

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/content/look"
)

// The display in use.
var (
	// Frame is the size of the frame, and Tile the side of a tile, in pixels.
	Frame = look.Default.Screen
	Tile  = look.Default.Tile
	// Smooth asks for filtered art, at any place between pixels.
	Smooth bool
	// Zoom is the pixels in a point.
	Zoom = 1.0
	// Width and Height are those of the frame, and Centre its middle column, in points.
	Width  = Frame.X
	Height = Frame.Y
	Centre = Frame.X / 2

	// nudge moves the grid of points by some pixels.
	nudge image.Point
)

// Use takes the measures of a look. It writes nothing if it has them already.
func Use(l *look.Look) {
	if Frame != l.Screen || Tile != l.Tile || Smooth != l.Smooth || Zoom != l.Menus.Zoom {
		Frame, Tile, Smooth, Zoom = l.Screen, l.Tile, l.Smooth, l.Menus.Zoom
		size := Span(Frame)
		Width, Height, Centre = size.X, size.Y, size.X/2
	}
}

// Bounds returns the frame, in points.
func Bounds() image.Rectangle { return image.Rect(0, 0, Width, Height) }

func each(p image.Point, by float64, round func(float64) float64) image.Point {
	return image.Pt(int(round(float64(p.X)*by)), int(round(float64(p.Y)*by)))
}

// Times returns a size or a place at a scale, to the nearest whole numbers.
func Times(p image.Point, scale float64) image.Point { return each(p, scale, math.Round) }

// Pixel returns where a point begins.
func Pixel(point image.Point) image.Point { return Times(point, Zoom).Add(nudge) }

// Pixels returns those of a rectangle of points.
func Pixels(r image.Rectangle) image.Rectangle { return image.Rectangle{Pixel(r.Min), Pixel(r.Max)} }

// Point returns the one that holds a pixel.
func Point(pixel image.Point) image.Point {
	return each(pixel, 1/Zoom, func(x float64) float64 { return math.Floor(x + rounding) })
}

// Span returns the points that a size in pixels needs.
func Span(size image.Point) image.Point {
	return each(size, 1/Zoom, func(x float64) float64 { return math.Ceil(x - rounding) })
}

const rounding = 1e-9

// From draws from a point that begins exactly at a pixel, so that a label keeps step with what it follows.
func From(pixel image.Point, draw func(at image.Point)) {
	was, at := nudge, Point(pixel)
	nudge = pixel.Sub(Times(at, Zoom))
	draw(at)
	nudge = was
}
