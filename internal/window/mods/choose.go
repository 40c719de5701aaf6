//go:build !js

package mods

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// Choose implements [shell.Installer] with a list of the game's own, which needs nothing of the system and suits a gamepad.
func (g *Installer) Choose() {
	folder, _ := save.Downloads() // with no home, it starts in the working directory
	folder, _ = filepath.Abs(folder)
	g.browse(folder)
}

// browse lists a folder's zips, and then its folders.
func (g *Installer) browse(folder string) {
	enter := func(label, other string) view.Item {
		return view.Button(label, func() {
			g.Session.Close()
			g.browse(other)
		})
	}
	var zips, folders []view.Item
	entries, _ := os.ReadDir(folder) // one that can't be read shows as empty
	for _, e := range entries {
		name, path := diag.Printable(e.Name()), filepath.Join(folder, e.Name())
		switch info, err := os.Stat(path); {
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			folders = append(folders, enter(name+string(filepath.Separator), path))
		case packs.IsZip(name):
			zips = append(zips, view.Button(name, func() {
				g.Session.Close()
				g.Take(os.DirFS(folder), e.Name())
			}))
		}
	}
	if len(zips) == 0 {
		zips = append(zips, view.Label(lang.Text("There is no zip in this folder.")))
	}
	if parent := filepath.Dir(folder); parent != folder {
		folders = slices.Insert(folders, 0, enter(lang.Text("Up one folder"), parent))
	}
	items := slices.Concat(zips, folders, []view.Item{view.Button(lang.Text("Cancel"), g.Session.Close)})
	for i := range items {
		items[i] = shell.Explained(diag.Printable(folder), items[i])
	}
	g.Show(lang.Text("Add a mod"), func(*view.Session) []view.Item { return items })
}
