package run

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/play/replay"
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

// Lasting returns the lasting variables that aren't 0, in a new map.
func (r *Run) Lasting() map[world.Variable]int {
	lasting := map[world.Variable]int{}
	for name, value := range r.World.Variables() {
		if name.Lasting() {
			lasting[name] = value
		}
	}
	return lasting
}

// TakeLastingChanges returns the lasting variables that have changed since the last call, or since the header,
// with their values now. It is what to save, and is nil if there are none. It is cheap enough for every frame.
func (r *Run) TakeLastingChanges() map[world.Variable]int {
	var changed map[world.Variable]int
	note := func(name world.Variable, value int) {
		if !name.Lasting() || r.taken[name] == value {
			return
		}
		if changed == nil {
			changed = map[world.Variable]int{}
		}
		changed[name] = value
	}
	for name, value := range r.World.Variables() {
		note(name, value)
	}
	for name := range r.taken {
		note(name, name.Get(r.World))
	}
	maps.Copy(r.taken, changed)
	return changed
}

// carriedVariables are those that another version of the level starts with. A level's own start again, as its
// entities do.
func (r *Run) carriedVariables() map[world.Variable]int {
	carried := r.Lasting()
	for name, value := range r.Header.Variables {
		if !name.Lasting() && len(carried) < world.MaxVariables {
			carried[name] = value
		}
	}
	return carried
}
