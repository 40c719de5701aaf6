package worldmap

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// offerScreen offers another style for one level, which the player's own isn't known to finish.
type offerScreen struct {
	*shell.Shell
	from  shell.Screen
	level *content.Level
	// styles are the one on offer and the player's own, as in the menu.
	styles [2]string
	menu   ui.Menu
}

// Offer goes to a level, but first asks if it may be beyond the player's style.
func Offer(g *shell.Shell, id string) {
	found, problems := g.Play.Library.Level(id)
	if found == nil {
		g.Fail(problems)
		return
	}
	own, instead := g.Play.Rules().StyleFor(found), g.Play.StyleToOffer(found)
	if instead == "" {
		level.Enter(g, found, own)
		return
	}
	s := &offerScreen{Shell: g, from: g.Screen, level: found, styles: [2]string{instead, own}}
	enterAs := func(style string) func() { return func() { level.Enter(g, found, style) } }
	s.menu = ui.Menu{Items: []ui.Item{
		{Label: lang.Text("Play as {style}", g.Play.Rules().StyleTitle(instead)),
			Help: lang.Text("For this level only."), Do: enterAs(instead)},
		{Label: lang.Text("Try it as {style}", g.Play.Rules().StyleTitle(own)),
			Help: lang.Text("There may be a way that no one has found."), Do: enterAs(own)},
		{Label: lang.Text("Back"), Do: s.Leave},
	}}
	g.Screen = s
}

func (*offerScreen) Name() string { return lang.Text("Another style") }

func (s *offerScreen) Leave() {
	if _, finished := s.from.(*level.Screen); finished {
		s.Session.Open(shell.LevelsName) // a game with no results would come straight back here
	} else {
		s.ReturnTo(s.from)
	}
}

func (s *offerScreen) Update(f controls.Frame, _ time.Duration) {
	s.layOut()
	s.Drive(&s.menu, f, s.Leave)
}

// layOut returns the panel, and places the menu in it: side by side, if its rows would be too close for a finger.
func (s *offerScreen) layOut() image.Rectangle {
	const row = 27
	panel := ui.Box(shell.Centre-160, 96, 320, 168)
	s.menu.Finger, s.menu.Columns, s.menu.RowHeight = s.Finger(), 1, row
	if s.Finger() > row {
		panel.Min.X, panel.Max.X = 20, view.Width-20
		s.menu.Columns = len(s.menu.Items)
	}
	s.menu.Area = ui.Box(panel.Min.X+84, panel.Max.Y-92, panel.Dx()-98, s.menu.Height())
	return panel
}

func (s *offerScreen) Draw(dst *ebiten.Image) {
	if levels, fromMap := s.from.(*Screen); fromMap {
		levels.Shown.DrawScenery(dst, s.Art, s.Seconds)
		shell.Dim(dst)
	} else {
		s.DrawBehind(dst)
	}
	ui.Heading(dst, ui.Fit(lang.Text(s.level.Name), 148), shell.Centre, 44, 3)
	panel := s.layOut()
	ui.Panel(dst, panel)
	area, titleOf := panel.Inset(14), s.Play.Rules().StyleTitle
	words := lang.Text("No way through this level is known for the {style} style. "+
		"The {other_style} style can finish it, and that counts just the same.",
		ui.Fit(titleOf(s.styles[1]), 80), ui.Fit(titleOf(s.styles[0]), 80))
	for i, line := range text.Wrap(words, area.Dx()) {
		text.Draw(dst, line, area.Min.X, area.Min.Y+i*(text.LineHeight+2), text.Style{Color: ui.Paper})
	}
	ui.Rule(dst, area.Min.X, s.menu.Area.Min.Y-10, area.Dx())
	feet := image.Pt(area.Min.X+30, area.Max.Y-26)
	s.Art.DrawGround(dst, s.level.Theme, ui.Box(feet.X-24, feet.Y, 48, 26))
	if sheet := s.SheetOf(s.styles[min(s.menu.At, 1)]); sheet != "" {
		s.Art.DrawStanding(dst, sheet, "idle", s.Seconds, feet, false)
	}
	s.menu.Draw(dst)
	s.MenuHints(dst, s.menu.Selected().Help)
}
