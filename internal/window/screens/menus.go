package screens

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/hud"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

const largeRow = 28

type showItem = func(*view.Session) view.Item

// ownView is Ledge's HUD, menus and screens, declared as a game's are.
func (g *game) ownView() view.Plugin {
	p := view.Plugin{
		Name: "ledge", HUD: hud.Items(g.dashIsNew()), Layers: []view.Layer{{Name: liveLayer, Draw: g.drawLive}},
		Menus: slices.Concat(g.titleItems(), g.pauseItems(), g.resultsItems(), g.settingsItems()),
	}
	for _, name := range []string{titleName, levelsName, stylesName, settingsName, modsName, pauseName, resultsName, endingName} {
		p.Screens = append(p.Screens, view.Screen{Name: name})
	}
	p.Screens = append(p.Screens, g.slotsScreen(), g.roomMap.Screen())
	return p
}

func menuItem(menu, name string, show showItem) view.MenuItem {
	return view.MenuItem{Name: menu + "." + name, Menu: menu, Show: show}
}

func button(label string, do func(*view.Session)) showItem {
	return func(s *view.Session) view.Item { return view.Button(label, func() { do(s) }) }
}

// opener is a button that opens a screen, unless the game has removed that.
func (g *game) opener(label, screen string) showItem {
	return func(s *view.Session) view.Item {
		if !g.views.Has(screen) {
			return view.Item{}
		}
		return view.Button(label, func() { s.Open(screen) })
	}
}

// quitItem is the way out, which a web page doesn't have.
func quitItem(s *view.Session) view.Item {
	if inBrowser {
		return view.Item{}
	}
	return view.Button("Quit", s.Quit)
}

func (g *game) rows(menu string) []views.Row {
	rows, err := g.views.Menu(menu, g.session)
	g.fail(err)
	return rows
}

func itemsOf(rows []views.Row) (items []ui.Item) {
	for _, row := range rows {
		items = append(items, row.Item)
	}
	return items
}

// fillBoard lays out a large menu in a panel of its own. It grows wider, and its rows closer, to hold what a game adds.
func (g *game) fillBoard(board *ui.Menu, menu string, top int) {
	layOutBoard(board, itemsOf(g.rows(menu)), top)
}

func layOutBoard(board *ui.Menu, items []ui.Item, top int) {
	const leastWidth, mostWidth, bottom, smallRow, leastLarge = 184, 400, 326, 18, 24
	board.Fill(items)
	count := max(len(board.Items), 1)
	board.RowHeight = min(max((bottom-top)/count, smallRow), largeRow)
	board.Large = true
	board.Small = board.RowHeight < leastLarge
	width := min(max(board.Width(), leastWidth), mostWidth)
	board.Area = ui.Box(centre-width/2, top, width, min(count, (bottom-top)/board.RowHeight)*board.RowHeight)
}

func drawBoard(dst *ebiten.Image, menu *ui.Menu) {
	if len(menu.Items) > 0 {
		ui.Panel(dst, menu.Area.Inset(-10))
		menu.Draw(dst)
	}
}
