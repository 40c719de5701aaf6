package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/lints"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	rounding = 1e-6
	// dropIn is how far above the level something may start, if it will fall into view.
	dropIn = 16
)

// checkPlace warns of an entity that is outside the level or inside a wall, and reports whether it is neither.
func (s *stage) checkPlace(w *world.World, e *world.Entity, a actor, who string) bool {
	grid, body := w.Grid(), e.Body
	switch {
	case body.Type == physics.Static && body.Layer&physics.Terrain != 0: // it is itself a wall
		return true
	case !everInside(grid, e):
		s.problems.Warnf(a.pos, "%s is outside the level, at [%s, %s]; use an x from 0 to %d and a y from 0 to %d, counted from the bottom left",
			who, lints.Figure(a.At.X), lints.Figure(a.At.Y), grid.Width(), grid.Height())
	case inWall(grid, e):
		s.problems.Warnf(a.pos, "%s is inside a wall; %s", who, wayOut(grid, body))
	case stopped(body) && !w.Space().Sees(body, body):
		s.problems.Warnf(a.pos, "%s is inside something solid; move one of them", who)
	default:
		return true
	}
	return false
}

// everInside reports whether e is in the level, or its path takes it there.
func everInside(grid *physics.Grid, e *world.Entity) bool {
	top := float64(grid.Height())
	if components.Falls(e) {
		top += dropIn
	}
	inside := func(offset physics.Vec) bool {
		p, middle := e.Body.Feet().Add(offset), e.Body.Centre().Y+offset.Y
		if height := float64(grid.Height()); e.Body.UpsideDown {
			p.Y, middle = height-p.Y, height-middle
		}
		return p.X >= 0 && p.X <= float64(grid.Width()) && p.Y <= top && middle >= 0
	}
	path := components.Path.Get(e)
	return inside(physics.Vec{}) || path != nil && slices.ContainsFunc(path.Points, inside)
}

// stopped reports whether body moves, and terrain stops it.
func stopped(body *physics.Body) bool {
	return body.Type != physics.Static && !body.Sensor && body.Mask&physics.Terrain != 0
}

// inWall is strict with what terrain stops, which would walk on through a wall that it starts in. Anything else may
// be set into one, unless the player can no longer get at it.
func inWall(grid *physics.Grid, e *world.Entity) bool {
	body := e.Body
	switch {
	case body.IsProp():
		return grid.Buries(body.Box().Grown(-min(body.Size.X, body.Size.Y)/4)) && !e.Has(components.Joints) ||
			grid.Under(body.Centre()) == physics.Solid
	case stopped(body):
		return !fits(grid, body.Box())
	case body.Type != physics.Static:
		return false
	case body.Sensor && !e.Has(components.Pickup) && !e.Has(components.Checkpoint) && !e.Has(components.Goal) && !e.Has(components.Spring):
		return false
	}
	box := body.Box().Grown(-rounding)
	for y := math.Floor(box.Min.Y); y < box.Max.Y; y++ {
		for x := math.Floor(box.Min.X); x < box.Max.X; x++ {
			if !covers(grid, int(x), int(y), box) {
				return body.Solid && grid.Under(body.Centre()) == physics.Solid
			}
		}
	}
	return true
}

// covers reports whether the tile at (x, y) is solid wherever box overlaps it.
func covers(grid *physics.Grid, x, y int, box physics.Box) bool {
	shape, sloped := grid.At(x, y).Slope()
	if !sloped {
		return grid.At(x, y) == physics.Solid
	}
	box = box.Moved(physics.Vec{X: float64(-x), Y: float64(-y)})
	left, right := shape.At(max(box.Min.X, 0)), shape.At(min(box.Max.X, 1))
	if shape.Ceiling {
		return box.Min.Y >= max(left, right)
	}
	return box.Max.Y <= min(left, right)
}

func fits(grid *physics.Grid, box physics.Box) bool {
	return box.Min.X > -rounding && box.Max.X < float64(grid.Width())+rounding && !grid.Buries(box)
}

// wayOut suggests the nearest place along one axis at which body is clear of the terrain.
func wayOut(grid *physics.Grid, body *physics.Body) string {
	const furthest = 8
	box := body.Box()
	for tiles := 0.0; tiles < furthest; tiles++ {
		shifts := []physics.Vec{
			{Y: math.Floor(box.Min.Y) + 1 + tiles - box.Min.Y},
			{X: math.Floor(box.Min.X) + 1 + tiles - box.Min.X},
			{X: math.Ceil(box.Max.X) - 1 - tiles - box.Max.X},
		}
		if body.UpsideDown {
			shifts[0].Y = math.Ceil(box.Max.Y) - 1 - tiles - box.Max.Y
		}
		shifts = slices.DeleteFunc(shifts, func(d physics.Vec) bool { return !fits(grid, box.Moved(d)) })
		if len(shifts) > 0 {
			to := body.Pos.Add(slices.MinFunc(shifts, func(a, b physics.Vec) int { return int(physics.SideOf(a.Len() - b.Len())) }))
			return fmt.Sprintf("it is %s by %s, and would be clear at [%s, %s]",
				lints.Figure(body.Size.X), lints.Figure(body.Size.Y), lints.Figure(to.X), lints.Figure(to.Y))
		}
	}
	return "move it into the open"
}

// checkFloor warns of a walker that neither falls nor finds floor on either side, and reports whether it is no such.
func (s *stage) checkFloor(w *world.World, e *world.Entity, a actor) bool {
	patrol := components.Patrol.Get(e)
	if patrol == nil || !patrol.TurnAtLedges || patrol.Speed == 0 || components.Falls(e) {
		return true
	}
	body := *e.Body
	for _, body.Facing = range []physics.Side{physics.Left, physics.Right} {
		if w.Space().FloorAhead(&body, patrol.Lookahead(w), patrol.ProbeDepth) {
			return true
		}
	}
	body.Sensor = false
	const problem = "%s's floor ray reaches nothing, so it will turn on the spot; "
	switch floor := w.Space().SweepY(&body, body.Pos, body.Up().Times(-float64(w.Grid().Height()+dropIn))); {
	case !floor.OK:
		s.problems.Warnf(a.pos, problem+"there is no floor under it, so put it on one, or set Patrol.turn_at_ledges to false", a.Name)
	case body.Above(floor.Face) < body.Above(body.GroundBox().Edge(-body.Up())):
		s.problems.Warnf(a.pos, problem+"it is at y = %s, and would stand on the floor at y = %s",
			a.Name, lints.Figure(body.Pos.Y), lints.Figure(body.PosFor(physics.Vec{Y: floor.Face}).Y))
	case body.Above(w.Space().FloorRay(&body, 0, patrol.ProbeDepth).To.Y) >= body.Above(floor.Face):
		s.problems.Warnf(a.pos, problem+"raise its Patrol.probe_depth", a.Name)
	default:
		return true // it stands on too small a floor, which the rehearsal will show
	}
	return false
}
