package maps

import (
	"cmp"
	"image"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// Spread says what cells become that are painted as an archetype.
type Spread uint8

// The ways to spread.
const (
	// Single makes an entity in each cell.
	Single Spread = iota
	// Stretched makes one of each rectangle of cells.
	Stretched
	// Zone is Stretched for what stays put and stops nothing, such as water. The map's own tiles may draw it, and
	// a tile or a value needs no alias to be one.
	Zone
)

// brush is what cells were painted with, in the layers that share a grid.
type brush struct {
	archetype    string
	size, offset physics.Vec
	// drawn is whether the map's tiles show it, in place of its sprite.
	drawn bool
}

// stroke is all the cells of one brush.
type stroke struct {
	brush
	pos   diag.Pos
	cells []image.Point
}

// paintEntity notes a cell that is painted as an archetype, and reports whether the cell's own picture stays.
func (l *loader) paintEntity(archetype string, layer *Layer, at image.Point, pictured bool, pos diag.Pos) (stays bool) {
	const cellWork = 16
	b := brush{archetype, layer.CellSize, layer.Offset, pictured && l.options.Spreads[archetype] == Zone}
	i := slices.IndexFunc(l.strokes, func(s stroke) bool { return s.brush == b })
	if i < 0 {
		i, l.strokes = len(l.strokes), append(l.strokes, stroke{brush: b, pos: pos})
	}
	if l.spend(pos, cellWork+i) {
		l.strokes[i].cells = append(l.strokes[i].cells, at)
	}
	return b.drawn
}

// spawnPainted makes the entities of the painted cells.
func (l *loader) spawnPainted() {
	for _, s := range l.strokes {
		stretched := l.options.Spreads[s.archetype] != Single
		for _, cells := range rectanglesOf(s.cells, stretched) {
			corner, size := axes.Times(axes.Of(cells.Min), s.size).Add(s.offset), axes.Times(axes.Of(cells.Size()), s.size)
			o := Object{Pos: s.pos, Archetype: s.archetype, At: corner.Add(axes.Times(size, physics.Vec{X: 0.5, Y: 1}))}
			if stretched {
				o.Size = size
			}
			if s.drawn {
				o.Costume = &Costume{} // which hides its sprite
			}
			if l.addObject(o); l.stopped() {
				return
			}
		}
	}
}

// rectanglesOf covers cells with rectangles. It joins them upward first, so that each top is a true surface.
func rectanglesOf(cells []image.Point, join bool) (all []image.Rectangle) {
	slices.SortFunc(cells, func(a, b image.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	for _, at := range slices.Compact(cells) {
		if n := len(all) - 1; join && n >= 0 && all[n].Min.X == at.X && all[n].Max.Y == at.Y {
			all[n].Max.Y++
		} else {
			all = append(all, image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
		}
	}
	slices.SortFunc(all, func(a, b image.Rectangle) int { return cmp.Or(a.Min.Y-b.Min.Y, a.Max.Y-b.Max.Y, a.Min.X-b.Min.X) })
	joined := all[:0]
	for _, r := range all {
		if n := len(joined) - 1; join && n >= 0 && joined[n].Max == image.Pt(r.Min.X, r.Max.Y) && joined[n].Min.Y == r.Min.Y {
			joined[n].Max.X++
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}
