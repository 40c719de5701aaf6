//go:build !js

package save

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"

	"github.com/ledge-engine/ledge/lang"
)

// UserStorage returns the folder of the game of this ID, in the user's config directory.
func UserStorage(game string) (Storage, error) {
	config, err := os.UserConfigDir()
	return Folder(filepath.Join(config, game)), err
}

// NoStorage is what to tell a player when [UserStorage] fails.
var NoStorage = lang.Mark("There is no folder to save in, so progress lasts only until you leave.")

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

// temporaryName matches what atomic.WriteFile writes before it renames: the file's name and a random 32-bit number.
// A short number is more likely a player's own copy.
var temporaryName = regexp.MustCompile(`^(?:settings|backups|(?:progress|journeys)(?:-\d)?)\.json(\d{6,10})$`)

// removeLeftovers removes the temporary files of saves that were killed. Any that stays is tried at the next start.
func (f Folder) removeLeftovers() {
	entries, _ := os.ReadDir(string(f))
	for _, e := range entries {
		match := temporaryName.FindStringSubmatch(e.Name())
		if match != nil && e.Type().IsRegular() && !isDate(match[1]) {
			_ = os.Remove(f.Path(e.Name()))
		}
	}
}

// isDate reports whether digits may be the date that a player gave a copy.
func isDate(digits string) bool {
	_, err := time.Parse("20060102", digits)
	return err == nil
}
