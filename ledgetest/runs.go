package ledgetest

import (
	"context"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// Solve searches for a way to finish the room with no death, plays it, and returns it. The room must not have been
// played yet. The test fails if no way is found in two minutes. For gems or another limit, see [ledge.Level.Solve].
func (r *Room) Solve() []world.Input {
	r.t.Helper()
	if r.Tick() > 0 {
		r.t.Fatalf("Solve searches from the start, but the room is at tick %d", r.Tick())
	}
	ctx, cancel := context.WithTimeout(r.t.Context(), 2*time.Minute)
	defer cancel()
	inputs, err := r.level.Solve(ctx, ledge.Search{Options: r.options})
	must(r.t, err)
	for _, held := range inputs {
		r.Step(held)
	}
	return inputs
}

// Replay plays the recording in a file, and returns the room at its end. The test fails if the run differs from
// the recording's hashes, or doesn't do what the recording expects. The hashes of one that was made under other rules
// of the simulation aren't checked, and the test's log says so.
func Replay(t testing.TB, path string, plugins ...ledge.Plugin) *Room {
	t.Helper()
	room := &Room{t: t}
	w, err := load(t, plugins).Replay(path, func(w *world.World) {
		room.World = w
		room.remember()
	})
	must(t, err)
	room.World = w
	if recording, err := replay.Load(path, w.Level().Actions...); err == nil && recording.OtherRules() {
		t.Logf("%s: the rules of the simulation have changed, so its hashes aren't checked; `ledge test --update` renews them", path)
	}
	return room
}
