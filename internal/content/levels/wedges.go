package levels

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

// wedges are the characters of which a run is one slope, a tile high. Each points to the slope's thin end.
var wedges = map[rune]physics.Slope{
	'<': {Left: 0, Right: 1},
	'>': {Left: 1, Right: 0},
	'{': {Left: 1, Right: 0, Ceiling: true},
	'}': {Left: 0, Right: 1, Ceiling: true},
}

// readWedge draws the run of one character that text starts with, from column x of row y. It reports whether it could.
func (level *draft) readWedge(text string, x, y int, pos diag.Pos, problems *diag.List) bool {
	letter := text[:1]
	whole, length := wedges[rune(text[0])], len(text)-len(strings.TrimLeft(text, letter))
	for i := range length {
		piece := whole
		piece.Left, piece.Right = whole.At(float64(i)/float64(length)), whole.At(float64(i+1)/float64(length))
		tile, ok := piece.Tile()
		if !ok {
			pos.Column += x
			problems.Errorf(pos, "this slope is %d tiles long; write %s for 45°, %s for 1 in 2 or %s for 1 in 4, and go on in the next row",
				length, letter, strings.Repeat(letter, 2), strings.Repeat(letter, 4))
			return false
		}
		level.Grid.Set(x+i, y, tile)
	}
	return true
}

// standOnSlopes lowers what is drawn just over a gentle slope onto its face, which may be most of a tile further down.
func (level *draft) standOnSlopes() {
	for i := range level.entities {
		at := &level.entities[i].at
		shape, sloped := level.Grid.Under(at.Sub(physics.Vec{Y: 1})).Slope()
		if height := shape.At(0.5); sloped && !shape.Ceiling && height != 0.5 {
			at.Y -= 1 - height
		}
		shape, sloped = level.Grid.Under(at.Add(physics.Vec{Y: 1})).Slope()
		if height := shape.At(0.5); sloped && shape.Ceiling && height != 0.5 {
			level.entities[i].height += height
		}
	}
}
