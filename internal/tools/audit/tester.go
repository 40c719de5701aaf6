package audit

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// stretch is a way from one foothold to another.
type stretch struct {
	from, to *foothold
	plan     plan
	known    knowledge
	// slack is in ticks, and tightest the move that has it. sought counts the ticks that have gone into a hoped-for plan.
	slack, tightest, sought int
	// depth, unless 0, is how far under both of its ends a fall is past saving.
	depth float64
}

// knowledge is how much is known of a stretch.
type knowledge uint8

const (
	// hoped has no plan yet.
	hoped knowledge = iota
	// fromRun has the run's own, and offered one that was made up.
	fromRun
	offered
	measured
)

// tester plays plans in one world.
type tester struct {
	*world.World
	// These are of the present tick. body is what the keys move, and springboard what it has bounced off.
	player, springboard *world.Entity
	state               *components.PlayerData
	body                *physics.Body
	footing             footing
	health              int
	speed               float64

	// played counts all the ticks. ended is that at which the last plan arrived, and flown whether it left the ground.
	played, ended int
	flown         bool
	// deepest is how far under both ends of its stretch it went.
	deepest float64
	// landed, unless nil, is told of the tick of a plan's first landing, or else of its last, and says whether to walk on.
	landed func(tick int) bool
	// path, unless nil, is given the player's place in each tick.
	path *[]Spot
}

func (t *tester) restore(s *world.Snapshot) {
	t.Restore(s)
	t.look()
}

func (t *tester) step(held world.Input) {
	t.Step(held)
	t.played++
	t.look()
	components.Bounced.Each(t.World, func(e *world.Entity, by components.By) {
		if e.Body == t.body {
			t.footing, t.springboard = bouncing, by.By
		}
	})
}

func (t *tester) look() {
	player, state := components.FirstPlayer(t.World)
	if t.footing, t.health = airborne, -1; player == nil {
		return
	}
	steered := components.Steered(t.World, player)
	t.player, t.state, t.body, t.health = player, state, steered.Body, solve.HealthOf(player)
	var move components.Move
	if motor := components.Motor.Get(steered); motor != nil {
		move, t.speed = motor.Move, motor.Speed
	}
	switch {
	case move == components.Swimming:
		t.footing = swimming
	case components.SkillOf(steered, move).Footing:
		t.footing = hanging
	case t.body.Standing():
		t.footing = standing
	}
}

func (t *tester) isHarmed(deaths, health int) bool {
	return t.health < health || t.state.Deaths > deaths
}

// passes plays a plan, and reports whether it gets through a stretch.
func (t *tester) passes(s *stretch, p plan) bool {
	const overtime, stuck = 3, 0.2 // seconds
	moves := p.with().moves
	if moves[0].tick < 0 {
		return false
	}
	tick, end := t.wait(s.from, moves[0].tick), moves[len(moves)-1].tick
	if s.outlasts() {
		end = max(end, s.to.tick-s.from.tick)
	}
	var held world.Input
	var steering move
	landed, still, pressed := t.landed, 0, false
	for t.flown, t.deepest = false, 0; tick < end+t.Ticks(overtime) && still < t.Ticks(stuck); tick++ {
		for ; len(moves) > 0 && moves[0].tick == tick; moves = moves[1:] {
			if held = held&^moves[0].keys | moves[0].held; moves[0].keys == sideways {
				steering = moves[0]
			}
			pressed = pressed || moves[0].held.Has(world.Jump)
		}
		input, was, flying := t.steer(s, held, steering, p.past), t.body.Pos, t.footing == airborne
		for i := 0; i < len(moves) && moves[i].tick == tick+1; i++ {
			input &^= moves[i].held &^ (sideways | upOrDown)
		}
		if t.step(input); t.isHarmed(s.from.deaths, min(s.from.health, s.to.health)) {
			return false
		}
		if s.from.Room == s.to.Room && t.Level().Room == s.to.Room {
			if t.deepest = max(t.deepest, min(s.from.Y, s.to.Y)-t.body.Pos.Y); s.depth > 0 && t.deepest > s.depth {
				return false
			}
		}
		if t.path != nil {
			*t.path = append(*t.path, spotAt(t.Level().Room, t.body.Pos))
		}
		if t.ended = tick + 1; t.state.FinishedAt > 0 || t.hasArrived(s, t.ended) {
			return t.settles(s)
		}
		if t.flown = t.flown || t.footing == airborne; landed != nil && t.flown && t.footing != airborne {
			if !landed(t.ended) {
				return false
			}
			landed, pressed = nil, true
		}
		if flying && pressed && t.footing == standing && !p.hops {
			moves = slices.DeleteFunc(moves, func(m move) bool { return m.keys != sideways })
		}
		if len(moves) == 0 && steering.sight == atPoint && t.footing == swimming && t.body.Pos.Sub(steering.point).Within(0.5) {
			break // a swimmer is never still
		}
		if still++; len(moves) > 0 || s.outlasts() || !t.body.Pos.Sub(was).Within(t.Dt()) {
			still = 0
		}
	}
	if landed != nil && t.footing != airborne {
		landed(tick)
	}
	return false
}

// steer returns what is held, with the keys that take the player toward what they have in sight.
func (t *tester) steer(s *stretch, held world.Input, m move, past int) world.Input {
	const near, braking, inSight = 0.25, 0.05, 8 // tiles, seconds, tiles
	if m.sight == blind || m.sight == atEnd && t.Level().Room != s.to.Room {
		return held
	}
	x, y := m.point.X, m.point.Y
	if m.sight == atEnd {
		x, y = s.to.X, s.to.Y
		if e := t.Find(s.to.on); e != nil && e.Body.Pos.Sub(s.to.At()).Within(inSight) {
			x = e.Body.Pos.X + s.to.offset
		}
		if e := t.Find(s.from.foe); e != nil && s.strikes() && t.fight().bosses > s.to.bosses {
			x = e.Body.Pos.X
		}
		if t.footing == airborne {
			x += float64(float64(past) * t.speed * t.Dt())
		}
	}
	held &^= sideways
	if way := x - t.body.Pos.X - float64(braking*t.body.Vel.X); math.Abs(way) > near {
		held |= world.Toward(physics.SideOf(way)) | world.Run
	}
	climbs := t.footing == swimming || s.to.footing == hanging && math.Abs(x-t.body.Pos.X) < 1 ||
		t.footing == hanging && t.Grid().Under(t.body.Pos) == physics.Ladder
	switch rise := y - t.body.Pos.Y; {
	case !climbs || held.Has(upOrDown):
	case rise > 0:
		held |= world.Up
	case rise < -near:
		held |= world.Down
	}
	return held
}

// hasArrived reports whether the player has done what a stretch does.
func (t *tester) hasArrived(s *stretch, tick int) bool {
	switch {
	case s.to.finished || t.footing == airborne:
		return false
	case s.strikes() || s.outlasts():
		return t.footing != bouncing && (s.strikes() || tick >= s.to.tick-s.from.tick) && t.hasDone(s.from, s.to)
	}
	return t.isAt(s.to, 1) && t.hasDone(s.from, s.to)
}

func (t *tester) isAt(h *foothold, across float64) bool {
	if t.footing != h.footing || !h.isNear(t.Level().Room, t.body.Pos, across) {
		return false
	}
	return h.on == 0 || h.footing == bouncing || t.bearer() != nil && t.bearer().ID == h.on
}

// settles reports whether a player who has arrived has time to react. A foothold that has no state yet gets this one.
func (t *tester) settles(s *stretch) bool {
	if s.to.waits == nil {
		*s.to = *t.foothold()
		return t.keep(s.to)
	}
	if t.state.FinishedAt > 0 || s.to.footing == bouncing {
		return true
	}
	for range t.Ticks(reaction) {
		t.step(0)
	}
	return !t.isHarmed(s.from.deaths, min(s.from.health, s.to.health))
}
