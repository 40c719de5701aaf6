package worldmap

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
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

// layOut returns the panel and its words, and places the menu under them: side by side, if its rows would be too close
// for a finger.
func (s *offerScreen) layOut() (panel image.Rectangle, lines []string) {
	panel = ui.Centred(ui.Y(24, 96), 320, 0)
	s.menu.Finger, s.menu.Columns, s.menu.RowHeight = s.Finger(), 1, ui.Down(16, 27)
	if s.Finger() > s.menu.RowHeight {
		panel, s.menu.Columns = ui.Centred(panel.Min.Y, 600, 0), len(s.menu.Items)
	}
	titleOf := s.Play.Rules().StyleTitle
	lines = text.Wrap(lang.Text("No way through this level is known for the {style} style. "+
		"The {other_style} style can finish it, and that counts just the same.",
		ui.Fit(titleOf(s.styles[1]), 120), ui.Fit(titleOf(s.styles[0]), 120)), panel.Dx()-28)
	top := panel.Min.Y + max(len(lines)*(text.LineHeight+2)+ui.Down(12, 30), ui.Down(0, 76))
	s.menu.Area = ui.Box(panel.Min.X+84, top, panel.Dx()-98, 0)
	s.menu.Area.Max.Y += min(s.menu.Height(), display.Height-32-top)
	panel.Max.Y = max(s.menu.Area.Max.Y, top+ui.Down(48, 81)) + ui.Down(6, 11)
	return panel, lines
}

func (s *offerScreen) Draw(dst *ebiten.Image) {
	if levels, fromMap := s.from.(*Screen); fromMap {
		levels.Shown.DrawScenery(dst, s.Art, s.Seconds)
		shell.Dim(dst)
	} else {
		s.DrawBehind(dst)
	}
	s.DrawHeading(dst, lang.Text(s.level.Name), ui.Y(0, 44), 3)
	panel, lines := s.layOut()
	ui.Panel(dst, panel)
	area := image.Rect(panel.Min.X+14, panel.Min.Y+ui.Down(6, 14), panel.Max.X-14, panel.Max.Y-ui.Down(6, 14))
	text.Prose(dst, lines, area, text.LineHeight+2, text.Style{Color: ui.Paper})
	ui.Rule(dst, area.Min.X, s.menu.Area.Min.Y-ui.Down(4, 10), area.Dx())
	feet := image.Pt(area.Min.X+30, area.Max.Y-ui.Down(12, 26))
	s.Art.DrawGround(dst, s.level.Theme, ui.Box(feet.X-24, feet.Y, 48, area.Max.Y-feet.Y))
	if sheet := s.SheetOf(s.styles[min(s.menu.At, 1)]); sheet != "" {
		s.Art.DrawStanding(dst, sheet, "idle", s.Seconds, feet, false)
	}
	s.menu.Draw(dst)
	s.MenuHints(dst, s.menu.Selected().Help)
}
