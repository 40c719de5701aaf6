// Package menus is the title, the pause menu, the results, and the lists of styles, mods and players.
package menus

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/saves"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// rows makes the rows of the menus.
type rows struct{ *shell.Shell }

// Items returns the rows of the title, the pause menu and the results.
func Items(g *shell.Shell) []view.MenuItem {
	return slices.Concat(rows{g}.titleItems(), rows{g}.pauseItems(), rows{g}.resultsItems(), rows{g}.gameOverItems())
}

type titleScreen struct {
	*shell.Shell
	menu ui.Menu
}

func titleTop() int { return ui.Y(72, 134) }

func (g rows) titleItems() []view.MenuItem {
	return []view.MenuItem{
		shell.MenuItem(shell.TitleName, "start", g.startItem),
		shell.MenuItem(shell.TitleName, "levels", g.Opener(lang.Mark("Levels"), shell.LevelsName)),
		shell.MenuItem(shell.TitleName, "slots", saves.TitleItem(g.Shell)),
		shell.MenuItem(shell.TitleName, "styles", g.stylesItem),
		shell.MenuItem(shell.TitleName, "players", g.playersItem),
		shell.MenuItem(shell.TitleName, "settings", g.Opener(lang.Mark("Settings"), shell.SettingsName)),
		shell.MenuItem(shell.TitleName, "mods", g.Opener(lang.Mark("Mods"), shell.ModsName)),
		shell.MenuItem(shell.TitleName, "quit", quitItem),
	}
}

func (g rows) startItem(s *view.Session) view.Item {
	if j := g.Play.Summary(&g.Play.Slot().Progress).Journey; j.Level != "" {
		return shell.Explained(saves.Whereabouts(j), view.Button(lang.Text("Continue"), func() { s.Play(j.Level) }))
	}
	rules := g.Play.Rules()
	next, label := rules.UpNext(), lang.Text("Start")
	switch {
	case next == "" && !g.Views.Has(shell.LevelsName):
		next = rules.First() // there would be no other way to play again
	case slices.ContainsFunc(rules.Route(), s.Finished):
		label = lang.Text("Continue")
	}
	if next == "" {
		return view.Item{}
	}
	return view.Button(label, func() { worldmap.Offer(g.Shell, next) })
}

func (g rows) stylesItem(s *view.Session) view.Item {
	if len(g.Play.Library.Campaign.OfferedStyles()) < 2 {
		return view.Item{}
	}
	return g.Opener(lang.Mark("Style"), shell.StylesName)(s)
}

// NewTitle returns the title screen.
func NewTitle(g *shell.Shell) shell.Screen {
	s := &titleScreen{Shell: g}
	g.FillBoard(&s.menu, shell.TitleName, titleTop())
	if _, fromLevels := g.Screen.(*worldmap.Screen); fromLevels {
		s.menu.At = max(slices.IndexFunc(g.Rows(shell.TitleName), func(row views.Row) bool { return row.Name == "title.levels" }), 0)
	}
	return s
}

func (*titleScreen) Name() string { return "" }

func (*titleScreen) Chips() []shell.Chip { return nil }

func (s *titleScreen) Update(f controls.Frame, _ time.Duration) {
	s.StageTitle(s.Play.Rules().Style())
	s.FillBoard(&s.menu, shell.TitleName, titleTop())
	s.Drive(&s.menu, f, nil)
}

func (s *titleScreen) Draw(dst *ebiten.Image) {
	s.DrawTitleScene(dst)
	// The logo spells Ledge. A game of another name gets lettering, unless it brings a logo of its own.
	title, logo := s.GameName(), "assets/sprites/logo.png"
	if strings.EqualFold(title, "Ledge") || s.Play.Library.Shown(logo) != logo {
		s.drawLogo(dst)
	} else {
		ui.Title(dst, title, ui.Centred(ui.Y(18, 42), 600, ui.Down(3, 5)*text.LineHeight), 5)
	}
	shell.DrawBoard(dst, &s.menu)
	s.DrawSeats(dst)
	s.Hints(dst, cmp.Or(s.menu.Selected().Help, s.Identity.Name+" "+s.Identity.Version), s.Hint(controls.Confirm, lang.Text("Select")))
}

// drawLogo shrinks it by a whole number of times, if the screen is smaller than the default and has no room for it.
func (s *titleScreen) drawLogo(dst *ebiten.Image) {
	size, times := s.Art.SpriteSize("logo"), 1
	for size.X/times > display.Width && display.Width < view.Width || size.Y/times > ui.Down(48, 144) && display.Height < view.Height {
		times++
	}
	corner := image.Pt(display.Centre, ui.Y(38, 72)).Sub(size.Div(2 * times))
	s.Art.Show(dst, "logo", "idle", s.Seconds, display.Pixel(corner), render.MenuTile()/float64(times))
}

// quitItem is the way out, which a web page doesn't have.
func quitItem(s *view.Session) view.Item {
	if shell.InBrowser {
		return view.Item{}
	}
	return view.Button(lang.Text("Quit"), s.Quit)
}
