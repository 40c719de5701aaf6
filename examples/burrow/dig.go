package main

import (
	"math"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var dug = world.NewEvent[struct{}]("dug", "It has cleared some earth.")

// dig is a word for rules. The grid is a part of the world's state, so Ledge saves, rewinds and solves the holes.
type dig struct{}

func (*dig) Do(c brain.Context) {
	way := physics.Vec{X: c.Body.Facing.Times(1)}
	if motor := components.Motor.Get(c.Entity); motor != nil && motor.Held.Has(world.Down) {
		way = physics.Vec{Y: -1}
	} else if motor != nil && motor.Held.Has(world.Up) {
		way = physics.Vec{Y: 1}
	}
	grid, hole := c.World.Grid(), c.Body.Box().Moved(way).Grown(-0.001)
	cleared := false
	// The floor's outermost tiles are bedrock, so nobody digs their way out of it.
	for y := max(1, int(math.Floor(hole.Min.Y))); y <= min(grid.Height()-2, int(hole.Max.Y)); y++ {
		for x := max(1, int(math.Floor(hole.Min.X))); x <= min(grid.Width()-2, int(hole.Max.X)); x++ {
			if grid.At(x, y) == physics.Empty {
				continue
			}
			grid.Set(x, y, physics.Empty)
			if grid.At(x, y+1) == physics.Spikes { // or they would hang in the air
				grid.Set(x, y+1, physics.Empty)
			}
			cleared = true
		}
	}
	if cleared {
		dug.Emit(c.World, c.Entity, struct{}{})
	}
}
