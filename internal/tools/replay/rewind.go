package replay

import "github.com/ledge-engine/ledge/world"

const (
	// RewindSeconds is how far back a [Rewind] can always go.
	RewindSeconds = 15
	keysPerSecond = 4
)

// Rewind runs a world backward. It keeps a fixed number of snapshots, and reaches the ticks between them by
// playing the input again.
type Rewind struct {
	world *world.World
	// keys are oldest first, and spare is those to reuse.
	keys, spare []*key
}

type key struct {
	snapshot world.Snapshot
	inputs   []world.Input // of the ticks after it
}

// NewRewind starts to remember w from where it is. Start another after changing w other than by a step.
func NewRewind(w *world.World) *Rewind {
	r := &Rewind{world: w}
	r.addKey()
	return r
}

// Add remembers the tick that the world has just run.
func (r *Rewind) Add() {
	last := r.keys[len(r.keys)-1]
	last.inputs = append(last.inputs, r.world.Input())
	if len(last.inputs)*keysPerSecond >= r.world.TPS() {
		r.addKey()
	}
}

func (r *Rewind) addKey() {
	if len(r.keys) > RewindSeconds*keysPerSecond {
		r.spare, r.keys = append(r.spare, r.keys[0]), append(r.keys[:0], r.keys[1:]...)
	}
	k := new(key)
	if n := len(r.spare) - 1; n >= 0 {
		k, r.spare = r.spare[n], r.spare[:n]
	}
	k.inputs = k.inputs[:0]
	r.world.SnapshotInto(&k.snapshot)
	r.keys = append(r.keys, k)
}

// Back takes the world back by one tick, and reports whether it could.
func (r *Rewind) Back() bool {
	n := len(r.keys) - 1
	if len(r.keys[n].inputs) == 0 {
		if n == 0 {
			return false
		}
		r.spare, r.keys, n = append(r.spare, r.keys[n]), r.keys[:n], n-1
	}
	k := r.keys[n]
	k.inputs = k.inputs[:len(k.inputs)-1]
	r.world.Restore(&k.snapshot)
	for _, input := range k.inputs {
		r.world.Step(input)
	}
	return true
}
