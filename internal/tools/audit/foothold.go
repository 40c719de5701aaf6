package audit

import (
	"maps"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// These are in seconds.
const (
	// reaction is how long a person takes to answer what they see. A foothold is safe for that long.
	reaction = 0.25
	// pause is how long a player stands before a stretch, or a multiple of it if they wait for something.
	pause = 0.4
)

// footing is what bears the player.
type footing uint8

const (
	airborne footing = iota
	standing
	swimming
	hanging
	bouncing
)

// foothold is a state at which one stretch ends and others begin.
type foothold struct {
	Spot
	footing footing
	// on is the thing that bears the player, if that can move, and offset how far to the right of its middle they are.
	on     world.ID
	offset float64
	fight
	tick, health, deaths, skills int
	finished                     bool
	variables                    map[world.Variable]int
	held                         world.Input
	// solids changes when something that stays where it is left, such as a block or a crate, is moved or broken.
	solids int

	// waits are the state itself, and then that after each pause with nothing held. If the next wouldn't be safe,
	// unsafe is set, and sinks too if that is for want of a footing.
	waits         []*world.Snapshot
	unsafe, sinks bool

	// index is that of the run's foothold that it is, or was found from.
	index     int
	stretches []*stretch
	// before and after are the costs of the easiest ways from the start and to the goal, and next begins the second.
	before, after float64
	next          *stretch
	// tries counts the plans that began here, and practised the ticks that have gone into getting here.
	tries, practised int
}

// foothold describes the present state, but doesn't keep it.
func (t *tester) foothold() *foothold {
	h := &foothold{
		Spot: spotAt(t.Level().Room, t.body.Pos), footing: t.footing, fight: t.fight(), tick: t.Tick(), health: t.health,
		deaths: t.state.Deaths, skills: t.skills(), finished: t.state.FinishedAt > 0, variables: maps.Collect(t.Variables()), held: t.Input(),
	}
	for _, e := range t.Entities() {
		if b := e.Body; b.Solid && !b.Off && b.Type != physics.Kinematic && !b.Character && components.Alive(e) {
			h.solids += int(e.ID) * (1 + int(b.Pos.X/2) + 1000*int(b.Pos.Y/2))
		}
	}
	if e := t.bearer(); e != nil {
		h.on, h.offset = e.ID, h.X-e.Body.Pos.X
	}
	return h
}

func (t *tester) skills() (n int) {
	for range components.Skills(t.player) {
		n++
	}
	return n
}

// bearer returns the moving thing that the player stands on or has bounced off, or nil.
func (t *tester) bearer() *world.Entity {
	if t.footing == bouncing {
		return t.springboard
	}
	for _, e := range t.Entities() {
		if b := e.Body; t.footing == standing && b != t.body && b.Solid && b.Type != physics.Static && t.body.RestsOn(b.Box()) {
			return e
		}
	}
	return nil
}

// keep makes the present state that of a foothold. It reports whether the player could stay there, and leaves the world as it was.
func (t *tester) keep(h *foothold) bool {
	h.waits = []*world.Snapshot{t.Snapshot()}
	if h.finished || h.footing == bouncing {
		h.unsafe, h.sinks = true, true
		return h.finished || h.foe == 0
	}
	defer t.restore(h.waits[0])
	for range t.Ticks(reaction) {
		t.step(0)
	}
	return !t.isHarmed(h.deaths, h.health) && t.footing != airborne
}

// wait brings the world to a foothold, after as many whole pauses as are safe and fit in some ticks. It returns their ticks.
func (t *tester) wait(h *foothold, ticks int) int {
	step := t.Ticks(pause)
	for len(h.waits) <= ticks/step && !h.unsafe {
		t.restore(h.waits[len(h.waits)-1])
		for range step {
			t.step(0)
		}
		harmed := t.isHarmed(h.deaths, h.health)
		if h.unsafe, h.sinks = harmed || t.footing == airborne, t.footing == airborne && !harmed; !h.unsafe {
			h.waits = append(h.waits, t.Snapshot())
		}
	}
	pauses := min(ticks/step, len(h.waits)-1)
	t.restore(h.waits[pauses])
	return pauses * step
}

// isHurried reports whether a player would go straight on from a foothold, so that setting off is no move to be timed.
func (t *tester) isHurried(h *foothold) bool {
	const pauses = 3
	if len(h.waits) <= pauses && !h.unsafe {
		t.wait(h, pauses*t.Ticks(pause))
	}
	return h.footing == hanging || h.sinks && len(h.waits) <= pauses
}

// isNear reports whether a place is as good as a foothold's, for a player with its footing.
func (h *foothold) isNear(room string, at physics.Vec, across float64) bool {
	const loose = 3
	up := 0.75
	switch {
	case h.on != 0 || h.footing == hanging || h.footing == bouncing:
		across, up = loose, loose
	case h.footing == swimming:
		up = across
	}
	return math.Abs(at.X-h.X) <= across && math.Abs(at.Y-h.Y) <= up && room == h.Room
}

// isAsGoodAs reports whether a later foothold has nothing more to show.
func (h *foothold) isAsGoodAs(later *foothold) bool {
	for name, value := range later.variables {
		if value > h.variables[name] {
			return false
		}
	}
	return h.solids == later.solids && h.skills >= later.skills && h.bosses == later.bosses
}

// hasDone reports whether the player has gained all that one foothold has over another.
func (t *tester) hasDone(from, to *foothold) bool {
	for name, value := range to.variables {
		// One that a clock moves needn't have gone as far.
		if was := from.variables[name]; value > was && name.Get(t.World) <= was {
			return false
		}
	}
	return (to.skills <= from.skills || t.skills() >= to.skills) && (to.bosses >= from.bosses || t.fight().bosses <= to.bosses)
}

// cut finds the footholds of a run: where it stands, and where it would come down if it let go of everything. Those that it
// stands at are joined by its own inputs.
func (t *tester) cut(inputs []world.Input) (all []*foothold, path []Spot) {
	const every, longest, furthest = 0.16, 0.8, 4 // seconds, seconds, tiles
	t.look()
	last, flown := t.foothold(), false
	t.keep(last)
	all = append(all, last)
	for i, input := range inputs {
		t.step(input)
		path, flown = append(path, spotAt(t.Level().Room, t.body.Pos)), flown || t.footing != last.footing
		due := flown || t.Tick()-last.tick >= t.Ticks(longest) || !t.body.Pos.Sub(last.At()).Within(furthest)
		var h *foothold
		if due && t.footing != airborne || i == len(inputs)-1 {
			h = t.foothold()
		}
		if h != nil && (t.keep(h) || i == len(inputs)-1) {
			last.stretches = append(last.stretches, &stretch{from: last, to: h, plan: planOf(inputs[last.tick:h.tick]), known: fromRun})
			last, flown = h, false
		} else if h = nil; due && i%t.Ticks(every) == 0 {
			h = t.below(all)
		}
		if h != nil {
			h.index, all = len(all), append(all, h)
		}
	}
	return all, path
}

// below returns where the player would come down, unless that is unsafe or much like a recent foothold.
func (t *tester) below(all []*foothold) *foothold {
	const longestFall, recent, across = 1, 2, 2.5 // seconds, seconds, tiles
	defer t.restore(t.Snapshot())
	deaths, health := t.state.Deaths, t.health
	for range t.Ticks(longestFall) {
		if t.step(0); t.footing != airborne || t.isHarmed(deaths, health) {
			break
		}
	}
	if t.footing == airborne || t.isHarmed(deaths, health) || t.state.FinishedAt > 0 {
		return nil
	}
	for i := len(all) - 1; i >= 0 && t.Tick()-all[i].tick < t.Ticks(recent); i-- {
		if t.isAt(all[i], across) {
			return nil
		}
	}
	if h := t.foothold(); t.keep(h) {
		return h
	}
	return nil
}
