package view

import (
	"image"
	"image/color"
	"strings"

	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// Size returns the room that a text takes in this style, in pixels.
func (style TextStyle) Size(s string) image.Point {
	s = style.wrapped(s)
	return image.Pt(text.Width(s), (strings.Count(s, "\n")+1)*LineHeight).Mul(max(style.Scale, 1))
}

func (style TextStyle) wrapped(s string) string {
	if style.Wrap <= 0 {
		return s
	}
	return strings.Join(text.Wrap(s, style.Wrap/max(style.Scale, 1)), "\n")
}

// Badge returns the dark plate of Ledge's HUD, with an icon and then another widget. The zero Sprite is no icon.
func (f *Frame) Badge(icon Sprite, content Widget) Widget {
	const left, gap, right, rim, leastHeight = 4, 3, 6, 3, 12
	var iconSize image.Point
	if icon.Sheet != "" {
		iconSize = f.SpriteSize(icon)
	}
	size := image.Pt(left+iconSize.X+gap+content.Size.X+right, max(iconSize.Y, content.Size.Y, leastHeight)+2*rim)
	return Widget{Size: size, Draw: func(at image.Point) {
		ui.Rounded(f.Screen, image.Rectangle{Max: size}.Add(at), rim, ui.Faded(ui.Ink, 0.7))
		if icon.Sheet != "" {
			f.Sprite(icon, at.Add(image.Pt(left, (size.Y-iconSize.Y)/2)))
		}
		if content.Draw != nil {
			content.Draw(at.Add(image.Pt(left+iconSize.X+gap, (size.Y-content.Size.Y)/2)))
		}
	}}
}

// Counter returns a badge with a line of text.
func (f *Frame) Counter(icon Sprite, figure string) Widget {
	style := TextStyle{Color: ui.Paper}
	return f.Badge(icon, Widget{Size: style.Size(figure), Draw: func(at image.Point) { f.Text(figure, at, style) }})
}

// Bar returns a badge with a bar that is filled by a share from 0 to 1.
func (f *Frame) Bar(icon Sprite, share float64, c color.Color) Widget {
	const width, height = 44, 6
	return f.Badge(icon, Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		f.Fill(ui.Box(at.X, at.Y, width, height), ui.Slate)
		if share > 0 {
			f.Fill(ui.Box(at.X, at.Y, int(width*min(share, 1)), height), c)
		}
	}})
}
