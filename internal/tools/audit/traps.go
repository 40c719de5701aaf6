package audit

import (
	"context"
	"errors"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

const mostTraps = 8

// groundState is a kind of state in which the player is on the ground, or stays off it: all those with the same marks.
type groundState struct {
	state solve.State
	marks []uint64
	// from are the ground states that lead straight to it, by tag.
	from []int
	// safe is whether it leads to the goal, and doomed whether a trap leads to it.
	safe, doomed bool
}

// graph is the ground states that have been reached, and the ways between them. A state's tag is its last ground state.
type graph struct {
	solver *solve.Solver
	// all is by tag. The first stands for the start.
	all   []*groundState
	byKey map[uint64]int
	// cleared are the marks of the safe ground states. One with no other mark is taken to be safe too.
	cleared map[uint64]bool
	marks   []uint64
}

// see adds a state, and returns its ground state, or nil if it is in the middle of a jump.
func (w *graph) see(state solve.State) *groundState {
	before := state.Tag()
	if state.Finished {
		w.markSafe(before)
	}
	if !state.Settled() || state.Finished {
		return nil
	}
	key := w.keyOf(state)
	tag, known := w.byKey[key]
	if !known {
		tag = len(w.all)
		w.all, w.byKey[key] = append(w.all, &groundState{state: state, marks: slices.Clone(w.marks)}), tag
	}
	state.SetTag(tag)
	here := w.all[tag]
	if here.safe {
		w.markSafe(before)
	} else if before != tag && !slices.Contains(here.from, before) {
		here.from = append(here.from, before)
	}
	return here
}

// keyOf digests the marks of a state that has just been found, and leaves them in marks.
func (w *graph) keyOf(state solve.State) (key uint64) {
	w.marks = w.solver.Marks(w.marks[:0], state)
	for _, mark := range w.marks {
		key += mark
	}
	return key
}

// markSafe marks a ground state, with all that lead to it.
func (w *graph) markSafe(tag int) {
	for waiting := []int{tag}; len(waiting) > 0; waiting = waiting[1:] {
		s := w.all[waiting[0]]
		if s.safe {
			continue
		}
		s.safe, waiting = true, append(waiting, s.from...)
		for _, mark := range s.marks {
			w.cleared[mark] = true
		}
	}
}

func (w *graph) isClear(s *groundState) bool {
	return !slices.ContainsFunc(s.marks, func(mark uint64) bool { return !w.cleared[mark] })
}

// lastSafe returns the last state on the way to another that is known to lead to the goal, and the first ground state after it.
func (w *graph) lastSafe(state solve.State) (safe, first solve.State) {
	first = state
	for {
		before, exists := state.Before()
		if !exists || state.Settled() && w.isClear(w.all[state.Tag()]) {
			return state, first
		}
		if state.Settled() {
			first = state
		}
		state = before
	}
}

// trapSearch looks for traps: it roams the level, and then tries to get to safety from wherever it has stood.
type trapSearch struct {
	*auditor
	graph
	Traps
}

func (a *auditor) traps(ctx context.Context) error {
	const rescuesInBudget = 9
	t := &trapSearch{auditor: a}
	t.graph = graph{solver: a.solver, all: []*groundState{{}}, byKey: map[uint64]int{}, cleared: map[uint64]bool{}}
	t.Found, t.Budget = []Trap{}, (1+rescuesInBudget)*a.budget()+a.Effort*a.report.Finish.States
	if err := t.roam(ctx); err != nil {
		return err
	}
	// The newest go first, as all that leads to a safe one is safe too. Places go before what was done in them.
	reached := len(t.all)
	for _, placesOnly := range []bool{true, false} {
		for tag := reached - 1; tag > 0; tag-- {
			s := t.all[tag]
			if !t.isInDoubt(s) || placesOnly && t.cleared[s.marks[0]] || t.States >= t.Budget || len(t.Found) == mostTraps {
				continue
			}
			if err := t.rescue(ctx, tag); err != nil {
				return err
			}
		}
	}
	for _, s := range t.all[1:reached] {
		if t.Places++; t.isInDoubt(s) {
			t.Unchecked++
		}
	}
	a.report.Traps = &t.Traps
	return nil
}

// patience returns how many states a rescue tries, at the least, after the last that was new.
func (t *trapSearch) patience() int { return t.Least * 6 / 10 }

func (t *trapSearch) query(ctx context.Context, q solve.Query) (solve.Result, error) {
	before := float64(t.States)
	share := func(spent float64) float64 { return (before + spent*float64(q.States)) / float64(t.Budget) }
	result, err := t.ask(ctx, t.auditor.solver, q, share)
	t.States += result.States
	return result, err
}

func (t *trapSearch) roam(ctx context.Context) error {
	known := [][]world.Input{t.report.Finish.Run.Inputs}
	if gems := t.report.Gems; gems != nil && gems.Found {
		known = append(known, gems.Run.Inputs)
	}
	states, patience := max(t.budget()*3/2, t.Effort*t.report.Finish.States), t.budget()*3/10
	watch := func(state solve.State) solve.Verdict {
		t.see(state)
		return solve.GoOn
	}
	result, err := t.query(ctx, solve.Query{States: states, Patience: patience, Along: known, Roam: true, Watch: watch})
	t.reach(result.Visited)
	t.publish()
	return err
}

// isInDoubt reports whether a ground state is neither safe nor a part of a trap that has been found.
func (t *trapSearch) isInDoubt(s *groundState) bool {
	if s.doomed || t.isClear(s) {
		return false
	}
	if len(t.Found) == 0 {
		return true
	}
	_, first := t.lastSafe(s.state)
	return !t.all[first.Tag()].doomed && !t.isKnown(first.Place(), t.cause(first, s.state))
}

// isKnown reports whether being in a place after some changes is a trap that has been found.
func (t *trapSearch) isKnown(place solve.Place, after []string) bool {
	return slices.ContainsFunc(t.Found, func(trap Trap) bool {
		if len(after) > 0 && slices.Equal(after, trap.After) && place.Room == trap.Room {
			return true // the same mistake, made from another tile
		}
		sameCause := len(trap.After) == 0 || slices.ContainsFunc(trap.After, func(name string) bool { return slices.Contains(after, name) })
		return sameCause && slices.Contains(trap.Tiles, place)
	})
}

// rescue searches from a ground state for a way to a safe one, by dying if need be. If there is none, it is a trap.
func (t *trapSearch) rescue(ctx context.Context, tag int) error {
	const mostDeaths = 3
	seen, inside := map[*groundState]bool{t.all[tag]: true}, t.all[tag].state
	later, before := inside, t.States
	// A search that begins in a hole stays near it, so each way of coming back from a death gets a search of its own.
	starts, comebacks := []solve.State{inside}, map[uint64]bool{}
	watch := func(state solve.State) solve.Verdict {
		if later == inside {
			later = state
		}
		here := t.see(state)
		if here != nil && t.isClear(here) {
			t.markSafe(state.Tag())
		}
		if t.all[tag].safe {
			return solve.End
		}
		seen[here] = true
		if state.Reborn && len(comebacks) < mostDeaths && !comebacks[t.keyOf(state)] {
			starts, comebacks[t.keyOf(state)] = append(starts, state), true
		}
		return solve.GoOn
	}
	for i := 0; i < len(starts); i++ {
		q := solve.Query{From: starts[i], Deaths: true, States: 4 * t.budget(), Patience: t.budget(), Seed: uint64(tag), Watch: watch}
		if i == 0 {
			q.Patience = max(t.patience(), t.hardest)
		}
		if result, err := t.query(ctx, q); err != nil || result.Found {
			return err
		}
	}
	trap := Trap{States: t.States - before}
	places := map[solve.Place]bool{}
	for _, s := range t.all {
		if !seen[s] {
			continue
		}
		s.doomed = true
		if place := s.state.Place(); !places[place] {
			places[place], trap.Tiles = true, append(trap.Tiles, place)
		}
	}
	return t.note(trap, inside, later)
}

var errLostTrap = errors.New("the way to a trap leads elsewhere when it is replayed from the start; " +
	"a system keeps state outside its components")

// note finishes the account of a trap, with the run that goes just into it. later is a moment after inside.
func (t *trapSearch) note(trap Trap, inside, later solve.State) error {
	entry := inside
	for state, exists := inside, true; exists && !t.isClear(t.all[state.Tag()]); state, exists = state.Before() {
		if state.Settled() && t.all[state.Tag()].doomed {
			entry = state
		}
	}
	if !isConfined(trap.Tiles, t.all) {
		trap.After = t.cause(entry, later)
		// The last safe state may have the change already, as when the player can still jump off a crate that has just broken.
		for state, exists := entry.Before(); exists && len(trap.After) == 0; state, exists = state.Before() {
			trap.After = t.graph.solver.Changes(state, entry)
		}
	}
	if len(trap.After) > 0 && t.isKnown(entry.Place(), trap.After) || t.widen(trap) {
		return nil
	}
	inputs, w := entry.Inputs(), t.level.NewWorld(t.TPS, t.Seed)
	for _, input := range inputs {
		w.Step(input)
	}
	if player, _ := components.FirstPlayer(w); player == nil || player.Body.Centre() != entry.Middle() {
		return errLostTrap
	}
	trap.Spot, trap.Run = feetOf(w), &Run{Ticks: len(inputs), Inputs: inputs}
	t.Found = append(t.Found, trap)
	sofar := t.Traps
	t.report.Traps = &sofar
	t.publish()
	return nil
}

// widen adds a trap's ground to that of a known trap which shares some of it. It reports whether there is one.
func (t *trapSearch) widen(trap Trap) bool {
	for i, known := range t.Found {
		added := slices.DeleteFunc(slices.Clone(trap.Ground()), func(p solve.Place) bool { return slices.Contains(known.Ground(), p) })
		if len(added) < len(trap.Ground()) {
			t.Found = slices.Clone(t.Found) // the list has been published
			t.Found[i].Tiles = slices.Concat(known.Tiles, added)
			return true
		}
	}
	return false
}

// cause names what changed on the way into a trap. That may show only later, as a key is spent a tick before its door opens.
func (t *trapSearch) cause(entry, later solve.State) []string {
	safe, _ := t.lastSafe(entry)
	names := t.graph.solver.Changes(safe, entry)
	if len(names) == 0 {
		return t.graph.solver.Changes(safe, later)
	}
	return names
}

// isConfined reports whether no safe ground state is in any of some places.
func isConfined(places []solve.Place, all []*groundState) bool {
	return !slices.ContainsFunc(all[1:], func(s *groundState) bool { return s.safe && slices.Contains(places, s.state.Place()) })
}
