package physics_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
)

// allSlopes lists every sloped tile.
func allSlopes() (all []physics.Tile) {
	for i := range 256 {
		if physics.Tile(i).IsSlope() {
			all = append(all, physics.Tile(i))
		}
	}
	return all
}

func slope(t *testing.T, left, right float64, ceiling bool) physics.Tile {
	t.Helper()
	tile, ok := physics.Slope{Left: left, Right: right, Ceiling: ceiling}.Tile()
	if !ok {
		t.Fatalf("no slope goes from %v to %v", left, right)
	}
	return tile
}

const rubbleSide = 12

// rubble returns a closed room with tiles of every shape strewn about it.
func rubble(r *rand.Rand) *physics.Grid {
	grid, slopes := physics.NewGrid(rubbleSide, rubbleSide), allSlopes()
	for i := range rubbleSide * rubbleSide {
		switch x, y, luck := i%rubbleSide, i/rubbleSide, r.IntN(100); {
		case y == 0 || y == rubbleSide-1 || luck < 4:
			grid.Set(x, y, physics.Solid)
		case luck < 26:
			grid.Set(x, y, slopes[r.IntN(len(slopes))])
		}
	}
	return grid
}

// depthIn returns how far box is inside the terrain. It goes by each tile's polygon, and shares nothing with the sweeps.
func depthIn(grid *physics.Grid, box physics.Box) (deepest float64) {
	for y := math.Floor(box.Min.Y); y < box.Max.Y; y++ {
		for x := math.Floor(box.Min.X); x < box.Max.X; x++ {
			if polygon := grid.At(int(x), int(y)).Polygon(); polygon != nil {
				deepest = max(deepest, overlap(box.Moved(physics.Vec{X: -x, Y: -y}), polygon))
			}
		}
	}
	return deepest
}

// overlap returns the least that box and a convex polygon share along any axis that could part them.
func overlap(box physics.Box, polygon []physics.Vec) float64 {
	corners := []physics.Vec{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}}
	axes := []physics.Vec{{X: 1}, {Y: 1}}
	for i, p := range polygon {
		edge := polygon[(i+1)%len(polygon)].Sub(p)
		axes = append(axes, physics.Vec{X: edge.Y, Y: -edge.X}.Scale(1/edge.Len()))
	}
	least := math.Inf(1)
	for _, axis := range axes {
		extent := func(points []physics.Vec) (lo, hi float64) {
			lo, hi = math.Inf(1), math.Inf(-1)
			for _, p := range points {
				along := p.X*axis.X + p.Y*axis.Y
				lo, hi = min(lo, along), max(hi, along)
			}
			return lo, hi
		}
		boxLo, boxHi := extent(corners)
		lo, hi := extent(polygon)
		least = min(least, boxHi-lo, hi-boxLo)
	}
	return least
}

// measure returns a length between lo and hi. Half of them are whole eighths, which land on seams and corners.
func measure(r *rand.Rand, lo, hi float64) float64 {
	x := lo + r.Float64()*(hi-lo)
	if r.IntN(2) == 0 {
		return math.Round(x*8) / 8
	}
	return x
}

func anyBody(r *rand.Rand) *physics.Body {
	return &physics.Body{
		Pos:  physics.Vec{X: measure(r, 1, rubbleSide-1), Y: measure(r, 1, rubbleSide-3)},
		Size: physics.Vec{X: measure(r, 0.2, 1.8), Y: measure(r, 0.2, 1.8)},
		Mass: 1, Mask: physics.Terrain,
	}
}

func freeBody(r *rand.Rand, grid *physics.Grid) *physics.Body {
	for {
		if b := anyBody(r); depthIn(grid, b.Box()) <= 0 {
			return b
		}
	}
}

func TestEachSlopeHasOneShapeAndAConvexPolygon(t *testing.T) {
	if n := len(allSlopes()); n != 28 {
		t.Fatalf("there are %d slopes, want 1 + 2 + 4 for each way, in floors and ceilings", n)
	}
	for _, tile := range allSlopes() {
		shape, _ := tile.Slope()
		if back := slope(t, shape.Left, shape.Right, shape.Ceiling); back != tile {
			t.Errorf("%+v is both tile %d and tile %d", shape, tile, back)
		}
		want, area, polygon := shape.At(0.5), 0.0, tile.Polygon()
		if shape.Ceiling {
			want = 1 - want
		}
		for i, a := range polygon {
			b, c := polygon[(i+1)%len(polygon)], polygon[(i+2)%len(polygon)]
			area += (a.X*b.Y - b.X*a.Y) / 2
			if (b.X-a.X)*(c.Y-b.Y)-(b.Y-a.Y)*(c.X-b.X) <= 0 {
				t.Errorf("%v doesn't turn left at %v", polygon, b)
			}
		}
		if area != want {
			t.Errorf("%+v has an area of %v, want %v", shape, area, want)
		}
	}
	for _, shape := range []physics.Slope{{}, {Left: 0.25, Right: 0.75}, {Left: 1, Right: 1}, {Right: 2}, {Ceiling: true}} {
		if tile, ok := shape.Tile(); ok {
			t.Errorf("%+v is tile %d, want none", shape, tile)
		}
	}
}

// Recordings hash the numbers of edited tiles.
func TestTilesKeepTheirNumbers(t *testing.T) {
	got := []physics.Tile{slope(t, 0, 1, false), slope(t, 1, 0, false), slope(t, 0, 0.5, false), slope(t, 0, 1, true), slope(t, 1, 0.75, true)}
	if want := []physics.Tile{4, 5, 7, 19, 32}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBuriesAgreesWithThePolygons(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		grid := rubble(r)
		for range 50 {
			box := anyBody(r).Box()
			if depth := depthIn(grid, box); grid.Buries(box) != (depth > 1e-5) {
				t.Fatalf("%v is %v deep, and Buries says %v", box, depth, grid.Buries(box))
			}
		}
	}
}

func TestRaysMeetEverySlopeWithItsNormal(t *testing.T) {
	for _, tile := range allSlopes() {
		grid := physics.NewGrid(3, 3)
		grid.Set(1, 1, tile)
		shape, _ := tile.Slope()
		out := physics.Vec{X: shape.Left - shape.Right, Y: 1}
		if shape.Ceiling {
			out = out.Scale(-1)
		}
		out = out.Scale(1 / out.Len())
		on := physics.Vec{X: 1.3, Y: 1 + shape.At(0.3)}
		for _, away := range []physics.Vec{out, {X: out.X}, {Y: out.Y}} {
			got, ok := grid.Cast(physics.Ray{From: on.Add(away), To: on.Sub(away)})
			if !ok || math.Abs(got.Share-0.5) > 1e-9 || got.Normal.Sub(out).Len() > 1e-9 {
				t.Errorf("%+v from %v: got %+v, %v, want half way and %v", shape, away, got, ok, out)
			}
		}
	}
}

func TestARayAtASeamMeetsTheFace(t *testing.T) {
	grid := physics.NewGrid(8, 2)
	for i := range 4 {
		grid.Set(4+i, 0, slope(t, float64(i)/4, float64(i+1)/4, false))
	}
	r, seam := rand.New(rand.NewPCG(2, 2)), physics.Vec{X: 6, Y: 0.5}
	for range 1000 {
		away := physics.Vec{X: -0.1 - 3*r.Float64(), Y: r.Float64()}
		got, ok := grid.Cast(physics.Ray{From: seam.Add(away), To: seam.Sub(away)})
		if !ok || got.Normal.Y < 0.9 {
			t.Fatalf("from %v: got %+v, %v", away, got, ok)
		}
	}
}

func TestSightAgreesWithRays(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		grid := rubble(r)
		space := engine.Physics.NewSpace(grid)
		for range 20 {
			a, b := freeBody(r, grid), freeBody(r, grid)
			a.Pos = a.Pos.Add(physics.Vec{X: 0.0123, Y: 0.0071}) // off the corners, which the two may judge either way
			if _, hidden := grid.Cast(physics.Ray{From: a.Centre(), To: b.Centre()}); space.Sees(a, b) == hidden {
				t.Fatalf("from %v to %v, both Sees and Cast say %v", a.Centre(), b.Centre(), hidden)
			}
		}
	}
}

func TestEditsToSlopesAreRestored(t *testing.T) {
	base, roof := physics.NewGrid(3, 3), slope(t, 0.5, 1, true)
	grid := spaces.Overlay(base, func() {})
	before := grid.Edits()
	grid.Set(1, 1, roof)
	after := grid.Edits()
	b := &physics.Body{Size: physics.Vec{X: 0.5, Y: 1.25}, Mask: physics.Terrain}
	ceiling := func() physics.Hit { return engine.Physics.NewSpace(grid).SweepY(b, physics.Vec{X: 1.5}, 1) }
	spaces.Restore(grid, before)
	if h := ceiling(); h.OK || base.At(1, 1) != physics.Empty {
		t.Errorf("without the edit it met %+v", h)
	}
	spaces.Restore(grid, after)
	if h := ceiling(); !h.Slope || h.Face != 1.625 {
		t.Errorf("with the edit it met %+v", h)
	}
}
