package screens

import (
	"cmp"
	"fmt"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

const importName = "ledge:import"

// transfer gives the file to import, once the player has chosen it.
type transfer <-chan save.Picked

func (g *game) exportItem(*view.Session) view.Item {
	item := view.Button("Export the save", g.export)
	item.Help = "Your progress and settings in one file, to keep or to move."
	return item
}

func (g *game) export() {
	g.fail(g.saveVariables())
	data, err := g.store.Export(g.Identity.ID)
	var where string
	if err == nil {
		where, err = save.Deliver(g.Identity.ID, data)
	}
	if err != nil {
		g.notices.Show("The save can't be exported. The disk may be full or locked.", ui.Coral)
		g.Report(err)
		return
	}
	g.notices.Show("Exported as "+diag.Printable(where), ui.Mint)
}

// importInLevel is why an open level refuses an import: it holds variables of its own, which it would write back.
const importInLevel = "To import a save, leave the level first."

func (g *game) importItem(*view.Session) view.Item {
	item := view.Button("Import a save", func() { g.transfer = save.Pick(g.Identity.ID) })
	item.Help = save.ImportHelp
	if g.playing != nil {
		item.Help, item.Disabled = importInLevel, true
	}
	return item
}

func (g *game) awaitImport() {
	select {
	case picked := <-g.transfer:
		g.offerImport(picked)
	default:
	}
}

// offerImport checks a file, and asks before it changes anything.
func (g *game) offerImport(picked save.Picked) {
	in, err := save.ReadImport(g.Identity.ID, picked.Data)
	switch {
	case g.playing != nil || g.wipe.Covering():
		g.notices.Show(importInLevel, ui.Gold)
		return
	case picked.Err != nil || err != nil:
		g.notices.Show(cmp.Or(picked.Err, err).Error(), ui.Coral)
		return
	}
	items := func(s *view.Session) []view.Item {
		return []view.Item{
			view.Label(diag.Printable(picked.Name)),
			view.Label(fmt.Sprintf("Records in it: %d. The better of each is kept.", in.Records())),
			view.Label("Its settings and belongings replace yours."),
			view.Button("Import", func() {
				g.takeImport(in)
				s.Close()
			}),
			view.Button("Cancel", s.Close),
		}
	}
	g.screen = newCustom(g, views.Screen{Role: importName, Screen: view.Screen{Title: "Import", Items: items}})
}

func (g *game) takeImport(in *save.Import) {
	g.fail(g.saveVariables())
	err := g.store.Import(in)
	g.saved = g.store.Settings
	g.offerActions(g.Library.OfferedActions())
	if err != nil {
		g.fail(err)
		return
	}
	g.notices.Show("The save was imported.", ui.Mint)
}

// Import offers to import a file that was dropped on the window.
func (f *Game) Import(picked save.Picked) { f.g.offerImport(picked) }
