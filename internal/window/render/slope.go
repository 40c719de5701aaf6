package render

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
)

// sinkFade is the height over which a sprite that leaves a slope catches up with its body.
const sinkFade = 1.5

// sink returns how far under its body a sprite is drawn, with its feet at p. A box rests on a slope by its
// corner, which would leave the feet in the air.
func sink(grid *physics.Grid, b *physics.Body, p physics.Vec) float64 {
	if b.Sensor || b.Mask&physics.Terrain == 0 {
		return 0
	}
	const hair = 1e-3
	half := b.Size.X / 2
	drop, grade := dropTo(grid, p, b.Up(), half+sinkFade)
	if drop < hair {
		return 0
	}
	for _, side := range [...]float64{hair - half, half - hair} {
		_, corner := dropTo(grid, p.Add(physics.Vec{X: side}), b.Up(), sinkFade)
		grade = max(grade, corner)
	}
	deepest := half * grade
	switch aloft := drop - deepest; {
	case grade == 0, b.Standing() && aloft > math.Abs(b.Pos.Y-b.Prev.Y)+hair: // It stands on something else.
		return 0
	case aloft > 0:
		return deepest * max(1-aloft/sinkFade, 0)
	}
	return drop
}

// dropTo returns how far under p the ground is, up to most, and how steep it is.
func dropTo(grid *physics.Grid, p physics.Vec, up physics.Side, most float64) (drop, grade float64) {
	column, across := math.Modf(p.X)
	p.Y = up.Times(p.Y)
	for y := math.Floor(p.Y); y+1 > p.Y-most; y-- {
		t := grid.Under(physics.Vec{X: column, Y: up.Times(y + 0.5)})
		shape, sloped := t.Slope()
		if up < 0 {
			shape = physics.Slope{Left: 1 - shape.Left, Right: 1 - shape.Right, Ceiling: !shape.Ceiling}
		}
		switch {
		case sloped && !shape.Ceiling:
			return p.Y - y - shape.At(across), math.Abs(shape.Right - shape.Left)
		case t == physics.Solid, (t == physics.OneWay || sloped) && y+1 <= p.Y:
			return p.Y - y - 1, 0
		}
	}
	return most, 0
}
