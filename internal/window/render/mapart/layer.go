package mapart

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/physics"
)

// mostRepeats bounds the copies of an image layer in one frame, however small its image.
const mostRepeats = 1 << 16

// layer is a map's layer, with what finds the part of it that is in view.
type layer struct {
	*maps.Layer
	index index   // of its chunks or its sprites
	reach float64 // how far its tiles stick out of their cells
}

func newLayer(art *maps.Art, source *maps.Layer) layer {
	l := layer{Layer: source, index: newIndex(art.TileSize)}
	for _, s := range source.Sprites {
		l.index.add(s.Bounds())
	}
	if source.Chunks == nil {
		return l
	}
	used := make([]bool, len(art.Tiles))
	for _, chunk := range source.Chunks {
		l.index.add(physics.Box{Min: axes.Times(axes.Of(chunk.Rect.Min), l.CellSize), Max: axes.Times(axes.Of(chunk.Rect.Max), l.CellSize)})
		for _, cell := range chunk.Cells {
			used[cell.Tile()] = true
		}
	}
	for i := range used {
		if t := &art.Tiles[i]; used[i] {
			beyond := max(t.Size.X, t.Size.Y) - min(l.CellSize.X, l.CellSize.Y)
			l.reach = max(l.reach, max(beyond, 0)+max(math.Abs(t.Offset.X), math.Abs(t.Offset.Y)))
		}
	}
	return l
}

func (p *Painter) drawLayer(dst *ebiten.Image, v View, l *layer) {
	b := p.brush(dst, v, l.Tint)
	b.origin = p.art.Origin.Sub(l.Offset)
	if lag := (physics.Vec{X: 1, Y: 1}).Sub(l.Parallax); lag != (physics.Vec{}) {
		centre := b.seen().Centre().Add(l.Offset)
		b.shift = b.shift.Add(settled(axes.Times(axes.Times(centre.Sub(p.art.ParallaxOrigin), lag), b.scale)))
	}
	if l.Clip != nil && !b.clip(*l.Clip) {
		return
	}
	seen := b.seen().Grown(l.reach)
	if l.RepeatX || l.RepeatY {
		b.drawRepeated(l, seen)
		return
	}
	p.found = l.index.find(p.found[:0], seen)
	if l.Chunks != nil {
		b.drawCells(l, cellsIn(seen, l.CellSize))
		return
	}
	for _, i := range p.found {
		b.draw(l.Sprites[i])
	}
}

// clip keeps the brush inside a box of the sprites' space, and reports whether any of that is in view.
func (b *brush) clip(box physics.Box) bool {
	pixel := func(p physics.Vec) image.Point {
		return cellsIn(physics.Box{Min: b.toScreen(p)}, physics.Vec{X: 1, Y: 1}).Min
	}
	inside := image.Rectangle{Min: pixel(box.Min), Max: pixel(box.Max)}.Intersect(b.dst.Bounds())
	if inside.Empty() {
		return false
	}
	b.dst = b.dst.SubImage(inside).(*ebiten.Image)
	return true
}

// drawCells goes row by row across all the chunks found, so that large tiles overlap as they do in the editor.
func (b *brush) drawCells(l *layer, seen image.Rectangle) {
	var held image.Rectangle
	for _, i := range b.found {
		held = held.Union(l.Chunks[i].Rect)
	}
	seen = seen.Intersect(held)
	slices.SortFunc(b.found, func(i, j int32) int { return cmp.Compare(l.Chunks[i].Rect.Min.X, l.Chunks[j].Rect.Min.X) })
	if l.Leftward {
		slices.Reverse(b.found)
	}
	for row := range seen.Dy() {
		y := nth(row, seen.Min.Y, seen.Max.Y, l.Upward)
		for _, i := range b.found {
			chunk := &l.Chunks[i]
			span := chunk.Rect.Intersect(image.Rect(seen.Min.X, y, seen.Max.X, y+1))
			for column := range span.Dx() {
				x := nth(column, span.Min.X, span.Max.X, l.Leftward)
				if cell := chunk.Cells[(y-chunk.Rect.Min.Y)*chunk.Rect.Dx()+x-chunk.Rect.Min.X]; cell != 0 {
					b.drawCell(cell, axes.Times(axes.Of(image.Pt(x, y+1)), l.CellSize))
				}
			}
		}
	}
}

func nth(n, first, end int, backward bool) int {
	if backward {
		return end - 1 - n
	}
	return first + n
}

func (b *brush) drawCell(cell maps.Cell, bottomLeft physics.Vec) {
	tile := &b.art.Tiles[cell.Tile()]
	size := tile.Size
	if cell&maps.FlipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	b.draw(maps.Upright(cell, bottomLeft.Add(tile.Offset).Sub(physics.Vec{Y: size.Y}), size))
}

func (b *brush) drawRepeated(l *layer, seen physics.Box) {
	s := l.Sprites[0]
	size := s.Across.Add(s.Down)
	copies := cellsIn(seen.Moved(s.Corner.Scale(-1)), size)
	if !l.RepeatX {
		copies.Min.X, copies.Max.X = 0, 1
	}
	if !l.RepeatY {
		copies.Min.Y, copies.Max.Y = 0, 1
	}
	for i := range min(copies.Dx()*copies.Dy(), mostRepeats) {
		at := copies.Min.Add(image.Pt(i%copies.Dx(), i/copies.Dx()))
		b.draw(maps.Upright(s.Cell, s.Corner.Add(axes.Times(axes.Of(at), size)), size))
	}
}
