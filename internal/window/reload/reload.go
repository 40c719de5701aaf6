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

// Load reads what was saved. It is an error if that breaks a mod which worked.
func Load(old *content.Library, options content.Options) (library *content.Library, warnings diag.List, err error) {
	library, warnings = content.Load(old.Registry, options)
	if err := warnings.Err(); err != nil {
		return nil, nil, err
	}
	if broken := newlyBroken(old, library); len(broken) > 0 {
		return nil, nil, broken
	}
	return library, warnings, nil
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
