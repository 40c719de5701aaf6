package screens

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

var offerPanel = ui.Box(centre-160, 96, 320, 168)

// offerScreen offers another style for one level, which the player's own isn't known to finish.
type offerScreen struct {
	*game
	from  screen
	level *content.Level
	// styles are the one on offer and the player's own, as in the menu.
	styles [2]string
	menu   ui.Menu
}

func (g *game) proofs() *campaign.Proofs {
	if g.proved == nil || g.proved.Library != g.Library {
		g.proved = campaign.ReadProofs(g.Library)
	}
	return g.proved
}

// styleToOffer returns the style to suggest for a level in place of the player's, or nothing.
func (g *game) styleToOffer(level *content.Level) string {
	style := g.rules().StyleFor(level)
	instead := g.proofs().Instead(level, style)
	if instead == "" {
		return ""
	}
	// A journey goes on in its own style, and a player's record is as good a proof as a shipped run.
	_, underWay := g.book().Journey(level)
	_, proved := g.book().Best(level, style)
	if underWay || proved && g.book().Players <= 1 {
		return ""
	}
	return instead
}

// offerLevel is [game.enter], but first asks if the level may be beyond the player's style.
func (g *game) offerLevel(id string) {
	level, problems := g.Library.Level(id)
	if level == nil {
		g.fail(problems)
		return
	}
	own, instead := g.rules().StyleFor(level), g.styleToOffer(level)
	if instead == "" {
		g.enterAs(level, own)
		return
	}
	s := &offerScreen{game: g, from: g.screen, level: level, styles: [2]string{instead, own}}
	s.menu = ui.Menu{Area: ui.Box(offerPanel.Min.X+84, offerPanel.Max.Y-92, offerPanel.Dx()-98, 81), RowHeight: 27, Items: []ui.Item{
		{Label: "Play as " + g.rules().StyleTitle(instead), Help: "For this level only.", Do: func() { g.enterAs(level, instead) }},
		{Label: "Try it as " + g.rules().StyleTitle(own), Help: "There may be a way that no one has found.", Do: func() { g.enterAs(level, own) }},
		{Label: "Back", Do: s.leave},
	}}
	g.screen = s
}

func (*offerScreen) name() string { return "Another style" }

func (s *offerScreen) leave() {
	if _, finished := s.from.(*playScreen); finished {
		s.open(levelsName) // a game with no results would come straight back here
	} else {
		s.returnTo(s.from)
	}
}

func (s *offerScreen) update(f controls.Frame, _ time.Duration) { s.drive(&s.menu, f, s.leave) }

func (s *offerScreen) draw(dst *ebiten.Image) {
	if levels, fromMap := s.from.(*levelsScreen); fromMap {
		levels.shown.DrawScenery(dst, s.art, s.seconds)
		dim(dst)
	} else {
		s.drawBehind(dst)
	}
	ui.Heading(dst, ui.Fit(s.level.Name, 160), centre, 44, 3)
	ui.Panel(dst, offerPanel)
	area, titleOf := offerPanel.Inset(14), s.rules().StyleTitle
	words := fmt.Sprintf("No way through this level is known for the %s style. The %s style can finish it, and that counts just the same.",
		ui.Fit(titleOf(s.styles[1]), 80), ui.Fit(titleOf(s.styles[0]), 80))
	for i, line := range text.Wrap(words, area.Dx()) {
		text.Draw(dst, line, area.Min.X, area.Min.Y+i*(text.LineHeight+2), text.Style{Color: ui.Paper})
	}
	ui.Rule(dst, area.Min.X, s.menu.Area.Min.Y-10, area.Dx())
	feet := image.Pt(area.Min.X+30, area.Max.Y-26)
	s.art.DrawGround(dst, s.level.Theme, ui.Box(feet.X-24, feet.Y, 48, 26))
	if sheet := s.sheetOf(s.styles[min(s.menu.At, 1)]); sheet != "" {
		s.art.DrawStanding(dst, sheet, "idle", s.seconds, feet, false)
	}
	s.menu.Draw(dst)
	s.menuHints(dst, s.menu.Selected().Help)
}
