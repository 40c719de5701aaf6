package screens

import (
	"fmt"
	"time"

	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/world"
)

// personal are the actions outside the simulation that each player binds for themselves.
var personal = controls.SetOf(controls.Restart, controls.Rewind)

func (g *game) rosterSetup() controls.Setup {
	settings := &g.store.Settings
	setup := controls.Setup{DeadZone: percent(settings.DeadZone), Open: settings.Joining && g.takesJoins()}
	for slot := range setup.Bindings {
		setup.Bindings[slot] = settings.BindingsOf(slot)
	}
	return setup
}

// takesJoins reports whether a press can be a join now. In the settings it may be a new binding.
func (g *game) takesJoins() bool {
	switch g.screen.(type) {
	case *settingsScreen, *resultsScreen, *endingScreen:
		return false
	}
	return g.playing == nil || !g.playing.Scripted() && g.playing.outcome == nil
}

// readPlayers lets players join and leave. It returns the frame of all devices, less a press that was a join.
func (g *game) readPlayers(devices controls.Devices, f controls.Frame, dt time.Duration) controls.Frame {
	setup := g.rosterSetup()
	setup.Open = setup.Open && !f.Interrupted
	wasAlone := g.roster.Alone()
	news := g.roster.Update(devices, setup, dt)
	for _, slot := range news.Unplugged {
		f.Interrupted = true
		g.notices.Show(fmt.Sprintf("Player %d's gamepad was unplugged. A press on any free one joins again.", slot+1), render.PlayerColors[slot])
	}
	for _, slot := range news.Joined {
		message := fmt.Sprintf("Player %d has joined. %s and %s run, and %s jumps.",
			slot+1, g.keyOf(slot, "left"), g.keyOf(slot, "right"), g.keyOf(slot, "jump"))
		if p := g.playing; p != nil {
			p.styles[slot] = g.styleOf(slot, p.Setup)
			p.latches[slot].Reset()
			if wasAlone && p.Players == 1 {
				message += " By accident? Pause, and choose Undo the join."
			}
		}
		g.notices.Show(message, render.PlayerColors[slot])
		g.sound.Play("respawn")
	}
	if !g.roster.Alone() {
		f.Held, f.Pressed = f.Held&^personal, f.Pressed&^personal
		for slot := range world.MaxPlayers {
			f.Held |= g.roster.Frame(slot).Held & personal
			f.Pressed |= g.roster.Frame(slot).Pressed & personal
		}
	}
	if len(news.Joined) > 0 {
		f.Pressed, f.Repeated, f.Struck = 0, 0, 0
	}
	return f
}

// styleOf returns the archetype of a player in an attempt, or nothing for the level's own player.
func (g *game) styleOf(slot int, setup run.Setup) string {
	chosen := *g.store.Settings.StyleOf(slot)
	if slot == 0 || chosen == "" || setup.Header.As == "" || g.First.Header.As != "" {
		return ""
	}
	return setup.Level.StyleFor(chosen)
}

// startingParty returns who an attempt begins with.
func (g *game) startingParty(setup run.Setup) world.Party {
	g.roster.Settle()
	party := g.roster.Party()
	for slot := range party {
		if party[slot].Playing {
			party[slot].As = g.styleOf(slot, setup)
		}
	}
	return party
}

// adopt makes the players at the devices those of the world, as a recording or a rewind has left them.
func (p *playScreen) adopt() {
	p.roster.Adopt(p.World.Party())
	for slot, seat := range p.World.Party() {
		p.styles[slot] = seat.As
	}
}

// feed gives each player's latch their part of a frame.
func (p *playScreen) feed(f controls.Frame) {
	if p.roster.Alone() {
		p.latches[p.roster.First()].Feed(f)
		return
	}
	for slot := range p.latches {
		own := p.roster.Frame(slot)
		if slot == p.roster.First() { // who has the on-screen controls
			own.Held |= f.Touch.Held | f.Touch.Pressed
			own.Pressed |= f.Touch.Pressed
		}
		p.latches[slot].Feed(own)
	}
}

// nextParty returns the input of the next tick.
func (p *playScreen) nextParty() world.Party {
	party := p.roster.Party()
	for slot := range party {
		party[slot].As, party[slot].Held = p.styles[slot], world.Input(p.latches[slot].Tick())
	}
	if p.outcome != nil {
		return party.Holding()
	}
	return party
}

func (p *playScreen) undoJoin() {
	p.UndoJoin()
	p.adopt()
	p.followRoom()
	p.scene.Rewound()
	p.mirror.Changed()
}

// keyOf names a player's control for an action. It is empty if nobody is in the slot.
func (g *game) keyOf(slot int, action string) string {
	switch {
	case !g.roster.Party()[slot].Playing:
		return ""
	case g.roster.Alone() || slot == g.roster.First() && g.mapper.Pointing == controls.Finger:
		return g.mapper.LabelByName(g.store.Settings.BindingsOf(slot), action)
	}
	return g.roster.LabelByName(slot, g.store.Settings.BindingsOf(slot), action)
}
