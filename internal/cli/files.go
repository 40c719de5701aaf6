package cli

import (
	"slices"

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
