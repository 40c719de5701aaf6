package menus

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

const resultsTop = 228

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
	case !leads:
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
	g.FillBoard(&s.menu, shell.ResultsName, resultsTop)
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
		s.FillBoard(&s.menu, shell.ResultsName, resultsTop)
		s.Drive(&s.menu, f, func() { s.Session.Open(shell.LevelsName) })
	}
}

func (s *resultsScreen) Draw(dst *ebiten.Image) {
	a, o := s.Play.Attempt, s.Play.Attempt.Outcome
	s.DrawBehind(dst)
	ui.Heading(dst, lang.Text("Level clear!"), shell.Centre, 18, 4)
	panel := ui.Box(shell.Centre-160, 76, 320, 134)
	ui.Panel(dst, panel)
	text.Draw(dst, ui.Fit(lang.Text(a.Level.Name), 140), shell.Centre, panel.Min.Y+8,
		text.Style{Color: ui.Paper, Scale: 2, Align: text.Centre})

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
		x, y := panel.Min.X+16, panel.Min.Y+47+i*29
		ui.Rule(dst, x-4, y-9, panel.Dx()-24)
		s.Icon(dst, row.icon, x, y)
		text.Draw(dst, row.label, x+18, y, text.Style{Color: ui.Mist})
		text.Draw(dst, row.figure, shell.Centre+10, y-7, text.Style{Color: ui.Paper, Scale: 2, Align: text.Right})
		text.Draw(dst, row.remark, panel.Max.X-16, y, text.Style{Color: ui.Gold, Align: text.Right})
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
