package views

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

var public = inside.Side[interface {
	NewFrame(source any) *view.Frame
	NewSession(host any) *view.Session
	Describe(item view.Item, row any)
	KindOf(v view.AnySaved) (play.Kind, error)
}]()

// NewSession returns the session of a game, which has the methods of the interface host in package view.
func NewSession(game any) *view.Session { return public.NewSession(game) }

// Source is what a [view.Frame] reads.
type Source struct {
	Art *render.Art
	// Origin is the level's pixel at the top left of the screen.
	Origin image.Point
	// Alpha is how far the frame is through the last tick, from 0 to 1.
	Alpha  float64
	Mirror *mirror.Mirror
	// Original, unless nil, is read in place of the mirror's copy.
	Original *world.World
	Session  *view.Session
	Variable func(world.Variable) int
	Key      func(action string) string
	KeyOf    func(slot int, action string) string
}

// NewFrame returns a frame that reads from a source.
func NewFrame(from Source) *view.Frame { return public.NewFrame(source{from}) }

// source stands behind a [view.Frame], which documents its methods.
type source struct{ from Source }

func (s source) World() *world.World {
	if s.from.Original != nil {
		return s.from.Original
	}
	return s.from.Mirror.World()
}

func (s source) Variable(name world.Variable) int     { return s.from.Variable(name) }
func (s source) Session() *view.Session               { return s.from.Session }
func (s source) Events() []view.Event                 { return s.from.Mirror.Events() }
func (s source) Key(action string) string             { return s.from.Key(action) }
func (s source) KeyOf(slot int, action string) string { return s.from.KeyOf(slot, action) }

func (s source) Feet(e *world.Entity) physics.Vec {
	return camera.Between(e.Body.Prev, e.Body.Pos, s.from.Alpha)
}
func (s source) Pixel(place physics.Vec) image.Point { return camera.Pixel(place).Sub(s.from.Origin) }
func (s source) Place(pixel image.Point) physics.Vec { return camera.Place(pixel.Add(s.from.Origin)) }

func (source) Panel(dst *ebiten.Image, r image.Rectangle) { ui.Panel(dst, r) }

func (source) Heading(dst *ebiten.Image, s string, at image.Point, scale int) {
	ui.Heading(dst, s, at.X, at.Y, scale)
}

func (source) Text(dst *ebiten.Image, s string, at image.Point, style view.TextStyle) {
	look := text.Style{Color: style.Color, Outline: style.Outline, Scale: style.Scale}
	if style.Centred {
		look.Align = text.Centre
	}
	text.Draw(dst, s, at.X, at.Y, look)
}

func (s source) Backdrop(dst *ebiten.Image, theme string, scroll float64) {
	s.from.Art.DrawBackdrop(dst, theme, scroll)
}

func (s source) Sprite(dst *ebiten.Image, sprite view.Sprite, at image.Point) {
	s.from.Art.DrawSprite(dst, sprite.Sheet, sprite.Animation, sprite.Seconds, at.X, at.Y)
}

func (s source) SpriteSize(sprite view.Sprite) image.Point {
	return s.from.Art.SpriteSize(sprite.Sheet)
}

func (s source) Image(sprite view.Sprite) (*ebiten.Image, image.Point) {
	return s.from.Art.Picture(sprite.Sheet, sprite.Animation, sprite.Seconds)
}

func (source) Badge(f *view.Frame, icon view.Sprite, content view.Widget) view.Widget {
	const left, gap, right, rim, leastHeight = 4, 3, 6, 3, 12
	var iconSize image.Point
	if icon.Sheet != "" {
		iconSize = f.SpriteSize(icon)
	}
	size := image.Pt(left+iconSize.X+gap+content.Size.X+right, max(iconSize.Y, content.Size.Y, leastHeight)+2*rim)
	return view.Widget{Size: size, Draw: func(at image.Point) {
		ui.Rounded(f.Screen, image.Rectangle{Max: size}.Add(at), rim, ui.Faded(ui.Ink, 0.7))
		if icon.Sheet != "" {
			f.Sprite(icon, at.Add(image.Pt(left, (size.Y-iconSize.Y)/2)))
		}
		if content.Draw != nil {
			content.Draw(at.Add(image.Pt(left+iconSize.X+gap, (size.Y-content.Size.Y)/2)))
		}
	}}
}

func (source) Counter(f *view.Frame, icon view.Sprite, figure string) view.Widget {
	style := view.TextStyle{Color: ui.Paper}
	return f.Badge(icon, view.Widget{Size: style.Size(figure), Draw: func(at image.Point) { f.Text(figure, at, style) }})
}

func (source) Bar(f *view.Frame, icon view.Sprite, share float64, c color.Color) view.Widget {
	const width, height = 44, 6
	return f.Badge(icon, view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		f.Fill(ui.Box(at.X, at.Y, width, height), ui.Slate)
		if share > 0 {
			f.Fill(ui.Box(at.X, at.Y, int(width*min(share, 1)), height), c)
		}
	}})
}
