package save

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// trouble is a problem with a file, as a developer wants it and as a player does.
type trouble struct {
	diag.Problem
	plain string
	// setAside is whether the file was damaged, and is now out of the way.
	setAside bool
}

func (t trouble) Unwrap() error { return t.Problem }

// Written reports whether a save took place, though it may have had something to say.
func Written(err error) bool {
	t, _ := errors.AsType[trouble](err)
	return err == nil || t.setAside
}

// Plainly returns what to tell a player of an error. Those of this package lose their file names and causes.
func Plainly(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && errors.As(err, new(trouble)) {
		var lines []string
		for _, one := range joined.Unwrap() {
			lines = append(lines, Plainly(one))
		}
		return strings.Join(lines, "\n")
	}
	if t, ok := errors.AsType[trouble](err); ok {
		return t.plain
	}
	return err.Error()
}

// The plain messages. Each takes "settings", "progress" or "journeys".
const (
	plainUnreadable = "Your %s can't be opened, so changes last only until you leave."
	plainNewer      = "A newer version of the game saved your %s. Update the game; until then, changes aren't saved."
	plainStuck      = "Your saved %s can't be read or replaced, so changes last only until you leave."
	plainDamaged    = "Your saved %s could not be read, and had to start afresh. The damaged copy was kept."
	plainUnwritable = "Your %s can't be saved, so changes last only until you leave."
)

func (f File) problem(plain, format string, args ...any) trouble {
	advice := "Settings → Save can export a copy."
	switch {
	case plain == plainNewer:
		advice = ""
	case plain == plainDamaged:
		advice = "If you have exported a save, Settings → Save can import it."
	case runtime.GOOS == "js":
		advice = "The browser's storage is full or turned off. " + advice
	default:
		advice = "The disk may be full or locked. " + advice
	}
	what, _, _ := strings.Cut(strings.TrimSuffix(f.name, ".json"), "-")
	return trouble{
		Problem: diag.Errorf(diag.Pos{File: f.storage.Path(f.name)}, format, args...),
		plain:   strings.TrimSpace(fmt.Sprintf(plain, what) + " " + advice),
	}
}
