package save

import (
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/lang"
)

// Trouble is what can be wrong with a file.
type Trouble uint8

// The troubles. 0 is none.
const (
	Unreadable Trouble = iota + 1
	Newer
	Stuck
	Damaged
	Unwritable
)

// Sentence is an error for the player, which [Plainly] translates.
type Sentence string

func (s Sentence) Error() string { return string(s) }

// problem is a trouble with one file, as a developer wants it and as a player does.
type problem struct {
	diag.Problem
	trouble Trouble
	title   func() string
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
	titles, lineOf := map[Trouble][]string{}, map[Trouble]int{}
	for _, one := range parts(err) {
		line := one.Error()
		if sentence, ok := errors.AsType[Sentence](one); ok {
			line = lang.Text(string(sentence))
		}
		if p, ok := errors.AsType[problem](one); ok {
			if titles[p.trouble] == nil {
				lineOf[p.trouble], lines = len(lines), append(lines, "")
			}
			titles[p.trouble] = append(titles[p.trouble], p.title())
			lines[lineOf[p.trouble]] = p.trouble.tell(titles[p.trouble])
		} else if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func parts(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok || troubleOf(err) == 0 {
		return []error{err}
	}
	for _, one := range joined.Unwrap() {
		all = append(all, parts(one)...)
	}
	return all
}

// tell words the trouble of some files.
func (t Trouble) tell(titles []string) string {
	files := titles[len(titles)-1]
	if len(titles) > 1 {
		files = lang.Text("{files} and {last_file}", strings.Join(titles[:len(titles)-1], ", "), files)
	}
	advice := " " + lang.Text("The disk may be full or locked. Settings → Save can export a copy.")
	if runtime.GOOS == "js" {
		advice = " " + lang.Text("The browser's storage is full or turned off. Settings → Save can export a copy.")
	}
	switch t {
	case Newer:
		return lang.Text("A newer version of the game saved your {files}. Update the game; until then, changes there aren't saved.", files)
	case Damaged:
		return lang.Text("Your {files} could not be read, and had to start afresh. Settings → Save can export the damaged copy.", files)
	case Unreadable:
		return lang.Text("Your {files} can't be opened, so changes last only until you leave.", files) + advice
	case Stuck:
		return lang.Text("Your {files} can't be read or replaced, so changes last only until you leave.", files) + advice
	}
	return lang.Text("Your {files} can't be saved, so changes last only until you leave.", files) + advice
}

// called returns what gives a file's title in the language of the moment.
func called(title string, values ...any) func() string {
	return func() string { return lang.Text(title, values...) }
}
