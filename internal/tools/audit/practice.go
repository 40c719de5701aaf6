package audit

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// practise makes one try at an easier way past a stretch. Most are plans made up by chance, which come upon a way
// the more often the more forgiving it is.
func (g *grader) practise(hard *stretch) {
	switch roll := g.random.IntN(100); {
	case hard.known == hoped && hard.sought == 0:
		g.walk(hard.from, hard.to)
	case hard.known == hoped:
		g.explore(hard)
	case roll < 25:
		g.adjust(hard)
	case roll < 35:
		g.offer(hard.from, hard.to, g.varied(hard.plan, hard.tightest))
	default:
		g.explore(hard)
	}
}

func (g *grader) walk(from, to *foothold) bool {
	return g.offer(from, to, plan{}.with(move{tick: g.setOff(from, false), keys: sideways, held: world.Right | world.Run, sight: atEnd}))
}

// cutLoops joins each foothold to the last at which the run came by again with nothing gained.
func (g *grader) cutLoops() {
	const across = 4 // tiles
	for i, h := range g.all {
		for _, again := range slices.Backward(g.all[min(i+1+hopes, len(g.all)):]) {
			if h.foe == 0 && again.isNear(h.Room, h.At(), across) && h.isAsGoodAs(again) && g.walk(h, again) {
				break
			}
		}
	}
}

func (g *grader) chance(share float64) bool { return g.random.Float64() < share }

// within returns a number of ticks between two times.
func (g *grader) within(least, most float64) int {
	return g.Ticks(least + float64(g.random.Float64()*(most-least)))
}

func (g *grader) either(most float64) int { return g.within(g.Dt(), most) * (1 - 2*g.random.IntN(2)) }

// adjust shifts one move a little, for the sake of the tightest.
func (g *grader) adjust(hard *stretch) {
	i := g.random.IntN(len(hard.plan.moves) + 1)
	trial := *hard
	trial.plan = hard.plan.shifted(i, g.either(0.12), g.random.IntN(2)*math.MaxInt).with()
	if g.passes(&trial, trial.plan) && g.measure(&trial, hard.slack+min(max(i-hard.tightest, hard.tightest-i), 1), hard.slack) {
		*hard, g.changed = trial, true
	}
}

// varied returns a plan with a move added, dropped or far shifted.
func (g *grader) varied(p plan, tightest int) plan {
	i := g.random.IntN(len(p.moves))
	if tightest < len(p.moves) && g.chance(0.3) {
		return p.without(tightest, g.chance(0.5))
	}
	switch g.random.IntN(6) {
	case 0:
		return p.without(i, g.chance(0.5))
	case 1:
		return p.sightedFrom(p.moves[i].tick)
	case 2:
		return p.shifted(0, g.within(0, 3), math.MaxInt).with()
	case 3:
		return p.shifted(i, g.either(0.4), 0).with()
	}
	return p.with(g.press(p.moves[i].tick+g.within(0.1, 0.8), 0.6)...)
}

// press returns the moves of pressing a key, which is the jump for a share of them, and perhaps of letting it go.
func (g *grader) press(tick int, jumps float64) []move {
	m := pressOf(world.Jump, tick)
	if len(g.buttons) > 0 && !g.chance(jumps) {
		m = pressOf(g.buttons[g.random.IntN(len(g.buttons))], tick)
	}
	if g.chance(0.12) {
		return []move{m, {tick: tick + g.within(0.05, 0.5), keys: m.keys}}
	}
	return []move{m}
}

// setOff returns when to leave a foothold.
func (g *grader) setOff(h *foothold, waits bool) int {
	const mostPauses = 16
	if g.isHurried(h) && (!waits || h.footing != hanging) {
		return 0
	}
	if !waits {
		return g.Ticks(pause)
	}
	pauses := g.random.IntN(mostPauses)
	if h.unsafe {
		pauses %= len(h.waits)
	}
	return pauses * g.Ticks(pause)
}

// invent makes up a plan for getting from one foothold to another.
func (g *grader) invent(from, to *foothold) plan {
	const stepUp, highJump = 3.5, 7 // tiles
	way := to.At().Sub(from.At())
	if from.Room == to.Room && way.Y > stepUp && g.chance([...]float64{0.1, 0.5}[min(int(way.Y/highJump), 1)]) {
		return g.inventClimb(from, 1+int(way.Y/stepUp))
	}
	tick, moves := g.inventSteering(from, to)
	presses := [...]int{0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4}[g.random.IntN(12)] + int(max(way.Y-highJump, 0)/stepUp)
	if from.footing == swimming && to.footing == swimming && g.chance(0.7) {
		presses = 0
	}
	runUp := 1.0
	if from.footing == standing && from.foe == 0 {
		runUp = min(max(math.Abs(way.X)/max(g.speed, 1), 0.3), runUp)
	}
	tick += g.within(g.Dt(), runUp)
	for i := range presses {
		moves = append(moves, g.press(tick, [...]float64{0.85, 0.7}[min(i, 1)])...)
		if tick += g.within(0.14, 0.7); g.chance(0.1) {
			tick += g.within(0, 1)
		}
	}
	p := plan{moves: moves}.inOrder()
	if g.chance(0.4) { // one who steers for the near edge brakes too soon
		p.past = int(physics.SideOf(way.X)) * g.within(0, 0.25)
	}
	return p
}

// inventClimb makes up a plan of jumps in an even rhythm, against one wall or from one to another.
func (g *grader) inventClimb(from *foothold, jumps int) plan {
	side, zigzag, beat := physics.Side(1-2*g.random.IntN(2)), g.chance(0.4), g.within(0.3, 0.7)
	tick := g.setOff(from, g.chance(0.2))
	moves := []move{{tick: tick, keys: sideways, held: world.Toward(side) | world.Run}}
	tick += g.within(g.Dt(), 0.5)
	for i := range jumps + g.random.IntN(3) {
		if moves = append(moves, pressOf(world.Jump, tick)); zigzag && i > 0 {
			side = -side
			moves = append(moves, move{tick: tick + 1, keys: sideways, held: world.Toward(side) | world.Run})
		}
		tick += beat
	}
	return plan{moves: moves}.sightedFrom(max(tick-g.random.IntN(3*beat), moves[0].tick+1))
}

// inventSteering makes up the sideways moves of a plan, and returns the tick at which it sets off.
func (g *grader) inventSteering(from, to *foothold) (tick int, moves []move) {
	const scatter = 6 // tiles
	side := physics.SideOf(to.X - from.X)
	if from.Room != to.Room || side == physics.Neither {
		side = physics.Side(1 - 2*g.random.IntN(2))
	}
	tick = g.setOff(from, g.chance(0.5))
	switch {
	case from.footing == swimming && g.chance(0.3): // treading water
		moves = append(moves, move{keys: sideways, sight: atPoint, point: from.At()})
		tick = g.within(pause, 4)
	case g.chance(0.1): // for a run-up, or to swing
		moves = append(moves, move{tick: tick, keys: sideways, held: world.Toward(-side) | world.Run})
		tick += g.within(0.15, 0.9)
	}
	steer := move{tick: tick, keys: sideways, held: world.Toward(side) | world.Run, sight: atEnd}
	off := physics.Vec{X: float64(2*g.random.Float64()) - 1, Y: g.random.Float64() - 0.5}.Scale(scatter)
	switch first, last := g.all[from.index].tick, min(g.all[to.index].tick, len(g.path)); {
	case g.chance(0.15) || from.footing == swimming && g.chance(0.3): // to see what is there
		steer.sight, steer.point = atPoint, from.At().Add(to.At().Sub(from.At()).Scale(g.random.Float64())).Add(off)
	case g.chance(0.25) && first < last: // by way of somewhere that the run passed
		by := steer
		by.sight, by.point = atPoint, g.path[first+g.random.IntN(last-first)].At()
		moves, steer.tick = append(moves, by), tick+g.within(0.2, [...]float64{1, 2.5}[g.random.IntN(2)])
	}
	return tick, append(moves, steer)
}

// copyPress returns a plan that goes to where the run pressed a key, such as a door, and presses it there. If the run pressed
// none but the jump, it returns another plan.
func (g *grader) copyPress(from, to *foothold, other plan) plan {
	var ticks []int
	fresh := func(tick int) world.Input { return g.inputs[tick] &^ g.inputs[tick-1] &^ (sideways | world.Jump) }
	for tick := max(g.all[from.index].tick, 1); tick < min(g.all[to.index].tick, len(g.inputs)); tick++ {
		if fresh(tick) != 0 && g.path[tick-1].Room == from.Room {
			ticks = append(ticks, tick)
		}
	}
	if len(ticks) == 0 {
		return other
	}
	at := ticks[g.random.IntN(len(ticks))]
	walk := move{tick: g.setOff(from, false), keys: sideways, sight: atPoint, point: g.path[at-1].At()}
	press := pressOf(actions.Each(fresh(at))[0], walk.tick+g.Ticks(math.Abs(walk.point.X-from.X)/max(g.speed, 1)+pause))
	return plan{}.with(walk, press, move{tick: press.tick + g.Ticks(Ample), keys: sideways, held: g.inputs[at] & sideways, sight: atEnd})
}

// explore tries a new plan from this side of a hard stretch to the other. Wherever it lands is a foothold to try from.
func (g *grader) explore(hard *stretch) {
	const depth = 12 // tiles
	s := &stretch{from: g.origin(hard), to: g.target(hard), depth: depth}
	s.from.tries++
	p := g.invent(s.from, s.to)
	if g.chance(0.1) {
		p = g.copyPress(s.from, s.to, p)
	} else if s.from == hard.from && hard.known == measured && g.chance(0.05) {
		p = hard.plan // it may do to stop at its first landing
	}
	var stop *foothold
	cut := math.MaxInt
	g.landed = func(tick int) bool {
		stop, cut = g.recognise(s.from), tick
		return stop == nil || stop.waits == nil || stop.after > s.to.after+untried
	}
	passed := g.passes(s, p)
	g.landed = nil
	if passed {
		p.moves = slices.DeleteFunc(slices.Clone(p.moves), func(m move) bool { return m.keys != sideways && m.tick >= cut })
		g.offer(s.from, s.to, p.cutShort(g.ended))
	} else if stop != nil && stop != s.from {
		g.offer(s.from, stop, p.cutShort(cut))
	}
}

// reach returns how many of the run's footholds to look at on each side of a stretch. In a fight they are crowded, and a
// tight corner that the run got into is best left out altogether.
func (s *stretch) reach() int {
	if s.from.foe != 0 {
		return 12
	}
	return 4
}

// origin picks a foothold on the near side of a hard stretch. It favours those that are near the far side, and little tried.
func (g *grader) origin(hard *stretch) *foothold {
	const rivals = 3
	if g.chance(0.35) || hard.known == hoped && g.chance(0.5) {
		return hard.from
	}
	var near []*foothold
	anywhere := hard.strikes() && g.chance(0.3) // any moment of a fight may do for a blow
	for _, h := range g.all {
		inReach := h.index >= hard.from.index-hard.reach() && h.index <= hard.to.index || anywhere && h.foe != 0
		if inReach && h.before < hard.to.before-untried && h.bosses == hard.from.bosses && !h.finished {
			near = append(near, h)
		}
	}
	best, least := hard.from, math.Inf(1)
	for i := 0; i < rivals && len(near) > 0; i++ {
		h := near[g.random.IntN(len(near))]
		if staleness := float64(h.tries+5) * (h.At().Sub(hard.to.At()).Len() + 4); staleness < least {
			best, least = h, staleness
		}
	}
	return best
}

// target picks a foothold on the far side of a hard stretch.
func (g *grader) target(hard *stretch) *foothold {
	var far []*foothold
	for _, h := range g.all {
		if h.index >= hard.from.index && h.index <= hard.to.index+hard.reach() && h.after < hard.from.after-untried && h.bosses == hard.to.bosses {
			far = append(far, h)
		}
	}
	if len(far) == 0 || hard.strikes() || g.chance(0.5) {
		return hard.to
	}
	return far[min(g.random.IntN(len(far)), g.random.IntN(len(far)))]
}

// recognise returns the known foothold that the player is as good as at, or else a new one. In a fight, a place says too little.
func (g *grader) recognise(from *foothold) (best *foothold) {
	const horizon, across = 12, 1.5
	if from.foe != 0 {
		return nil
	}
	for _, h := range g.all {
		known := g.isAt(h, across) && (max(h.index-from.index, from.index-h.index) <= horizon || h.solids == from.solids) && g.hasDone(from, h)
		if known && (best == nil || h.after < best.after) {
			best = h
		}
	}
	if best == nil && g.fight().foe == 0 {
		return g.foothold()
	}
	return best
}
