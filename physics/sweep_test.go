package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
)

func TestASweepStopsFlushAtTheFirstPolygon(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 400 {
		grid := rubble(r)
		space := engine.Physics.NewSpace(grid)
		for range 40 {
			b, d := freeBody(r, grid), measure(r, -4, 4)
			box, side := b.Box(), physics.SideOf(d)
			way, h, back, front := physics.Vec{X: 1}, space.SweepX(b, b.Pos, d), box.Min.X, box.Max.X
			if r.IntN(2) == 0 {
				way, h, back, front = physics.Vec{Y: 1}, space.SweepY(b, b.Pos, d), box.Min.Y, box.Max.Y
			}
			if side < 0 {
				front = back
			}
			if h.OK {
				d = h.Face - front
			}
			if depth := depthIn(grid, box.Union(box.Moved(way.Scale(d)))); depth > 1e-6 {
				t.Fatalf("%v goes %v deep on its way by %v, to %+v", box, depth, way.Scale(d), h)
			}
			beyond := box.Moved(way.Scale(d + side.Times(1e-3)))
			if h.OK && depthIn(grid, beyond) <= 0 && beyond.Min.X >= 0 && beyond.Max.X <= rubbleSide {
				t.Fatalf("%v is stopped by nothing after %v, at %+v", box, way.Scale(d), h)
			}
		}
	}
}

func tick(space *physics.Space, b *physics.Body, velocity physics.Vec, dt float64) (crushed bool) {
	spaces.Begin(space, []*physics.Body{b})
	engine.Physics.SenseGround(space)
	b.Vel = velocity
	return len(engine.Physics.Move(space, dt)) > 0
}

func anyVelocity(r *rand.Rand) physics.Vec {
	v := physics.Vec{X: measure(r, -1, 1), Y: measure(r, -1, 1) * float64(r.IntN(2))}
	return v.Scale([...]float64{0.01, 8, 30, 400}[r.IntN(4)])
}

func TestABodyIsNeverInsideTerrain(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for round := range 600 {
		grid := rubble(r)
		space, b := engine.Physics.NewSpace(grid), freeBody(r, grid)
		b.Type = physics.BodyType(round % 2)
		for range 30 {
			velocity := anyVelocity(r)
			for range 5 {
				crushed := tick(space, b, velocity, 0.02)
				if depth := depthIn(grid, b.Box()); depth > 1e-6 || crushed {
					t.Fatalf("round %d: %v went from %v to %v, and is %v deep", round, b.Size, b.Prev, b.Pos, depth)
				}
			}
		}
	}
}

// ridge draws a line of slopes of every grade right across a grid, with nothing behind them, and returns its height.
func ridge(t *testing.T, r *rand.Rand, grid *physics.Grid, ceiling bool) func(x float64) float64 {
	heights := []float64{float64(grid.Height() / 2)}
	for len(heights) <= grid.Width() {
		length := 1 << r.IntN(3)
		rise := float64(r.IntN(2)*2-1) / float64(length)
		for range length {
			x := len(heights) - 1
			left, right := heights[x], heights[x]+rise
			row := math.Floor(min(left, right))
			grid.Set(x, int(row), slope(t, left-row, right-row, ceiling))
			heights = append(heights, right)
		}
	}
	return func(x float64) float64 {
		column, across := math.Modf(x)
		return heights[int(column)]*(1-across) + heights[int(column)+1]*across
	}
}

func TestABodyNeverPassesThroughALineOfSlopes(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for round := range 400 {
		grid := physics.NewGrid(rubbleSide, 40)
		heightAt, side := ridge(t, r, grid, round&1 == 0), physics.Side(round&2-1)
		space, b := engine.Physics.NewSpace(grid), anyBody(r)
		b.Pos.Y = heightAt(b.Pos.X) + side.Times(5)
		for range 100 {
			velocity := anyVelocity(r)
			velocity.Y -= side.Times(math.Abs(velocity.Y) / 2)
			tick(space, b, velocity, 0.02)
			if physics.SideOf(b.Centre().Y-heightAt(b.Pos.X)) != side {
				t.Fatalf("round %d: %v went through, from %v to %v", round, b.Size, b.Prev, b.Pos)
			}
		}
	}
}

func TestAWalkOverAnyHillsKeepsItsSpeedAndItsGround(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for round := range 300 {
		grid := physics.NewGrid(40, 90)
		ridge(t, r, grid, false)
		space, b, side := engine.Physics.NewSpace(grid), anyBody(r), physics.Side(round&2-1)
		b.Type, b.Facing = physics.BodyType(round%2), side
		b.Pos = physics.Vec{X: 20 - side.Times(18), Y: 88}
		space.Shift(b, physics.Vec{Y: -88})
		for step := measure(r, 0.125, 1.5) / float64(1+9*r.IntN(2)); side.Times(b.Pos.X-20) < 16; {
			tick(space, b, physics.Vec{X: side.Times(step)}, 1)
			floor := space.SweepY(b, b.Pos, -1e-6)
			left, right := space.Walls(b, 0.1, 0.1)
			if math.Abs(side.Times(b.Pos.X-b.Prev.X)-step) > 1e-6 || !floor.OK || left || right || !space.FloorAhead(b, 0.3, 0.2) {
				t.Fatalf("round %d: %v stepped by %v from %v to %v, with floor %v and walls %v, %v", round, b.Size, step, b.Prev, b.Pos, floor.OK, left, right)
			}
		}
	}
}

func TestALowSlantingTunnelCostsNoSpeed(t *testing.T) {
	for _, length := range []int{1, 2, 4} {
		grid, rise := physics.NewGrid(24, 30), 1/float64(length)
		for x := range 24 {
			low := float64(x%length) * rise
			grid.Set(x, x/length, slope(t, low, low+rise, false))
			grid.Set(x, x/length+2, slope(t, low, low+rise, true))
		}
		b := &physics.Body{Pos: physics.Vec{X: 2, Y: 2.5 * rise}, Size: physics.Vec{X: 1, Y: 1.98 - rise}, Mass: 1, Mask: physics.Terrain}
		space := engine.Physics.NewSpace(grid)
		for _, speed := range []float64{0.45, -0.45} {
			for range 40 {
				tick(space, b, physics.Vec{X: speed}, 1)
				if math.Abs(b.Pos.X-b.Prev.X-speed) > 1e-6 || !b.Grounded {
					t.Fatalf("1 in %d: it went from %v to %v", length, b.Prev, b.Pos)
				}
			}
		}
	}
}
