// Package saves is the screens of the save slots, and of exporting and importing.
package saves

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

// SlotsScreen chooses or erases a slot.
func SlotsScreen(g *shell.Shell) view.Screen {
	return view.Screen{Name: shell.SlotsName, Title: "Save slots", Items: func(s *view.Session) []view.Item { return slotRows(g, s) }}
}

func slotRows(g *shell.Shell, s *view.Session) []view.Item {
	var choose, erase []view.Item
	for n, slot := range s.Slots() {
		label := fmt.Sprintf("Slot %d", n+1)
		if n == s.Slot() {
			label += " ✓"
		}
		row := view.Button(label, func() {
			s.UseSlot(n)
			s.Close()
		})
		row.Note, row.Help = slot.Summary, "Each slot has its own progress and records. Settings are shared."
		if text.Width(slot.Summary) > ui.WidestValue {
			row.Help = slot.Summary // the row cuts it short
		}
		choose = append(choose, row)

		row = view.Button(fmt.Sprintf("Erase slot %d", n+1), func() {
			g.Ask(fmt.Sprintf("Erase slot %d?", n+1), "Erase", func() { s.EraseSlot(n) }, slot.Summary, "This can't be undone.")
		})
		if !slot.Empty {
			erase = append(erase, row)
		}
		choose[n].Disabled = s.Level() != ""
	}
	return append(append(choose, erase...), view.Button("Back", s.Close))
}

// TitleItem is the title's row that leads to the slots.
func TitleItem(g *shell.Shell) shell.ShowItem {
	return func(s *view.Session) view.Item {
		item := g.Opener(fmt.Sprintf("Save slot %d", s.Slot()+1), shell.SlotsName)(s)
		item.Help = "Choose or erase one of three games."
		return item
	}
}

// Describe says how far a slot has come.
func Describe(sum play.Summary) string {
	levels, underWay := fmt.Sprintf("%d of %d levels", sum.Finished, sum.Levels), sum.Journey.Level != ""
	switch {
	case sum.Empty:
		return "Empty"
	case underWay && sum.Levels > 1:
		return levels + " · " + Whereabouts(sum.Journey)
	case underWay:
		return Whereabouts(sum.Journey)
	case sum.Finished == 0:
		return "Begun"
	case sum.Finished == sum.Levels:
		return "Finished"
	}
	return levels
}

// Whereabouts says where a journey stands.
func Whereabouts(j save.Journey) string { return ui.Fit(j.Where, 110) + " · " + ui.Clock(j.Seconds) }
