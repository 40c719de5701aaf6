// Package reload loads content again while the game runs, and says what is wrong with it in the user's terms.
package reload

import (
	"io/fs"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// Paths lists what to watch for changes. level is the open one, or nil.
func Paths(library *content.Library, options content.Options, level *content.Level) []string {
	paths := library.Sources()
	if options.ModsFolder != "" {
		paths = append(paths, options.ModsFolder)
	}
	if level != nil {
		paths = append(paths, level.DiskFiles()...)
	}
	return paths
}

// Open is the level in play, and the room that it is in. The zero value is none.
type Open struct {
	Level *content.Level
	Room  string
}

// Saved is the content as it has been saved.
type Saved struct {
	Library *content.Library
	// Level is the one that was open, and Room is where it was, or else its start.
	Level, Room *content.Level
	Warnings    diag.List
	Err         error
	// Needed are files that Err may be mended in, as the level may only now have begun to use them.
	Needed []string
}

// Read reads what was saved, on any goroutine. It is an error if that breaks the open level, or a mod which worked.
func Read(old *content.Library, options content.Options, open Open) (s Saved) {
	s.Library, s.Warnings = content.Load(old.Registry, options)
	if s.Err = s.Warnings.Err(); s.Err == nil {
		s.Err = newlyBroken(old, s.Library).Err()
	}
	if s.Err != nil || open.Level == nil {
		return s
	}
	var problems diag.List
	s.Level, problems = s.Library.Reread(open.Level.ID, open.Level.Text)
	if s.Room = s.Level; !problems.Failed() && open.Room != open.Level.Room {
		// If the room is gone, the journey's notes will say so.
		if room, more := s.Level.PartialRoom(open.Room); room != nil {
			s.Warnings, s.Room, problems = append(s.Warnings, problems...), room, more
		}
	}
	if s.Warnings = append(s.Warnings, problems...); problems.Failed() {
		s.Err = problems
		if s.Room != nil {
			s.Needed = s.Room.DiskFiles()
		}
	}
	return s
}

// newlyBroken returns the errors of the mods that were loaded before, and are skipped now.
func newlyBroken(before, now *content.Library) (problems diag.List) {
	for _, skipped := range now.Skipped {
		if slices.ContainsFunc(before.Mods, func(m *content.Mod) bool { return m.Path == skipped.Path }) {
			problems = append(problems, skipped.Problems...)
		}
	}
	return problems
}

// Shown returns the problems of a library's assets with the paths that the user knows. A sprite that isn't there
// is blamed on the archetype or campaign that names it.
func Shown(problems diag.List, library *content.Library) diag.List {
	problems = slices.Clone(problems)
	for i := range problems {
		pos := &problems[i].Pos
		if _, err := fs.Stat(library.FS(), pos.File); err == nil {
			pos.File = library.Shown(pos.File)
			continue
		}
		refs := slices.Clone(library.Campaign.Sprites())
		for _, a := range library.Archetypes() {
			refs = append(refs, a.Refs()...)
		}
		for _, ref := range refs {
			if ref.Kind == fields.RefSprite && pos.File == "assets/sprites/"+ref.Name+".png" {
				*pos = ref.Pos
			}
		}
	}
	return problems
}
