package kit

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// studio draws archetypes as they first appear.
type studio struct {
	library *content.Library
	// empty is a level with nothing in it.
	empty  *world.Level
	sheets map[string]*assets.Sheet // nil for one that can't be read, which check reports
}

// figure is a picture, and where it is drawn from the foot of an entity.
type figure struct {
	picture *image.NRGBA
	area    image.Rectangle
	layer   int32
}

func pixels(v physics.Vec) image.Point {
	return image.Pt(int(math.Round(v.X*tile)), int(math.Round(v.Y*tile)))
}

// sizeOf returns a body's size in pixels.
func sizeOf(b *physics.Body) image.Point {
	size := pixels(b.Size)
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}

// portrait returns an archetype's picture, with the parts that it makes. Its foot is at the bottom centre. One that
// is sized in the editor fills just its body, since the box that is dragged there becomes that.
func (s *studio) portrait(a *content.Archetype, sized bool) *image.NRGBA {
	level := *s.empty
	level.Placements = []world.Placement{{Name: "sitter", At: physics.Vec{X: 0.5, Y: 1}, Prefab: a.Prefab}}
	body := world.Body.In(a.Prefab)
	var figures []figure
	for i, e := range engine.Still(&level).Entities() {
		f, drawn := s.figure(e, level.Placements[0].At)
		if drawn && i == 0 && sized {
			return scaled(f.picture, limited(sizeOf(body)))
		}
		if drawn {
			figures = append(figures, f)
		}
	}
	if len(figures) == 0 {
		return outline(limited(sizeOf(body)))
	}
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.layer, b.layer) })
	var all image.Rectangle
	for _, f := range figures {
		all = all.Union(f.area)
	}
	if !sized {
		half := min(max(-all.Min.X, all.Max.X, 1), widest/2)
		all = image.Rect(-half, min(all.Min.Y, -1), half, 0)
	}
	all = all.Intersect(image.Rect(-widest, -widest, widest, widest))
	picture := image.NewNRGBA(image.Rectangle{Max: limited(all.Size())})
	corner := all.Max.Sub(picture.Rect.Max)
	for _, f := range figures {
		overlay(picture, f.area.Min.Sub(corner), f.picture, f.picture.Rect)
	}
	if sized {
		return scaled(picture, limited(sizeOf(body)))
	}
	return picture
}

// resized returns a picture at another size, as the editors' grid has one size of tile.
func resized(picture image.Image, size image.Point) *image.NRGBA {
	own := image.NewNRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	copyPixels(own, image.Point{}, picture, picture.Bounds())
	return resample(own, size, func(x, y int) (int, int) { return x * own.Rect.Dx() / size.X, y * own.Rect.Dy() / size.Y })
}

func limited(size image.Point) image.Point {
	return image.Pt(min(max(size.X, 1), widest), min(max(size.Y, 1), widest))
}

func (s *studio) sheet(name string) *assets.Sheet {
	if _, tried := s.sheets[name]; !tried {
		s.sheets[name], _ = assets.LoadSheet(s.library.FS(), name)
	}
	return s.sheets[name]
}

// figure returns an entity's first frame. It reports false if there is none.
func (s *studio) figure(e *world.Entity, foot physics.Vec) (figure, bool) {
	sprite := components.Sprite.Get(e)
	if sprite == nil || s.sheet(sprite.Sheet) == nil {
		return figure{}, false
	}
	sheet := s.sheet(sprite.Sheet)
	frame := sheet.Frames[sheet.Animation(assets.Idle).At(0)]
	picture := image.NewNRGBA(image.Rectangle{Max: limited(frame.Canvas)})
	copyPixels(picture, frame.Trim, sheet.Image, frame.Rect)
	times := cmp.Or(sprite.Scale, 1) * tile / float64(sheet.DrawnFor(s.library.DrawnFor))
	picture = resized(picture, limited(image.Pt(int(float64(picture.Rect.Dx())*times), int(float64(picture.Rect.Dy())*times))))
	size, offset := picture.Rect.Size(), sprite.Offset
	switch {
	case sprite.Fit:
		fit := limited(sizeOf(e.Body))
		picture = resample(picture, fit, func(x, y int) (int, int) { return fitted(x, size.X, fit.X), fitted(y, size.Y, fit.Y) })
		size = fit
	case e.Body.Facing == physics.Left:
		picture = resample(picture, size, func(x, y int) (int, int) { return size.X - 1 - x, y })
		offset.X = -offset.X
	}
	at := pixels(e.Body.Pos.Add(offset).Sub(foot))
	corner := image.Pt(at.X-size.X/2, -at.Y-size.Y)
	return figure{picture, picture.Rect.Add(corner), sprite.Layer}, true
}

// fitted returns which of a picture's size pixels is at i along a length, as Sprite.fit has it.
func fitted(i, size, length int) int {
	end, middle := min(size/4, length/2), size-2*(size/4)
	switch {
	case i < end:
		return i
	case i >= length-end:
		return size - (length - i)
	}
	return size/4 + (i-end)%middle
}

func scaled(picture *image.NRGBA, size image.Point) *image.NRGBA {
	from := picture.Rect.Size()
	return resample(picture, size, func(x, y int) (int, int) {
		return (2*x + 1) * from.X / (2 * size.X), (2*y + 1) * from.Y / (2 * size.Y)
	})
}

func resample(picture *image.NRGBA, size image.Point, source func(x, y int) (int, int)) *image.NRGBA {
	made := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			made.SetNRGBA(x, y, picture.NRGBAAt(source(x, y)))
		}
	}
	return made
}

// outline is the picture of what the game doesn't draw, such as a trigger.
func outline(size image.Point) *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{R: 200, G: 60, B: 220, A: 255}), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(1), image.NewUniform(color.NRGBA{R: 200, G: 60, B: 220, A: 70}), image.Point{}, draw.Src)
	return picture
}
