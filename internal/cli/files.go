package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// willWrite refuses outputs before a command starts its work, and not only when package disk comes to write them. If one
// exists, it first reads what the command would read later.
func (e *env) willWrite(outputs ...disk.Output) error {
	if slices.ContainsFunc(outputs, disk.Output.Exists) {
		for _, read := range e.readAhead {
			read()
		}
		e.readAhead = nil
	}
	return disk.Check(outputs...)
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

// readGame reads what the window may, besides its first level: any other level, the themes' images and the saves.
func readGame(game string, library *content.Library) {
	disk.Note(save.UserFiles(game)...)
	for _, name := range library.LevelNames() {
		if level, _ := library.Level(name); level != nil { // the game reports what is broken when it is used
			level.Connected()
		}
	}
	for _, name := range assets.Themes(library.FS()) {
		_, _ = assets.LoadTheme(library.FS(), name)
	}
}
