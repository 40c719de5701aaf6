package maps

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// background adds the image that ref names, as LDtk lays it out in a level of this many pixels.
func (r *ldtkReader) background(ref, level *node, pixels physics.Vec) {
	picture, _ := r.image(ref)
	place := level.get("__bgPos")
	if picture.Path == "" || place == nil {
		return
	}
	crop, scale, corner := place.tuple("cropRect", 4), place.pair("scale"), place.pair("topLeftPx")
	from, size := physics.Vec{X: crop[0], Y: crop[1]}, physics.Vec{X: crop[2], Y: crop[3]}
	if min(size.X, size.Y, scale.X, scale.Y) <= 0 {
		return
	}
	// LDtk may crop through a pixel, so whole pixels are drawn, and the layer's clip cuts them.
	rect := image.Rect(int(from.X), int(from.Y), int(math.Ceil(from.X+size.X-onGrid)), int(math.Ceil(from.Y+size.Y-onGrid)))
	layer := Layer{Parallax: one, Tint: [4]float32{1, 1, 1, 1}, Clip: new(around(corner, corner.Add(axes.Times(size, scale))))}
	if level.str("bgPos") == "Repeat" { // __bgPos then describes one of the copies
		layer.RepeatX, layer.RepeatY, layer.Clip = true, true, &physics.Box{Max: pixels}
	}
	corner = corner.Sub(axes.Times(from.Sub(axes.Of(rect.Min)), scale))
	layer.Sprites = []Sprite{Upright(r.addTile(Tile{Image: picture, Rect: rect}, kind{}), corner, axes.Times(axes.Of(rect.Size()), scale))}
	r.addLayer(style{Layer: layer})
}
