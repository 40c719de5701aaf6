package replay

import (
	"io/fs"
	"path"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// IsFile reports whether a name ends as a recording's does.
func IsFile(name string) bool { return strings.EqualFold(path.Ext(name), ".input") }

// Walk calls found with each recording under root.
func Walk(fsys fs.FS, root string, found func(name string)) error {
	return fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && IsFile(name) {
			found(name)
		}
		return err
	})
}

// Shipped reads the recordings under levels/ in a library's content and mods.
func Shipped(library *content.Library, problems *diag.List) []*Recording {
	return ShippedIf(library, problems, func(string) bool { return true })
}

// ShippedIf is [Shipped] for the files whose names pass a test.
func ShippedIf(library *content.Library, problems *diag.List, wanted func(name string) bool) (recordings []*Recording) {
	problems.Add(diag.Pos{File: "levels"}, Walk(library.FS(), "levels", func(name string) {
		if !wanted(name) {
			return
		}
		var r *Recording
		data, err := limit.ReadFile(library.FS(), name)
		if err == nil {
			r, err = Parse(library.Shown(name), data, library.Actions.Added...)
		}
		problems.Add(diag.Pos{File: library.Shown(name)}, err)
		if err == nil {
			r.Inside(name)
			r.As = library.ArchetypeIn(name, r.As)
			recordings = append(recordings, r)
		}
	}))
	return recordings
}
