package view

import (
	"image"
	"image/color"
	"strings"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
)

// Size returns the room that a text takes in this style, in pixels.
func (style TextStyle) Size(s string) image.Point {
	return display.Times(text.Size(style.wrapped(s)).Mul(max(style.Scale, 1)), display.Zoom)
}

func (style TextStyle) wrapped(s string) string {
	if style.Wrap <= 0 {
		return s
	}
	return strings.Join(text.Wrap(s, int(float64(style.Wrap)/display.Zoom)/max(style.Scale, 1)), "\n")
}

// Badge returns the dark plate of Ledge's HUD, with an icon and then another widget. The zero Sprite is no icon.
func (f *Frame) Badge(icon Sprite, content Widget) Widget { return f.source.Badge(f, icon, content) }

// Counter returns a badge with a line of text.
func (f *Frame) Counter(icon Sprite, figure string) Widget { return f.source.Counter(f, icon, figure) }

// Bar returns a badge with a bar that is filled by a share from 0 to 1.
func (f *Frame) Bar(icon Sprite, share float64, c color.Color) Widget {
	return f.source.Bar(f, icon, share, c)
}
