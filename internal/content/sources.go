package content

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// sourceOf returns the folder that a plugin's content was built from, or nothing. It looks through the Go module
// that the program is run in, for the folder whose files are most like those.
func sourceOf(built fs.FS) (source string) {
	root := "."
	for _, err := os.Stat("go.mod"); err != nil; _, err = os.Stat(filepath.Join(root, "go.mod")) {
		if _, err := os.Stat(root); err != nil || disk.SamePlace(root, filepath.Join(root, "..")) {
			return ""
		}
		root = filepath.Join(root, "..")
	}
	var names []string
	_ = fs.WalkDir(built, ".", func(name string, e fs.DirEntry, err error) error { // the loader reports what can't be read
		if err == nil && !e.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	best := len(names) // as much as having every name, with other contents
	_ = filepath.WalkDir(root, func(folder string, e fs.DirEntry, err error) error {
		switch {
		case err != nil || !e.IsDir():
		case folder != root && strings.HasPrefix(e.Name(), "."):
			return fs.SkipDir
		default:
			if score := likeness(built, names, os.DirFS(folder)); score > best || score == best && source == "" && score > 0 {
				source, best = folder, score
			}
		}
		return nil
	})
	return source
}

// likeness counts 1 for each name that a folder has, and 2 if the contents are the same.
func likeness(built fs.FS, names []string, folder fs.FS) (score int) {
	for _, name := range names {
		if theirs, err := limit.ReadFile(folder, name); err == nil {
			score++
			if ours, _ := fs.ReadFile(built, name); bytes.Equal(ours, theirs) {
				score++
			}
		}
	}
	return score
}

// embedded is a source folder, less what the program doesn't embed at its top.
type embedded struct {
	fs.FS
	built fs.FS
}

// ReadDir implements [fs.ReadDirFS].
func (e embedded) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(e.FS, name)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		_, missing := fs.Stat(e.built, entry.Name())
		return name == "." && missing != nil
	}), err
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (e embedded) Stat(name string) (fs.FileInfo, error) { return fs.Stat(e.FS, name) }

// FindSources returns, for [Options.Sources], the folders that the plugins after Ledge have their content from.
func FindSources(reg *registry.Registry) map[string]string {
	sources := map[string]string{}
	for _, p := range reg.Plugins[1:] {
		if p.Content != nil {
			sources[p.Name] = sourceOf(p.Content)
		}
	}
	return sources
}
