package decode

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/diag"
)

// Names is a set of names that match in any letter case. The zero value is empty.
type Names struct {
	// All is in the order added.
	All []string
	// Hint, unless empty, ends what [Names.Lookup] reports.
	Hint   string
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
