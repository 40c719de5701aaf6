package saves

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// Transfer exports and imports the save.
type Transfer struct {
	*shell.Shell
	// picked gives the file to import, once the player has chosen it.
	picked <-chan save.Picked
	// undo, unless nil, takes back the last import.
	undo func() error
}

// Items are the rows of the settings' page for saves.
func (g *Transfer) Items() []view.MenuItem {
	const page = "settings.save"
	return []view.MenuItem{
		shell.MenuItem(page, "export", g.exportItem), shell.MenuItem(page, "import", g.importItem),
		shell.MenuItem(page, "undo", g.undoItem), shell.MenuItem(page, "damaged", g.damagedItem),
	}
}

func (g *Transfer) exportItem(*view.Session) view.Item {
	return shell.Explained(lang.Text("Your progress and settings in one file, to keep or to move."),
		view.Button(lang.Text("Export the save"), func() {
			data, err := g.Play.Export(g.Identity.ID, &g.Settings.Settings)
			var caveats string
			for n, slot := range g.Play.Store.Slots {
				switch {
				case slot.Trouble == save.Newer && slot.Empty():
					caveats += "\n" + lang.Text("Slot {slot} is from a newer version of the game. It is in the file, for that version to import.",
						n+1)
				case !slot.Replaceable() && slot.Trouble != save.Unwritable:
					caveats += "\n" + lang.Text("What is saved in slot {slot} can't be read by this game, and isn't in the file.", n+1)
				}
			}
			g.deliver("save", data, err, caveats)
		}))
}

func (g *Transfer) damagedItem(*view.Session) view.Item {
	if len(g.Play.Store.Damaged) == 0 {
		return view.Item{}
	}
	return shell.Explained(lang.Text("A file that could not be read, to repair or to send for help."),
		view.Button(lang.Text("Export a damaged copy"), func() {
			g.Show(lang.Mark("Damaged copies"), func(s *view.Session) (items []view.Item) {
				for _, c := range g.Play.Store.Damaged {
					row := view.Button(lang.Text("Your {file}", c.Title()), func() {
						data, err := c.Read()
						g.deliver(strings.ReplaceAll(c.Name, ".json.", "-"), data, err, "")
					})
					if row.Note, row.Help = c.Name, lang.Text("Exports this copy."); c.Slot >= 0 {
						row.Help = lang.Text("Exports this copy. Once it is repaired, it can be imported.")
					}
					items = append(items, row)
				}
				return append(items, view.Button(lang.Text("Back"), s.Close))
			})
		}))
}

func (g *Transfer) deliver(name string, data []byte, err error, caveats string) {
	var where string
	if err == nil {
		where, err = save.Deliver(g.Identity.ID+"-"+name, ".json", data)
	}
	switch {
	case err != nil:
		g.Notices.Show(lang.Text("It can't be exported. The disk may be full or locked."), ui.Coral)
		g.Report(err)
	case caveats != "":
		g.Notices.Show(lang.Text("Exported as {file}", diag.Printable(where))+caveats, ui.Gold)
	default:
		g.Notices.Show(lang.Text("Exported as {file}", diag.Printable(where)), ui.Mint)
	}
}

func (g *Transfer) importItem(*view.Session) view.Item {
	return g.outsideLevel(view.Button(lang.Text("Import a save"), func() { g.picked = save.Pick(g.Identity.ID) }),
		lang.Text(save.ImportHelp))
}

func (g *Transfer) undoItem(*view.Session) view.Item {
	if g.undo == nil {
		return view.Item{}
	}
	return g.outsideLevel(view.Button(lang.Text("Undo the import"), func() {
		g.Ask(lang.Text("Undo the import?"), lang.Text("Undo"), func() {
			err := g.undo()
			if Tell(g.Shell, err, lang.Text("The import was undone.")); err == nil {
				g.undo = nil
			}
		}, lang.Text("Your slots and settings go back to what they were before it."),
			lang.Text("What it brought can be brought back, under Save slot."))
	}), lang.Text("Puts back what the import replaced."))
}

func (g *Transfer) outsideLevel(item view.Item, help string) view.Item {
	if g.Playing != nil {
		help, item.Disabled = lang.Text("Leave the level first."), true
	}
	return shell.Explained(help, item)
}

// Update offers a file that the player has chosen.
func (g *Transfer) Update() {
	select {
	case picked := <-g.picked:
		g.Offer(picked)
	default:
	}
}

// Offer checks a file, and shows what it would change before it changes anything.
func (g *Transfer) Offer(picked save.Picked) {
	o := &offer{Transfer: g, name: diag.Printable(picked.Name), settings: prefs.Defaults()}
	var err error
	o.in, err = save.ReadImport(g.Identity.ID, picked.Data, &o.settings)
	switch {
	case g.Playing != nil || g.Wipe.Covering():
		// An open level holds variables of its own, which it would write back.
		g.Notices.Show(lang.Text("To import a save, leave the level first."), ui.Gold)
	case picked.Err != nil || err != nil:
		g.Notices.Show(save.Plainly(cmp.Or(picked.Err, err)), ui.Coral)
	default:
		o.placings = g.Play.Suggest(o.in)
		o.takesSettings = o.in.HasSettings && !slices.ContainsFunc(g.Play.Store.Slots[:], func(s *save.Slot) bool { return !s.Empty() })
		g.Show(lang.Mark("Import"), o.rows)
	}
}
