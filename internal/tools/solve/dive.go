package solve

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// dive is a job that tries one hold from a state, and goes on from what comes of it for as long as that is promising.
// Most holds are then never tried from most states.
type dive struct {
	from   *ticket
	search *search
	// field measures the way to the target, and has been grown to well past the start.
	field  *field
	by     order
	random dice
	// stuck is whether its search has stalled, and fatal is set if it ended in a death.
	stuck, fatal bool
}

// dice are seeded chance.
type dice uint64

// roll returns a number from 0 to n-1.
func (d *dice) roll(n int) int {
	*d = dice(mix(uint64(*d), 1))
	return int(uint64(*d) >> 32 % uint64(n))
}

// share returns a number from 0 up to 1.
func (d *dice) share() float64 { return float64(d.roll(1<<20)) / (1 << 20) }

// farthestStray is how many tiles a dive may lose, as a jump does.
const farthestStray = 8

func (x *attempt) diveFrom(s *search, t *ticket, by order) *job {
	f := s.fieldFor(t.node, t.aim)
	f.grow(plainStep * int32(min(f.at(t.room, t.at), unreached)+2*farthestStray))
	d := dive{from: t, search: s, field: f, by: by, stuck: s.stalled > briefStall, random: dice(x.roll(math.MaxInt32))}
	return &job{node: t.node, dive: d}
}

func (x *attempt) dive(w *worker, j *job) {
	const mostHolds, mostDullness = 30, 6
	s, from, seen := j.search, j.node, j.from.aim
	whim := physics.Vec{X: float64(2*j.random.roll(2) - 1), Y: float64(j.random.roll(3) - 1)}
	least, careful, dullness := s.distanceIn(j.field, from, seen), j.random.roll(5) < 2, 0
	strays := j.by == byNovelty || j.by == byGround && j.random.roll(3) > 0
	braking := float64(j.random.share() / 20) // players differ in how soon they stop
	for range mostHolds {
		way := whim
		if !strays {
			way = s.wayIn(j.field, from, seen, whim)
		}
		l := leaningOf(w.World, from, way, careful, x.own)
		if careful {
			l.aimAtPerch(w.World, from, braking)
		}
		o, alive := x.step(w, j, from, l)
		if !alive {
			return
		}
		distance := s.distanceIn(j.field, o.node, o.aim)
		dullness += j.dullnessOf(&o)
		ends := s.stalled < s.stepwise || o.finished || o.rest > 0 || o.wounds > from.wounds || dullness >= mostDullness ||
			!strays && distance > least+farthestStray || s.phaseOf(o.node) != j.from.stage.phase || o.aim.prize != seen.prize
		if o.depth%anchorEvery == 0 || dullness == 0 { // a new state is likely to be gone on from again
			o.kept = w.Snapshot()
		}
		j.outcomes, j.fatal = append(j.outcomes, o), o.died
		if ends {
			return
		}
		from, seen, least = o.node, o.aim, min(least, distance)
	}
}

// step makes the next hold of a dive. The first is one that hasn't been tried, unless the dive sets off anew.
func (x *attempt) step(w *worker, j *job, from *node, l leaning) (o outcome, alive bool) {
	start, first := j.from, from == j.node && !j.by.setsOff()
	var tried []world.Input
	if first {
		tried = start.tried
	}
	if j.by == byGround && from.grounded && !from.held.Has(world.Jump) {
		l.jump = max(l.jump, 1)
	}
	l.blind = from == j.node && j.stuck && j.random.roll(6) == 0
	held, left := l.pick(&w.repertoire, tried, &j.random)
	if !left {
		start.spent = true
		return o, false
	}
	// Holds vary in length, so that a tight jump isn't out of step on every try. To let go of jump may be only to press it again.
	hundredths := 8 + 2*j.random.roll(4)
	if j.random.roll(14) == 0 || from.held&^held&world.Jump != 0 && j.random.roll(2) == 0 {
		hundredths = 2 + 2*j.random.roll(3)
	}
	ticks := (hundredths*x.tps + 99) / 100
	if l.longest > 0 {
		ticks = min(ticks, max(w.Ticks(l.longest), 1))
	}
	o, alive = x.hold(w, from, held, ticks)
	if first {
		start.tried = append(start.tried, held)
		if alive && slices.Contains(start.motions, o.motion) {
			return o, false
		}
		start.motions = append(start.motions, o.motion)
	}
	j.fatal = !alive || !x.judge(w, &o)
	return o, !j.fatal
}

// dullnessOf returns what a state counts toward the end of a dive. A jump is given time to land somewhere new.
func (j *job) dullnessOf(o *outcome) int {
	repeats := len(j.outcomes) > 0 && o.traits == j.outcomes[len(j.outcomes)-1].traits
	switch {
	case !repeats && j.from.stage.alike(o) == 0:
		return 0
	case o.steady:
		return 3
	}
	return flag(!j.by.setsOff())
}

// surface puts the start of a dive back in its queues, and tells each state what came after it.
func (j *job) surface() {
	const anyDoom, nearDoom = 1.5, 12 // tiles
	for i := 1; i < len(j.outcomes); i++ {
		j.outcomes[i-1].next = &j.outcomes[i]
	}
	for i := len(j.outcomes) - 1; j.fatal && i >= 0 && !j.outcomes[i].steady; i-- {
		j.outcomes[i].doom = anyDoom + nearDoom/float64(len(j.outcomes)-i+1)
	}
	last := j.node
	if len(j.outcomes) > 0 {
		last = j.outcomes[len(j.outcomes)-1].node
	}
	if j.fatal && last.launch != nil {
		last.launch.falls++
	}
	if j.fatal && len(j.outcomes) == 0 {
		j.from.nearness += 2 * anyDoom
	}
	j.search.queue(j.from)
}
