package rooms

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A body is always wholly in one room, as it knows nothing of another's tiles. So it crosses as its front comes to
// an edge, and appears with its back just past it.
const (
	// sideReach is how near a side it crosses: before it could feel the side as a wall, and slide or stop there.
	sideReach = 0.15
	// sideInset and endInset are how far past a side, and past a top or bottom, it appears.
	sideInset, endInset = 0.2, 0.05
	// probeDepth is how far beyond an edge a neighbour is looked for.
	probeDepth = 0.25
)

// crossing is a body's way over an edge.
type crossing struct {
	// probe is the point beyond the edge, and target where the body would be. Both are in the room that it leaves.
	probe, target physics.Vec
	speed         physics.Vec
	// way is 1 over the top, -1 under the bottom, and 0 over a side.
	way physics.Side
}

// CrossEdges is the system that takes the players into a neighbour when one of them comes to its edge. Where there is
// none, or it has a wall there, the edge is a wall, open sky or a pit.
func (side) CrossEdges(w *world.World) {
	if len(w.Level().Neighbours) == 0 {
		return
	}
	components.Player.EachEvenOff(w, func(e *world.Entity, player *components.PlayerData) {
		if !components.Alive(e) || player.FinishedAt != 0 {
			return
		}
		for _, c := range crossings(w, e.Body) {
			for _, n := range w.Level().Neighbours {
				if n.Box.DistanceTo(c.probe) == 0 && !engine.World.Leaving(w) {
					c.try(w, e, n.Room)
				}
			}
		}
	})
}

// crossings returns the edges that a body is going over.
func crossings(w *world.World, body *physics.Body) (all []crossing) {
	width, height := float64(w.Grid().Width()), float64(w.Grid().Height())
	half, travel := float64(body.Size.X/2), body.Pos.Sub(body.Prev)
	for _, side := range [...]physics.Side{physics.Left, physics.Right} {
		edge, speed := max(side.Times(width), 0), body.Vel
		if body.BlockedX == side {
			speed.X = w.Space().Impact(body).X
		}
		step := max(side.Times(travel.X), side.Times(float64(speed.X*w.Dt())))
		if (physics.Still(step) > 0 || body.BlockedX == side) && side.Times(edge-body.Pos.X)-half <= step+sideReach {
			probe := physics.Vec{X: edge + side.Times(probeDepth), Y: body.Centre().Y}
			all = append(all, crossing{probe, physics.Vec{X: edge + side.Times(half+sideInset), Y: body.Pos.Y}, speed, 0})
		}
	}
	if body.Top() >= height && travel.Y > 0 {
		target := physics.Vec{X: body.Pos.X, Y: max(body.Pos.Y, height+endInset)}
		all = append(all, crossing{physics.Vec{X: body.Pos.X, Y: height + probeDepth}, target, body.Vel, 1})
	}
	if body.Pos.Y < 0 && travel.Y < 0 {
		target := physics.Vec{X: body.Pos.X, Y: -body.Size.Y - endInset}
		all = append(all, crossing{physics.Vec{X: body.Pos.X, Y: -probeDepth}, target, body.Vel, -1})
	}
	return all
}

func (c crossing) try(w *world.World, e *world.Entity, name string) {
	from := w.Level()
	room, err := Find(from, name)
	if err != nil {
		c.refuse(w, e, name, err)
		return
	}
	at, fits := c.placeIn(from, room, *e.Body)
	if !fits || c.holdBack(w, e) {
		return
	}
	engine.World.Leave(w, func() {
		if !components.Alive(e) {
			return
		}
		if c.way == 0 && e.Body.BlockedX != 0 {
			e.Body.Vel.X, e.Body.BlockedX = c.speed.X, 0
		}
		moveTo(w, room)
		for _, player := range players(w) {
			player.Body.Pos, player.Body.Prev, player.Body.Vel = at, at, e.Body.Vel
			w.Grid().Settle(player.Body) // a partner may be larger
			if c.way > 0 {
				lift(w, player)
			}
		}
		escort(w, e)
		enter(w, from, components.OverEdge)
	})
}

// refuse reports a broken neighbour, and throws a player who would fall into it back up.
func (c crossing) refuse(w *world.World, e *world.Entity, name string, cause error) {
	const quietTime = 3
	if quiet := &progresses.Get(w).Quiet; !quiet.Running(w) {
		quiet.Start(w, quietTime)
		bar(w, roomIsShut(name), cause)
	}
	if motor := components.Motor.Get(e); c.way < 0 && motor != nil {
		e.Body.Pos.Y = 0
		components.Throw(w, e, motor.JumpSpeed(1))
	}
}

// placeIn returns where a body appears in a room, and whether the room is open there.
func (c crossing) placeIn(from, room *world.Level, body physics.Body) (physics.Vec, bool) {
	pixel := axes.Times(from.Place.At.Add(c.target), from.Place.TileSize)
	at := axes.Over(pixel, room.Place.TileSize).Sub(room.Place.At)
	// Feet that were on a floor must not end a hair under it.
	if row := math.Round(at.Y); math.Abs(at.Y-row) < 1e-6 {
		at.Y = row
	}
	margin := float64(body.Size.X / 2)
	at.X = min(max(at.X, margin), float64(room.Grid.Width())-margin)
	if c.way > 0 {
		at.Y = max(at.Y, endInset)
	}
	body.Pos = at
	room.Grid.Settle(&body)
	return body.Pos, room.Grid.IsOpen(body.Box())
}

// lift gives a player who has come up through a floor the speed to get onto it, unless they are on a ladder.
func lift(w *world.World, e *world.Entity) {
	const clearance = 1
	motor := components.Motor.Get(e)
	if motor == nil || motor.TakenBy(w) == components.Climbing && w.Grid().Under(e.Body.Centre()) == physics.Ladder {
		return
	}
	rise := max(lipNear(w.Grid(), e.Body.Pos.X)+clearance-e.Body.Pos.Y, 0)
	needed := math.Sqrt(2*motor.Gravity()*rise) + float64(motor.Gravity()*w.Dt()/2)
	components.Throw(w, e, max(e.Body.Vel.Y, needed))
}

// lipNear returns the height of the lowest floor near a place on the bottom edge.
func lipNear(grid *physics.Grid, x float64) float64 {
	const across, highest, usual = 3, 5, 1
	for y := range highest {
		for column := int(x) - across; column <= int(x)+across; column++ {
			floor := grid.At(column, y)
			if (floor == physics.Solid || floor == physics.OneWay || floor.IsSlope()) && grid.At(column, y+1) != physics.Solid {
				return float64(y + 1)
			}
		}
	}
	return usual
}
