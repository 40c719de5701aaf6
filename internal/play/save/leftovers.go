//go:build !js

package save

import (
	"os"
	"regexp"
	"time"
)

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
