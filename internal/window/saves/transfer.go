package saves

import (
	"cmp"
	"fmt"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

// Transfer exports and imports the save.
type Transfer struct {
	*shell.Shell
	// picked gives the file to import, once the player has chosen it.
	picked <-chan save.Picked
}

// Items are the rows of the settings' page for saves.
func (g *Transfer) Items() []view.MenuItem {
	return []view.MenuItem{shell.MenuItem("settings.save", "export", g.exportItem), shell.MenuItem("settings.save", "import", g.importItem)}
}

func (g *Transfer) exportItem(*view.Session) view.Item {
	item := view.Button("Export the save", g.export)
	item.Help = "Your progress and settings in one file, to keep or to move."
	return item
}

func (g *Transfer) export() {
	g.Play.Save()
	data, err := g.Play.Store.Export(g.Identity.ID, &g.Settings.Settings)
	var where string
	if err == nil {
		where, err = save.Deliver(g.Identity.ID, data)
	}
	if err != nil {
		g.Notices.Show("The save can't be exported. The disk may be full or locked.", ui.Coral)
		g.Report(err)
		return
	}
	g.Notices.Show("Exported as "+diag.Printable(where), ui.Mint)
}

// importInLevel is why an open level refuses an import: it holds variables of its own, which it would write back.
const importInLevel = "To import a save, leave the level first."

func (g *Transfer) importItem(*view.Session) view.Item {
	item := view.Button("Import a save", func() { g.picked = save.Pick(g.Identity.ID) })
	item.Help = save.ImportHelp
	if g.Playing != nil {
		item.Help, item.Disabled = importInLevel, true
	}
	return item
}

// Update offers a file that the player has chosen.
func (g *Transfer) Update() {
	select {
	case picked := <-g.picked:
		g.Offer(picked)
	default:
	}
}

// Offer checks a file, and asks before it changes anything.
func (g *Transfer) Offer(picked save.Picked) {
	settings := prefs.Defaults()
	in, err := save.ReadImport(g.Identity.ID, picked.Data, &settings)
	switch {
	case g.Playing != nil || g.Wipe.Covering():
		g.Notices.Show(importInLevel, ui.Gold)
		return
	case picked.Err != nil || err != nil:
		g.Notices.Show(cmp.Or(picked.Err, err).Error(), ui.Coral)
		return
	}
	items := func(s *view.Session) []view.Item {
		return []view.Item{
			view.Label(diag.Printable(picked.Name)),
			view.Label(fmt.Sprintf("Records in it: %d. The better of each is kept.", in.Records())),
			view.Label("Its settings and belongings replace yours."),
			view.Button("Import", func() {
				g.takeImport(in, settings)
				s.Close()
			}),
			view.Button("Cancel", s.Close),
		}
	}
	g.Show("Import", items)
}

func (g *Transfer) takeImport(in *save.Import, settings prefs.Settings) {
	g.Play.Save()
	err := g.Play.Store.Import(in, &g.Settings.Settings)
	if err != nil {
		g.Fail(err)
		return
	}
	settings.FullScreen = g.Settings.FullScreen // belongs to the device
	g.Settings.Settings = settings
	g.Settings.Offer(g.Play.Library.Actions, g.Play.Library.OfferedActions())
	g.Notices.Show("The save was imported.", ui.Mint)
}
