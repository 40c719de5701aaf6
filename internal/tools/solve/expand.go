package solve

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// holds are the inputs that are tried from every state. The plainer come first, and win ties.
var holds = [...]world.Input{
	world.Right | world.Run, world.Left | world.Run, 0,
	world.Right | world.Run | world.Jump, world.Left | world.Run | world.Jump, world.Jump,
	world.Right | world.Dash, world.Left | world.Dash, world.Slam,
	world.Up, world.Down, world.Down | world.Jump, world.Up | world.Dash,
}

// node is a state: the one before it, and what was then held.
type node struct {
	parent *node
	// snapshot is made when the node is expanded, and dropped when memory is short.
	snapshot *world.Snapshot
	// depth counts the holds that lead here, and effort those that weren't a useful wait.
	depth, effort int32
	held          world.Input
	ticks         uint8
}

func (n *node) inputs() (inputs []world.Input) {
	for ; n != nil; n = n.parent {
		inputs = append(inputs, slices.Repeat([]world.Input{n.held}, int(n.ticks))...)
	}
	slices.Reverse(inputs)
	return inputs
}

// reach brings w to the node's state, from the nearest snapshot.
func (n *node) reach(w *world.World) {
	if n.snapshot != nil {
		w.Restore(n.snapshot)
		return
	}
	n.parent.reach(w)
	for range n.ticks {
		w.Step(n.held)
	}
}

// job is a node to expand, and what came of that.
type job struct {
	node     *node
	ticks    int
	snapshot *world.Snapshot
	outcomes []outcome
}

// outcome is what the search needs to know of a new state.
type outcome struct {
	held               world.Input
	ticks              int
	finished, grounded bool
	wounds             int
	phase              phase
	at                 physics.Vec
	keeper             quarry
	motion             motion
	// traits are digests of the player's place with its motion, and with each thing near it. A state is as novel
	// as its rarest trait.
	traits [mostTraits]uint64
	count  int
}

const mostTraits = 6

// motion is enough of a state to tell that two holds came to the same thing.
type motion struct {
	pos, vel physics.Vec
	jumpHeld bool
	events   int
	// acted is 0 unless the level uses more than the basic actions.
	acted uint64
}

func (s *search) expand(w *world.World, j *job) {
	j.node.reach(w)
	j.snapshot = w.Snapshot()
	for i, held := range s.holds {
		if i > 0 {
			w.Restore(j.snapshot)
		}
		o, alive := s.try(w, held, j.ticks)
		if alive && !slices.ContainsFunc(j.outcomes, func(other outcome) bool { return other.motion == o.motion }) {
			j.outcomes = append(j.outcomes, o)
		}
	}
}

// try holds an input. It reports false if that ends the run badly.
func (s *search) try(w *world.World, held world.Input, ticks int) (o outcome, alive bool) {
	o.held = held
	e, player := components.FirstPlayer(w)
	for o.ticks < ticks && player.FinishedAt == 0 {
		w.Step(held)
		o.ticks, o.motion.events = o.ticks+1, o.motion.events+len(w.Events())
		if e, player = components.FirstPlayer(w); e == nil || player.Deaths > 0 || w.Level().Room != s.course.room {
			return o, false
		}
	}
	o.phase, o.keeper = s.course.phaseOf(w, player)
	o.at, o.finished, o.grounded = e.Body.Centre(), player.FinishedAt > 0, e.Body.Grounded
	o.motion.pos, o.motion.vel, o.motion.jumpHeld = e.Body.Pos, e.Body.Vel, held.Has(world.Jump)
	o.describe(w, e)
	if s.extra != 0 {
		o.motion.acted = mix(effects(w), int(held&s.extra))
		o.traits[0] = mix(o.traits[0], int(o.motion.acted>>33))
	}
	if s.course.fighting(o.phase) && o.at.Sub(o.keeper.top).Within(arena) {
		// In a fight, having lasted longer is new, and so is everything once the keeper is open.
		o.traits[0] = mix(o.traits[0], flag(o.keeper.open))
		o.traits[1], o.count = mix(2, w.Tick()*8/w.TPS(), floor(o.at.X/6)), 2
	}
	return o, !o.finished || !s.course.wantsGem(o.phase)
}

func (o *outcome) describe(w *world.World, player *world.Entity) {
	const near, slow = 9, 7
	body := player.Body
	place := mix(0, floor(o.at.X), floor(o.at.Y))
	moving := mix(place, int(physics.SideOf(body.Vel.X)), floor(body.Vel.Y/slow), flag(body.Grounded), flag(o.motion.jumpHeld))
	if motor := components.Motor.Get(player); motor != nil {
		moving = mix(moving, motor.Jumps)
	}
	if life := components.Life.Get(player); life != nil {
		o.wounds = life.MaxHealth - life.Health
		moving = mix(moving, o.wounds)
	}
	if dash := components.Dash.Get(player); dash != nil {
		moving = mix(moving, floor(dash.Energy))
	}
	o.traits[0], o.count = moving, 1

	// Waiting for a platform or an enemy is new only because they have moved. In the air they count from nearer,
	// and more roughly, or every jump would be new at every moment.
	reach, grain := float64(near), 4.0
	if !body.Grounded {
		reach, grain = near/2, 0.5
	}
	coarse := mix(1, floor(o.at.X/2), floor(o.at.Y/2), int(physics.SideOf(body.Vel.Y)))
	for _, e := range w.Entities() {
		other, way := e.Body, e.Body.Pos.Sub(body.Pos)
		matters := other.Mask != 0 && way.Within(reach) || other.Solid && body.Grounded && way.Within(3*reach)
		if matters && e != player && other.Type != physics.Static && o.count < mostTraits {
			o.traits[o.count] = mix(coarse, int(e.ID), floor(other.Pos.X*grain), floor(other.Pos.Y*grain), int(physics.SideOf(other.Vel.X+other.Vel.Y)))
			o.count++
		}
	}
}

func floor(x float64) int { return int(math.Floor(x)) }

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func mix(digest uint64, values ...int) uint64 {
	for _, v := range values {
		digest = (digest + uint64(v) + 1) * 0x9E3779B97F4A7C15
		digest ^= digest >> 29
	}
	return digest
}
