package main

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

const (
	tile   = assets.TileSize
	period = 2 * tile // of the ground's texture
)

// ground is how a world's solid tiles look: stones that darken away from the air, under a layer of turf.
type ground struct {
	// stone returns the middle of the stone at a pixel, and false in the gaps between stones.
	stone              func(x, y int) (pt, bool)
	outer, inner, core ramp
	edge               ink
	cover              ramp
	// thickness is the depth of the turf in each column of pixels.
	thickness func(x int) int
	rounding  float64
	// pitted is how much of a stone's face is worn, from 0 to 1.
	pitted float64
	// inlay, if there is one, returns what is set into the cover at a depth, or 0.
	inlay func(x, depth int) ink
}

// cobbles returns irregular stones, n to a period along each axis.
func cobbles(nx, ny int, roundness float64) func(x, y int) (pt, bool) {
	w, h := period/float64(nx), period/float64(ny)
	return func(x, y int) (pt, bool) {
		p := middle(x, y)
		var nearest pt
		first, second := math.Inf(1), math.Inf(1)
		for n := range 25 {
			i, j := floor(p.x/w)+n%5-2, floor(p.y/h)+n/5-2
			seed := pt{
				(float64(i) + float64(mod(j, 2))/2 + 0.6*chance(mod(i, nx), mod(j, ny), 1)) * w,
				(float64(j) + 0.2 + 0.6*chance(mod(i, nx), mod(j, ny), 2)) * h,
			}
			if d := math.Hypot((seed.x-p.x)*h/w, seed.y-p.y); d < first {
				nearest, first, second = seed, d, first
			} else {
				second = min(second, d)
			}
		}
		return nearest, second-first > 0.9 && first < h*roundness
	}
}

func bricks(x, y int) (pt, bool) {
	row := floor(float64(y) / 8)
	along := mod(x+4+row*8, tile)
	return pt{float64(x-along) + 8, float64(row*8) + 4}, along != tile-1 && mod(y, 8) != 7
}

// rock shades the stones at a pixel.
func (g ground) rock(x, y int, r ramp) ink {
	solid := func(dx, dy int) bool { _, ok := g.stone(x+dx, y+dy); return ok }
	switch {
	case !solid(0, 0):
		return r[0]
	case !solid(0, -1):
		return r[3]
	case !solid(0, 1) || !solid(1, 0) || chance(mod(x, period)/2, mod(y, period)) < g.pitted:
		return r[1]
	}
	return r[2]
}

// turf returns the cover's colour at a depth below the surface, or 0 under it.
func (g ground) turf(x, depth int) ink {
	switch bottom := g.thickness(x); {
	case depth > bottom:
		return 0
	case g.inlay != nil && g.inlay(x, depth) != 0:
		return g.inlay(x, depth)
	case depth == bottom:
		return g.cover[0]
	case depth >= bottom-2 && depth > 2:
		return g.cover[1]
	case depth < 2:
		return g.cover[3]
	}
	return g.cover[2]
}

// shape is where the air is around one tile.
type shape struct {
	// depth is how far a point is from the air, and negative in it.
	depth func(p pt) float64
	// surface is the height of the turf in a column, if there is any.
	surface func(x int) (y int, ok bool)
	// overlay leaves out the core, to be laid over another tile.
	overlay bool
	// steep thickens the turf, which would look thin when cut at a slant.
	steep bool
}

func (g ground) block(left, right, top, bottom bool) shape {
	gap := func(open bool, d float64) float64 {
		if open {
			return d
		}
		return period
	}
	return shape{
		depth: func(p pt) float64 {
			dx, dy := min(gap(left, p.x), gap(right, tile-p.x)), min(gap(top, p.y), gap(bottom, tile-p.y))
			radius := g.rounding
			if top && p.y < tile/2 {
				radius /= 2 // A ledge's corner must look as if it holds a foot.
			}
			if dx < radius && dy < radius {
				return radius - math.Hypot(radius-dx, radius-dy)
			}
			return min(dx, dy)
		},
		surface: func(int) (int, bool) { return 0, top },
	}
}

func innerCorner(right, bottom bool) shape {
	flip := func(flipped bool, d float64) float64 {
		if flipped {
			d = tile - d
		}
		return max(d, 0)
	}
	return shape{
		depth:   func(p pt) float64 { return math.Hypot(flip(right, p.x), flip(bottom, p.y)) + 0.5 },
		surface: func(int) (int, bool) { return 0, false },
		overlay: true,
	}
}

// slope is a tile of slope, or with under, the tile that it rests on.
func slope(rising, under bool) shape {
	height := func(x float64) float64 {
		if rising {
			x = tile - x
		}
		if under {
			x -= tile
		}
		return x
	}
	return shape{
		depth:   func(p pt) float64 { return (p.y - height(p.x) + 0.25) * 0.8 },
		surface: func(x int) (int, bool) { return floor(height(float64(x) + 0.5)), true },
		overlay: under, steep: true,
	}
}

// paint returns a tile whose top left lies at origin in the texture.
func (g ground) paint(s shape, origin image.Point) *canvas {
	const outerDepth, innerDepth = 6, 12
	return newCanvas(tile, tile).mapped(func(x, y int) ink {
		depth, tx, ty := s.depth(middle(x, y)), origin.X+x, origin.Y+y
		surface, covered := s.surface(x)
		if s.steep {
			surface += max(y-surface, 0) / 4
		}
		switch {
		case depth < 0:
			return 0
		case covered && g.turf(tx, y-surface) != 0:
			if depth < 1 {
				return g.cover[0]
			}
			return g.turf(tx, y-surface-1)
		case depth < 1:
			return g.edge
		case covered && g.turf(tx, y-surface-1) != 0:
			return g.cover[0]
		case covered && g.turf(tx, y-surface-2) != 0:
			return g.outer[0]
		}
		centre, _ := g.stone(tx, ty)
		switch sunk := s.depth(centre.plus(float64(-origin.X), float64(-origin.Y))); {
		case sunk < outerDepth || covered && centre.y-float64(origin.Y+surface) < outerDepth+3 && depth < innerDepth:
			return g.rock(tx, ty, g.outer)
		case sunk < innerDepth+1:
			return g.rock(tx, ty, g.inner)
		case s.overlay:
			return 0
		}
		return g.rock(tx, ty, g.core)
	})
}

// page returns every shape of ground for one of the texture's four quarters.
func (g ground) page(quarter image.Point) *canvas {
	c := newCanvas(assets.PageSize.X*tile, assets.PageSize.Y*tile)
	put := func(at image.Point, s shape) { c.paste(g.paint(s, quarter.Mul(tile)), at.X*tile, at.Y*tile) }
	for sides := range 16 {
		left, right, top, bottom := sides&1 != 0, sides&2 != 0, sides&4 != 0, sides&8 != 0
		put(image.Pt(assets.Span(!left, !right), assets.Span(!top, !bottom)), g.block(left, right, top, bottom))
	}
	for i, at := range assets.Corners {
		put(at, innerCorner(i%2 == 1, i >= 2))
	}
	put(assets.SlopeUp, slope(true, false))
	put(assets.UnderSlopeUp, slope(true, true))
	put(assets.SlopeDown, slope(false, false))
	put(assets.UnderSlopeDown, slope(false, true))
	return c
}
