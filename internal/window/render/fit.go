package render

import (
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// fill fills a rectangle of points with the frame.
func (f *frame) fill(dst *ebiten.Image, r image.Rectangle) {
	fig, pixels := f.figure(MenuTile()), display.Pixels(r)
	fig.fit = pixels.Size()
	fig.drawFitted(dst, axes.Of(image.Pt(pixels.Min.X+pixels.Dx()/2, pixels.Max.Y)))
}

// drawFitted fills f.fit with the frame. Its feet are at a spot of the screen.
func (f *figure) drawFitted(dst *ebiten.Image, feet physics.Vec) {
	var place ebiten.GeoM
	if f.flipped {
		place.Scale(-1, 1)
		place.Translate(float64(f.fit.X), 0)
	}
	place.Translate(feet.X-float64(f.fit.X/2), feet.Y-float64(f.fit.Y))
	f.overturn(&place, feet)
	f.drawPieces(dst, f.fit, place)
}

// mesh is the working memory of [figure.drawPieces].
var mesh struct {
	corners []ebiten.Vertex
	indices []uint32
}

// drawPieces draws the pieces that fill a size in pixels, where they are in view. It cuts them from the whole canvas, so that
// trimming a frame changes nothing. A pool has hundreds, so they go to the GPU in one call.
func (f *figure) drawPieces(dst *ebiten.Image, pixels image.Point, place ebiten.GeoM) {
	if pixels.X <= 0 || pixels.Y <= 0 {
		return
	}
	size := display.Times(pixels, 1/f.scale)
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	var stretch ebiten.GeoM
	stretch.Scale(float64(pixels.X)/float64(size.X), float64(pixels.Y)/float64(size.Y))
	stretch.Concat(place)
	view := seenThrough(stretch)
	mesh.corners, mesh.indices = mesh.corners[:0], mesh.indices[:0]
	canvas := f.Rect.Min.Sub(f.Trim) // where its top left would be in the sheet
	for row := range strips(f.Canvas.Y, size.Y, view.Min.Y, view.Max.Y) {
		for column := range strips(f.Canvas.X, size.X, view.Min.X, view.Max.X) {
			source := image.Rect(0, 0, column.length, row.length).Add(canvas).Add(image.Pt(column.from, row.from))
			if kept := source.Intersect(f.Rect); !kept.Empty() {
				f.addPiece(kept, image.Pt(column.to, row.to).Sub(source.Min), &stretch)
			}
		}
	}
	texture.DrawMesh(dst, f.picture, mesh.corners, mesh.indices, texture.Blends(f.scale))
}

// seenThrough returns a rectangle around all that a placing puts on the screen.
func seenThrough(place ebiten.GeoM) (seen image.Rectangle) {
	place.Invert()
	for _, p := range [...]image.Point{{}, {X: display.Frame.X}, {Y: display.Frame.Y}, display.Frame} {
		x, y := place.Apply(float64(p.X), float64(p.Y))
		seen = seen.Union(image.Rect(-1, -1, 2, 2).Add(image.Pt(int(x), int(y))))
	}
	return seen
}

// addPiece adds a part of the sheet to the mesh. It is shifted, and then placed.
func (f *figure) addPiece(source image.Rectangle, shift image.Point, place *ebiten.GeoM) {
	first := uint32(len(mesh.corners))
	mesh.indices = append(mesh.indices, first, first+1, first+2, first+1, first+2, first+3)
	for _, p := range [...]image.Point{source.Min, {source.Max.X, source.Min.Y}, {source.Min.X, source.Max.Y}, source.Max} {
		x, y := place.Apply(float64(p.X+shift.X), float64(p.Y+shift.Y))
		mesh.corners = append(mesh.corners, ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: float32(p.X), SrcY: float32(p.Y),
			ColorR: f.tint.R(), ColorG: f.tint.G(), ColorB: f.tint.B(), ColorA: f.tint.A(),
		})
	}
}

// strip is a run of pixels copied along one axis.
type strip struct{ from, to, length int }

// strips covers a length with a picture of some size: a quarter of it at each end, and its middle half over and
// over between them. It leaves out the repeats that lie outside lo to hi.
func strips(size, length, lo, hi int) iter.Seq[strip] {
	return func(yield func(strip) bool) {
		end, middle := min(size/4, length/2), size-2*(size/4)
		if end > 0 && (!yield(strip{0, 0, end}) || !yield(strip{size - end, length - end, end})) {
			return
		}
		for to := end + max(lo-end, 0)/middle*middle; to < min(length-end, hi); to += middle {
			if !yield(strip{size / 4, to, min(middle, length-end-to)}) {
				return
			}
		}
	}
}
