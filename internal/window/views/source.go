package views

import (
	"cmp"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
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
	// InPoints has the frame count as the menus do, for Ledge's own pieces.
	InPoints bool
	// Origin is the level's pixel at the top left of the screen.
	Origin image.Point
	// Alpha is how far the frame is through the last tick, from 0 to 1.
	Alpha  float64
	Scene  *render.Scene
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
	at := camera.Between(e.Body.Prev, e.Body.Pos, s.from.Alpha)
	if s.from.Scene == nil {
		return at
	}
	return at.Add(s.from.Scene.Slip(e.ID, s.from.Alpha))
}

// pixel returns where one of the frame's places is, and own is its reverse.
func (s source) pixel(p image.Point) image.Point {
	if s.from.InPoints {
		return display.Pixel(p)
	}
	return p
}

func (s source) own(pixel image.Point) image.Point {
	if s.from.InPoints {
		return display.Point(pixel)
	}
	return pixel
}

func (s source) Size() image.Point {
	if s.from.InPoints {
		return display.Bounds().Max
	}
	return display.Frame
}

func (s source) Exact(place physics.Vec) image.Point { return camera.Pixel(place).Sub(s.from.Origin) }
func (s source) Pixel(place physics.Vec) image.Point { return s.own(s.Exact(place)) }
func (s source) Place(p image.Point) physics.Vec     { return camera.Place(s.pixel(p).Add(s.from.Origin)) }

func (s source) Fill(dst *ebiten.Image, r image.Rectangle, c color.Color) {
	ui.FillPixels(dst, image.Rectangle{s.pixel(r.Min), s.pixel(r.Max)}, c)
}

func (s source) Panel(dst *ebiten.Image, r image.Rectangle) {
	size := display.Times(s.pixel(r.Max).Sub(s.pixel(r.Min)), 1/display.Zoom)
	s.inPoints(r.Min, func(at image.Point) { ui.Panel(dst, image.Rectangle{at, at.Add(size)}) })
}

// inPoints draws from one of the frame's places.
func (s source) inPoints(p image.Point, draw func(at image.Point)) {
	if s.from.InPoints {
		draw(p)
	} else {
		display.From(p, draw)
	}
}

func (s source) Heading(dst *ebiten.Image, words string, at image.Point, scale int) {
	s.inPoints(at, func(at image.Point) { ui.Heading(dst, words, at.X, at.Y, scale) })
}

func (s source) Text(dst *ebiten.Image, words string, at image.Point, style view.TextStyle) {
	look := text.Style{Color: style.Color, Outline: style.Outline, Scale: style.Scale}
	if style.Centred {
		look.Align = text.Centre
	}
	s.inPoints(at, func(at image.Point) { text.Draw(dst, words, at.X, at.Y, look) })
}

func (s source) Backdrop(dst *ebiten.Image, theme string, scroll float64) {
	s.from.Art.DrawBackdrop(dst, theme, scroll)
}

// side returns the pixels in a tile of a sprite.
func (s source) side(sprite view.Sprite) float64 {
	side := float64(display.Tile)
	if s.from.InPoints {
		side = render.MenuTile()
	}
	return side * cmp.Or(max(sprite.Scale, 0), 1)
}

func (s source) Sprite(dst *ebiten.Image, sprite view.Sprite, at image.Point) {
	s.from.Art.Show(dst, sprite.Sheet, sprite.Animation, sprite.Seconds, s.pixel(at), s.side(sprite))
}

func (s source) SpriteSize(sprite view.Sprite) image.Point {
	return s.own(s.from.Art.Measure(sprite.Sheet, s.side(sprite)))
}

func (s source) SpriteScale(sprite view.Sprite) float64 {
	return s.from.Art.Scale(sprite.Sheet, s.side(sprite))
}

func (s source) Image(sprite view.Sprite) (*ebiten.Image, image.Point) {
	return s.from.Art.Picture(sprite.Sheet, sprite.Animation, sprite.Seconds)
}

// widget returns one that is laid out in points, as the frame counts.
func (s source) widget(w view.Widget) view.Widget {
	if s.from.InPoints {
		return w
	}
	return view.Widget{Size: display.Times(w.Size, display.Zoom), Draw: func(at image.Point) { display.From(at, w.Draw) }}
}

// pointed is the reverse, for one that is laid out in pixels.
func pointed(w view.Widget) view.Widget {
	if w.Draw == nil {
		return view.Widget{Size: display.Span(w.Size)}
	}
	return view.Widget{Size: display.Span(w.Size), Draw: func(at image.Point) { w.Draw(display.Pixel(at)) }}
}

func (s source) Badge(f *view.Frame, icon view.Sprite, content view.Widget) view.Widget {
	if !s.from.InPoints {
		content = pointed(content)
	}
	return s.badge(f, icon, content)
}

// badge is given its content in points.
func (s source) badge(f *view.Frame, icon view.Sprite, content view.Widget) view.Widget {
	const left, gap, right, rim, leastHeight = 4, 3, 6, 3, 12
	menus := s
	menus.from.InPoints = true
	var iconSize image.Point
	if icon.Sheet != "" {
		iconSize = menus.SpriteSize(icon)
	}
	size := image.Pt(left+iconSize.X+gap+content.Size.X+right, max(iconSize.Y, content.Size.Y, leastHeight)+2*rim)
	return s.widget(view.Widget{Size: size, Draw: func(at image.Point) {
		ui.Rounded(f.Screen, image.Rectangle{Max: size}.Add(at), rim, ui.Faded(ui.Ink, 0.7))
		if icon.Sheet != "" {
			menus.Sprite(f.Screen, icon, at.Add(image.Pt(left, (size.Y-iconSize.Y)/2)))
		}
		if content.Draw != nil {
			content.Draw(at.Add(image.Pt(left+iconSize.X+gap, (size.Y-content.Size.Y)/2)))
		}
	}})
}

func (s source) Counter(f *view.Frame, icon view.Sprite, figure string) view.Widget {
	return s.badge(f, icon, view.Widget{Size: text.Size(figure), Draw: func(at image.Point) {
		text.Draw(f.Screen, figure, at.X, at.Y, text.Style{Color: ui.Paper})
	}})
}

func (s source) Bar(f *view.Frame, icon view.Sprite, share float64, c color.Color) view.Widget {
	const width, height = 44, 6
	return s.badge(f, icon, view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		ui.Fill(f.Screen, ui.Box(at.X, at.Y, width, height), ui.Slate)
		if share > 0 {
			ui.Fill(f.Screen, ui.Box(at.X, at.Y, int(width*min(share, 1)), height), c)
		}
	}})
}
