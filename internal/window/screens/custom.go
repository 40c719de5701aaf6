package screens

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
)

// customScreen shows a game's [view.Screen].
type customScreen struct {
	views.Screen
	g    *game
	from screen
	menu ui.Menu
	age  time.Duration
	// swiped is the part of a swipe that hasn't yet come to a step.
	swiped image.Point
}

func newCustom(g *game, found views.Screen) screen {
	s := &customScreen{Screen: found, g: g, from: g.screen, menu: ui.Menu{RowHeight: 22}}
	s.refill()
	if found.Role == slotsName && found.Own {
		s.menu.At = g.store.Settings.Slot
	}
	return s
}

func (s *customScreen) name() string {
	if s.Role == titleName {
		return ""
	}
	return s.Title
}

func (s *customScreen) refill() {
	const width, mostRows, middle = 300, 10, 200
	if s.Items == nil {
		return
	}
	var rows []ui.Item
	for _, item := range s.Items(s.g.session) {
		if item.Label != "" {
			rows = append(rows, views.RowOf(item))
		}
	}
	s.menu.Fill(rows)
	s.menu.Area = s.Area
	if s.Area.Empty() {
		height := min(len(rows), mostRows) * s.menu.RowHeight
		s.menu.Area = ui.Box(centre-width/2, middle-height/2, width, height)
	}
}

func (s *customScreen) leave() {
	switch s.Role {
	case titleName:
	case levelsName, endingName:
		s.g.open(titleName)
	case resultsName:
		s.g.playing.goOnward()
	default:
		s.g.returnTo(s.from)
	}
}

// current reports whether the screen is still the one that takes the input.
func (s *customScreen) current() bool { return s.g.screen == screen(s) && !s.g.wipe.Covering() }

func (s *customScreen) update(f controls.Frame, dt time.Duration) {
	s.age += dt
	if s.Role == resultsName && s.age < resultsDelay {
		return
	}
	if s.Update != nil {
		s.Update(s.g.session, view.Input{
			Confirm: f.Pressed.Has(controls.Confirm), Clicked: f.Clicked, Cursor: f.Cursor, Seconds: s.age.Seconds(),
			Step: s.step(f),
		})
	}
	if !s.current() {
		return
	}
	back := s.leave
	if s.Role == titleName {
		back = nil
	}
	if s.g.playing != nil && f.Pressed.Has(controls.Pause) || s.Role == chart.Name && s.g.asksForMap(f) {
		f.Pressed |= controls.SetOf(controls.Back)
	}
	s.refill()
	s.g.drive(&s.menu, f, back)
	s.refill()
}

func (s *customScreen) draw(dst *ebiten.Image) {
	g, hasMenu := s.g, len(s.menu.Items) > 0
	switch {
	case s.Role == titleName:
		g.drawTitleScene(dst)
	case s.Backdrop != nil:
		s.Backdrop(g.screenCanvas(dst, s.age.Seconds()).Guest)
	default:
		g.drawUnder(dst)
		if hasMenu {
			dim(dst)
		}
		if g.playing != nil {
			g.views.DrawHUD(g.playing.levelCanvas(dst))
		}
	}
	heading := image.Pt(centre, 32)
	if hasMenu {
		heading = image.Pt(s.menu.Area.Min.X+s.menu.Area.Dx()/2, s.menu.Area.Min.Y-56)
		drawBoard(dst, &s.menu)
		hints := []ui.Hint{g.hint(controls.Confirm, "Select")}
		if s.Role != titleName {
			hints = append(hints, g.hint(controls.Back, "Back"))
		}
		g.hints(dst, s.menu.Selected().Help, hints...)
	}
	ui.Heading(dst, ui.Fit(s.Title, 200), heading.X, heading.Y, 3)
	if s.Draw != nil {
		s.Draw(g.screenCanvas(dst, s.age.Seconds()).Guest)
	}
	if s.isRoomMap() {
		g.hints(dst, "", g.roomMapHints()...)
	}
}

func (s *customScreen) isRoomMap() bool { return s.Role == chart.Name && s.Own }

// step is the direction that the player asks for. Where there is no menu to scroll, a swipe gives one too.
func (s *customScreen) step(f controls.Frame) image.Point {
	const stride = 40
	step := image.Pt(ui.Step(f, controls.MenuLeft, controls.MenuRight), ui.Step(f, controls.MenuUp, controls.MenuDown))
	if len(s.menu.Items) > 0 || step != (image.Point{}) {
		return step
	}
	if s.g.mapper.Pointing == controls.Mouse {
		f.Swiped.Y = -f.Swiped.Y // the wheel goes the way that it is turned
	}
	s.swiped = s.swiped.Add(f.Swiped)
	step = image.Pt(cmp.Compare(s.swiped.X/stride, 0), cmp.Compare(s.swiped.Y/stride, 0))
	s.swiped = image.Pt(s.swiped.X%stride, s.swiped.Y%stride)
	return step
}

// chips are the way back, and a way to confirm if there is no row to click.
func (s *customScreen) chips() (chips []chip) {
	if s.Role != titleName {
		chips = append(chips, backChip)
	}
	switch {
	case s.isRoomMap() && s.g.roomMap.Overflows():
		chips = append(chips, chip{"Zoom", confirmChip.area, confirmChip.presses})
	case !s.isRoomMap() && s.Update != nil && len(s.menu.Items) == 0:
		chips = append(chips, confirmChip)
	}
	return chips
}
