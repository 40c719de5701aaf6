package maps

import (
	"cmp"
	"fmt"
	"image"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// withSlopes adds a name for each slope, such as slope_up, slope_down_1of2 and ceiling_slope_up_3of4. The face goes
// up or down toward the right, and the tiles of a gentle slope are counted from the left.
func withSlopes(names map[string]physics.Tile) map[string]physics.Tile {
	for name, whole := range map[string]physics.Slope{
		"slope_up": {Right: 1}, "slope_down": {Left: 1},
		"ceiling_slope_up": {Right: 1, Ceiling: true}, "ceiling_slope_down": {Left: 1, Ceiling: true},
	} {
		names[name], _ = whole.Tile()
		for _, length := range [...]float64{2, 4} {
			for i := 1.0; i <= length; i++ {
				piece := physics.Slope{Left: whole.At((i - 1) / length), Right: whole.At(i / length), Ceiling: whole.Ceiling}
				names[fmt.Sprintf("%s_%vof%v", name, i, length)], _ = piece.Tile()
			}
		}
	}
	return names
}

var overturned = map[physics.Tile]physics.Tile{physics.Spikes: physics.CeilingSpikes, physics.CeilingSpikes: physics.Spikes}

// flip returns what a tile becomes under the flips of cell. It reports false for a gentle slope that is stood on end.
func flip(tile physics.Tile, cell Cell) (physics.Tile, bool) {
	s, sloped := tile.Slope()
	if !sloped {
		if cell&(FlipY|FlipDiagonal) == FlipY {
			tile = cmp.Or(overturned[tile], tile)
		}
		return tile, true
	}
	if cell&FlipDiagonal != 0 {
		if s.At(0.5) != 0.5 {
			return tile, false
		}
		if s.Left > s.Right { // the diagonal swaps the bottom left corner with the top right
			cell ^= FlipX | FlipY
		}
	}
	if cell&FlipX != 0 {
		s.Left, s.Right = s.Right, s.Left
	}
	if cell&FlipY != 0 {
		s = physics.Slope{Left: 1 - s.Left, Right: 1 - s.Right, Ceiling: !s.Ceiling}
	}
	return s.Tile()
}

// flipped is flip, with an error where that fails.
func (l *loader) flipped(pos diag.Pos, at image.Point, tile physics.Tile, cell Cell) physics.Tile {
	tile, ok := flip(tile, cell)
	if !ok {
		l.errorf(pos, "the slope at column %d, row %d is turned on end, and slopes steeper than 45° are not supported; "+
			"flip it instead of rotating it", at.X, at.Y)
	}
	return tile
}
