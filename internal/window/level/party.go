package level

import (
	"time"

	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// personal are the actions outside the simulation that each player binds for themselves.
var personal = controls.SetOf(controls.Restart, controls.Rewind)

// ReadPlayers lets players join and leave. It returns the frame of all devices, less a press that was a join.
func ReadPlayers(g *shell.Shell, devices controls.Devices, f controls.Frame, dt time.Duration) controls.Frame {
	setup := g.RosterSetup()
	setup.Open = setup.Open && !f.Interrupted
	wasAlone, seats := g.Roster.Alone() && g.Play.Online == nil, g.Slots()
	news := g.Roster.Update(devices, setup, dt)
	g.Play.Players = g.PlayerCount()
	for _, slot := range news.Unplugged {
		f.Interrupted = true
		g.Notices.Show(lang.Text("Player {player}'s gamepad was unplugged. A press on any free one joins again.", seats[slot]+1),
			view.PlayerColor(seats[slot]))
	}
	for _, slot := range news.Joined {
		message := lang.Text("Player {player} has joined. {left} and {right} run, and {jump} jumps.",
			seats[slot]+1, g.KeyAt(slot, "left"), g.KeyAt(slot, "right"), g.KeyAt(slot, "jump"))
		if news.Yielded {
			message += " " + lang.Text("Player 1 now runs with {left} and {right}, and jumps with {jump}.",
				g.KeyAt(0, "left"), g.KeyAt(0, "right"), g.KeyAt(0, "jump"))
		}
		if p := Of(g); p != nil {
			p.Styles[slot] = styleOf(g, slot, p.Setup)
			p.latches[slot].Reset()
			if wasAlone && p.Players == 1 {
				message += " " + lang.Text("By accident? Pause, and choose Undo the join.")
			}
		}
		g.Notices.Show(message, view.PlayerColor(seats[slot]))
		g.Sound.Play("respawn")
	}
	if !g.Roster.Alone() {
		f.Held, f.Pressed = f.Held&^personal, f.Pressed&^personal
		for slot := range world.MaxPlayers {
			f.Held |= g.Roster.Frame(slot).Held & personal
			f.Pressed |= g.Roster.Frame(slot).Pressed & personal
		}
	}
	if len(news.Joined) > 0 {
		f.Pressed, f.Repeated, f.Struck = 0, 0, 0
	}
	return f
}

// styleOf returns the archetype of a player in an attempt, or nothing for the level's own player.
func styleOf(g *shell.Shell, slot int, setup run.Setup) string {
	chosen := *g.Settings.StyleOf(slot)
	if slot == 0 && !g.Play.Guest() || chosen == "" || setup.Header.As == "" || g.Play.Forced != "" {
		return ""
	}
	return setup.Level.StyleFor(chosen)
}

// startingParty returns who an attempt begins with.
func startingParty(g *shell.Shell, setup run.Setup) world.Party {
	g.Roster.Settle()
	party := g.Roster.Party()
	for slot := range party {
		if party[slot].Playing {
			party[slot].As = styleOf(g, slot, setup)
		}
	}
	return party
}

// adopt makes the players at the devices those of the world, as a recording or a rewind has left them.
func (p *Screen) adopt() {
	p.Roster.Adopt(p.World.Party())
	for slot, seat := range p.World.Party() {
		p.Styles[slot] = seat.As
	}
}

// feed gives each player's latch their part of a frame.
func (p *Screen) feed(f controls.Frame) {
	if p.Roster.Alone() {
		p.latches[p.Roster.First()].Feed(f)
		return
	}
	for slot := range p.latches {
		own := p.Roster.Frame(slot)
		if slot == p.Roster.First() { // who has the on-screen controls
			own.Held |= f.Touch.Held | f.Touch.Pressed
			own.Pressed |= f.Touch.Pressed
		}
		p.latches[slot].Feed(own)
	}
}

// nextParty returns the input of the next tick.
func (p *Screen) nextParty() world.Party {
	party := p.Roster.Party()
	for slot := range party {
		party[slot].As, party[slot].Held = p.Styles[slot], world.Input(p.latches[slot].Tick())
	}
	if p.Outcome != nil {
		return party.Holding()
	}
	return party
}

// UndoJoin goes back to just before someone joined.
func (p *Screen) UndoJoin() {
	p.Attempt.UndoJoin()
	p.adopt()
	p.wentBack()
}

func (p *Screen) wentBack() {
	p.followRoom()
	p.Scene.Rewound()
	p.Mirror.Changed()
}
