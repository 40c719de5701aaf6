package save

import (
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Trouble is what can be wrong with a file. Each is a message for the player, with * for the file's title.
type Trouble string

// The troubles.
const (
	Unreadable Trouble = "Your * can't be opened, so changes last only until you leave."
	Newer      Trouble = "A newer version of the game saved your *. Update the game; until then, changes there aren't saved."
	Stuck      Trouble = "Your * can't be read or replaced, so changes last only until you leave."
	Damaged    Trouble = "Your * could not be read, and had to start afresh. Settings → Save can export the damaged copy."
	Unwritable Trouble = "Your * can't be saved, so changes last only until you leave."
)

// problem is a trouble with one file, as a developer wants it and as a player does.
type problem struct {
	diag.Problem
	trouble Trouble
	title   string
}

func (p problem) Unwrap() error { return p.Problem }

func (f File) problem(t Trouble, format string, args ...any) problem {
	return problem{diag.Errorf(diag.Pos{File: f.storage.Path(f.name)}, format, args...), t, f.title}
}

func troubleOf(err error) Trouble {
	p, _ := errors.AsType[problem](err)
	return p.trouble
}

// Written reports whether a save took place, though it may have had something to say.
func Written(err error) bool { return err == nil || troubleOf(err) == Damaged }

// Plainly returns what to tell a player of an error. Those of this package lose their file names and causes, and a
// trouble that several files have is told once.
func Plainly(err error) string {
	var lines []string
	titles := map[string][]string{}
	for _, one := range parts(err) {
		line := one.Error()
		if p, ok := errors.AsType[problem](one); ok {
			line = string(p.trouble) + p.trouble.advice()
			titles[line] = append(titles[line], p.title)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for i, line := range lines {
		if all := titles[line]; len(all) > 0 {
			last := len(all) - 1
			lines[i] = strings.Replace(line, "*", strings.TrimPrefix(strings.Join(all[:last], ", ")+" and "+all[last], " and "), 1)
		}
	}
	return strings.Join(lines, "\n")
}

func parts(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok || troubleOf(err) == "" {
		return []error{err}
	}
	for _, one := range joined.Unwrap() {
		all = append(all, parts(one)...)
	}
	return all
}

func (t Trouble) advice() string {
	switch {
	case t == Newer || t == Damaged:
		return ""
	case runtime.GOOS == "js":
		return " The browser's storage is full or turned off. Settings → Save can export a copy."
	}
	return " The disk may be full or locked. Settings → Save can export a copy."
}
