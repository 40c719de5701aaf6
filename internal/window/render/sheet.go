package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// sheet is a sprite sheet on the GPU.
type sheet struct {
	*assets.Sheet
	frames []frame
	files  *late.FS
}

type frame struct {
	assets.Frame
	picture *ebiten.Image
	// tile is the side of one, in its pixels.
	tile float64
}

func (l *load) readSheet(files source) {
	loaded, err := assets.LoadSheet(files, l.name)
	if err == nil {
		l.pixels = []*texture.Pixels{files.ready(loaded.Image)}
	}
	l.install = func(a *Art) {
		a.problems.Add(diag.Pos{File: "assets/sprites/" + l.name + ".png"}, err)
		var picture *ebiten.Image
		if err == nil {
			picture = a.upload(loaded.File, l.pixels[0])
		}
		if picture == nil {
			loaded = assets.Still(chequer(image.Pt(1, 1), 1))
			picture = a.textures.AddSmall(texture.Ready(loaded.Image))
		}
		a.sheets[l.name] = newSheet(loaded, picture, loaded.DrawnFor(a.DrawnFor))
		a.sheets[l.name].files = l.files
	}
}

func newSheet(loaded *assets.Sheet, picture *ebiten.Image, tile int) *sheet {
	s := &sheet{Sheet: loaded}
	for _, f := range loaded.Frames {
		s.frames = append(s.frames, frame{f, part(picture, f.Rect), float64(tile)})
	}
	return s
}

func (s *sheet) frame(animation string, seconds float64) *frame {
	return &s.frames[s.Animation(animation).At(seconds)]
}

// figure is a frame, placed and posed.
type figure struct {
	*frame
	feet physics.Vec // its bottom centre, in pixels
	// scale is the pixels of the screen in one of its own.
	scale   float64
	flipped bool
	// upsideDown mirrors all of it about the line of its feet.
	upsideDown bool
	squash     float64
	// flatten is the share of its height that a body has lost by ducking, if the frame doesn't show that.
	flatten float64
	// fit, unless zero, is a size to fill by repeating the frame's middle.
	fit  image.Point
	tint ebiten.ColorScale
	// angle turns a crawler anticlockwise, in radians, about the point that is pivot pixels above its feet.
	angle, pivot float64
	// flat, unless nil, is a colour to draw its silhouette in.
	flat *color.RGBA
	// turning, for a prop, takes the place of feet and fit.
	turning *turning
}

// figure returns the frame where a tile has a side, in pixels.
func (f *frame) figure(side float64) figure { return figure{frame: f, scale: side / f.tile} }

// size returns the pixels that it covers as it was drawn.
func (f *figure) size() image.Point { return display.Times(f.Canvas, f.scale) }

// draw draws f on a screen whose top left is at origin.
func (f *figure) draw(dst *ebiten.Image, origin physics.Vec) {
	if f.turning != nil {
		f.drawTurned(dst, origin)
		return
	}
	feet := f.feet.Sub(origin)
	if f.fit != (image.Point{}) && f.fit != f.size() {
		f.drawFitted(dst, feet)
		return
	}
	// A squashed sprite still spans whole pixels, or its outline would flicker as it moves.
	w, h := float64(f.Canvas.X), float64(f.Canvas.Y)
	width, height := w*f.scale*(1+f.squash), h*f.scale*(1-f.squash)*(1-f.flatten)
	left := feet.X - width/2
	if !display.Smooth {
		width, height = math.Round(w*f.scale)+2*math.Round(w*f.scale*f.squash/2), math.Round(height)
		left = feet.X - math.Floor(width/2)
	}
	if most := axes.Of(display.Frame); f.angle == 0 && (left > most.X || left+width < 0 || feet.Y+height < 0 || feet.Y-height > most.Y) {
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: f.tint}
	op.GeoM.Translate(float64(f.Trim.X), float64(f.Trim.Y))
	if f.flipped {
		op.GeoM.Scale(-1, 1)
		op.GeoM.Translate(w, 0)
	}
	op.GeoM.Scale(width/w, height/h)
	op.GeoM.Translate(left, feet.Y-height)
	if f.angle != 0 {
		x, y := feet.X, feet.Y-f.pivot
		op.GeoM.Translate(-x, -y)
		op.GeoM.Rotate(-f.angle)
		op.GeoM.Translate(x, y)
	}
	f.overturn(&op.GeoM, feet)
	if f.flat == nil {
		texture.Draw(dst, f.picture, &op, texture.Blends(f.scale))
		return
	}
	var paint colorm.ColorM
	paint.Scale(0, 0, 0, float64(f.tint.A()))
	paint.Translate(float64(f.flat.R)/0xff, float64(f.flat.G)/0xff, float64(f.flat.B)/0xff, 0)
	colorm.DrawImage(dst, f.picture, paint, &colorm.DrawImageOptions{GeoM: op.GeoM})
}

func (f *figure) overturn(place *ebiten.GeoM, feet physics.Vec) {
	if f.upsideDown {
		place.Scale(1, -1)
		place.Translate(0, 2*feet.Y)
	}
}
