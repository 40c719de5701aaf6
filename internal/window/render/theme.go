package render

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// theme is a theme on the GPU.
type theme struct {
	*assets.Theme
	tiles  []*ebiten.Image // row by row
	props  []*ebiten.Image
	slopes map[physics.Tile][pages]slopeArt
	layers []frame // with no picture if the device can't hold it
	// box is ground with all four edges, to be fitted to a body.
	box   frame
	files *late.FS
}

func (l *load) readTheme(files source) {
	loaded, err := assets.LoadTheme(files, l.name)
	if err != nil {
		loaded = &assets.Theme{Sky: ink, Tiles: chequer(assets.TilesetSize, assets.Fringes.At.Y)}
	}
	l.pixels = []*texture.Pixels{files.ready(loaded.Tiles), files.ready(assets.PaintSlopes(loaded.Tiles))}
	for _, layer := range loaded.Backdrop {
		l.pixels = append(l.pixels, files.ready(layer.Image))
	}
	l.install = func(a *Art) {
		if a.themes[l.name] != nil {
			a.patches.forget()
		}
		a.problems.Add(diag.Pos{File: "assets/themes/" + l.name + ".yaml"}, err)
		a.themes[l.name] = newTheme(loaded, l.pixels, a)
		a.themes[l.name].files = l.files
	}
}

// newTheme takes the pixels of the tileset, the slopes and then the backdrop.
func newTheme(loaded *assets.Theme, pixels []*texture.Pixels, art *Art) *theme {
	t, tileset := &theme{Theme: loaded}, art.textures.AddSmall(pixels[0])
	tile := assets.Side(loaded.Tiles)
	cut := func(at, size image.Point) *ebiten.Image {
		return part(tileset, image.Rectangle{Min: at.Mul(tile), Max: at.Add(size).Mul(tile)})
	}
	for i := range assets.TilesetSize.X * assets.TilesetSize.Y {
		t.tiles = append(t.tiles, cut(image.Pt(i%assets.TilesetSize.X, i/assets.TilesetSize.X), image.Pt(1, 1)))
	}
	for i := range assets.Props.Count {
		t.props = append(t.props, cut(assets.Props.At.Add(image.Pt(i*assets.PropSize.X, 0)), assets.PropSize))
	}
	t.slopes = newSlopeArt(art.textures.AddSmall(pixels[1]), tile)
	box := cut(image.Point{}, image.Pt(3, 3))
	t.box = frame{assets.Frame{Rect: box.Bounds(), Canvas: box.Bounds().Size()}, box, float64(tile)}
	for i, layer := range loaded.Backdrop {
		t.layers = append(t.layers, frame{
			assets.Frame{Canvas: layer.Image.Bounds().Size()}, art.upload(layer.File, pixels[2+i]),
			float64(cmp.Or(loaded.Tile, art.DrawnFor(layer.File))),
		})
	}
	return t
}

// enlargement is more than 1 for a backdrop that fills the default view, but would fall short of this one.
func (t *theme) enlargement() float64 {
	const usual = float64(look.Height) / look.Tile
	tallest, seen := 0.0, 2*camera.Half().Y
	for _, layer := range t.layers {
		tallest = max(tallest, float64(layer.Canvas.Y)/layer.tile)
	}
	switch {
	case tallest < usual || tallest >= seen:
		return 1
	case display.Smooth:
		return seen / usual
	}
	return math.Ceil(seen / usual)
}

// drawBackdrop draws the layers for a view that is x pixels along the level and y above its floor.
func (t *theme) drawBackdrop(dst *ebiten.Image, x, y, seconds float64) {
	dst.Fill(t.Sky)
	screen, side, settle := axes.Of(display.Frame), tile()*t.enlargement(), math.Floor
	if display.Smooth {
		settle = func(x float64) float64 { return x }
	}
	for i, layer := range t.Backdrop {
		picture, scale := t.layers[i].picture, side/t.layers[i].tile
		if picture == nil {
			continue
		}
		size := axes.Of(t.layers[i].Canvas).Scale(scale)
		// A layer sinks as the view climbs, ever more slowly, so that its top never comes into view.
		top := screen.Y - size.Y
		if spare := -top; spare > 0 {
			top += settle(max(spare*-math.Expm1(-y*layer.Parallax/spare), 0))
		}
		shift := settle(x*layer.Parallax + seconds*layer.Drift*scale)
		for n := math.Floor(shift / size.X); n*size.X-shift < screen.X; n++ {
			to := physics.Box{Min: physics.Vec{X: n*size.X - shift, Y: top}, Max: physics.Vec{X: (n+1)*size.X - shift, Y: top + size.Y}}
			texture.Stretch(dst, picture, picture.Bounds(), to, texture.Blends(scale))
		}
	}
}
