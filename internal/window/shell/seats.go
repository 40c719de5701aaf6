package shell

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// RosterSetup returns what the roster needs of the settings.
func (g *Shell) RosterSetup() controls.Setup {
	settings := g.Settings
	// A screen says if a press there can't be a join. In the settings it may be a new binding.
	_, shut := g.Screen.(interface{ TakesNoJoins() })
	if a := g.Play.Attempt; a != nil {
		shut = shut || a.Scripted() || a.Outcome != nil
	}
	setup := controls.Setup{DeadZone: Percent(settings.DeadZone), Open: settings.Joining && !shut}
	for slot := range setup.Bindings {
		setup.Bindings[slot] = settings.BindingsOf(slot)
	}
	return setup
}

// KeyOf names a player's control for an action. It is empty if nobody is in the slot.
func (g *Shell) KeyOf(slot int, action string) string {
	switch {
	case !g.Roster.Party()[slot].Playing:
		return ""
	case g.Roster.Alone() || slot == g.Roster.First() && g.Mapper.Pointing == controls.Finger:
		return g.Mapper.LabelByName(g.Settings.BindingsOf(slot), action)
	}
	return g.Roster.LabelByName(slot, g.Settings.BindingsOf(slot), action)
}

// DrawSeats shows, in a corner, who has joined and how another can.
func (g *Shell) DrawSeats(dst *ebiten.Image) {
	const width = 14
	margin, height := ui.Down(1, 6), ui.Down(14, 18)
	y := margin + (height-text.LineHeight)/2
	right := display.Width - margin
	if len(g.chips()) > 0 {
		right = g.ClearRight()
	}
	party := g.Roster.Party()
	for slot := len(party) - 1; slot >= 0 && !g.Roster.Alone(); slot-- {
		if party[slot].Playing {
			ui.Rounded(dst, ui.Box(right-width, margin, width, height), 3, view.PlayerColor(slot))
			text.Draw(dst, strconv.Itoa(slot+1), right-width/2, y, text.Style{Color: ui.Ink, Align: text.Centre})
			right -= width + 2
		}
	}
	setup := g.RosterSetup()
	if !setup.Open || party.Count() == len(party) {
		return
	}
	how := lang.Text("To join: Start on another pad")
	if key := g.Roster.JoinKey(setup); key != 0 {
		if both := lang.Text("To join: Start on another pad, or {key}", key.Label()); text.Width(both) <= right-4 {
			how = both
		}
	}
	ui.Write(dst, how, ui.Box(2, y, right-4, text.LineHeight), text.Style{Color: ui.Paper, Outline: ui.Ink, Align: text.Right})
}
