package maps

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// byHand is how far, in tiles, a drawn corner may be from where it is meant: a little over a pixel in 16.
	byHand = 0.07
	// edgeWork is the work of following an edge across one column.
	edgeWork = 64
)

// Why a polygon isn't terrain. Each completes a message.
var (
	errOffGrid = errors.New("has a corner off the grid")
	errGrade   = errors.New("has an edge that is not level, upright, or a slope of 1 in 1, 2 or 4 that meets the corners of the grid")
	errThin    = errors.New("has two edges in one tile, or crosses itself")
	errNoArea  = errors.New("has no area")
	errTooMuch = errors.New("is too large")
)

// piece is a column of tiles of one kind. Its box is in tiles, with y pointing down.
type piece struct {
	box  physics.Box
	tile physics.Tile
}

// crossing is where an edge is at the two sides of a column.
type crossing struct{ left, right float64 }

// cut divides a polygon into tiles. Its corners are in tiles, with y pointing down.
func (l *loader) cut(pos diag.Pos, corners []physics.Vec) (pieces []piece, err error) {
	corners, err = snapped(corners)
	if err != nil {
		return nil, err
	}
	columns := map[float64][]crossing{}
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if a.X > b.X {
			a, b = b, a
		}
		if !l.spend(pos, int(min(edgeWork*(b.X-a.X), mostWork+1))) {
			return nil, errTooMuch
		}
		gradient := (b.Y - a.Y) / (b.X - a.X)
		for n := range int(b.X - a.X) {
			left := a.Y + float64(gradient*float64(n))
			x := a.X + float64(n)
			columns[x] = append(columns[x], crossing{left, left + gradient})
		}
	}
	for _, x := range slices.Sorted(maps.Keys(columns)) {
		edges := columns[x]
		slices.SortFunc(edges, func(a, b crossing) int { return cmp.Compare(a.left+a.right, b.left+b.right) })
		column, err := cutColumn(x, edges)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, column...)
	}
	if len(pieces) == 0 {
		return nil, errNoArea
	}
	return pieces, nil
}

// snapped moves each corner to the side of a column and a quarter of a row. A point that is elsewhere must lie on
// a straight edge, and is left out.
func snapped(points []physics.Vec) (corners []physics.Vec, err error) {
	var strays []physics.Vec
	var after []int // how many corners come before each stray
	for _, p := range points {
		corner := physics.Vec{X: math.Round(p.X), Y: float64(math.Round(p.Y*4) / 4)}
		if math.Abs(p.X-corner.X) <= byHand && math.Abs(p.Y-corner.Y) <= byHand {
			corners = append(corners, corner)
		} else {
			strays, after = append(strays, p), append(after, len(corners))
		}
	}
	n := len(corners)
	if n < 3 && len(strays) > 0 {
		return nil, errOffGrid
	}
	for i, p := range strays {
		a, b := corners[(after[i]+n-1)%n], corners[after[i]%n]
		edge, to := b.Sub(a), p.Sub(a)
		if a == b || math.Abs(float64(edge.X*to.Y)-float64(edge.Y*to.X)) > byHand*edge.Len() {
			return nil, errOffGrid
		}
	}
	return corners, nil
}

// cutColumn fills between each pair of the edges that cross column x, which are in order from the top.
func cutColumn(x float64, edges []crossing) (pieces []piece, err error) {
	add := func(from, to float64, tile physics.Tile) {
		pieces = append(pieces, piece{physics.Box{Min: physics.Vec{X: x, Y: from}, Max: physics.Vec{X: x + 1, Y: to}}, tile})
	}
	reached := math.Inf(-1)
	for i, edge := range edges {
		underside := i%2 == 1
		top, bottom := math.Floor(min(edge.left, edge.right)), math.Ceil(max(edge.left, edge.right))
		tile, sloped := physics.Slope{Left: bottom - edge.left, Right: bottom - edge.right, Ceiling: underside}.Tile()
		switch {
		case !sloped && top != bottom:
			return nil, errGrade
		case top < reached:
			return nil, errThin
		case underside && top > reached:
			add(reached, top, physics.Solid)
		}
		if sloped {
			add(top, bottom, tile)
		}
		reached = bottom
	}
	return pieces, nil
}
