package saves

import (
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var reasons = map[save.Why]string{
	save.Erased:      lang.Mark("Slot {slot}, erased: {progress}"),
	save.Replaced:    lang.Mark("Slot {slot}, replaced: {progress}"),
	save.Overtaken:   lang.Mark("Slot {slot}, before another window saved: {progress}"),
	save.ModReturned: lang.Mark("Slot {slot}, before play without a mod: {progress}"),
}

// backupsItem leads to the games that have left their slots, if there are any.
func backupsItem(g *shell.Shell) view.Item {
	if len(g.Play.Store.Backups) == 0 {
		return view.Item{}
	}
	return shell.Explained(lang.Text("A game that is erased or replaced is kept until you delete it."),
		view.Button(lang.Text("Bring a game back"), func() {
			g.Show(lang.Mark("Bring a game back"), func(s *view.Session) (items []view.Item) {
				for _, b := range g.Play.Store.Backups {
					label := lang.Text(reasons[b.Why], b.Slot+1, describe(g, b.Progress))
					if b.Slot == save.Shared {
						label = lang.Text("What all slots shared, before it was replaced")
					}
					items = append(items,
						shell.Explained(lang.Text("The latest is at the top."), view.Button(label, func() { showBackup(g, b) })))
				}
				return append(items, view.Button(lang.Text("Back"), s.Close))
			})
		}))
}

func showBackup(g *shell.Shell, b save.Backup) {
	title, back := lang.Text("Slot {slot}", b.Slot+1), lang.Text("The game is back in slot {slot}.", b.Slot+1)
	summary := describe(g, b.Progress)
	if b.Slot == save.Shared {
		title, summary, back = lang.Text("All slots"), lang.Text("What all slots shared, before it was replaced"), lang.Text("It is back.")
	}
	g.Show(title, func(s *view.Session) []view.Item {
		return []view.Item{
			view.Label(lang.Text("This game: {progress}", summary)),
			view.Label(replaces(g, b.Slot)),
			view.Button(lang.Text("Cancel"), s.Close),
			view.Button(lang.Text("Bring it back"), func() {
				s.Close()
				Tell(g, g.Play.PutInSlot(b.Slot, b.Progress), back)
			}),
			view.Button(lang.Text("Delete it"), func() {
				s.Close()
				forget := func() { Tell(g, g.Play.Store.Delete(b), lang.Text("It was deleted.")) }
				g.Ask(lang.Text("Delete it?"), lang.Text("Delete for good"), forget, summary, lang.Text("This can't be undone."))
			}),
		}
	})
}

// replaces says what becomes of a slot when a game is put in it.
func replaces(g *shell.Shell, slot int) string {
	if slot == save.Shared {
		return lang.Text("It replaces what they share now, which you can bring back.")
	}
	now := Slot(g, slot)
	if now.Empty {
		return lang.Text("Slot {slot} is empty, so nothing is replaced.", slot+1)
	}
	return lang.Text("It replaces slot {slot} ({progress}), which you can bring back.", slot+1, now.Summary)
}
