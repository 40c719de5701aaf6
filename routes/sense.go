package routes

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// whereIn returns a body's place, and what holds it there.
func (k walker) whereIn(g *ground) (at physics.Vec, on footing, lift world.ID) {
	at, on = k.feet(), k.hold()
	switch {
	case on == onFloor && len(g.berths) > 0:
		if lift = liftOf(k.w, g, k.w.Space().SweepY(k.body, k.body.Pos, k.body.Up().Times(-0.2))); lift != 0 {
			deck := k.w.Find(lift).Body
			return physics.Vec{X: fine(deck.Pos.X), Y: at.Y}, onLift, lift
		}
	case k.sprung(g):
		on = onSpring
	}
	return at, on, 0
}

// sprung reports whether a spring has just thrown it.
func (k walker) sprung(g *ground) bool {
	if !k.motor.Thrown || k.motor.Jump != components.NoJump {
		return false
	}
	swept, speed := fineBox(k.body.Box().Grown(0.3)), k.body.Rise()
	return slices.ContainsFunc(g.fixtures, func(f fixture) bool {
		return f.spring.Height > 0 && speed >= math.Sqrt(2*k.motor.Gravity()*f.spring.Height)-hair && f.box.Overlaps(swept)
	})
}

// liftOf returns the lift that a sweep has hit, or 0.
func liftOf(w *world.World, g *ground, hit physics.Hit) world.ID {
	for i := 0; hit.Body != nil && i < len(g.berths); i++ {
		if id := g.berths[i].lift; i == 0 || g.berths[i-1].lift != id {
			if e := w.Find(id); e != nil && e.Body == hit.Body {
				return id
			}
		}
	}
	return 0
}

// reach is about how high its jumps take its feet.
func (k walker) reach() float64 {
	m := k.motor
	return 0.9 * m.JumpHeight * (float64(min(m.MaxJumps, 1)) + float64(m.AirJumpScale*float64(min(max(m.MaxJumps-1, 0), 4))))
}

// placeOf returns where a goal is.
func (k walker) placeOf(goal *Goal) physics.Vec {
	if goal.Body == nil {
		return fineVec(k.body.Upright(goal.At))
	}
	up := k.body.Up()
	return fineVec(physics.Vec{X: goal.Body.Pos.X, Y: up.Times(goal.Body.Box().Edge(-up))})
}

// aimAt returns the aim for a goal: the floor under it, if that is within a jump. It isn't steady while the goal is one who
// flies over a drop.
func (k walker) aimAt(goal *Goal, c *chart) (to aim, steady bool) {
	at, up, g := k.placeOf(goal), k.body.Up(), c.ground
	probe := physics.Body{Size: physics.Vec{X: 0.2, Y: 0.2}, Mask: k.body.Mask &^ physics.Players, UpsideDown: k.body.UpsideDown}
	if goal.Body != nil {
		probe.Size.X = min(goal.Body.Size.X, 2)
	}
	probe.Pos = probe.PosFor(probe.Upright(at.Add(physics.Vec{Y: hair})))
	middle := probe.Upright(physics.Vec{X: c.kind.lean(at.X), Y: at.Y + 0.5 + grain})
	hit := k.w.Space().SweepY(&probe, probe.Pos, up.Times(-float64(k.reach())-k.body.Size.Y))
	held := k.w.Grid().Under(middle) == physics.Ladder && k.e.Has(components.Climb) ||
		slices.ContainsFunc(g.fixtures, func(f fixture) bool { return f.zone.Swim > 0 && f.box.DistanceTo(middle) == 0 })
	to = aim{Within: goal.Within, Beyond: goal.Beyond, Lift: liftOf(k.w, g, hit), Set: true}
	to.Touch = goal.Body != nil && goal.Within == 0 && goal.Beyond == 0
	if hit.OK && !held {
		at.Y = fine(up.Times(hit.Face))
	}
	to.At = physics.Vec{X: float64(c.kind.column(at.X)) + 0.5, Y: math.Floor(float64(at.Y*2)+0.5) / 2}
	return to, hit.OK || held || goal.Body == nil || !goal.Body.Character
}

// floorAt reports whether there is a floor, with nothing on it that hurts, within a depth of a place.
func (k walker) floorAt(x, depth float64, g *ground) bool {
	b := *k.body
	b.Pos.X, b.Size.X = x, b.Size.X/2
	hit := k.w.Space().SweepY(&b, b.Pos, b.Up().Times(-depth))
	b.Prev, b.Pos, b.Size = b.Pos, b.PosFor(physics.Vec{X: x, Y: hit.Face}), k.body.Size
	path := fineBox(b.Box().Union(b.PrevBox()))
	return hit.OK && !k.w.Grid().Spiked(&b) &&
		!slices.ContainsFunc(g.fixtures, func(f fixture) bool { return f.hurts && f.box.Overlaps(path) })
}
