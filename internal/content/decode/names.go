package decode

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Prefix goes before a name to ask for Ledge's own, whether or not a user has defined the same name.
const Prefix = "ledge:"

// Plain returns a name without any [Prefix].
func Plain(name string) string {
	if len(name) > len(Prefix) && strings.EqualFold(name[:len(Prefix)], Prefix) {
		return name[len(Prefix):]
	}
	return name
}

// Names is a set of names that match in any letter case. The zero value is empty.
type Names struct {
	// All is in the order added. A built-in name that has yielded to a user's has the [Prefix].
	All []string
	// Hint, unless empty, ends what [Names.Lookup] reports.
	Hint string
	// Reserved are the built-in names that never yield.
	Reserved []string

	folded map[string]string
}

// Fold gives one form to the ways of writing a name: in any letter case, and with an accent joined to its letter or,
// as macOS stores it, apart.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// Add adds the names that aren't there already.
func (s *Names) Add(names ...string) {
	if s.folded == nil {
		s.folded = map[string]string{}
	}
	for _, name := range names {
		if _, ok := s.Find(name); !ok {
			s.All, s.folded[Fold(name)] = append(s.All, name), name
		}
	}
}

// CanDefine reports whether a name is free, or is a built-in one that would yield to a user's.
func (s *Names) CanDefine(name string, builtin bool) bool {
	old, taken := s.Find(name)
	return !taken || !builtin && Plain(name) == name && s.Builtin(old) && !slices.Contains(s.Reserved, old)
}

// Define adds a name to the end of All, if [Names.CanDefine] allows it. Built-in names must be defined first.
func (s *Names) Define(name string, builtin bool) bool {
	if !s.CanDefine(name, builtin) {
		return false
	}
	if old, taken := s.Find(name); taken {
		s.All[slices.Index(s.All, old)], s.folded[Fold(Prefix+old)] = Prefix+old, Prefix+old
		delete(s.folded, Fold(old))
	}
	s.Add(name)
	if builtin {
		s.folded[Fold(Prefix+name)] = name
	}
	return true
}

// Builtin reports whether one of All is Ledge's own.
func (s *Names) Builtin(name string) bool { return s.folded[Fold(Prefix+Plain(name))] == name }

// Spell returns a name, from a built-in file or from another, with the [Prefix] exactly if All has it so.
func (s *Names) Spell(name string, builtin bool) string {
	plain := Plain(name)
	if !builtin && plain == name {
		return name
	}
	found, ok := s.Find(Prefix + plain)
	switch {
	case !ok:
		return name
	case Plain(found) == found:
		return plain
	}
	return Prefix + plain
}

// Only returns the set of the names that keep reports true for.
func (s *Names) Only(keep func(name string) bool) Names {
	some := *s
	some.All = slices.DeleteFunc(slices.Clone(s.All), func(name string) bool { return !keep(name) })
	some.folded = maps.Clone(s.folded)
	maps.DeleteFunc(some.folded, func(_, name string) bool { return !keep(name) })
	return some
}

// Find returns a name as it was added.
func (s *Names) Find(name string) (string, bool) {
	found, ok := s.folded[Fold(name)]
	return found, ok
}

// Get is Find, with an error that says "there is no KIND" and what may have been meant.
func (s *Names) Get(kind, name string) (string, error) {
	if found, ok := s.Find(name); ok {
		return found, nil
	}
	return "", fmt.Errorf("there is no %s %q; %s", kind, name, diag.Suggest(name, s.All))
}

// Lookup is Find, but reports a name that isn't there at pos.
func (s *Names) Lookup(kind, name string, pos diag.Pos, problems *diag.List) (string, bool) {
	found, ok := s.Find(name)
	if !ok {
		problems.Errorf(pos, "there is no %s %.80q; %s%s", kind, name, Suggest(name, s.All, *problems), s.Hint)
	}
	return found, ok
}

// Suggest is [diag.Suggest] until the work of it, for the problems so far, is too much: nobody reads thousands.
func Suggest(word string, known []string, sofar diag.List) string {
	const mostComparisons = 50_000
	if len(sofar)*len(known) > mostComparisons {
		return "check its spelling"
	}
	return diag.Suggest(word, known)
}
