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
	"github.com/ledge-engine/ledge/world"
)

// RosterSetup returns what the roster needs of the settings.
func (g *Shell) RosterSetup() controls.Setup {
	settings := g.Settings
	// A screen says if a press there can't be a join. In the settings it may be a new binding.
	_, shut := g.Screen.(interface{ TakesNoJoins() })
	if a := g.Play.Attempt; a != nil {
		shut = shut || a.Scripted() || a.Outcome != nil
	}
	shut = shut || g.PlayerCount() >= world.MaxPlayers
	setup := controls.Setup{DeadZone: Percent(settings.DeadZone), Open: settings.Joining && !shut}
	for slot := range setup.Bindings {
		setup.Bindings[slot] = settings.BindingsOf(slot)
	}
	return setup
}

// The roster's slots are those of the world, but for online, where each machine has a roster of its own.

// PlayerCount returns how many are playing, here and online.
func (g *Shell) PlayerCount() int {
	n := 0
	if o := g.Play.Online; o != nil {
		for _, m := range o.Members() {
			n += len(m.Slots)
		}
	}
	return max(n, g.Roster.Party().Count())
}

// SlotOf returns the world's slot for one of the roster's, or -1.
func (g *Shell) SlotOf(local int) int {
	if o := g.Play.Online; o != nil {
		return o.SlotOf(local)
	}
	return local
}

// Slots returns the world's slot for each of the roster's. One who has none yet is expected to take the next.
func (g *Shell) Slots() (slots [world.MaxPlayers]int) {
	for local := range slots {
		if slots[local] = g.SlotOf(local); slots[local] < 0 {
			slots[local] = min(g.PlayerCount(), world.MaxPlayers-1)
		}
	}
	return slots
}

// KeyOf is [Shell.KeyAt] for a slot of the world. For a player on another machine it names this one's control.
func (g *Shell) KeyOf(slot int, action string) string {
	if local := g.localOf(slot); local >= 0 {
		return g.KeyAt(local, action)
	}
	return g.KeyName(action)
}

// IsHere reports whether a slot of the world is played at this machine.
func (g *Shell) IsHere(slot int) bool { return g.localOf(slot) >= 0 }

func (g *Shell) localOf(slot int) int {
	for local := range world.MaxPlayers {
		if g.SlotOf(local) == slot {
			return local
		}
	}
	return -1
}

// KeyAt names the control for an action of the player in a slot of the roster. It is empty if nobody is there.
func (g *Shell) KeyAt(slot int, action string) string {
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
	party, slots := g.Roster.Party(), g.Slots()
	for slot := len(party) - 1; slot >= 0 && !g.Roster.Alone(); slot-- {
		if party[slot].Playing {
			ui.Rounded(dst, ui.Box(right-width, margin, width, height), 3, view.PlayerColor(slots[slot]))
			text.Draw(dst, strconv.Itoa(slots[slot]+1), right-width/2, y, text.Style{Color: ui.Ink, Align: text.Centre})
			right -= width + 2
		}
	}
	setup := g.RosterSetup()
	if !setup.Open {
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
