package ledge

import (
	"fmt"
	"strings"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// Replay plays the recording in a file on the level that it names, and returns the world at its end. It calls after,
// unless that is nil, when each tick has run. It is an error if the run differs from the recording's hashes, or
// doesn't do what the recording expects; the world is returned then too.
func (c *Content) Replay(path string, after func(*world.World)) (*world.World, error) {
	recording, err := replay.Load(path, c.library.Actions.Added...)
	if err != nil {
		return nil, err
	}
	level, err := recording.LoadLevel(c.library)
	if err != nil {
		return nil, err
	}
	_, w, err := recording.Start(level)
	if err != nil {
		return nil, err
	}
	var faults []string
	for w.Tick() < recording.Ticks() {
		recording.Step(w)
		if faults == nil && recording.Differs(w) {
			faults = append(faults, recording.Drift(w.Tick(), w, level))
		}
		if after != nil {
			after(w)
		}
	}
	faults = append(recording.Expect.Unmet(replay.OutcomeOf(w)), faults...)
	if len(faults) > 0 {
		return w, fmt.Errorf("%s: %s", path, strings.Join(faults, "; "))
	}
	return w, nil
}
