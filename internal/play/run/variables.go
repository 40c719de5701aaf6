package run

import (
	"iter"
	"slices"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// SetVariable changes a variable between ticks, as a shop does. The recording and the rewind hold the change.
func (r *Run) SetVariable(name world.Variable, value int) error {
	before := name.Get(r.World)
	if err := (replay.Change{Name: name, Value: value}).Apply(r.World); err != nil {
		return err
	}
	if now := name.Get(r.World); now != before {
		r.changes = append(slices.Clip(r.changes), replay.Change{Name: name, Value: now})
	}
	return nil
}

// Changed reports whether a variable has been set since the last tick.
func (r *Run) Changed() bool { return len(r.changes) > 0 }

// carriedVariables are those that another version of the level starts with. A level's own start again, as its
// entities do.
func (r *Run) carriedVariables() map[world.Variable]int {
	carried := Lasting(r.World.Variables())
	for name, value := range r.Header.Variables {
		if !name.Lasting() && len(carried) < world.MaxVariables {
			carried[name] = value
		}
	}
	return carried
}

// Lasting returns those of some variables that last, in a new map.
func Lasting(all iter.Seq2[world.Variable, int]) map[world.Variable]int {
	lasting := map[world.Variable]int{}
	for name, value := range all {
		if name.Lasting() {
			lasting[name] = value
		}
	}
	return lasting
}

var lender = inside.Side[interface{ Repay(*world.World) }]()

// Repaid returns the lasting variables without what was added to them only for a while.
func (r *Run) Repaid() map[world.Variable]int {
	w := engine.World.Fork(r.World)
	lender.Repay(w)
	return Lasting(w.Variables())
}
