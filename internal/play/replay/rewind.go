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
	undone      []Change
}

type key struct {
	snapshot world.Snapshot
	steps    []step // of the ticks after it
}

// NewRewind starts to remember w from where it is. Start another after changing w other than by a step or a [Change].
func NewRewind(w *world.World) *Rewind {
	r := &Rewind{world: w}
	r.addKey()
	return r
}

// Add remembers the tick that the world has just run, and the changes made before it.
func (r *Rewind) Add(changes ...Change) {
	last := r.keys[len(r.keys)-1]
	last.steps = append(last.steps, step{party: r.world.Party(), changes: changes})
	if len(last.steps)*keysPerSecond >= r.world.TPS() {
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
	k.steps = k.steps[:0]
	r.world.SnapshotInto(&k.snapshot)
	r.keys = append(r.keys, k)
}

// Back takes the world back by one tick, and reports whether it could.
func (r *Rewind) Back() bool {
	n := len(r.keys) - 1
	if len(r.keys[n].steps) == 0 {
		if n == 0 {
			return false
		}
		r.spare, r.keys, n = append(r.spare, r.keys[n]), r.keys[:n], n-1
	}
	k := r.keys[n]
	r.undone = k.steps[len(k.steps)-1].changes
	k.steps = k.steps[:len(k.steps)-1]
	r.world.Restore(&k.snapshot)
	for _, s := range k.steps {
		apply(r.world, s.changes)
		r.world.StepParty(s.party)
	}
	apply(r.world, r.undone)
	return true
}

// Pending returns the changes that came before the tick that [Rewind.Back] last took back. They still hold, and
// belong to whichever tick is run next.
func (r *Rewind) Pending() []Change { return r.undone }
