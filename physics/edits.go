package physics

import (
	"cmp"
	"iter"
	"slices"
)

// overlay is what a world's grid knows of the shared one under it.
type overlay struct {
	base *Grid
	// edits are in order of place. lent is set while a snapshot shares them, and copied once the tiles are its own.
	edits        []edit
	lent, copied bool
	changed      func()
}

type edit struct {
	at   int
	tile Tile
}

// Edits are the tiles in which a world's grid differs from its level's. They never change.
type Edits struct {
	edits                []edit
	hasSlopes, hasSpikes bool
	around               *surroundings
}

// All yields each edit's place, counted along the rows from the bottom left, and its tile.
func (e Edits) All() iter.Seq2[int, Tile] {
	return func(yield func(int, Tile) bool) {
		for _, one := range e.edits {
			if !yield(one.at, one.tile) {
				return
			}
		}
	}
}

// Overlay returns a grid that starts as g and can be edited by itself. changed is called at each edit.
func (side) Overlay(g *Grid, changed func()) *Grid {
	own := *g
	own.overlay = &overlay{base: g, changed: changed}
	return &own
}

// Edits returns how an overlay differs from its base.
func (g *Grid) Edits() Edits {
	if g.overlay == nil {
		return Edits{}
	}
	g.overlay.lent = true
	return Edits{g.overlay.edits, g.hasSlopes, g.hasSpikes, g.around}
}

// Restore gives an overlay these edits in place of its own.
func (side) Restore(g *Grid, e Edits) {
	o := g.overlay
	if !slices.Equal(o.edits, e.edits) {
		g.ownTiles()
		for _, old := range o.edits {
			g.tiles[old.at] = o.base.tiles[old.at]
		}
		for _, one := range e.edits {
			g.tiles[one.at] = one.tile
		}
	}
	o.edits, o.lent, g.hasSlopes, g.hasSpikes = e.edits, true, e.hasSlopes, e.hasSpikes
	if g.around != e.around {
		g.surround(e.around)
	}
}

func (g *Grid) ownTiles() {
	if !g.overlay.copied {
		g.tiles, g.overlay.copied = slices.Clone(g.tiles), true
	}
}

func (g *Grid) noteEdit(at int, t Tile) {
	o := g.overlay
	g.ownTiles()
	if o.lent {
		o.edits, o.lent = slices.Clone(o.edits), false
	}
	i, found := slices.BinarySearchFunc(o.edits, at, func(e edit, at int) int { return cmp.Compare(e.at, at) })
	switch {
	case !found:
		o.edits = slices.Insert(o.edits, i, edit{at, t})
	case t == o.base.tiles[at]:
		o.edits = slices.Delete(o.edits, i, i+1)
	default:
		o.edits[i].tile = t
	}
	o.changed()
}

// TerrainChanged makes every body forget what it knew of the tiles.
func (side) TerrainChanged(s *Space) {
	if !s.trustsTiles {
		return
	}
	s.trustsTiles = false
	for _, b := range s.bodies {
		b.lane, b.room = lane{}, 0
		if b.footing == tiled {
			b.footing = loose
		}
	}
}
