package window

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/ui"
)

type titleScreen struct {
	*game
	menu ui.Menu
}

const levelsLabel = "Levels"

func newTitle(g *game) screen { return titleAt(g, "") }

// titleAt returns the title screen with the item of this label selected, or else the first.
func titleAt(g *game, selected string) screen {
	g.sound.Music("title")
	s := &titleScreen{game: g}
	var items []ui.Item
	next, unfinished := g.upNext()
	if unfinished {
		label := "Start"
		if slices.ContainsFunc(g.route(), g.finished) {
			label = "Continue"
		}
		items = append(items, ui.Item{Label: label, Do: func() { g.enter(next) }})
	}
	items = append(items, ui.Item{Label: levelsLabel, Do: func() { g.screen = newLevels(g, next) }})
	if len(g.Library.Campaign.OfferedStyles()) > 1 {
		items = append(items, ui.Item{Label: "Style", Do: func() { g.screen = newStyles(g, s) }})
	}
	s.menu = board(146, g.withQuit(append(items,
		ui.Item{Label: "Settings", Do: func() { g.screen = newSettings(g, s) }},
		ui.Item{Label: "Mods", Do: func() { g.screen = newMods(g, s) }},
	)...)...)
	s.menu.At = max(slices.IndexFunc(s.menu.Items, func(item ui.Item) bool { return item.Label == selected }), 0)
	return s
}

func (*titleScreen) name() string { return "" }

func (s *titleScreen) update(f controls.Frame, _ time.Duration) {
	s.stageDiorama(s.style())
	s.drive(&s.menu, f, nil)
}

func (s *titleScreen) drawBehind(dst *ebiten.Image) {
	s.diorama.draw(dst)
	dim(dst)
}

func (s *titleScreen) draw(dst *ebiten.Image) {
	s.diorama.draw(dst)
	// The logo spells Ledge. A game of another name gets lettering, unless it brings a logo of its own.
	title, logo := s.game.title(), "assets/sprites/logo.png"
	if strings.EqualFold(title, "Ledge") || s.Library.Shown(logo) != logo {
		size := s.art.SpriteSize("logo")
		s.art.DrawSprite(dst, "logo", "idle", s.seconds, centre-size.X/2, 72-size.Y/2)
	} else {
		ui.Heading(dst, ui.Fit(title, 120), centre, 42, 5)
	}
	drawBoard(dst, &s.menu)
	ui.Hints(dst, s.Identity.Name+" "+s.Identity.Version, s.hint(controls.Confirm, "Select"))
}
