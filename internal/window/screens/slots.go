package screens

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const slotsName = "save_slots"

func (g *game) slotsItem(s *view.Session) view.Item {
	item := g.opener(fmt.Sprintf("Save slot %d", s.Slot()+1), slotsName)(s)
	item.Help = "Choose or erase one of three games."
	return item
}

func (g *game) slotsScreen() view.Screen {
	return view.Screen{Name: slotsName, Title: "Save slots", Items: g.slotRows}
}

func (g *game) slotRows(s *view.Session) []view.Item {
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
			g.confirm(fmt.Sprintf("Erase slot %d?", n+1), "Erase", func() { s.EraseSlot(n) }, slot.Summary, "This can't be undone.")
		})
		if !slot.Empty {
			erase = append(erase, row)
		}
		choose[n].Disabled = s.Level() != ""
	}
	return append(append(choose, erase...), view.Button("Back", s.Close))
}

// summary says how far a slot has come.
func (g *game) summary(slot *save.Slot) string {
	if slot.Empty() {
		return "Empty"
	}
	book, route, finished := g.book(), g.rules().Route(), 0
	for _, level := range route {
		if book.FinishedIn(slot, level) {
			finished++
		}
	}
	levels := fmt.Sprintf("%d of %d levels", finished, len(route))
	j, underWay := g.latestJourney(slot)
	switch {
	case underWay && len(route) > 1:
		return levels + " · " + whereabouts(j)
	case underWay:
		return whereabouts(j)
	case len(route) == 0 || finished == 0:
		return "Begun"
	case finished == len(route):
		return "Finished"
	}
	return levels
}

func (h host) Slot() int { return h.g.store.Settings.Slot }

func (h host) Slots() (summaries []string, empty []bool) {
	for _, slot := range h.g.store.Slots {
		summaries, empty = append(summaries, h.g.summary(slot)), append(empty, slot.Empty())
	}
	return summaries, empty
}

func (h host) UseSlot(slot int) { h.changeSlot(slot, func() { h.g.store.Use(slot) }) }

func (h host) EraseSlot(slot int) {
	h.changeSlot(slot, func() {
		err := h.g.store.Slots[slot].Erase()
		h.g.fail(err)
		if err == nil {
			h.g.notices.Show(fmt.Sprintf("Slot %d was erased.", slot+1), ui.Mint)
		}
	})
}

func (h host) changeSlot(slot int, do func()) {
	g := h.g
	h.change(func() {
		switch {
		case slot < 0 || slot >= save.Slots:
			g.fail(fmt.Errorf("there is no save slot %d; they go from 0 to %d", slot, save.Slots-1))
		case g.playing != nil:
			g.fail(fmt.Errorf("the save slot %d can't be chosen or erased while a level is open; leave it first", slot))
		default:
			g.fail(g.saveVariables())
			g.fail(g.store.Flush())
			do()
		}
	})
}
