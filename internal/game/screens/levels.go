package screens

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/game/campaign"
	"github.com/ledge-engine/ledge/internal/game/census"
	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/internal/game/text"
	"github.com/ledge-engine/ledge/internal/game/ui"
	"github.com/ledge-engine/ledge/world"
)

// scenerySpeed is how fast the backdrop drifts, in pixels a second.
const scenerySpeed = 40

var (
	levelsList     = ui.Box(16, 92, 272, 226)
	levelsPostcard = ui.Box(296, 92, 328, 226)
	levelsPicture  = ui.Box(300, 96, render.Width/2, render.Height/2)
	levelsTabs     = ui.Box(16, 60, 608, 24)
)

// levelsScreen is the level select: a page for each world, and one for the extras.
type levelsScreen struct {
	*game
	pages []content.World
	page  int
	menu  ui.Menu
	// levels are those of the page. One that is broken is nil.
	levels []*content.Level
	// counts are of each level's gems. One room is read in a frame.
	counts map[*content.Level]*census.Census
	// pictured is the level that the spare view shows.
	pictured *content.Level
}

func newLevels(g *game, selected string) screen {
	s := &levelsScreen{game: g, pages: g.rules().Pages()}
	s.turnTo(max(slices.IndexFunc(s.pages, func(w content.World) bool { return campaign.IndexOf(w.Levels, selected) >= 0 }), 0))
	s.menu.At = max(campaign.IndexOf(s.pages[s.page].Levels, selected), 0)
	return s
}

func (s *levelsScreen) turnTo(page int) {
	s.page, s.levels = (page+len(s.pages))%len(s.pages), nil
	s.menu = ui.Menu{Area: levelsList.Inset(10), RowHeight: levelsList.Inset(10).Dy() / min(max(len(s.pages[s.page].Levels), 5), 8)}
	s.counts = map[*content.Level]*census.Census{}
	for _, id := range s.pages[s.page].Levels {
		level, problems := s.Library.Level(id)
		s.fail(problems.Err())
		if level != nil {
			s.counts[level] = census.New(level.Level)
		}
		item := ui.Item{Label: id, ValueWidth: 108, Value: func(dst *ebiten.Image, row ui.Row) { s.drawRecord(dst, row, id, level) }}
		if level != nil {
			item.Label = level.Name
		}
		if s.rules().IsOpen(id) {
			item.Do = func() { s.enter(id) }
		}
		s.levels, s.menu.Items = append(s.levels, level), append(s.menu.Items, item)
	}
}

func (*levelsScreen) name() string { return "Levels" }

func (s *levelsScreen) update(f controls.Frame, _ time.Duration) {
	for _, level := range s.levels {
		if level != nil && s.counts[level].Step() != nil {
			break
		}
	}
	step := ui.Step(f, controls.MenuLeft, controls.MenuRight)
	for page, tab := range s.tabs() {
		if f.Clicked && f.Cursor.In(tab) {
			step = cmp.Or(page-s.page, arrowAt(tab, f.Cursor.X))
		}
	}
	if step != 0 {
		s.turnTo(s.page + step)
		s.sound.Play(ui.SoundMove)
		return
	}
	s.drive(&s.menu, f, func() { s.open(titleName) })
}

// arrowAt returns the way that a click turns the page, if it is on an arrow at either side of the open page's name.
func arrowAt(tab image.Rectangle, x int) int {
	const middle = 16
	return cmp.Compare((x-(tab.Min.X+tab.Max.X)/2)/middle, 0)
}

// tabs gives the place of each page's name, for as many around the open one as fit.
func (s *levelsScreen) tabs() map[int]image.Rectangle {
	shown := min(len(s.pages), 5)
	first, width := min(max(s.page-shown/2, 0), len(s.pages)-shown), levelsTabs.Dx()/shown
	tabs := map[int]image.Rectangle{}
	for i := range shown {
		tabs[first+i] = ui.Box(levelsTabs.Min.X+i*width+1, levelsTabs.Min.Y, width-2, levelsTabs.Dy())
	}
	return tabs
}

func (s *levelsScreen) drawRecord(dst *ebiten.Image, row ui.Row, id string, level *content.Level) {
	if level == nil {
		return
	} else if !s.rules().IsOpen(id) {
		s.icon(dst, "lock", row.Max.X-iconSize, row.TextY)
		return
	}
	best, ran := s.book().Best(level, s.rules().StyleFor(level))
	clock := "-:--.--"
	if ran {
		clock = ui.Clock(best.Seconds)
	}
	text.Draw(dst, clock, row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
	if gems := s.counts[level].Gems; gems > 0 && !s.counts[level].Counting() {
		s.icon(dst, "gem", row.Min.X, row.TextY)
		text.Draw(dst, fmt.Sprintf("%d/%d", min(best.Gems, gems), gems), row.Min.X+iconSize+3, row.TextY, text.Style{Color: row.Ink})
	}
}

func (s *levelsScreen) draw(dst *ebiten.Image) {
	var level *content.Level
	theme := ""
	if len(s.levels) > 0 && s.levels[s.menu.At] != nil {
		level = s.levels[s.menu.At]
		theme = level.Theme
	}
	s.art.DrawBackdrop(dst, theme, s.seconds*scenerySpeed)
	dim(dst)
	ui.Heading(dst, "Levels", centre, 12, 3)
	for page, tab := range s.tabs() {
		ink, board := ui.Mist, ui.Night
		if page == s.page {
			ink, board = ui.Paper, ui.Steel
		}
		ui.Rounded(dst, tab, 3, ui.Ink)
		ui.Rounded(dst, tab.Inset(1), 2, board)
		name := ui.Fit(s.pages[page].Name, tab.Dx()-32)
		if page == s.page && len(s.pages) > 1 {
			name = "◀  " + name + "  ▶"
		}
		text.Draw(dst, name, (tab.Min.X+tab.Max.X)/2, tab.Min.Y+5, text.Style{Color: ink, Align: text.Centre})
	}
	ui.Panel(dst, levelsList)
	s.menu.Draw(dst)
	ui.Panel(dst, levelsPostcard)
	if level != nil {
		s.drawPostcard(dst, level)
	}
	s.hints(dst, s.note(level),
		ui.Hint{Control: "← →", Does: "World"}, s.hint(controls.Confirm, "Play"), s.hint(controls.Back, "Back"))
}

// note says whose records are shown for the selected level, which is nil if it is broken. A level that keeps its own
// player has no menu to reach the records of other styles, so their best is told here.
func (s *levelsScreen) note(level *content.Level) string {
	assisted := s.store.Settings.Assists.On()
	if level == nil {
		return s.recordsNote(s.rules().Style(), assisted, s.book().Players)
	}
	style := s.rules().StyleFor(level)
	category, _ := s.book().Category(level, style, assisted)
	_, ran := s.store.Progress.Best(category)
	other, ranAsOther := s.store.Progress.BestInAnyStyle(category)
	if style == "" && !ran && ranAsOther {
		return fmt.Sprintf("Your best as %s: %s, %d/%d gems", s.rules().StyleTitle(other.Style), ui.Clock(other.Seconds), other.Gems, other.GemsInLevel)
	}
	return s.recordsNote(style, assisted, s.book().Players)
}

// drawPostcard shows the start of a level at half size.
func (s *levelsScreen) drawPostcard(dst *ebiten.Image, level *content.Level) {
	if s.pictured != level {
		s.pictured = level
		w := level.NewWorld(world.DefaultTPS, 0)
		components.Prompt.Each(w, func(e *world.Entity, _ *components.PromptData) { w.Despawn(e) }) // too small to read
		w.Step(0)
		s.drawPreview(s.spareView(), newStage(s.art, level, w), 1)
	}
	half := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	half.GeoM.Scale(0.5, 0.5)
	half.GeoM.Translate(float64(levelsPicture.Min.X), float64(levelsPicture.Min.Y))
	dst.DrawImage(s.spareView(), &half)

	middle, remark := levelsPicture.Min.Add(levelsPicture.Max).Div(2), ""
	switch best, _ := s.book().Best(level, s.rules().StyleFor(level)); {
	case !s.rules().IsOpen(level.ID):
		ui.Fill(dst, levelsPicture, ui.Faded(ui.Ink, 0.8))
		s.icon(dst, "lock", middle.X-iconSize/2, middle.Y-18)
		text.Draw(dst, "Finish the level before to open this one.", middle.X, middle.Y, text.Style{Color: ui.Mist, Align: text.Centre})
	case best.Gems > 0 && best.Gems >= s.counts[level].Gems && !s.counts[level].Counting():
		remark = "★ Every gem"
	case s.book().Finished(level.ID):
		remark = "✓ Cleared"
	}
	ui.Rule(dst, levelsPicture.Min.X, levelsPicture.Max.Y, levelsPicture.Dx())
	text.Draw(dst, ui.Fit(level.Name, 112), levelsPicture.Min.X+10, levelsPicture.Max.Y+6, text.Style{Color: ui.Paper, Scale: 2})
	text.Draw(dst, remark, levelsPicture.Max.X-10, levelsPicture.Max.Y+13, text.Style{Color: ui.Gold, Align: text.Right})
}
