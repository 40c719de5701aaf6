package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tools/output"
)

// willWrite refuses outputs that would replace one another, or anything that was loaded through e. Every command
// that writes a file calls it once it has loaded its inputs, and before it starts its work.
func (e *env) willWrite(outputs ...output.File) error {
	err := output.Check(outputs, func(yield func(string) bool) {
		for _, list := range e.inputs {
			for _, path := range list() {
				if !yield(path) {
					return
				}
			}
		}
	})
	if err != nil {
		return usageError{err}
	}
	return nil
}

// reads notes files that the command reads. Listing them may be slow, so it is put off until it is needed.
func (e *env) reads(list func() []string) { e.inputs = append(e.inputs, list) }

// recording loads an input file or a recording.
func (e *env) recording(path string, library *content.Library) (*replay.Recording, error) {
	e.reads(func() []string { return []string{path} })
	return replay.Load(path, library.Actions.Added...)
}

// unloadedMods lists the zips and YAML files of the installed mods that were opened and then passed over.
func unloadedMods(folder string, library *content.Library) (paths []string) {
	entries, _ := os.ReadDir(folder) // loading the content has reported a failure
	for _, entry := range entries {
		location := filepath.Join(folder, entry.Name())
		if slices.ContainsFunc(library.Mods, func(m *content.Mod) bool { return m.Path == location }) {
			continue
		}
		if strings.EqualFold(filepath.Ext(location), ".zip") {
			paths = append(paths, location)
		}
		_ = fs.WalkDir(os.DirFS(location), ".", func(name string, _ fs.DirEntry, _ error) error {
			if content.IsYAML(name) {
				paths = append(paths, filepath.Join(location, name))
			}
			return nil
		})
	}
	return paths
}

// gameFiles lists what the window may read besides its first level: any other level, the themes' images and the saves.
func gameFiles(game string, library *content.Library) []string {
	paths := save.UserFiles(game)
	for _, name := range library.LevelNames() {
		paths = append(paths, library.LevelDiskFiles(name)...)
	}
	noting := &notingFS{FS: library.FS()}
	for _, name := range assets.Themes(library.FS()) {
		_, _ = assets.LoadTheme(noting, name) // the game reports a broken theme when it is used
	}
	for _, name := range noting.opened {
		paths = append(paths, library.DiskPath(name))
	}
	return paths
}

// notingFS remembers which names were opened.
type notingFS struct {
	fs.FS
	opened []string
}

func (n *notingFS) Open(name string) (fs.File, error) {
	n.opened = append(n.opened, name)
	return n.FS.Open(name)
}

// Stat implements [fs.StatFS], so that nothing opens a pipe to learn that it is one.
func (n *notingFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(n.FS, name) }
