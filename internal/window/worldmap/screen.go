package worldmap

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

const (
	// slideTime is the seconds in which one page pushes another out.
	slideTime = 0.3
	// swipeLength is the pixels that a finger must go to turn the page.
	swipeLength = 60
	mostPips    = 16
)

func banner() image.Rectangle { return ui.Centred(ui.Down(1, 5), ui.Across(184, 224), ui.Down(26, 40)) }

// pageTurners returns the ends of the banner, which go to the page before and the next.
func pageTurners() [2]image.Rectangle {
	b := banner()
	return [...]image.Rectangle{ui.Box(b.Min.X-10, 0, 48, b.Max.Y+7), ui.Box(b.Max.X-38, 0, 48, b.Max.Y+7)}
}

// Screen is the world map: a page for each world, and one for the extras.
type Screen struct {
	*shell.Shell
	pages []content.World
	// read are the pages that have been shown, by number.
	read  map[int]*mapPage
	Shown *mapPage
	// At is the selected level of the page. The walker goes as near to it as the locks allow.
	At     int
	Walker Walker

	// leaving is the page that slides out, to the left if side is 1. sliding is the seconds of that which are left.
	leaving *mapPage
	side    int
	sliding float64
	// swiped is set once a finger has turned the page, until it lifts.
	swiped   bool
	postcard postcard
}

// New opens the map at the level that is up next.
func New(g *shell.Shell) shell.Screen {
	s := &Screen{Shell: g, pages: Split(g.Play.Rules().Pages()), read: map[int]*mapPage{}}
	s.Select(g.Play.Rules().UpNext())
	return s
}

// Select goes to a level at once.
func (s *Screen) Select(selected string) {
	page := slices.IndexFunc(s.pages, func(w content.World) bool { return campaign.IndexOf(w.Levels, selected) >= 0 })
	s.show(max(page, 0))
	s.At = max(campaign.IndexOf(s.pages[s.Shown.Number].Levels, selected), 0)
	stop, _ := s.Shown.Reach(s.At)
	s.Walker.Along = float64(stop)
}

func (s *Screen) show(page int) {
	if s.read[page] == nil {
		s.read[page] = s.readPage(s.pages, page)
	}
	s.Shown = s.read[page]
}

// Name implements [shell.Screen].
func (*Screen) Name() string { return lang.Text("Levels") }

// selected returns the selected level, or nil on an empty page.
func (s *Screen) selected() *mapLevel {
	if len(s.Shown.levels) == 0 {
		return nil
	}
	return &s.Shown.levels[s.At]
}

// Selected returns the selected level's name, if there is one.
func (s *Screen) Selected() string { return cmp.Or(s.selected(), new(mapLevel)).id }

// follow goes to the level that the host has selected.
func (s *Screen) follow(selected string) {
	page := slices.IndexFunc(s.pages, func(w content.World) bool { return campaign.IndexOf(w.Levels, selected) >= 0 })
	if page < 0 {
		return
	}
	if page != s.Shown.Number {
		s.turn(cmp.Compare(page, s.Shown.Number))
		s.Select(selected)
	}
	s.At = campaign.IndexOf(s.pages[page].Levels, selected)
}

// Update implements [shell.Screen].
func (s *Screen) Update(f controls.Frame, dt time.Duration) {
	page, at := s.Shown, s.At
	s.sliding = max(s.sliding-dt.Seconds(), 0)
	s.countGems(page)
	switch turn := s.turnAsked(f); {
	case f.Pressed.Has(controls.Back):
		s.Sound.Play(ui.SoundBack)
		s.Session.Open(shell.TitleName)
	case s.Play.Guest():
		s.follow(s.Play.Online.Place().Level)
	case f.Pressed.Has(controls.Confirm):
		s.start()
	case turn != 0:
		s.turn(turn)
	default:
		s.move(cmp.Or(ui.Step(f, controls.MenuLeft, controls.MenuRight), s.wheeled(f)))
		s.pointAt(f)
	}
	if s.Shown != page || s.At != at {
		s.Sound.Play(ui.SoundMove)
	}
	if stop, found := s.Shown.Reach(s.At); found {
		s.Walker.Walk(stop, dt.Seconds())
	}
}

// turnAsked returns the way that the player wants the page turned, or 0.
func (s *Screen) turnAsked(f controls.Frame) int {
	s.swiped = s.swiped && f.Dragging
	pulled := (f.From.X - f.Cursor.X) / swipeLength
	switch {
	case s.Tapped(f, pageTurners()[0]):
		return -1
	case s.Tapped(f, pageTurners()[1]):
		return 1
	case f.Dragging && pulled != 0 && !s.swiped:
		s.swiped = true
		return cmp.Compare(pulled, 0)
	}
	return ui.Step(f, controls.MenuUp, controls.MenuDown)
}

func (s *Screen) wheeled(f controls.Frame) int {
	if s.Mapper.Pointing != controls.Mouse {
		return 0
	}
	return cmp.Compare(0, f.Swiped.Y)
}

// turn goes a page back (-1) or on (1), and round at either end.
func (s *Screen) turn(side int) {
	if len(s.pages) == 1 {
		return
	}
	s.leaving, s.side, s.sliding = s.Shown, side, slideTime
	s.show((s.Shown.Number + side + len(s.pages)) % len(s.pages))
	s.At = max(campaign.IndexOf(s.pages[s.Shown.Number].Levels, s.Play.Rules().UpNext()), 0)
	s.Walker = s.Shown.Arriving(true)
}

// move goes one stop along the path, and over the page's edge.
func (s *Screen) move(step int) {
	switch to := s.At + step; {
	case step == 0:
	case to >= 0 && to < len(s.Shown.levels):
		s.At = to
	case step > 0 && s.Shown.Number+1 < len(s.pages):
		s.turn(step)
		s.At = 0
	case step < 0 && s.Shown.Number > 0:
		s.turn(step)
		s.At, s.Walker = max(len(s.Shown.levels)-1, 0), s.Shown.Arriving(false)
	}
}

// pointAt answers the mouse and fingers. A finger can't hover, so its first tap on a stop only selects that.
func (s *Screen) pointAt(f controls.Frame) {
	stop, onStop := s.Shown.StopAt(f.Cursor, s.Finger())
	switch {
	case s.Tapped(f, levelCard()):
		s.start()
	case !onStop:
	case f.Clicked && (stop == s.At || s.Mapper.Pointing == controls.Mouse):
		s.At = stop
		s.start()
	case f.Clicked || f.Moved != (image.Point{}):
		s.At = stop
	}
}

func (s *Screen) start() {
	l := s.selected()
	switch {
	case l == nil:
	case l.open:
		s.Sound.Play(ui.SoundSelect)
		Offer(s.Shell, l.id)
	default:
		s.Sound.Play(ui.SoundBack)
	}
}

// Draw implements [shell.Screen].
func (s *Screen) Draw(dst *ebiten.Image) {
	if s.sliding > 0 {
		left := s.sliding / slideTime
		shift := s.side * int(float64(display.Frame.X)*left*left)
		s.leaving.Draw(s.SpareView(), s.Art, s.Seconds)
		ui.Paste(dst, s.SpareView(), image.Pt(shift-s.side*display.Frame.X, 0))
		s.drawPage(s.SpareView())
		ui.Paste(dst, s.SpareView(), image.Pt(shift, 0))
	} else {
		s.drawPage(dst)
	}
	s.drawBanner(dst)
	note := ""
	if l := s.selected(); l != nil {
		s.drawCard(dst, l)
		note = RecordsNote(s.Shell, l.style, s.Play.Assists().On(), s.Play.Players)
	}
	if s.Play.Guest() {
		s.Hints(dst, lang.Text("The host is choosing a level."), s.Hint(controls.Back, lang.Text("Online room")))
		return
	}
	hints := []ui.Hint{{Control: "← →", Does: lang.Text("Level")}}
	if len(s.pages) > 1 {
		hints = append(hints, ui.Hint{Control: "↑ ↓", Does: lang.Text("World"), Presses: controls.SetOf(controls.MenuDown)})
	}
	s.Hints(dst, note, append(hints, s.Hint(controls.Confirm, lang.Text("Play")), s.Hint(controls.Back, lang.Text("Back")))...)
}

func (s *Screen) drawPage(dst *ebiten.Image) {
	s.Shown.Draw(dst, s.Art, s.Seconds)
	if s.selected() == nil {
		return
	}
	tall := 0
	if stop, found := s.Shown.Reach(s.At); found && s.Shown.levels[stop].sheet != "" {
		sheet := s.Shown.levels[stop].sheet
		s.Walker.Draw(dst, s.Art, &s.Shown.Page, sheet, s.Seconds)
		if stop == s.At {
			tall = s.Art.SpriteSize(sheet).Y
		}
	}
	s.Shown.DrawPointer(dst, s.At, tall, s.Seconds)
}

// drawBanner names the world, over a pip for each page.
func (s *Screen) drawBanner(dst *ebiten.Image) {
	banner, end := banner(), ui.Down(20, 32)
	ui.Panel(dst, banner)
	name := image.Rect(banner.Min.X+end, banner.Min.Y+3, banner.Max.X-end, banner.Max.Y-ui.Down(7, 13))
	if len(s.pages) == 1 {
		name = name.Add(image.Pt(0, 3))
	}
	ui.Write(dst, lang.Text(s.pages[s.Shown.Number].Name), name, text.Style{Color: ui.Gold, Scale: 2, Align: text.Centre})
	if len(s.pages) == 1 {
		return
	}
	for i, area := range pageTurners() {
		ink := ui.Mist
		if s.Hovers(area) {
			ink = ui.Gold
		}
		x := []int{banner.Min.X + end*3/5, banner.Max.X - end*3/5}[i]
		text.Draw(dst, []string{"◀", "▶"}[i], x, banner.Min.Y+6, text.Style{Color: ink, Scale: end / 16, Align: text.Centre})
	}
	const pitch = 9
	pips := min(len(s.pages), mostPips)
	for i := range pips {
		ink := ui.Steel
		if i == s.Shown.Number*pips/len(s.pages) {
			ink = ui.Paper
		}
		ui.Fill(dst, ui.Box(display.Centre-pips*pitch/2+i*pitch+1, banner.Max.Y-ui.Down(7, 9), pitch-3, 2), ink)
	}
}
