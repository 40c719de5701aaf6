package screens

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
)

const (
	// slideTime is the seconds in which one page pushes another out.
	slideTime = 0.3
	// swipeLength is the pixels that a finger must go to turn the page.
	swipeLength = 60
	mostPips    = 16
)

var (
	banner       = ui.Box(centre-112, 5, 224, 40)
	previousPage = ui.Box(banner.Min.X-10, 0, 48, 52)
	nextPage     = ui.Box(banner.Max.X-38, 0, 48, 52)
)

// levelsScreen is the world map: a page for each world, and one for the extras.
type levelsScreen struct {
	*game
	pages []content.World
	// read are the pages that have been shown, by number.
	read  map[int]*mapPage
	shown *mapPage
	// at is the selected level of the page. The walker goes as near to it as the locks allow.
	at     int
	walker worldmap.Walker

	// leaving is the page that slides out, to the left if side is 1. sliding is the seconds of that which are left.
	leaving *mapPage
	side    int
	sliding float64
	// swiped is set once a finger has turned the page, until it lifts.
	swiped bool
}

func newLevels(g *game, selected string) screen {
	s := &levelsScreen{game: g, pages: worldmap.Split(g.rules().Pages()), read: map[int]*mapPage{}}
	page := slices.IndexFunc(s.pages, func(w content.World) bool { return campaign.IndexOf(w.Levels, selected) >= 0 })
	s.show(max(page, 0))
	s.at = max(campaign.IndexOf(s.pages[s.shown.Number].Levels, selected), 0)
	stop, _ := s.shown.Reach(s.at)
	s.walker.Along = float64(stop)
	return s
}

func (s *levelsScreen) show(page int) {
	if s.read[page] == nil {
		s.read[page] = s.readPage(s.pages, page)
	}
	s.shown = s.read[page]
}

func (*levelsScreen) name() string { return "Levels" }

// selected returns the selected level, or nil on an empty page.
func (s *levelsScreen) selected() *mapLevel {
	if len(s.shown.levels) == 0 {
		return nil
	}
	return &s.shown.levels[s.at]
}

func (s *levelsScreen) update(f controls.Frame, dt time.Duration) {
	page, at := s.shown, s.at
	s.sliding = max(s.sliding-dt.Seconds(), 0)
	s.countGems(page)
	switch turn := s.turnAsked(f); {
	case f.Pressed.Has(controls.Back):
		s.sound.Play(ui.SoundBack)
		s.open(titleName)
	case f.Pressed.Has(controls.Confirm):
		s.start()
	case turn != 0:
		s.turn(turn)
	default:
		s.move(cmp.Or(ui.Step(f, controls.MenuLeft, controls.MenuRight), s.wheeled(f)))
		s.pointAt(f)
	}
	if s.shown != page || s.at != at {
		s.sound.Play(ui.SoundMove)
	}
	if stop, found := s.shown.Reach(s.at); found {
		s.walker.Walk(stop, dt.Seconds())
	}
}

// turnAsked returns the way that the player wants the page turned, or 0.
func (s *levelsScreen) turnAsked(f controls.Frame) int {
	s.swiped = s.swiped && f.Dragging
	pulled := (f.From.X - f.Cursor.X) / swipeLength
	switch {
	case f.Clicked && f.Cursor.In(previousPage):
		return -1
	case f.Clicked && f.Cursor.In(nextPage):
		return 1
	case f.Dragging && pulled != 0 && !s.swiped:
		s.swiped = true
		return cmp.Compare(pulled, 0)
	}
	return ui.Step(f, controls.MenuUp, controls.MenuDown)
}

func (s *levelsScreen) wheeled(f controls.Frame) int {
	if s.mapper.Pointing != controls.Mouse {
		return 0
	}
	return cmp.Compare(0, f.Swiped.Y)
}

// turn goes a page back (-1) or on (1), and round at either end.
func (s *levelsScreen) turn(side int) {
	if len(s.pages) == 1 {
		return
	}
	s.leaving, s.side, s.sliding = s.shown, side, slideTime
	s.show((s.shown.Number + side + len(s.pages)) % len(s.pages))
	s.at = max(campaign.IndexOf(s.pages[s.shown.Number].Levels, s.rules().UpNext()), 0)
	s.walker = s.shown.Arriving(true)
}

// move goes one stop along the path, and over the page's edge.
func (s *levelsScreen) move(step int) {
	switch to := s.at + step; {
	case step == 0:
	case to >= 0 && to < len(s.shown.levels):
		s.at = to
	case step > 0 && s.shown.Number+1 < len(s.pages):
		s.turn(step)
		s.at = 0
	case step < 0 && s.shown.Number > 0:
		s.turn(step)
		s.at, s.walker = max(len(s.shown.levels)-1, 0), s.shown.Arriving(false)
	}
}

// pointAt answers the mouse and fingers. A finger can't hover, so its first tap on a stop only selects that.
func (s *levelsScreen) pointAt(f controls.Frame) {
	stop, onStop := s.shown.StopAt(f.Cursor)
	switch {
	case f.Clicked && f.Cursor.In(levelCard):
		s.start()
	case !onStop:
	case f.Clicked && (stop == s.at || s.mapper.Pointing == controls.Mouse):
		s.at = stop
		s.start()
	case f.Clicked || f.Moved != (image.Point{}):
		s.at = stop
	}
}

func (s *levelsScreen) start() {
	l := s.selected()
	switch {
	case l == nil:
	case l.open:
		s.sound.Play(ui.SoundSelect)
		s.offerLevel(l.id)
	default:
		s.sound.Play(ui.SoundBack)
	}
}

func (s *levelsScreen) draw(dst *ebiten.Image) {
	if s.sliding > 0 {
		left := s.sliding / slideTime
		shift := s.side * int(render.Width*left*left)
		s.leaving.Draw(s.spareView(), s.art, s.seconds)
		drawShifted(dst, s.spareView(), shift-s.side*render.Width)
		s.drawPage(s.spareView())
		drawShifted(dst, s.spareView(), shift)
	} else {
		s.drawPage(dst)
	}
	s.drawBanner(dst)
	note := ""
	if l := s.selected(); l != nil {
		s.drawCard(dst, l)
		note = s.recordsNote(l.style, s.store.Settings.Assists.On(), s.book().Players)
	}
	hints := []ui.Hint{{Control: "← →", Does: "Level"}}
	if len(s.pages) > 1 {
		hints = append(hints, ui.Hint{Control: "↑ ↓", Does: "World", Presses: controls.SetOf(controls.MenuDown)})
	}
	s.hints(dst, note, append(hints, s.hint(controls.Confirm, "Play"), s.hint(controls.Back, "Back"))...)
}

func drawShifted(dst, src *ebiten.Image, x int) {
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(x), 0)
	dst.DrawImage(src, &op)
}

func (s *levelsScreen) drawPage(dst *ebiten.Image) {
	s.shown.Draw(dst, s.art, s.seconds)
	if s.selected() == nil {
		return
	}
	tall := 0
	if stop, found := s.shown.Reach(s.at); found && s.shown.levels[stop].sheet != "" {
		sheet := s.shown.levels[stop].sheet
		s.walker.Draw(dst, s.art, &s.shown.Page, sheet, s.seconds)
		if stop == s.at {
			tall = s.art.SpriteSize(sheet).Y
		}
	}
	s.shown.DrawPointer(dst, s.at, tall, s.seconds)
}

// drawBanner names the world, over a pip for each page.
func (s *levelsScreen) drawBanner(dst *ebiten.Image) {
	ui.Panel(dst, banner)
	name, y := s.pages[s.shown.Number].Name, banner.Min.Y+3
	if len(s.pages) == 1 {
		y += 3
	}
	if widest := banner.Dx() - 64; 2*text.Width(name) <= widest {
		text.Draw(dst, name, centre, y, text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	} else {
		text.Draw(dst, ui.Fit(name, widest), centre, y+7, text.Style{Color: ui.Gold, Align: text.Centre})
	}
	if len(s.pages) == 1 {
		return
	}
	for i, area := range []image.Rectangle{previousPage, nextPage} {
		ink := ui.Mist
		if s.mapper.Pointing == controls.Mouse && s.pointing.cursor.In(area) {
			ink = ui.Gold
		}
		x := []int{banner.Min.X + 19, banner.Max.X - 19}[i]
		text.Draw(dst, []string{"◀", "▶"}[i], x, banner.Min.Y+6, text.Style{Color: ink, Scale: 2, Align: text.Centre})
	}
	const pitch = 9
	pips := min(len(s.pages), mostPips)
	for i := range pips {
		ink := ui.Steel
		if i == s.shown.Number*pips/len(s.pages) {
			ink = ui.Paper
		}
		ui.Fill(dst, ui.Box(centre-pips*pitch/2+i*pitch+1, banner.Max.Y-9, pitch-3, 2), ink)
	}
}
