package world

import (
	"fmt"
	"slices"
)

// run is a system in a world, and 1 + its place. next is the first after it that isn't skipped, or nil.
type run struct {
	system func(*World)
	number int
	next   *run
}

// listRuns works out which systems are skipped. That may change in the middle of a tick.
func (w *World) listRuns() {
	w.runs = slices.Grow(w.runs[:0], len(w.systems)+1)[:len(w.systems)+1]
	var next *run
	for i, s := range slices.Backward(w.systems) {
		if w.runs[i+1] = (run{s.Run, i + 1, next}); len(s.For) == 0 || w.observe != nil || slices.ContainsFunc(s.For, w.uses) {
			next = &w.runs[i+1]
		}
	}
	w.runs[0].next = next
}

func (w *World) see(components *mask) {
	if !w.seen.covers(components) {
		w.seen.add(components)
		w.listRuns()
	}
}

// uses reports whether the world has ever had a component, or been asked for a resource.
func (w *World) uses(s Store) bool {
	k := s.base()
	if k.self != nil {
		return w.seen.has(k.index)
	}
	return w.peek(k) != nil
}

func (w *World) runSystems() {
	defer func() {
		// The stack says where a system panicked, but not when.
		if running := w.running; running != 0 {
			w.running = 0
			w.endTurn()
			if cause := recover(); cause != nil {
				panic(fmt.Sprintf("system %q, at tick %d of %q: %v", w.systems[running-1].Name, w.tick, w.level.Name, cause))
			}
		}
	}()
	for r := w.runs[0].next; r != nil; r = r.next {
		w.running = r.number
		if r.system(w); w.watched {
			w.endSystem()
		}
	}
	w.running = 0
}

func (w *World) endSystem() {
	w.endTurn()
	if w.observe != nil {
		w.observe(w.systems[w.running-1].Name)
	}
}

// Observe has f called with "" as a tick begins, and with each system's name when it has run, so that a profiler
// can time them. None is skipped meanwhile. A nil f stops that.
func (side) Observe(w *World, f func(system string)) {
	w.observe, w.watched = f, f != nil || w.hasTurn
	w.listRuns()
}

// Systems returns those that it runs, in order.
func (side) Systems(w *World) []System { return w.systems }
