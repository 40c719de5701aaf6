package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

const largeRow = 28

// board is a large menu in a panel of its own.
func board(top int, items ...ui.Item) ui.Menu {
	const width = 184
	return ui.Menu{Items: items, Area: ui.Box(centre-width/2, top, width, len(items)*largeRow), RowHeight: largeRow, Large: true}
}

func drawBoard(dst *ebiten.Image, menu *ui.Menu) {
	ui.Panel(dst, menu.Area.Inset(-10))
	menu.Draw(dst)
}

// withQuit adds the way out, which a web page doesn't have.
func (g *game) withQuit(items ...ui.Item) []ui.Item {
	if inBrowser {
		return items
	}
	return append(items, ui.Item{Label: "Quit", Do: func() { g.quit = true }})
}

type pauseScreen struct {
	*playScreen
	menu ui.Menu
}

func newPause(p *playScreen) screen {
	s := &pauseScreen{playScreen: p}
	s.menu = board(116, p.withQuit(
		ui.Item{Label: "Resume", Do: p.resume},
		ui.Item{Label: "Restart", Do: p.restart},
		ui.Item{Label: "Settings", Do: func() { p.screen = newSettings(p.game, s) }},
		ui.Item{Label: "Levels", Do: p.visitLevels},
		ui.Item{Label: "Title", Do: func() { p.visit(newTitle) }},
	)...)
	return s
}

func (p *playScreen) visitLevels() {
	p.visit(func(g *game) screen { return newLevels(g, p.Level.ID) })
}

func (*pauseScreen) name() string { return "Paused" }

func (s *pauseScreen) update(f controls.Frame, _ time.Duration) {
	if f.Pressed.Has(controls.Pause) {
		f.Pressed |= controls.SetOf(controls.Back)
	}
	s.drive(&s.menu, f, s.resume)
}

func (s *pauseScreen) drawBehind(dst *ebiten.Image) {
	s.drawScene(dst)
	dim(dst)
}

func (s *pauseScreen) draw(dst *ebiten.Image) {
	s.drawBehind(dst)
	ui.Heading(dst, "Paused", centre, 52, 4)
	drawBoard(dst, &s.menu)
	s.menuHints(dst, s.Level.Name+" · "+clockText(s.Seconds()))
}
