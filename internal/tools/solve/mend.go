package solve

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// astray is how far from its old way, in tiles, the player may be and still be on it.
	astray = 0.6
	// tweaks is how many small changes are tried at a break before each search. The first search has firstStates.
	tweaks, firstStates = 40, 300
	// mendingStates is the budget of a mending, besides playing the way twice, where a tenth of a second's play counts as a state.
	// Past that, a fresh search is likely to be quicker.
	mendingStates = 2000
)

// Mend makes a way that finished an earlier version of a level finish this one. Wherever it now goes astray, a small change
// of keys or else a short search leads back to it. Each tick of the result has been played in the level, most of them just once.
// If it doesn't finish, a whole search still may.
func Mend(ctx context.Context, level *content.Level, o Options, old Way) (Way, error) {
	w := level.NewWorld(o.TPS, o.Seed)
	if !old.Finishes || playerOf(w) == nil {
		return Replay(level, o, old.Inputs), nil
	}
	start, goal := stepOf(w), goalOf(w)
	m := &mender{
		Options: o, level: level, old: old, w: w, random: rand.New(rand.NewPCG(o.Seed, 0)),
		shifts: [...]physics.Vec{start.Feet.Sub(old.Steps[0].Feet), goal.Sub(old.goal), {}},
		left:   2*len(old.Inputs) + mendingStates*o.TPS/10,
	}
	m.footholds = []foothold{{shift: m.shifts[0], snapshot: w.Snapshot()}}
	m.try(0, detour{shift: m.shifts[0]})
	for stalled := 0; !m.finished && m.left > 0 && ctx.Err() == nil; stalled++ {
		before := m.reach
		if stalled%tweaks < tweaks-1 {
			from := m.before(m.random.IntN(o.TPS/2 + stalled*o.TPS/25))
			m.try(from, m.tweak(m.footholds[from]))
		} else if err := m.search(ctx, stalled/tweaks); err != nil {
			return Way{}, err
		}
		if m.reach > before+o.TPS/2 {
			stalled = -1
		}
	}
	if !m.finished {
		return Replay(level, o, old.Inputs), nil // they may finish by another way
	}
	return Way{Inputs: m.inputs, Steps: slices.Insert(m.steps, 0, start), Finishes: true, Gems: replay.OutcomeOf(w).Gems, goal: goal}, nil
}

// mender makes a new run, which follows an old one wherever it can.
type mender struct {
	Options
	leg
	level  *content.Level
	old    Way
	w      *world.World
	random *rand.Rand
	solver *Solver
	// shifts are how far the edit may have moved a part of the way: as far as the start, as the goal, or not at all.
	shifts [3]physics.Vec
	// left is how many more ticks it may play.
	left int
}

// leg is a run as far as it was on the old way, whose step reach it came to.
type leg struct {
	// steps are the player after each of inputs.
	inputs    []world.Input
	steps     []Step
	footholds []foothold
	reach     int
	finished  bool
}

// foothold is a state to go on from, some ticks into the run.
type foothold struct {
	tick int
	// step is the one of the old way whose input comes next, and shift is how far that way is taken to have moved.
	step  int
	shift physics.Vec
	// snapshot is nil in most, until they are wanted.
	snapshot *world.Snapshot
}

// detour is some inputs to put in place of some of the old ones.
type detour struct {
	inputs   []world.Input
	replaces int
	// rejoins has it go on from whichever step it then is nearest. shift is that of the footholds after it.
	rejoins bool
	shift   physics.Vec
}

// before returns the last foothold that is at least some ticks before the break, or else the first.
func (m *mender) before(ticks int) int {
	return max(sort.Search(len(m.footholds), func(i int) bool { return m.footholds[i].tick > len(m.inputs)-ticks })-1, 0)
}

// snapshotOf returns the snapshot of a foothold. If it has none, it plays on from the last that does.
func (m *mender) snapshotOf(i int) *world.Snapshot {
	if f := &m.footholds[i]; f.snapshot == nil {
		m.w.Restore(m.snapshotOf(i - 1))
		for _, keys := range m.inputs[m.footholds[i-1].tick:f.tick] {
			replay.StepAll(m.w, keys)
		}
		f.snapshot = m.w.Snapshot()
	}
	return m.footholds[i].snapshot
}

// tweak returns a small change, by chance.
func (m *mender) tweak(from foothold) detour {
	upTo := func(seconds float64) int { return 1 + m.random.IntN(m.w.Ticks(seconds)) }
	old := m.old.Inputs[min(from.step, len(m.old.Inputs)-1):]
	lead := min(upTo(0.12), len(old)) // for finer timing than the footholds have
	d, held := detour{inputs: slices.Clone(old[:lead]), replaces: lead, shift: from.shift}, old[lead-1]
	hold := func(keys world.Input, ticks int) {
		d.inputs = append(d.inputs, slices.Repeat([]world.Input{keys}, ticks)...)
	}
	shift := m.shifts[m.random.IntN(len(m.shifts))]
	switch kind := m.random.IntN(10); {
	case kind < 3: // a jump that loses no time
		d.inputs[lead-1] &^= world.Jump
		for _, keys := range old[lead:min(lead+upTo(0.4), len(old))] {
			d.inputs, d.replaces = append(d.inputs, keys|world.Jump), d.replaces+1
		}
	case kind < 7 && shift != from.shift:
		d.shift, d.rejoins = shift, true
	case kind < 5: // the rest comes later
		hold(held, upTo(0.2))
	case kind < 6: // or sooner
		d.replaces += upTo(0.2)
	case kind < 7:
		hold(0, upTo(1))
		d.rejoins = true
	default:
		for range 1 + m.random.IntN(3) {
			ways := [...]world.Input{held & (left | right), held & (left | right), left, right, old[m.random.IntN(min(m.TPS, len(old)))]}
			d.inputs[len(d.inputs)-1] &^= world.Jump
			hold(ways[m.random.IntN(len(ways))]|world.Jump*world.Input(m.random.IntN(2)), upTo(0.4))
		}
		d.rejoins = true
	}
	return d
}

// try plays a detour from a foothold, and then the old inputs until they have led astray for a while. It keeps that run if
// it gets further.
func (m *mender) try(from int, d detour) {
	const footholdsInSecond = 8
	start, last := m.footholds[from], len(m.old.Inputs)-1
	m.w.Restore(m.snapshotOf(from))
	f, l := start, leg{reach: start.step}
	f.shift = d.shift
	was, lastOn := stepOf(m.w), 0
	for n := 0; !l.finished && n < max(lastOn, len(d.inputs))+m.TPS*3/4 && m.left > 0; n++ {
		keys := m.old.Inputs[min(f.step, last)]
		if n < len(d.inputs) {
			keys = d.inputs[n]
			f.step = start.step + d.replaces*(n+1)/len(d.inputs) - 1
		}
		var sound bool
		if sound, l.finished = play(m.w, keys); !sound {
			break
		}
		now := stepOf(m.w)
		l.inputs, l.steps = append(l.inputs, keys), append(l.steps, now)
		f.tick, f.step, m.left = f.tick+1, f.step+1, m.left-1
		if n+1 == len(d.inputs) && d.rejoins {
			f.step = m.nearest(now, f, start.step-m.TPS/2, f.step+len(d.inputs)+m.TPS/2)
		} else if n >= len(d.inputs) && now.grounded && !was.grounded {
			f.step = m.nearest(now, f, f.step-m.TPS/3, f.step+m.TPS/3)
		}
		for i := l.reach + 1; i <= min(f.step+m.TPS/3, last); i++ {
			if m.off(now, f.shift, i) < astray {
				l.reach, lastOn = i, n+1
			}
		}
		if was = now; (n+1)%max(m.TPS/footholdsInSecond, 1) == 0 {
			if f.snapshot = nil; (len(l.footholds)+1)%footholdsInSecond == 0 {
				f.snapshot = m.w.Snapshot()
			}
			l.footholds = append(l.footholds, f)
		}
	}
	if !l.finished {
		l.inputs, l.steps = l.inputs[:lastOn], l.steps[:lastOn]
	}
	if l.finished || l.reach > m.reach {
		m.take(from, l)
	}
}

// take goes on from a foothold with another leg.
func (m *mender) take(from int, l leg) {
	tick := m.footholds[from].tick
	l.inputs, l.steps = append(m.inputs[:tick], l.inputs...), append(m.steps[:tick], l.steps...)
	l.footholds = slices.DeleteFunc(append(m.footholds[:from+1], l.footholds...), func(f foothold) bool { return f.tick > len(l.inputs) })
	m.leg = l
}

// off returns how far the player is from a step of the old way, if that has moved by shift.
func (m *mender) off(now Step, shift physics.Vec, step int) float64 {
	if now.Room != m.old.Steps[step].Room {
		return math.Inf(1)
	}
	return now.middle.Sub(shift).Sub(m.old.Steps[step].middle).Len()
}

// nearest returns the step, of some, that is most like the player's. Of those that are as like, it is the nearest to f's.
func (m *mender) nearest(now Step, f foothold, from, to int) (nearest int) {
	const lookAhead, reluctance = 0.05, 0.1 // seconds for which a difference in speed counts, and tiles for a second's skip
	nearest, least := f.step, math.Inf(1)
	for i := max(from, 0); i < min(to, len(m.old.Steps)); i++ {
		unlike := float64(lookAhead*now.vel.Sub(m.old.Steps[i].vel).Len()) + float64(reluctance*math.Abs(float64(i-f.step)))/float64(m.TPS)
		if unlike += m.off(now, f.shift, i); unlike < least {
			nearest, least = i, unlike
		}
	}
	return nearest
}

// search looks for a way from before the break to the old way beyond it. Each round starts further back, and has more states.
func (m *mender) search(ctx context.Context, round int) (err error) {
	if m.solver == nil {
		if m.solver, err = New(m.level, m.TPS, m.Seed, m.Workers); err != nil {
			return err
		}
	}
	from, steps := m.before(m.TPS<<round), m.old.Steps
	start, first := m.footholds[from], m.reach+m.TPS*(1+round)/2+1
	for first < len(steps) && !steps[first].grounded && first < m.reach+m.TPS*(3+round) {
		first++
	}
	q := Query{Seed: m.Seed + uint64(round), From: StateOf(m.snapshotOf(from)), States: min(firstStates<<round, 1+m.left*10/m.TPS)}
	if first < len(steps) {
		in := cmp.Or(m.solver.land.byName[steps[first].Room], m.solver.land.rooms[0])
		q.Toward = new(in.place(in.under(steps[first].middle.Add(start.shift))))
	}
	d := detour{shift: start.shift}
	q.Watch = func(s State) Verdict {
		now := Step{Room: s.Place().Room, middle: s.Middle()}
		for i := first; i < min(first+m.TPS, len(steps)); i++ {
			if s.Grounded() == steps[i].grounded && m.off(now, start.shift, i) < astray {
				d.replaces, d.rejoins = i-start.step, true
				return End
			}
		}
		if s.Finished {
			return End
		}
		return GoOn
	}
	result, err := m.solver.Solve(ctx, q)
	if m.left -= result.States * m.TPS / 10; result.Found {
		d.inputs = result.Inputs
		m.try(from, d)
	}
	return err
}
