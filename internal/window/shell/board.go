package shell

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

// LargeRow is the height of a row in a large menu.
const LargeRow = 28

// ShowItem makes a menu's row as it is now.
type ShowItem = func(*view.Session) view.Item

// MenuItem names a row of one of Ledge's menus.
func MenuItem(menu, name string, show ShowItem) view.MenuItem {
	return view.MenuItem{Name: menu + "." + name, Menu: menu, Show: show}
}

// Button is a row that never changes.
func Button(label string, do func(*view.Session)) ShowItem {
	return func(s *view.Session) view.Item { return view.Button(label, func() { do(s) }) }
}

// Opener is a button that opens a screen, unless the game has removed that.
func (g *Shell) Opener(label, screen string) ShowItem {
	return func(s *view.Session) view.Item {
		if !g.Views.Has(screen) {
			return view.Item{}
		}
		return view.Button(label, func() { s.Open(screen) })
	}
}

// Rows returns those of a menu, with what the game has added.
func (g *Shell) Rows(menu string) []views.Row {
	rows, err := g.Views.Menu(menu, g.Session)
	g.Fail(err)
	return rows
}

// ItemsOf drops the rows' names.
func ItemsOf(rows []views.Row) (items []ui.Item) {
	for _, row := range rows {
		items = append(items, row.Item)
	}
	return items
}

// FillBoard lays out a large menu in a panel of its own. It grows wider, and its rows closer, to hold what a game adds.
func (g *Shell) FillBoard(board *ui.Menu, menu string, top int) {
	LayOutBoard(board, ItemsOf(g.Rows(menu)), top)
}

// LayOutBoard is [Shell.FillBoard] for any items.
func LayOutBoard(board *ui.Menu, items []ui.Item, top int) {
	const leastWidth, mostWidth, bottom, smallRow, leastLarge = 184, 400, 326, 18, 24
	board.Fill(items)
	count := max(len(board.Items), 1)
	board.RowHeight = min(max((bottom-top)/count, smallRow), LargeRow)
	board.Large = true
	board.Small = board.RowHeight < leastLarge
	width := min(max(board.Width(), leastWidth), mostWidth)
	board.Area = ui.Box(Centre-width/2, top, width, min(count, (bottom-top)/board.RowHeight)*board.RowHeight)
}

// DrawBoard draws a menu in a panel.
func DrawBoard(dst *ebiten.Image, menu *ui.Menu) {
	if len(menu.Items) > 0 {
		ui.Panel(dst, menu.Area.Inset(-10))
		menu.Draw(dst)
	}
}
