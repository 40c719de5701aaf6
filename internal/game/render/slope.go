package render

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
)

// sinkFade is the height over which a sprite that leaves a slope catches up with its body.
const sinkFade = 1.5

// sink returns how far under its body a sprite is drawn, with the body at p. A box rests on a slope by its
// corner, which would leave the feet in the air.
func sink(grid *physics.Grid, b *physics.Body, p physics.Vec) float64 {
	if b.Sensor || b.Mask&physics.Terrain == 0 {
		return 0
	}
	const hair = 1e-3
	half := b.Size.X / 2
	drop, sloped := dropTo(grid, p, half+sinkFade)
	if drop < hair {
		return 0
	}
	for _, side := range [...]float64{hair - half, half - hair} {
		if _, corner := dropTo(grid, p.Add(physics.Vec{X: side}), sinkFade); corner {
			sloped = true
		}
	}
	switch aloft := drop - half; {
	case !sloped, b.Standing() && aloft > math.Abs(b.Pos.Y-b.Prev.Y)+hair: // It stands on something else.
		return 0
	case aloft > 0:
		return half * max(1-aloft/sinkFade, 0)
	}
	return drop
}

// dropTo returns how far under p the ground is, up to most, and whether that ground is a slope.
func dropTo(grid *physics.Grid, p physics.Vec, most float64) (drop float64, sloped bool) {
	column, across := math.Modf(p.X)
	for y := math.Floor(p.Y); y+1 > p.Y-most; y-- {
		switch t := grid.At(int(column), int(y)); {
		case t == physics.SlopeUp:
			return p.Y - y - across, true
		case t == physics.SlopeDown:
			return p.Y - y - 1 + across, true
		case t == physics.Solid, t == physics.OneWay && y+1 <= p.Y:
			return p.Y - y - 1, false
		}
	}
	return most, false
}
