package shell

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// LargeRow is the height of a row in a large menu.
const LargeRow = 28

// boardBottom leaves room for a panel's frame and the hints.
func boardBottom() int { return display.Height - 34 }

// BoardFrame is the room between a menu and the edge of its panel.
const BoardFrame = 10

// widestBoard leaves room for the panel.
func widestBoard() int { return display.Width - 2*(BoardFrame+4) }

// ShowItem makes a menu's row as it is now.
type ShowItem = func(*view.Session) view.Item

// MenuItem names a row of one of Ledge's menus.
func MenuItem(menu, name string, show ShowItem) view.MenuItem {
	return view.MenuItem{Name: menu + "." + name, Menu: menu, Show: show}
}

// Button is a row that never changes. It translates its label.
func Button(label string, do func(*view.Session)) ShowItem {
	return func(s *view.Session) view.Item { return view.Button(lang.Text(label), func() { do(s) }) }
}

// Explained returns a row with its help.
func Explained(help string, item view.Item) view.Item {
	item.Help = help
	return item
}

// Opener is a button that opens a screen, unless that isn't offered. It translates its label.
func (g *Shell) Opener(label, screen string) ShowItem {
	return func(s *view.Session) view.Item {
		if !g.Offers(screen) {
			return view.Item{}
		}
		return view.Button(lang.Text(label), func() { s.Open(screen) })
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
	g.LayOutBoard(board, ItemsOf(g.Rows(menu)), top)
}

// LayOutBoard is [Shell.FillBoard] for any items.
func (g *Shell) LayOutBoard(board *ui.Menu, items []ui.Item, top int) {
	const leastWidth, leastLarge = 184, 24
	mostWidth, smallRow := min(400, widestBoard()), ui.Down(16, 18)
	board.Fill(items)
	count := max(len(board.Items), 1)
	board.RowHeight = min(max((boardBottom()-top)/count, smallRow), LargeRow)
	board.Large, board.Small = true, board.RowHeight < leastLarge || board.Width(2) > mostWidth
	if slices.ContainsFunc(items, fillsItsLine) && board.RowHeight < LargeRow {
		board.Small = true
	}
	width := board.Width(2)
	if board.Small {
		width = board.Width(1)
	}
	width = min(max(width, leastWidth), mostWidth)
	board.Area, board.Finger, board.Columns = ui.Centred(top, width, 0), 0, 1
	board.Area.Max.Y += min(board.Height(), (boardBottom()-top)/board.RowHeight*board.RowHeight)
	g.spread(board, top)
}

// spread lays a board out again if its rows are too close for a finger. It takes as many columns as keep it from scrolling.
func (g *Shell) spread(board *ui.Menu, top int) {
	const margin, leastColumn = 14, 100
	board.Finger, board.Columns = g.Finger(), 1
	if board.Finger <= board.RowHeight {
		return
	}
	// It keeps under the first chip, and has room for at least one row.
	top = min(max(top, g.chipArea(0).Max.Y+margin), boardBottom()-board.Finger)
	room := ui.Box(margin, top, display.Width-2*margin, boardBottom()-top)
	mostColumns := room.Dx() / max(board.Width(1), leastColumn)
	for one := board.Area; ; board.Columns++ {
		width := min(board.Columns*one.Dx(), room.Dx())
		board.Area = ui.Box(min(max(one.Min.X+one.Dx()/2-width/2, room.Min.X), room.Max.X-width), top, width, 0)
		board.Area.Max.Y += min(board.Height(), room.Dy())
		if board.Columns >= mostColumns || board.Height() <= room.Dy() {
			return
		}
	}
}

// DrawBoard draws a menu in a panel.
func DrawBoard(dst *ebiten.Image, menu *ui.Menu) {
	if len(menu.Items) > 0 {
		ui.Panel(dst, menu.Area.Inset(-BoardFrame))
		menu.Draw(dst)
	}
}

// DrawHeading draws one from a row down, clear of the chips. It shrinks on a small screen.
func (g *Shell) DrawHeading(dst *ebiten.Image, words string, y, scale int) {
	box := ui.Centred(y, display.Width, ui.Down(2, scale)*text.LineHeight)
	if chip := g.chipArea(0); y < chip.Max.Y {
		box = box.Intersect(ui.Centred(y, 2*(g.ClearRight()-display.Centre), box.Dy()))
	}
	ui.Title(dst, words, box, scale)
}

// Clear returns where the panels of a screen may lie: under its heading, over the hints, and clear of a finger's chips.
func (g *Shell) Clear() image.Rectangle {
	room := image.Rect(3, ui.Y(24, 50), display.Width-3, display.Height-24)
	if g.chipArea(0).Max.Y > room.Min.Y {
		room.Max.X = g.ClearRight()
	}
	return room
}

// fillsItsLine reports whether a label is in a script whose letters would touch those of the next row.
func fillsItsLine(item ui.Item) bool {
	return strings.ContainsFunc(item.Label, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Hangul) })
}
