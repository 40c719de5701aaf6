// Package names holds the one rule for names: a user's name wins, and ledge:NAME or ledge/NAME reaches Ledge's.
//
// What is defined, such as an archetype or a component, stays Ledge's in Ledge's own files. A file, such as a sprite,
// is replaced everywhere by a user's of the same name.
package names

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/memo"
)

// Either prefix reaches Ledge's own. Ledge itself writes Prefix before what is defined, and Folder before a file.
const (
	Prefix = "ledge:"
	Folder = "ledge/"
)

// Plain returns a name without a prefix.
func Plain(name string) string {
	if n := len(Prefix); len(name) > n && (strings.EqualFold(name[:n], Prefix) || strings.EqualFold(name[:n], Folder)) {
		return name[n:]
	}
	return name
}

// Fold gives one form to the ways of writing a name: in any letter case, and with an accent joined to its letter or,
// as macOS stores it, apart.
func Fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// Same reports whether two names are one but for their letter case and any prefix.
func Same(a, b string) bool { return Fold(Plain(a)) == Fold(Plain(b)) }

// key is a name however it is written.
type key struct {
	plain    string
	prefixed bool
}

func keyOf(name string) key { return key{Fold(Plain(name)), Plain(name) != name} }

// Set is the names of one kind. The zero value is empty.
type Set struct {
	// All is in the order added. One of Ledge's that a user has taken has a prefix.
	All []string
	// Hint, unless empty, ends what [Set.Lookup] reports.
	Hint string

	byKey map[key]string
	// users holds the plain names that users have defined.
	users map[string]bool
}

// Add adds the names that aren't there already, such as those of files.
func (s *Set) Add(names ...string) {
	if s.byKey == nil {
		s.byKey, s.users = map[key]string{}, map[string]bool{}
	}
	for _, name := range names {
		if _, taken := s.byKey[keyOf(name)]; !taken {
			s.All, s.byKey[keyOf(name)] = append(s.All, name), name
		}
	}
}

// Define adds a name to the end of All, and reports whether it was free. Ledge's own must be defined first, and each
// makes way for a user's.
func (s *Set) Define(name string, builtin bool) bool {
	k := keyOf(name)
	old, taken := s.Find(name)
	if taken && (builtin || k.prefixed || !s.Builtin(old)) {
		return false
	}
	if taken {
		s.All[slices.Index(s.All, old)], s.byKey[key{k.plain, true}] = Prefix+old, Prefix+old
		delete(s.byKey, k)
	}
	s.Add(name)
	s.users[k.plain] = !builtin
	return true
}

// Builtin reports whether one of the defined names is Ledge's own.
func (s *Set) Builtin(name string) bool { k := keyOf(name); return k.prefixed || !s.users[k.plain] }

// Find returns the one of All that a user means by a name.
func (s *Set) Find(name string) (string, bool) {
	k := keyOf(name)
	found, ok := s.byKey[k]
	if !ok && !s.users[k.plain] {
		found, ok = s.byKey[key{k.plain, !k.prefixed}]
	}
	return found, ok
}

// Resolve returns the one of All that a name means where it is written, or the name itself if there is none. What it
// returns means the same in a user's file.
func (s *Set) Resolve(name string, pos diag.Pos) string {
	if k := keyOf(name); pos.Builtin && s.users[k.plain] {
		return Prefix + Plain(name)
	}
	if found, ok := s.Find(name); ok {
		return found
	}
	return name
}

// Only returns the set of the names that keep reports true for.
func (s *Set) Only(keep func(name string) bool) Set {
	some := *s
	some.All = slices.DeleteFunc(slices.Clone(s.All), func(name string) bool { return !keep(name) })
	some.byKey = maps.Clone(s.byKey)
	maps.DeleteFunc(some.byKey, func(_ key, name string) bool { return !keep(name) })
	return some
}

// Get is Find, with an error that says "there is no KIND" and what may have been meant.
func (s *Set) Get(kind, name string) (string, error) {
	if found, ok := s.Find(name); ok {
		return found, nil
	}
	return "", fmt.Errorf("there is no %s %q; %s", kind, name, diag.Suggest(name, s.All))
}

// Lookup finds the name that is written at pos, or reports that there is none.
func (s *Set) Lookup(kind, name string, pos diag.Pos, problems *diag.List) (string, bool) {
	found, ok := s.Find(s.Resolve(name, pos))
	if !ok {
		problems.Errorf(pos, "there is no %s %.80q; %s%s", kind, name, Suggest(name, s.All, *problems), s.Hint)
	}
	return found, ok
}

// NoSuggestion is what [Suggest] says once it has given up.
const NoSuggestion = "check its spelling"

// Suggest is [diag.Suggest] until the work of it, for the problems so far, is too much: nobody reads thousands.
func Suggest(word string, known []string, sofar diag.List) string {
	const mostComparisons = 50_000
	if len(sofar)*len(known) > mostComparisons {
		return NoSuggestion
	}
	return diag.Suggest(word, known)
}

// Files gives the file of each name of one kind, such as the sprites.
type Files struct {
	Set
	paths map[string]string
}

// Lists is for a file system to embed if its names never change. [List] then walks each folder once.
type Lists struct{ known memo.Map[string, *Files] }

func (l *Lists) lists() *Lists { return l }

// List names the files in a folder by their paths from there, in lower case and sorted. Of two with one name, that whose
// ending is given first is used.
func List(fsys fs.FS, folder string, endings ...string) *Files {
	if fixed, ok := fsys.(interface{ lists() *Lists }); ok {
		own := *fixed.lists().known.Get(folder+strings.Join(endings, ""), func() *Files { return list(fsys, folder, endings) })
		own.All = slices.Clone(own.All) // a caller may sort it, or add to it
		return &own
	}
	return list(fsys, folder, endings)
}

func list(fsys fs.FS, folder string, endings []string) *Files {
	f := &Files{paths: map[string]string{}}
	rank := func(file string) int { return slices.Index(endings, strings.ToLower(path.Ext(file))) }
	// A folder that is missing or unreadable holds nothing, and whoever wants a name from it is told so.
	_ = fs.WalkDir(fsys, folder, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.Contains(file, "/.") && rank(file) >= 0 {
			name := Fold(strings.TrimSuffix(strings.TrimPrefix(file, folder+"/"), path.Ext(file)))
			if old := f.paths[name]; old == "" || rank(file) < rank(old) {
				f.paths[name] = file
			}
		}
		return nil
	})
	f.Add(slices.Sorted(maps.Keys(f.paths))...)
	return f
}

// Path returns the file that a name means, or nothing.
func (f *Files) Path(name string) string {
	name, _ = f.Find(name)
	return f.paths[name]
}
