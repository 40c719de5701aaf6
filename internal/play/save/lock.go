//go:build !js

package save

import (
	"context"
	"time"

	"github.com/gofrs/flock"
)

// lock waits for other copies of the game to end their writes. It gives up on one that is stuck, and on a folder that
// can't be written, as saving with no lock is better than not saving.
func (f Folder) lock() (unlock func()) {
	const patience, retry = 3 * time.Second, time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	file := flock.New(f.Path(".lock"))
	_, _ = file.TryLockContext(ctx, retry)
	return func() { _ = file.Close() }
}
