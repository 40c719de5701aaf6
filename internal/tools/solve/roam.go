package solve

import (
	"context"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Roaming makes a few whole moves from every place to stand, with no target. Distances know nothing of gravity, so
// an errand for a low jumper mostly ends under its destination. Roaming finds the stairs, however far round they are.

// roamPatience is how many states it tries between errands.
const roamPatience = 2000

// move is some holds of a tenth of a second. The last is kept until the player is on the ground again.
type move []world.Input

func movesOf(player *world.Entity, declared []try, extra []world.Input) []move {
	const jump = world.Jump
	held := func(input world.Input, tenths int) move { return slices.Repeat(move{input}, tenths) }
	moves := []move{slices.Concat(held(jump, 4), move{0})}
	for _, side := range []world.Input{right, left} {
		moves = append(moves,
			held(side, 4),
			slices.Concat(held(side|jump, 4), move{side}),
			slices.Concat(held(side|jump, 4), move{0}),
			slices.Concat(held(jump, 3), move{side | jump, side}),
		)
		if motor := components.Motor.Get(player); motor != nil && motor.MaxJumps > 1 {
			moves = append(moves, slices.Concat(held(side|jump, 4), move{side}, held(side|jump, 4), move{side}))
		}
	}
	for _, t := range declared {
		side := [...]world.Input{left, 0, right}[t.held.X()+1]
		m := slices.Concat(held(t.held, 1+int(10*min(t.Seconds, longHold))), move{side})
		if t.AfterJump {
			moves = append(moves, slices.Concat(held(side|jump, 4), m))
		} else if t.Seconds > 0 {
			moves = append(moves, m)
		}
	}
	for _, action := range append([]world.Input{world.Up, world.Down}, extra...) {
		moves = append(moves, held(action, 2))
	}
	return moves
}

// roam goes on from the places that it hasn't tried, of the family that has got furthest.
func (x *attempt) roam(ctx context.Context) {
	for before := x.states; x.states-before < roamPatience && !x.over(ctx); {
		var best *footholdSet
		for _, s := range x.all {
			if len(s.family.untried) > 0 && (best == nil || s.family.majorFacts > best.majorFacts) {
				best = s.family
			}
		}
		if best == nil {
			return
		}
		var jobs []*job
		for len(jobs) < batchSize && len(best.untried) > 0 {
			jobs = append(jobs, &job{node: x.nextUntried(best), ticks: max(x.tps/10, 1), roams: true})
		}
		x.run(ctx, nil, jobs)
	}
}

// nextUntried takes a foothold off a family's list: one where no family has roamed, or else the oldest.
func (x *attempt) nextUntried(family *footholdSet) *node {
	i := max(slices.IndexFunc(family.untried, func(at int) bool { return !x.roamed[family.footholds[at].tile] }), 0)
	n := family.footholds[family.untried[i]]
	family.untried, x.roamed[n.tile] = slices.Delete(family.untried, i, i+1), true
	return n
}

// makeMoves does a job that roams.
func (x *attempt) makeMoves(w *worker, j *job) {
	going := physics.SideOf(playerOf(w.World).Body.Vel.X)
	for i, m := range movesOf(components.Steered(w.World, playerOf(w.World)), w.declared, x.actions) {
		if i > 0 {
			w.Restore(j.snapshot)
		}
		side := m[0] & (left | right)
		switch {
		case going != physics.Neither && side.X() != going:
			m = slices.Concat(move{side, side}, m) // it turns, or stops
		case m[0]&j.node.held&(world.Jump|x.extra) != 0:
			m = slices.Concat(move{side}, m) // or it wouldn't be a press
		}
		x.makeMove(w, j, m)
	}
}

func (x *attempt) makeMove(w *worker, j *job, m move) {
	const mostHolds = 50
	from, jumped := j.node, false
	for i := range mostHolds {
		o, alive := x.hold(w, from, m[min(i, len(m)-1)], j.ticks)
		if !alive || !x.judge(w, &o) {
			return
		}
		j.outcomes = append(j.outcomes, o)
		jumped = jumped || o.held.Has(world.Jump)
		landed := o.grounded && !from.grounded && jumped
		climbing := o.held&(world.Up|world.Down) != 0 && w.Grid().Under(o.at) == physics.Ladder
		ended := i >= len(m)-1 && (o.grounded && !climbing || o.at == from.at)
		if o.finished || o.rest > 0 || landed || ended {
			return
		}
		from = o.node
	}
}
