package systems

import (
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// clinger is a body that clings in this tick.
type clinger struct {
	entity *world.Entity
	move   c.Move
	// wall is nil for terrain. goal is where the body ends the tick if that stays still.
	wall *physics.Body
	goal physics.Vec
}

var clingers = world.NewScratch[[]clinger]()

// Cling takes the Motor of e over for a move, and has its body go at a velocity relative to a wall that it holds. The wall
// carries it, and no current does. It is for systems that run before move, and is repeated on every tick.
func Cling(w *world.World, e *world.Entity, move c.Move, wall physics.Hit, velocity physics.Vec) {
	c.Motor.Get(e).TakeOver(w, move)
	e.Body.Vel = velocity
	all := clingers.Get(w)
	*all = append(*all, clinger{e, move, wall.Body, e.Body.Pos.Add(velocity.Scale(w.Dt()))})
}

// tug has a rope's pull count for e if it clings. A climb over a top ends, as that could never be finished.
func tug(w *world.World, e *world.Entity, change physics.Vec) {
	all := *clingers.Get(w)
	if i := slices.IndexFunc(all, func(h clinger) bool { return h.entity == e }); i >= 0 {
		all[i].goal = all[i].goal.Add(change.Scale(w.Dt()))
		if motor := c.Motor.Get(e); motor.Shown == c.Mantling {
			motor.EndMove(w, e)
		}
	}
}

// cling puts those who hold a wall where they should be, now that it has moved.
func cling(w *world.World) {
	all := clingers.Get(w)
	for _, h := range *all {
		body := h.entity.Body
		if body.Off || c.Motor.Get(h.entity).TakenBy(w) != h.move {
			continue
		}
		if h.wall != nil {
			moved := h.wall.Pos.Sub(h.wall.Prev)
			h.goal = h.goal.Add(moved)
			keepWallSpeed(w, h.entity, moved.Scale(float64(w.TPS())))
		}
		w.Space().Shift(body, physics.Vec{X: physics.Still(h.goal.X - body.Pos.X), Y: physics.Still(h.goal.Y - body.Pos.Y)})
	}
	clear(*all)
	*all = (*all)[:0]
}

// armsReach is how far from a wall a body can take hold of it, and keep hold.
const armsReach = 0.15

// pullIn brings a body flush with a wall, and turns it that way.
func pullIn(w *world.World, body *physics.Body, side physics.Side, wall physics.Hit) {
	body.Facing = side
	w.Space().Shift(body, physics.Vec{X: physics.Still(side.Times(max(body.WallGap(side, wall), 0)))})
}
