package solve

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// leaning is the odds on each key, which favour what a person would do. It knows only the usual ways of moving,
// so it rules nothing out.
type leaning struct {
	// sides are for left, neither and right. The rest are against 1 for not holding that.
	sides                  [3]float64
	jump, up, down, action float64
	// drop is for down with jump, and rare for the rare holds.
	drop, rare float64
	// again is for the last hold, which was.
	again float64
	was   world.Input
	// blind makes every hold as likely as any other.
	blind bool
	// longest, unless 0, is the seconds after which the hold should end.
	longest float64
}

// moveOf returns what a player declares of the move that they are in, unless that is to stand, run, jump or fall.
func moveOf(e *world.Entity) (skill components.Skill, special bool) {
	motor := components.Motor.Get(e)
	if motor == nil {
		return skill, false
	}
	switch motor.Move {
	case components.Idle, components.Running, components.Jumping, components.AirJumping, components.Falling:
		return skill, false
	case components.Swimming:
		return components.Skill{Footing: true}, true
	}
	return components.SkillOf(e, motor.Move), true
}

// leaningOf returns the odds for one who wants to go some way. One who is careful pushes what is in the way,
// and lands on the last foothold that they are over. own are the keys that their own rules ask about.
func leaningOf(w *world.World, from *node, way physics.Vec, careful bool, own world.Input) leaning {
	const seldom = 0.02
	e := components.Steered(w, playerOf(w))
	body, motor := e.Body, components.Motor.Get(e)
	l := leaning{sides: sidesFor(from, way), drop: seldom, action: 0.2, rare: 0.3, again: 1, was: from.held}
	l.up, l.down = odds(own.Has(world.Up), 0.3, seldom), odds(own.Has(world.Down), 0.3, seldom)
	rises, sinks := way.Y > 0.5, way.Y < -0.5
	if way.Within(1.1) && from.steady { // it may be at a door, or at something to use
		l.up, l.action = 1, 0.6
	}
	// Up and down seldom matter on foot, in the air or in a burst.
	if move, special := moveOf(e); special && !move.InAir && move.Holds != components.Firm || w.Grid().Under(from.at) == physics.Ladder {
		l.rare, l.up, l.down = 1, odds(rises, 4, 0.3), odds(sinks, 4, 0.3)
	}
	if from.floats && body.BlockedX == physics.Neither && from.held&^(left|right) != 0 {
		l.again = 500 // it may be all that holds them up
	}
	if sinks && body.Grounded && w.Grid().Under(body.Pos.Sub(physics.Vec{Y: 0.5})) != physics.Solid {
		l.down, l.drop = 1, 1
	}
	if body.UpsideDown {
		rises, sinks = sinks, rises
	}
	switch jumping, blocked := from.held.Has(world.Jump), body.BlockedX != physics.Neither; {
	case from.steady && !body.Grounded:
		l.jump = 0.3
	case body.Grounded && !jumping:
		l.jump = odds(blocked || !sinks && isAtEdge(w.Grid(), body), 3, odds(rises, 0.7, 0.1))
	case jumping:
		l.jump = odds(body.Rise() > 0 && !body.Grounded, 12, 0.1)
	case blocked:
		l.jump = 3
	default:
		l.jump = odds(body.Rise() <= 0 && (motor == nil || motor.Jumps < motor.MaxJumps), 0.7, 0.1)
	}
	if going := from.held.X(); careful && body.Grounded && isPushing(w, body, going) {
		l.sides[1+going], l.jump, l.action = 50, 0.01, 0.01
	}
	if careful && !from.steady && isOverLastFoothold(w, body) {
		l.sides, l.jump = [3]float64{0.05, 1, 0.05}, 0.05
		l.sides[1-physics.SideOf(body.Vel.X)] += 0.5
	}
	return l
}

func odds(holds bool, then, otherwise float64) float64 {
	if holds {
		return then
	}
	return otherwise
}

// sidesFor favours the way to go, going on as before, and waiting where something moves.
func sidesFor(from *node, way physics.Vec) [3]float64 {
	sides := [3]float64{0.05, 0.05, 0.05}
	if math.Abs(way.X) > 0.5 {
		sides[1+physics.SideOf(way.X)] = 1
	}
	if going := from.held.X(); going != physics.Neither {
		sides[1+going] *= 4.5
	}
	if from.steady && from.company {
		sides[1] = odds(from.held == 0, 3, 0.4)
	}
	return sides
}

// isAtEdge reports whether the next hold may take a body off the tiles that it stands on, or into a wall or spikes.
func isAtEdge(grid *physics.Grid, body *physics.Body) bool {
	next := body.Pos.X + float64(body.Vel.X/10)
	ahead := grid.Under(physics.Vec{X: next + physics.SideOf(body.Vel.X).Times(1), Y: body.Pos.Y + 0.5})
	under := func(x float64) physics.Tile { return grid.Under(physics.Vec{X: x, Y: body.Pos.Y - 0.5}) }
	return ahead == physics.Solid || ahead == physics.Spikes ||
		under(next) != under(body.Pos.X) && (under(next) == physics.Empty || under(next) == physics.Spikes)
}

func isPushable(body *physics.Body) bool {
	return body.Solid && body.Type == physics.Dynamic && !body.Character
}

func isPushing(w *world.World, body *physics.Body, going physics.Side) bool {
	hand := body.Centre().Add(physics.Vec{X: going.Times(float64(body.Size.X/2) + 1)})
	return going != physics.Neither && slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool {
		return isPushable(e.Body) && e.Body != body && e.Body.Box().DistanceTo(hand) < 0.5
	})
}

// pick chooses by chance among the holds that haven't been tried. It reports false if there is none.
func (l *leaning) pick(r *repertoire, tried []world.Input, random *dice) (held world.Input, left bool) {
	var total float64
	weigh := func(one world.Input, scale float64) {
		if slices.Contains(tried, one) {
			return
		}
		weight := odds(l.blind, 1, float64(scale*l.weightOf(one)))
		if total += weight; float64(random.share()*total) < weight {
			held, left = one, true
		}
	}
	for _, one := range r.usual {
		weigh(one, 1)
	}
	for _, one := range r.rare {
		weigh(one.held, l.rare)
	}
	return held, left
}

func (l *leaning) weightOf(held world.Input) float64 {
	weight := l.sides[1+held.X()]
	switch {
	case held.X() == physics.Neither && held.Has(world.Up|world.Down):
		weight = 0.5
	case held.X() != physics.Neither && !held.Has(world.Run):
		weight /= 30
	}
	switch {
	case held.Has(world.Down):
		weight *= odds(held.Has(world.Jump), l.drop, l.down)
	case held.Has(world.Jump):
		weight *= l.jump
	}
	return weight * odds(held == l.was, l.again, 1) * odds(held.Has(world.Up), l.up, 1) * odds(held&^walking != 0, l.action, 1)
}
