package saves

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

var reasons = map[save.Why]string{
	save.Erased:      "erased",
	save.Replaced:    "replaced",
	save.Overtaken:   "before another window saved",
	save.ModReturned: "before play without a mod",
}

// backupsItem leads to the games that have left their slots, if there are any.
func backupsItem(g *shell.Shell) view.Item {
	if len(g.Play.Store.Backups) == 0 {
		return view.Item{}
	}
	return shell.Explained("A game that is erased or replaced is kept until you delete it.", view.Button("Bring a game back", func() {
		g.Show("Bring a game back", func(s *view.Session) (items []view.Item) {
			for _, b := range g.Play.Store.Backups {
				label := fmt.Sprintf("Slot %d, %s: %s", b.Slot+1, reasons[b.Why], describe(g, b.Progress))
				items = append(items, shell.Explained("The latest is at the top.", view.Button(label, func() { showBackup(g, b) })))
			}
			return append(items, view.Button("Back", s.Close))
		})
	}))
}

func showBackup(g *shell.Shell, b save.Backup) {
	g.Show(fmt.Sprintf("Slot %d", b.Slot+1), func(s *view.Session) []view.Item {
		summary := describe(g, b.Progress)
		return []view.Item{
			view.Label("This game: " + summary),
			view.Label(replaces(g, b.Slot)),
			view.Button("Cancel", s.Close),
			view.Button("Bring it back", func() {
				s.Close()
				Tell(g, g.Play.PutInSlot(b.Slot, b.Progress), "The game is back in slot %d.", b.Slot+1)
			}),
			view.Button("Delete it", func() {
				s.Close()
				forget := func() { Tell(g, g.Play.Store.Delete(b), "It was deleted.") }
				g.Ask("Delete it?", "Delete for good", forget, summary, "This can't be undone.")
			}),
		}
	})
}

// replaces says what becomes of a slot when a game is put in it.
func replaces(g *shell.Shell, slot int) string {
	now := Slot(g, slot)
	if now.Empty {
		return fmt.Sprintf("Slot %d is empty, so nothing is replaced.", slot+1)
	}
	return fmt.Sprintf("It replaces slot %d (%s), which you can bring back.", slot+1, now.Summary)
}
