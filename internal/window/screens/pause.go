package screens

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

const pauseTop = 116

type pauseScreen struct {
	*playScreen
	menu ui.Menu
}

func (g *game) pauseItems() []view.MenuItem {
	return []view.MenuItem{
		menuItem(pauseName, "resume", button("Resume", (*view.Session).Close)),
		menuItem(pauseName, "map", g.mapItem),
		menuItem(pauseName, "undo_join", g.undoJoinItem),
		menuItem(pauseName, "checkpoint", g.checkpointItem),
		menuItem(pauseName, "restart", button("Restart", (*view.Session).Restart)),
		menuItem(pauseName, "players", g.playersItem),
		menuItem(pauseName, "settings", g.opener("Settings", settingsName)),
		menuItem(pauseName, "levels", g.opener("Levels", levelsName)),
		menuItem(pauseName, "title", g.opener("Title", titleName)),
		menuItem(pauseName, "quit", quitItem),
	}
}

func newPause(p *playScreen) screen {
	s := &pauseScreen{playScreen: p}
	p.fillBoard(&s.menu, pauseName, pauseTop)
	return s
}

func (s *pauseScreen) leave() { s.resume() }

func (*pauseScreen) name() string { return "Paused" }

func (s *pauseScreen) update(f controls.Frame, _ time.Duration) {
	if f.Pressed.Has(controls.Pause) {
		f.Pressed |= controls.SetOf(controls.Back)
	}
	s.fillBoard(&s.menu, pauseName, pauseTop)
	s.drive(&s.menu, f, s.leave)
}

func (s *pauseScreen) draw(dst *ebiten.Image) {
	s.drawBehind(dst)
	ui.Heading(dst, "Paused", centre, 52, 4)
	drawBoard(dst, &s.menu)
	s.drawSeats(dst)
	s.menuHints(dst, cmp.Or(s.menu.Selected().Help, s.level.Name+" · "+ui.Clock(s.Seconds())))
}
