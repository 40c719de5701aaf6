package screens

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

type titleScreen struct {
	*game
	menu ui.Menu
}

const titleTop = 146

func (g *game) titleItems() []view.MenuItem {
	return []view.MenuItem{
		menuItem(titleName, "start", g.startItem),
		menuItem(titleName, "levels", g.opener("Levels", levelsName)),
		menuItem(titleName, "slots", g.slotsItem),
		menuItem(titleName, "styles", g.stylesItem),
		menuItem(titleName, "players", g.playersItem),
		menuItem(titleName, "settings", g.opener("Settings", settingsName)),
		menuItem(titleName, "mods", g.opener("Mods", modsName)),
		menuItem(titleName, "quit", quitItem),
	}
}

func (g *game) startItem(s *view.Session) view.Item {
	if j, underWay := g.latestJourney(g.store.Slot); underWay {
		item := view.Button("Continue", func() { s.Play(j.Level) })
		item.Help = whereabouts(j)
		return item
	}
	rules := g.rules()
	next, label := rules.UpNext(), "Start"
	switch {
	case next == "" && !g.views.Has(levelsName):
		next = rules.First() // there would be no other way to play again
	case slices.ContainsFunc(rules.Route(), s.Finished):
		label = "Continue"
	}
	if next == "" {
		return view.Item{}
	}
	return view.Button(label, func() { g.offerLevel(next) })
}

func (g *game) stylesItem(s *view.Session) view.Item {
	if len(g.Library.Campaign.OfferedStyles()) < 2 {
		return view.Item{}
	}
	return g.opener("Style", stylesName)(s)
}

func newTitle(g *game) screen {
	s := &titleScreen{game: g}
	g.fillBoard(&s.menu, titleName, titleTop)
	if _, fromLevels := g.screen.(*levelsScreen); fromLevels {
		s.menu.At = max(slices.IndexFunc(g.rows(titleName), func(row views.Row) bool { return row.Name == "title.levels" }), 0)
	}
	return s
}

func (*titleScreen) name() string { return "" }

func (s *titleScreen) update(f controls.Frame, _ time.Duration) {
	s.stageTitle(s.rules().Style())
	s.fillBoard(&s.menu, titleName, titleTop)
	s.drive(&s.menu, f, nil)
}

func (s *titleScreen) draw(dst *ebiten.Image) {
	s.drawTitleScene(dst)
	// The logo spells Ledge. A game of another name gets lettering, unless it brings a logo of its own.
	title, logo := s.title(), "assets/sprites/logo.png"
	if strings.EqualFold(title, "Ledge") || s.Library.Shown(logo) != logo {
		size := s.art.SpriteSize("logo")
		s.art.DrawSprite(dst, "logo", "idle", s.seconds, centre-size.X/2, 72-size.Y/2)
	} else {
		ui.Heading(dst, ui.Fit(title, 120), centre, 42, 5)
	}
	drawBoard(dst, &s.menu)
	s.drawSeats(dst)
	s.hints(dst, cmp.Or(s.menu.Selected().Help, s.Identity.Name+" "+s.Identity.Version), s.hint(controls.Confirm, "Select"))
}
