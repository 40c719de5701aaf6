package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/world"
)

// drawJoined draws a zone as one with those like it that it meets, so that water has one surface and is no darker where
// it overlaps. It adds them to drawn, and reports false if e is by itself.
func (f *Shot) drawJoined(e *world.Entity, drawn *[]*world.Entity) bool {
	if components.Zone.GetEvenOff(e) == nil {
		return false
	}
	if slices.Contains(*drawn, e) {
		return true
	}
	pieces, boxes := f.joinedTo(e)
	if len(pieces) == 1 {
		return false
	}
	*drawn = append(*drawn, pieces...)
	fig, _ := f.figure(f.world, slices.MinFunc(pieces, func(a, b *world.Entity) int { return cmp.Compare(a.ID, b.ID) }), f.alpha)
	var xs []int
	for _, box := range boxes {
		xs = append(xs, box.Min.X, box.Max.X)
	}
	slices.Sort(xs)
	xs = slices.Compact(xs)
	slices.SortFunc(boxes, func(a, b image.Rectangle) int { return cmp.Compare(a.Min.Y, b.Min.Y) })
	left, width := xs[0], xs[len(xs)-1]-xs[0]
	// Each unbroken run of a column shows its part of a picture that is as wide as the whole.
	draw := func(run image.Rectangle) {
		if seen := run.Sub(f.view.Min).Intersect(f.dst.Bounds()); !seen.Empty() {
			fig.fit, fig.feet = image.Pt(width, run.Dy()), axes.Of(image.Pt(left+width/2, run.Max.Y))
			if fig.upsideDown {
				fig.feet.Y = float64(run.Min.Y)
			}
			fig.draw(f.dst.SubImage(seen).(*ebiten.Image), axes.Of(f.view.Min))
		}
	}
	for i := 1; i < len(xs); i++ {
		var run image.Rectangle
		for _, box := range boxes {
			if box.Min.X >= xs[i] || box.Max.X <= xs[i-1] {
				continue
			}
			if box.Min.X, box.Max.X = xs[i-1], xs[i]; box.Min.Y > run.Max.Y {
				draw(run)
				run = box
			}
			run = run.Union(box)
		}
		draw(run)
	}
	return true
}

// joinedTo returns a zone and all that act and look the same, and that a path through them leads to, with their pixels.
func (f *Shot) joinedTo(e *world.Entity) (pieces []*world.Entity, boxes []image.Rectangle) {
	const gap = 0.01
	zone, sprite := components.Zone.GetEvenOff(e), components.Sprite.Get(e)
	pieces = append(pieces, e)
	for n := 0; n < len(pieces); n++ {
		body := pieces[n].Body
		box, reach := body.Box().Moved(f.place(body).Sub(body.Pos)), body.Box().Grown(gap)
		boxes = append(boxes, image.Rectangle{camera.Pixel(box.Min), camera.Pixel(box.Max)}.Canon())
		components.Zone.EachEvenOff(f.world, func(next *world.Entity, other *components.ZoneData) {
			if !reach.Overlaps(next.Body.Box()) || *other != *zone || next.Body.Up() != e.Body.Up() || slices.Contains(pieces, next) {
				return
			}
			if look := components.Sprite.Get(next); look != nil && look.Fit && look.Sheet == sprite.Sheet && look.Layer == sprite.Layer {
				pieces = append(pieces, next)
			}
		})
	}
	return pieces, boxes
}
