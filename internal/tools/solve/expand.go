package solve

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// job is a node to go on from, and what came of that.
type job struct {
	node  *node
	ticks int
	// long, unless 0, picks a rare hold, which is kept up if it is a long one.
	long int
	// With repeats, held alone is tried, that many times in a row.
	held    world.Input
	repeats int
	// roams has it make whole moves instead.
	roams bool
	// dive, if it has a ticket, has it try one hold and go on from there.
	dive

	snapshot *world.Snapshot
	outcomes []outcome
}

// outcome is a new state, with what the search needs to know of it only once.
type outcome struct {
	*node
	finished, died bool
	// teleported is whether the player was moved from one place to another.
	teleported bool
	// checkpoint is where the player would come back.
	checkpoint physics.Vec
	aim        aim
	// motion is enough of the state to tell that two holds came to the same thing.
	motion uint64
	// merit is how far, how high and how fast the player goes, to compare with those that are like it.
	merit float32
	// next is what a dive went on to, and doom is added to its priority if that ended in a death.
	next *outcome
	doom float64
	// kept is a snapshot, if the dive made one.
	kept *world.Snapshot
	// traits are digests of the player's place with its motion, and with each thing near it. A state is as novel
	// as its rarest trait.
	traits [mostTraits]uint64
	count  int
}

const mostTraits = 7

// longestTry is in seconds.
const longestTry = 60

// worker expands nodes. It reads its attempt, and changes only its own world.
type worker struct {
	*world.World
	reader
	repertoire
}

func (x *attempt) expand(w *worker, j *job) {
	j.node.reach(w.World)
	j.snapshot = j.node.snapshot
	if j.snapshot == nil {
		j.snapshot = w.Snapshot()
	}
	if j.repeats > 0 {
		x.stretch(w, j, j.node, j.held, j.repeats)
		return
	}
	w.fill(w.World, x.keys)
	switch {
	case j.roams:
		x.makeMoves(w, j)
	case j.long > 0:
		x.holdLong(w, j, w.rare[j.long%len(w.rare)])
	default:
		x.dive(w, j)
	}
}

func (x *attempt) holdLong(w *worker, j *job, t try) {
	if t.Seconds == 0 || !j.node.grounded && !t.AfterJump {
		return
	}
	if last := x.stretch(w, j, j.node, t.held, w.Ticks(min(t.Seconds, longestTry))/j.ticks+1); last != nil {
		x.stretch(w, j, last, t.held&(left|right), w.TPS()/j.ticks) // to see what comes of letting go, and going on
	}
}

// stretch keeps one input held, and gives the states on the way. It returns the last, or nil if it was cut short.
func (x *attempt) stretch(w *worker, j *job, from *node, held world.Input, repeats int) *node {
	for range repeats {
		o, alive := x.hold(w, from, held, j.ticks)
		if !alive || !x.judge(w, &o) {
			return nil
		}
		j.outcomes, from = append(j.outcomes, o), o.node
		if o.finished || o.rest > 0 {
			return nil
		}
	}
	return from
}

// hold holds an input. It reports false if that ends the run badly.
func (x *attempt) hold(w *worker, from *node, held world.Input, ticks int) (o outcome, alive bool) {
	const longestStep = 4 // tiles in a tick
	e, player := components.FirstPlayer(w.World)
	deaths, done, rest, aloft := player.Deaths, 0, 0, from.aloft
	for done < ticks && player.FinishedAt == 0 && player.Deaths == deaths && !lost(w.World) {
		was, level, health := e.Body.Pos, w.Level(), HealthOf(e)
		replay.StepAll(w.World, held)
		done, o.motion = done+1, o.motion+uint64(len(w.Events()))
		e, player = components.FirstPlayer(w.World)
		if e == nil || x.unhurt && HealthOf(e) < health {
			return o, false
		}
		if aloft += float32(w.Dt()); e.Body.Grounded {
			aloft = 0
		}
		o.teleported = o.teleported || level == w.Level() && !e.Body.Pos.Sub(was).Within(longestStep+float64(e.Body.Vel.Len()*w.Dt()))
	}
	rest = sitThrough(w.World)
	if e, player = components.FirstPlayer(w.World); e == nil {
		return o, false
	}
	// Whoever looks for traps lets the player die, and a fresh start is as good a way out of one.
	escapes := x.deaths && x.watch != nil
	if lost(w.World) && !escapes {
		return o, false
	}
	if player.Deaths > deaths && !lost(w.World) {
		o.died = true
		waited, back := x.awaitReturn(w)
		if rest += waited; !back {
			return o, false
		}
	}
	o.node = &node{parent: from, depth: from.depth + 1, age: from.age + 1, held: held, ticks: uint16(done), rest: uint16(rest)}
	if !o.died {
		o.aloft = aloft
	}
	if held&from.held&(x.own|x.extra&^x.loose)&^(left|right) != 0 {
		o.charge = uint16(min(int(from.charge)+done, w.Ticks(longHold), math.MaxUint16))
	}
	x.look(w, &o, from)
	return o, true
}

// lost reports whether a restart or a game over has ended the attempt.
func lost(w *world.World) bool { return engine.Endings.Peek(w).Lost() }

// sitThrough holds nothing while a scene has no use for a key, so that there is nothing in one to search.
func sitThrough(w *world.World) (ticks int) {
	const longestWait = 60 // seconds
	for show := engine.Shows.Peek(w); show.On && !show.Waiting && ticks < w.Ticks(longestWait); show, ticks = engine.Shows.Peek(w), ticks+1 {
		if components.ScoreOf(w).FinishedAt != 0 {
			break
		}
		w.Step(0)
	}
	return ticks
}

// HealthOf returns what an entity has left, or 0 if it has no Life.
func HealthOf(e *world.Entity) int {
	if life := components.Life.Get(e); life != nil {
		return life.Health
	}
	return 0
}

// awaitReturn holds nothing until a dead player is back, if deaths are allowed.
func (x *attempt) awaitReturn(w *worker) (ticks int, back bool) {
	const longestWait = 60 // seconds
	for x.deaths && ticks < w.Ticks(longestWait) {
		w.Step(0)
		ticks++
		e, _ := components.FirstPlayer(w.World)
		if e == nil || components.Alive(e) {
			return ticks, e != nil
		}
	}
	return 0, false
}

// look finds where the player is, how they move, and what the facts are.
func (x *attempt) look(w *worker, o *outcome, from *node) {
	const slowFall = 6
	e, player := components.FirstPlayer(w.World)
	in, mapped := x.land.roomIn(w.World)
	o.room, o.at, o.grounded = in, e.Body.Centre(), e.Body.Grounded
	move, _ := moveOf(components.Steered(w.World, e))
	o.steady = o.grounded || move.Footing
	o.rise, o.time = float32(e.Body.Rise()), float32(w.Tick())/float32(w.TPS())
	o.floats = !o.steady && !from.steady && o.rise == from.rise && o.rise > -slowFall
	if o.launch = from.launch; o.steady {
		o.launch = nil
	} else if from.steady {
		o.launch = from
	}
	o.tile, o.finished, o.checkpoint = in.under(o.at), player.FinishedAt > 0 || lost(w.World), player.Respawn
	o.motion = mix(o.motion, int(x.telling(o.held)))
	for _, number := range [...]float64{e.Body.Pos.X, e.Body.Pos.Y, e.Body.Vel.X, e.Body.Vel.Y} {
		o.motion = mix(o.motion^math.Float64bits(number), 0)
	}
	if !x.readsFacts {
		return
	}
	w.read(w.World, in, mapped, e)
	o.situation = w.follow(from.situation, in)
	o.motion += o.situation.digest
	if from.situation == nil || from.situation.majorDigest != o.situation.majorDigest {
		o.age = 0
	}
}

// judge finds the phase and the traits of the state that was last looked at. It reports false if that has finished too soon.
func (x *attempt) judge(w *worker, o *outcome) bool {
	e, player := components.FirstPlayer(w.World)
	before := o.phase
	if o.node != x.root {
		before = o.parent.phase
	}
	o.phase, o.aim = x.course.phaseOf(w.World, o.node, before, player)
	o.describe(w, e, x.telling(o.held))
	if x.course.fighting(o.phase) && o.room == x.course.bosses[0].room && o.at.Sub(o.aim.top).Within(arena) {
		// In a fight, having lasted longer is new, and so is everything once the boss is open.
		o.traits[0] = mix(o.traits[0], flag(o.aim.open))
		o.traits[1], o.count = mix(2, w.Tick()*8/w.TPS(), floor(o.at.X/6)), 2
	}
	o.company = o.count > 1
	return !o.finished || !x.course.wantsGem(o.phase)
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
