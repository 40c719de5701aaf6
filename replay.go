package ledge

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// Replay plays the recording in a file on the level that it names, and returns the world at its end. It calls after,
// unless that is nil, when each tick has run. It is an error if the run differs from the recording's hashes, or
// doesn't do what the recording expects; the world is returned then too. A recording that was made under
// other rules of the simulation is judged only by what it expects, and an error then says that the rules have changed.
func (c *Content) Replay(path string, after func(*world.World)) (*world.World, error) {
	recording, err := replay.Load(path, c.library.Actions.Added...)
	if err != nil {
		return nil, err
	}
	result, err := recording.Judge(c.library, after)
	if result.Drifted || len(result.Unmet) > 0 {
		err = fmt.Errorf("%s: %s", path, result.Faults())
	}
	return result.World, err
}
