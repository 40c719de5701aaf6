package screens

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

// resultsDelay keeps a last jump from skipping the results.
const resultsDelay = 300 * time.Millisecond

const resultsTop = 228

// outcome is a finished attempt.
type outcome struct {
	save.Record
	deaths int
	// ranked is whether it counts, and before is the record that it ran against, with no time if there was none.
	ranked bool
	before save.Record
	// earlier is the best time on an earlier version of the level, if there is none on this one.
	earlier float64
}

// finish saves the attempt at once, so that quitting during the celebration loses nothing.
func (p *playScreen) finish() *outcome {
	book := p.book()
	book.Players = p.Players
	category, listed := book.Category(p.Level, p.Header.As, p.Assisted || p.store.Settings.Assists.On())
	o := &outcome{deaths: p.Player().Deaths, ranked: listed && !p.Altered, Record: save.Record{
		Category: category, Seconds: p.Seconds(), Gems: p.Player().Gems, GemsInLevel: p.census.AllGems(), Ghost: p.Recording(),
	}}
	if p.Header.Journey != nil {
		o.Ghost = "" // it holds only the last sitting
	}
	p.fail(p.saveVariables())
	p.fail(p.saveDeaths())
	if o.ranked {
		if was := p.store.Progress.Standing(category, 0); was.Earlier && was.Style == category.Style {
			o.earlier = was.Seconds
		}
		o.before, _ = p.store.Progress.Best(category)
		p.fail(p.store.Finish(o.Record))
	}
	p.endJourney()
	if p.RecordsToFile() {
		p.again.RecordTo = "" // a retry must not overwrite a finished run
	}
	if !p.Scripted() {
		p.fail(p.StopRecording())
	}
	return o
}

type resultsScreen struct {
	*playScreen
	menu ui.Menu
	age  time.Duration
}

func (g *game) resultsItems() []view.MenuItem {
	return []view.MenuItem{
		menuItem(resultsName, "next", g.onwardItem),
		menuItem(resultsName, "again", button("Try again", (*view.Session).Restart)),
		menuItem(resultsName, "levels", g.wayOutItem),
	}
}

// onward returns the level to go on to, which is nothing for the ending. leads is false if the run leads nowhere.
func (p *playScreen) onward() (next string, leads bool) {
	if p == nil || p.outcome == nil || !p.outcome.ranked {
		return "", false
	}
	return p.rules().After(p.Level.ID)
}

func (p *playScreen) goOnward() {
	next, leads := p.onward()
	switch {
	case !leads:
		p.open(levelsName)
	case next == "":
		p.open(endingName)
	default:
		p.offerLevel(next)
	}
}

func (g *game) onwardItem(*view.Session) view.Item {
	next, leads := g.playing.onward()
	switch {
	case !leads:
		return view.Item{}
	case next == "":
		return view.Button("Onward", g.playing.goOnward)
	}
	return view.Button("Next level", g.playing.goOnward)
}

func (g *game) wayOutItem(s *view.Session) view.Item {
	if g.views.Has(levelsName) {
		return g.opener("Levels", levelsName)(s)
	}
	return g.opener("Title", titleName)(s)
}

func newResults(p *playScreen) screen {
	s := &resultsScreen{playScreen: p}
	p.fillBoard(&s.menu, resultsName, resultsTop)
	return s
}

func (*resultsScreen) name() string { return "Results" }

func (s *resultsScreen) update(f controls.Frame, dt time.Duration) {
	s.age += dt
	switch {
	case s.age < resultsDelay:
	case f.Pressed.Has(controls.Restart) && f.Repeated&controls.Menu == 0:
		s.restart()
	default:
		s.fillBoard(&s.menu, resultsName, resultsTop)
		s.drive(&s.menu, f, func() { s.open(levelsName) })
	}
}

func (s *resultsScreen) draw(dst *ebiten.Image) {
	s.drawScene(dst)
	dim(dst)
	ui.Heading(dst, "Level clear!", centre, 18, 4)
	panel := ui.Box(centre-160, 76, 320, 134)
	ui.Panel(dst, panel)
	text.Draw(dst, ui.Fit(s.Level.Name, 140), centre, panel.Min.Y+8, text.Style{Color: ui.Paper, Scale: 2, Align: text.Centre})

	o := s.outcome
	var onTime, onGems, onDeaths string
	switch {
	case o.earlier > 0:
		onTime = "Old version " + ui.Clock(o.earlier)
	case !o.ranked || o.before.Seconds == 0:
	case o.Seconds < o.before.Seconds:
		onTime = fmt.Sprintf("★ New best, by %.2f", o.before.Seconds-o.Seconds)
	default:
		onTime = "Best " + ui.Clock(o.before.Seconds)
	}
	if o.GemsInLevel > 0 && o.Gems >= o.GemsInLevel {
		onGems = "★ Every gem"
	}
	if o.deaths == 0 {
		onDeaths = "★ Flawless"
	}
	for i, row := range []struct{ icon, label, figure, remark string }{
		{"clock", "Time", ui.Clock(o.Seconds), onTime},
		{"gem", "Gems", fmt.Sprintf("%d/%d", o.Gems, o.GemsInLevel), onGems},
		{"skull", "Deaths", strconv.Itoa(o.deaths), onDeaths},
	} {
		x, y := panel.Min.X+16, panel.Min.Y+47+i*29
		ui.Rule(dst, x-4, y-9, panel.Dx()-24)
		s.icon(dst, row.icon, x, y)
		text.Draw(dst, row.label, x+18, y, text.Style{Color: ui.Mist})
		text.Draw(dst, row.figure, centre+10, y-7, text.Style{Color: ui.Paper, Scale: 2, Align: text.Right})
		text.Draw(dst, row.remark, panel.Max.X-16, y, text.Style{Color: ui.Gold, Align: text.Right})
	}
	drawBoard(dst, &s.menu)

	note := s.recordsNote(campaign.PlayedAs(s.Level, s.Header.As), o.Assisted, s.Players)
	if !o.ranked {
		note = "This run sets no record."
	}
	s.hints(dst, cmp.Or(s.menu.Selected().Help, note), s.hint(controls.Restart, "Try again"), s.hint(controls.Confirm, "Select"))
}

// recordsNote says which records a screen is showing.
func (g *game) recordsNote(style string, assisted bool, players int) string {
	note := "Records"
	if players > 1 {
		note += fmt.Sprintf(" for %d players", players)
	} else if style != "" {
		note += " as " + g.rules().StyleTitle(style)
	}
	if assisted {
		note += ", with assists"
	}
	if g.book().Variant("") != "" {
		note += ", with these mods"
	}
	return note
}
