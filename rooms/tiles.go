package rooms

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// SavedTile is a tile that has been edited. Was is what its level has there.
type SavedTile struct {
	X   int          `json:"x"`
	Y   int          `json:"y"`
	Was physics.Tile `json:"was,omitempty"`
	Now physics.Tile `json:"now,omitempty"`
}

// editedTiles returns how the current room's terrain differs from its level's.
func editedTiles(w *world.World) (all []SavedTile) {
	base := w.Level().Grid
	for at, now := range w.Grid().Edits().All() {
		x, y := at%base.Width(), at/base.Width()
		all = append(all, SavedTile{x, y, base.At(x, y), now})
	}
	return all
}

func (m Memory) edit(grid *physics.Grid) {
	for _, t := range m.Tiles {
		grid.Set(t.X, t.Y, t.Now)
	}
}

// terrain returns a room's tiles as it remembers them. They are read-only.
func (m Memory) terrain(room *world.Level) *physics.Grid {
	if len(m.Tiles) == 0 {
		return room.Grid
	}
	grid := spaces.Overlay(room.Grid, func() {})
	m.edit(grid)
	return grid
}

func (t SavedTile) moved(by physics.Vec) SavedTile {
	t.X, t.Y = t.X+int(by.X), t.Y+int(by.Y)
	return t
}

// fits reports whether a level still has the tile that was edited, or has taken the edit up.
func (t SavedTile) fits(grid *physics.Grid) bool {
	known := t.Now <= physics.CeilingSpikes
	inside := t.X >= 0 && t.X < grid.Width() && t.Y >= 0 && t.Y < grid.Height()
	return known && inside && (grid.At(t.X, t.Y) == t.Was || grid.At(t.X, t.Y) == t.Now)
}
