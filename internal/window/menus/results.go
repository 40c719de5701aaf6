package menus

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// outcomeTop is where the menu begins, under the panel of [drawOutcome].
func outcomeTop() int { return ui.Y(98, 228) }

type resultsScreen struct {
	*shell.Shell
	menu ui.Menu
	age  time.Duration
}

func (g rows) resultsItems() []view.MenuItem {
	return []view.MenuItem{
		shell.MenuItem(shell.ResultsName, "next", g.onwardItem),
		shell.MenuItem(shell.ResultsName, "again", g.Restarter(shell.Button(lang.Mark("Try again"), (*view.Session).Restart))),
		shell.MenuItem(shell.ResultsName, "levels", g.wayOutItem),
	}
}

// GoOnward leaves a finished level for what comes next.
func GoOnward(g *shell.Shell) {
	next, leads := g.Play.Onward()
	switch {
	case !leads:
		g.Session.Open(shell.LevelsName)
	case next == "":
		g.Session.Open(shell.EndingName)
	default:
		worldmap.Offer(g, next)
	}
}

func (g rows) onwardItem(*view.Session) view.Item {
	next, leads := g.Play.Onward()
	switch {
	case !leads || g.Play.Guest():
		return view.Item{}
	case next == "":
		return view.Button(lang.Text("Onward"), func() { GoOnward(g.Shell) })
	}
	return view.Button(lang.Text("Next level"), func() { GoOnward(g.Shell) })
}

func (g rows) wayOutItem(s *view.Session) view.Item {
	if g.Views.Has(shell.LevelsName) {
		return g.Opener(lang.Mark("Levels"), shell.LevelsName)(s)
	}
	return g.Opener(lang.Mark("Title"), shell.TitleName)(s)
}

// NewResults returns those of the open level.
func NewResults(g *shell.Shell) shell.Screen {
	s := &resultsScreen{Shell: g}
	g.FillBoard(&s.menu, shell.ResultsName, outcomeTop())
	return s
}

func (*resultsScreen) Name() string { return lang.Text("Results") }

func (s *resultsScreen) Update(f controls.Frame, dt time.Duration) {
	s.age += dt
	switch {
	case s.age < shell.ResultsDelay:
	case f.Pressed.Has(controls.Restart) && f.Repeated&controls.Menu == 0 && s.CanRestart():
		s.Session.Restart()
	default:
		s.FillBoard(&s.menu, shell.ResultsName, outcomeTop())
		s.Drive(&s.menu, f, func() { s.Session.Open(shell.LevelsName) })
	}
}

func (s *resultsScreen) Draw(dst *ebiten.Image) {
	a, o := s.Play.Attempt, s.Play.Attempt.Outcome
	s.DrawBehind(dst)
	panel := drawOutcome(dst, s.Shell, lang.Text("Level clear!"))

	var onTime, onGems, onDeaths string
	switch {
	case o.Earlier > 0:
		onTime = lang.Text("Old version {time}", ui.Clock(o.Earlier))
	case !o.Ranked || o.Before.Seconds == 0:
	case o.Seconds < o.Before.Seconds:
		onTime = lang.Text("★ New best, by {seconds}", fmt.Sprintf("%.2f", o.Before.Seconds-o.Seconds))
	default:
		onTime = lang.Text("Best {time}", ui.Clock(o.Before.Seconds))
	}
	if o.GemsInLevel > 0 && o.Gems >= o.GemsInLevel {
		onGems = lang.Text("★ Every gem")
	}
	if o.Deaths == 0 {
		onDeaths = lang.Text("★ Flawless")
	}
	for i, row := range []struct{ icon, label, figure, remark string }{
		{"clock", lang.Text("Time"), ui.Clock(o.Seconds), onTime},
		{"gem", lang.Text("Gems"), fmt.Sprintf("%d/%d", o.Gems, o.GemsInLevel), onGems},
		{"skull", lang.Text("Deaths"), strconv.Itoa(o.Deaths), onDeaths},
	} {
		x, y, tall := panel.Min.X+16, panel.Min.Y+ui.Down(18, 47)+i*ui.Down(14, 29), ui.Down(12, 26)
		if tall >= 2*text.LineHeight-4 {
			ui.Rule(dst, x-4, y-ui.Down(2, 9), panel.Dx()-24)
		}
		r := ui.Reading(panel)
		s.Icon(dst, row.icon, r.Left(x, shell.IconSize), y)
		cell := func(left, right int) image.Rectangle {
			return ui.Box(left, y+(text.LineHeight-tall)/2, right-left, tall)
		}
		figure := text.Style{Color: ui.Paper, Scale: tall / text.LineHeight, Align: text.Right}
		r.Write(dst, row.label, cell(x+18, display.Centre+6-figure.Width(row.figure)), text.Style{Color: ui.Mist})
		r.Draw(dst, row.figure, display.Centre+10, y-7*(figure.Scale-1), figure)
		r.Write(dst, row.remark, cell(display.Centre+14, panel.Max.X-ui.Across(8, 16)), text.Style{Color: ui.Gold, Align: text.Right})
	}
	shell.DrawBoard(dst, &s.menu)

	note := worldmap.RecordsNote(s.Shell, campaign.PlayedAs(a.Level, a.Header.As), o.Assisted, a.Players)
	if !o.Ranked {
		note = lang.Text("This run sets no record.")
	}
	hints := []ui.Hint{s.Hint(controls.Restart, lang.Text("Try again")), s.Hint(controls.Confirm, lang.Text("Select"))}
	if !s.CanRestart() {
		hints = hints[1:]
	}
	s.Hints(dst, cmp.Or(s.menu.Selected().Help, note), hints...)
}

// drawOutcome draws a heading over a panel that names the level, and returns the panel.
func drawOutcome(dst *ebiten.Image, g *shell.Shell, heading string) image.Rectangle {
	g.DrawHeading(dst, heading, ui.Y(0, 18), 4)
	panel := ui.Centred(ui.Y(24, 76), 320, ui.Down(64, 134))
	ui.Panel(dst, panel)
	name := ui.Centred(panel.Min.Y+ui.Down(4, 8), 280, ui.Down(12, 24))
	ui.Write(dst, lang.Text(g.Play.Attempt.Level.Name), name, text.Style{Color: ui.Paper, Scale: 2, Align: text.Centre})
	return panel
}
