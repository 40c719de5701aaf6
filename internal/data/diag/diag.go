// Package diag describes problems in users' files: where they are, what is wrong and what to do.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Pos is a place in a file. Line and Column count from 1; 0 means the file or line as a whole.
type Pos struct {
	File         string
	Line, Column int
	// Builtin is whether the file is one of Ledge's own, which users can't mend.
	Builtin bool
}

func (p Pos) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, max(p.Line, 1), max(p.Column, 1))
}

// Problem is one error or warning.
type Problem struct {
	Pos     Pos
	Warning bool
	Message string
}

// Errorf makes an error at pos. The message reads "what is wrong; what to do".
func Errorf(pos Pos, format string, args ...any) Problem {
	return Problem{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

func (p Problem) Error() string {
	severity := "error"
	if p.Warning {
		severity = "warning"
	}
	return Printable(fmt.Sprintf("%s: %s: %s", p.Pos, severity, p.Message))
}

// Printable replaces control characters, so that a user's text can't drive a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Count writes a number of things, as in "1 gem" and "2 gems".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// List collects problems, so that all are reported and not only the first.
type List []Problem

// Errorf adds an error.
func (l *List) Errorf(pos Pos, format string, args ...any) {
	*l = append(*l, Errorf(pos, format, args...))
}

// Warnf adds a warning.
func (l *List) Warnf(pos Pos, format string, args ...any) {
	*l = append(*l, Problem{Pos: pos, Warning: true, Message: fmt.Sprintf(format, args...)})
}

// Add adds err, at its own position if it has one and at pos otherwise. A nil err adds nothing.
func (l *List) Add(pos Pos, err error) {
	var list List
	var one Problem
	switch {
	case err == nil:
	case errors.As(err, &list):
		*l = append(*l, list...)
	case errors.As(err, &one):
		*l = append(*l, one)
	default:
		l.Errorf(pos, "%v", err)
	}
}

// Failed reports whether the list holds an error, and not only warnings.
func (l List) Failed() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return !p.Warning })
}

// Err returns the sorted list if it holds an error, and nil otherwise.
func (l List) Err() error {
	if !l.Failed() {
		return nil
	}
	return l.Sorted()
}

// Sorted returns the problems in file order, each once: an inherited mistake is found by every heir.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Problem) int {
		return cmp.Or(
			cmp.Compare(a.Pos.File, b.Pos.File),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Column, b.Pos.Column),
			cmp.Compare(a.Message, b.Message),
		)
	})
	return slices.Compact(sorted)
}

// Error gives one line a problem.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// MostProblems is how many problems [List.Abridged] keeps.
const MostProblems = 1000

// Abridged returns the problems sorted, with those past the first thousand counted and not listed.
func (l List) Abridged() List {
	problems := l.Sorted()
	if len(problems) <= MostProblems+1 {
		return problems
	}
	rest := problems[MostProblems:]
	return append(problems[:MostProblems:MostProblems], Problem{
		Pos: rest[0].Pos, Warning: !rest.Failed(),
		Message: fmt.Sprintf("from here on, %d more problems aren't listed; mend the others first", len(rest)),
	})
}
