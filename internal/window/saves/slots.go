// Package saves is the screens of the save slots, and of exporting and importing.
package saves

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// TitleItem is the title's row that leads to the slots.
func TitleItem(g *shell.Shell) shell.ShowItem {
	return func(s *view.Session) view.Item {
		item := g.Opener(lang.Text("Save slot {slot}", s.Slot()+1), shell.SlotsName)(s)
		item.Help = lang.Text("Choose or erase one of three games, or bring one back.")
		return item
	}
}

// SlotsScreen chooses or erases a slot.
func SlotsScreen(g *shell.Shell) view.Screen {
	return view.Screen{Name: shell.SlotsName, Title: lang.Mark("Save slots"),
		Items: func(s *view.Session) []view.Item { return slotRows(g, s) }}
}

func slotRows(g *shell.Shell, s *view.Session) []view.Item {
	var choose, erase []view.Item
	for n, slot := range s.Slots() {
		label := lang.Text("Slot {slot}", n+1)
		if n == s.Slot() {
			label += " ✓"
		}
		row := view.Button(label, func() {
			s.UseSlot(n)
			s.Close()
		})
		row.Note, row.Help = slot.Summary, lang.Text("Each slot has its own progress and records. Settings are shared.")
		if text.Width(slot.Summary) > ui.WidestValue {
			row.Help = slot.Summary // the row cuts it short
		}
		row.Disabled = s.Level() != ""
		choose = append(choose, row)
		if !slot.Empty && g.Play.Store.Slots[n].Replaceable() {
			erase = append(erase, view.Button(lang.Text("Erase slot {slot}", n+1), func() {
				g.Ask(lang.Text("Erase slot {slot}?", n+1), lang.Text("Erase"), func() { s.EraseSlot(n) }, slot.Summary,
					lang.Text("You can bring it back later."))
			}))
		}
	}
	return append(append(choose, erase...), backupsItem(g), view.Button(lang.Text("Back"), s.Close))
}

// Slot says how far one has come, or what is wrong with it.
func Slot(g *shell.Shell, n int) view.Slot {
	store := g.Play.Store
	switch slot := store.Slots[n]; {
	case !slot.Empty():
	case slot.Trouble == save.Newer:
		return view.Slot{Summary: lang.Text("From a newer version")}
	case slot.Trouble == save.Unreadable:
		return view.Slot{Summary: lang.Text("Can't be opened")}
	case slot.Trouble == save.Stuck:
		return view.Slot{Summary: lang.Text("Damaged")}
	case slot.Generation == 0 && slices.ContainsFunc(store.Damaged, func(c save.DamagedCopy) bool { return c.Slot == n }):
		return view.Slot{Summary: lang.Text("Damaged, and set aside"), Empty: true}
	}
	return view.Slot{Summary: describe(g, store.Slots[n].Progress), Empty: store.Slots[n].Empty()}
}

func describe(g *shell.Shell, game save.Progress) string {
	sum := g.Play.Summary(&game)
	levels := lang.Plural("{finished} of {n} level", "{finished} of {n} levels", sum.Levels, sum.Finished)
	underWay := sum.Journey.Level != ""
	switch {
	case game.Empty():
		return lang.Text("Empty")
	case underWay && sum.Levels > 1:
		return levels + " · " + Whereabouts(sum.Journey)
	case underWay:
		return Whereabouts(sum.Journey)
	case sum.Finished == 0 && sum.OtherMods:
		return lang.Text("Played with other mods")
	case sum.Finished == 0:
		return lang.Text("Begun")
	case sum.Finished == sum.Levels:
		return lang.Text("Finished")
	}
	return levels
}

// Whereabouts says where a journey stands.
func Whereabouts(j save.Journey) string {
	return ui.Fit(diag.Printable(lang.Text(j.Where)), 110) + " · " + ui.Clock(j.Seconds)
}

// Tell shows an error, or else that something was done.
func Tell(g *shell.Shell, err error, done string) {
	if g.Fail(err); err == nil {
		g.Notices.Show(done, ui.Mint)
	}
}
