package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
)

// theme is a theme on the GPU.
type theme struct {
	*assets.Theme
	tiles  []*ebiten.Image // row by row
	props  []*ebiten.Image
	slopes map[physics.Tile][pages]slopeArt
	layers []*ebiten.Image // nil for one that the device can't hold
	// box is ground with all four edges, to be fitted to a body.
	box   frame
	files *late.FS
}

func newTheme(loaded *assets.Theme, art *Art) *theme {
	t, tileset := &theme{Theme: loaded}, art.uploadSmall(loaded.Tiles)
	cut := func(at, size image.Point) *ebiten.Image {
		return part(tileset, image.Rectangle{Min: at.Mul(tile), Max: at.Add(size).Mul(tile)})
	}
	for i := range assets.TilesetSize.X * assets.TilesetSize.Y {
		t.tiles = append(t.tiles, cut(image.Pt(i%assets.TilesetSize.X, i/assets.TilesetSize.X), image.Pt(1, 1)))
	}
	for i := range assets.Props.Count {
		t.props = append(t.props, cut(assets.Props.At.Add(image.Pt(i*assets.PropSize.X, 0)), assets.PropSize))
	}
	t.slopes = newSlopeArt(loaded.Tiles, art)
	box := cut(image.Point{}, image.Pt(3, 3))
	t.box = frame{assets.Frame{Rect: box.Bounds(), Canvas: box.Bounds().Size()}, box}
	for _, layer := range loaded.Backdrop {
		t.layers = append(t.layers, art.upload(layer.File, layer.Image))
	}
	return t
}

// drawBackdrop draws the layers for a view that is x pixels along the level and y above its floor.
func (t *theme) drawBackdrop(dst *ebiten.Image, x, y, seconds float64) {
	dst.Fill(t.Sky)
	for i, layer := range t.Backdrop {
		if t.layers[i] == nil {
			continue
		}
		size := t.layers[i].Bounds().Size()
		// A layer sinks as the view climbs, ever more slowly, so that its top never comes into view.
		top := Height - size.Y
		if spare := float64(-top); spare > 0 {
			top += int(spare * -math.Expm1(-y*layer.Parallax/spare))
		}
		shift := int(math.Floor(x*layer.Parallax + seconds*layer.Drift))
		for left := -(shift%size.X + size.X) % size.X; left < Width; left += size.X {
			ui.Paste(dst, t.layers[i], image.Pt(left, top))
		}
	}
}
