package online

import (
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// mostTrials is how many variables are tried in one tick.
const mostTrials = 8

// counts tells a variable that is given a new value from one that a system counts in, as with Set(w, Get(w)+1). It runs the
// tick again with the variable one higher, and a count then changes by as much as it did. Every peer finds the same.
type counts struct {
	counted map[world.Variable]bool
	// setAt is the last tick in which each of the others was set to another value.
	setAt map[world.Variable]int
	// untried have been set by the tick that is running, and before is the world that it began with.
	untried []setting
	before  world.Snapshot
	spare   *world.World
}

// setting is a variable that a tick has set, and by how much that changed it.
type setting struct {
	name   world.Variable
	change int
}

// watch hears of what a world's ticks set.
func (c *counts) watch(w *world.World) {
	c.counted, c.setAt = map[world.Variable]bool{}, map[world.Variable]int{}
	engine.World.OnSet(w, func(name world.Variable, change int) {
		now, last := w.Tick(), c.setAt[name]
		if c.counted[name] || last == now {
			return
		}
		// One that is set in every tick is tried once a second.
		if c.setAt[name] = now; len(c.untried) < mostTrials && (last == 0 || last < now-1 || now%w.TPS() == 0) {
			c.untried = append(c.untried, setting{name, change})
		}
	})
}

// during calls what runs a tick of the world that is watched.
func (c *counts) during(w *world.World, in run.Input, tick func(run.Input)) {
	w.SnapshotInto(&c.before)
	tick(in)
	for _, set := range c.untried {
		if c.spare == nil {
			c.spare = engine.World.Fork(w)
		}
		if c.changeOf(set.name, in) == set.change {
			c.counted[set.name] = true
			delete(c.setAt, set.name)
		}
	}
	c.untried = c.untried[:0]
}

// changeOf returns by how much the tick would first have changed a variable in setting it, had that been one higher.
func (c *counts) changeOf(name world.Variable, in run.Input) (first int) {
	defer func() {
		if recover() != nil { // a system needn't cope with a value that play never gives
			first, c.spare = 0, nil
		}
	}()
	w := c.spare
	w.Restore(&c.before)
	apply(w, in.Changes)
	apply(w, []replay.Change{{Name: name, Value: capped(name.Get(w) + 1)}})
	engine.World.OnSet(w, func(set world.Variable, change int) {
		if set == name && first == 0 {
			first = change
		}
	})
	w.StepParty(in.Party)
	engine.World.TakeWarnings(w)
	return first
}

// apply makes changes in a copy of the confirmed world, whose run reports one that doesn't fit.
func apply(w *world.World, changes []replay.Change) {
	for _, c := range changes {
		_ = c.Apply(w)
	}
}
