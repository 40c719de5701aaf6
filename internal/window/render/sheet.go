package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/late"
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
}

func newSheet(loaded *assets.Sheet, texture *ebiten.Image) *sheet {
	s := &sheet{Sheet: loaded}
	for _, f := range loaded.Frames {
		s.frames = append(s.frames, frame{f, part(texture, f.Rect)})
	}
	return s
}

func (s *sheet) frame(animation string, seconds float64) *frame {
	return &s.frames[s.Animation(animation).At(seconds)]
}

// figure is a frame, placed and posed.
type figure struct {
	*frame
	feet    image.Point // its bottom centre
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

// draw draws f on a screen whose top left is at origin.
func (f *figure) draw(dst *ebiten.Image, origin image.Point) {
	if f.turning != nil {
		f.drawTurned(dst, origin)
		return
	}
	feet := f.feet.Sub(origin)
	if f.fit != (image.Point{}) && f.fit != f.Canvas {
		f.drawFitted(dst, feet)
		return
	}
	// A squashed sprite still spans whole pixels, or its outline would flicker as it moves.
	w, h := float64(f.Canvas.X), float64(f.Canvas.Y)
	width, height := w+2*math.Round(w*f.squash/2), math.Round(h*(1-f.squash)*(1-f.flatten))
	left := float64(feet.X) - math.Floor(width/2)
	if y := float64(feet.Y); f.angle == 0 && (left > Width || left+width < 0 || y+height < 0 || y-height > Height) {
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: f.tint}
	op.GeoM.Translate(float64(f.Trim.X), float64(f.Trim.Y))
	if f.flipped {
		op.GeoM.Scale(-1, 1)
		op.GeoM.Translate(w, 0)
	}
	op.GeoM.Scale(width/w, height/h)
	op.GeoM.Translate(left, float64(feet.Y)-height)
	if f.angle != 0 {
		x, y := float64(feet.X), float64(feet.Y)-f.pivot
		op.GeoM.Translate(-x, -y)
		op.GeoM.Rotate(-f.angle)
		op.GeoM.Translate(x, y)
	}
	f.overturn(&op.GeoM, feet)
	if f.flat == nil {
		dst.DrawImage(f.picture, &op)
		return
	}
	var paint colorm.ColorM
	paint.Scale(0, 0, 0, float64(f.tint.A()))
	paint.Translate(float64(f.flat.R)/0xff, float64(f.flat.G)/0xff, float64(f.flat.B)/0xff, 0)
	colorm.DrawImage(dst, f.picture, paint, &colorm.DrawImageOptions{GeoM: op.GeoM})
}

func (f *figure) overturn(place *ebiten.GeoM, feet image.Point) {
	if f.upsideDown {
		place.Scale(1, -1)
		place.Translate(0, float64(2*feet.Y))
	}
}
