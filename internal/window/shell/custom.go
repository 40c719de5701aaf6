package shell

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/chart"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// ResultsDelay keeps a last jump from skipping the results.
const ResultsDelay = 300 * time.Millisecond

// Custom shows a game's [view.Screen].
type Custom struct {
	views.Screen
	// Back is what the back button does. It is nil for the title.
	Back  func()
	Menu  ui.Menu
	g     *Shell
	width int
	age   time.Duration
	// swiped is the part of a swipe that hasn't yet come to a step.
	swiped image.Point
}

// NewCustom returns one that goes back to the screen that is shown now.
func NewCustom(g *Shell, found views.Screen) *Custom {
	s := &Custom{Screen: found, g: g, width: 300, Menu: ui.Menu{RowHeight: 22}}
	from := g.Screen
	s.Back = func() { g.ReturnTo(from) }
	s.refill()
	return s
}

// Name implements [Screen].
func (s *Custom) Name() string {
	if s.Role == TitleName {
		return ""
	}
	return lang.Text(s.Title)
}

func (s *Custom) refill() {
	const label, mostRows = 16, 10
	row := ui.Down(18, 22)
	if s.Items == nil {
		return
	}
	var rows []ui.Item
	for _, item := range s.Items(s.g.Session) {
		if item.Label != "" {
			rows = append(rows, views.RowOf(item))
		}
	}
	s.Menu.Fill(rows)
	s.Menu.Area, s.Menu.RowHeight = image.Rectangle{display.Point(s.Area.Min), display.Point(s.Area.Max)}, row
	if s.g.Finger() > row {
		s.Menu.RowHeight = label
	}
	if !s.Area.Empty() {
		s.g.spread(&s.Menu, s.Menu.Area.Min.Y)
		return
	}
	top := ui.Down(36, 66)
	s.Menu.Area, s.Menu.Finger, s.Menu.Columns = ui.Centred(top, min(s.width, widestBoard()), 0), 0, 1
	s.Menu.Area.Max.Y += min(s.Menu.Height(), mostRows*row, boardBottom()-top)
	s.g.spread(&s.Menu, 0)
	height := s.Menu.Area.Dy()
	s.Menu.Area = s.Menu.Area.Add(image.Pt(0, max(min(ui.Y(96, 200)-height/2, boardBottom()-height)-s.Menu.Area.Min.Y, 0)))
}

// Update implements [Screen].
func (s *Custom) Update(f controls.Frame, dt time.Duration) {
	s.age += dt
	if (s.Role == ResultsName || s.Role == GameOverName) && s.age < ResultsDelay {
		return
	}
	if s.Screen.Update != nil {
		s.Screen.Update(s.g.Session, view.Input{
			Confirm: f.Pressed.Has(controls.Confirm), Clicked: f.Clicked, Cursor: s.g.PixelAt(f), Seconds: s.age.Seconds(),
			Step: s.step(f),
		})
	}
	if !s.g.Takes(s) {
		return
	}
	if s.g.Playing != nil && f.Pressed.Has(controls.Pause) || s.Role == chart.Name && s.g.AsksForMap(f) || s.isAskedFor(f) {
		f.Pressed |= controls.SetOf(controls.Back)
	}
	s.refill()
	s.g.Drive(&s.Menu, f, s.way())
	s.refill()
}

// Draw implements [Screen].
func (s *Custom) Draw(dst *ebiten.Image) {
	g, hasMenu := s.g, len(s.Menu.Items) > 0
	switch {
	case s.Role == TitleName:
		g.DrawTitleScene(dst)
	case s.Backdrop != nil:
		s.Backdrop(g.ScreenCanvas(dst, s.age.Seconds()).Guest)
	default:
		g.DrawUnder(dst)
		if hasMenu {
			Dim(dst)
		}
		if g.Playing != nil {
			g.Views.DrawHUD(g.Playing.LevelCanvas(dst))
		}
	}
	heading := image.Pt(display.Centre, ui.Y(2, 32))
	if hasMenu {
		heading = image.Pt(s.Menu.Area.Min.X+s.Menu.Area.Dx()/2, max(s.Menu.Area.Min.Y-ui.Down(35, 56), 0))
		DrawBoard(dst, &s.Menu)
		hints := []ui.Hint{g.Hint(controls.Confirm, lang.Text("Select"))}
		if s.way() != nil {
			hints = append(hints, g.Hint(controls.Back, lang.Text("Back")))
		}
		g.Hints(dst, s.Menu.Selected().Help, hints...)
	}
	reach := min(heading.X, display.Width-heading.X) - 4
	if heading.Y < g.chipArea(len(s.Chips())).Min.Y {
		reach = max(min(reach, g.ClearRight()-heading.X), 75)
	}
	ui.Title(dst, lang.Text(s.Title), ui.Box(heading.X-reach, heading.Y, 2*reach, ui.Down(2, 3)*text.LineHeight), 3)
	g.RoomMap.Covered = g.Covered()
	if s.Screen.Draw != nil {
		frame := g.ScreenCanvas(dst, s.age.Seconds()).Guest
		if s.Own {
			frame = g.ScreenCanvas(dst, s.age.Seconds()).Own
		}
		s.Screen.Draw(frame)
	}
	if s.isRoomMap() {
		g.Hints(dst, "", g.roomMapHints()...)
	}
}

// way returns what the player's back button does, or nil.
func (s *Custom) way() func() {
	if s.Locked {
		return nil
	}
	return s.Back
}

// isAskedFor reports whether the control that opens the screen was pressed, and isn't one that works its menu.
func (s *Custom) isAskedFor(f controls.Frame) bool {
	name := s.g.AskedScreen(f)
	return name != "" && (name == s.Screen.Name || name == s.Role) && f.Pressed&controls.Menu == 0
}

// AskedScreen returns the screen whose key or button was pressed, unless a player has bound that to an action.
func (g *Shell) AskedScreen(f controls.Frame) string {
	name := g.Views.Openers[f.Struck]
	for slot, seat := range g.Roster.Party() {
		if name != "" && seat.Playing && g.Settings.BindingsOf(slot).Uses(f.Struck) {
			return ""
		}
	}
	return name
}

func (s *Custom) isRoomMap() bool { return s.Role == chart.Name && s.Own }

// step is the direction that the player asks for. Where there is no menu to scroll, a swipe gives one too.
func (s *Custom) step(f controls.Frame) image.Point {
	const stride = 40
	step := image.Pt(ui.Step(f, controls.MenuLeft, controls.MenuRight), ui.Step(f, controls.MenuUp, controls.MenuDown))
	if len(s.Menu.Items) > 0 || step != (image.Point{}) {
		return step
	}
	if s.g.Mapper.Pointing == controls.Mouse {
		f.Swiped.Y = -f.Swiped.Y // the wheel goes the way that it is turned
	}
	s.swiped = s.swiped.Add(f.Swiped)
	step = image.Pt(cmp.Compare(s.swiped.X/stride, 0), cmp.Compare(s.swiped.Y/stride, 0))
	s.swiped = image.Pt(s.swiped.X%stride, s.swiped.Y%stride)
	return step
}

// Chips are the way back, and a way to confirm if there is no row to click.
func (s *Custom) Chips() (chips []Chip) {
	if s.way() != nil {
		chips = append(chips, BackChip)
	}
	switch {
	case s.isRoomMap() && s.g.RoomMap.Overflows():
		chips = append(chips, Chip{label: lang.Mark("Zoom"), presses: confirmChip.presses})
	case !s.isRoomMap() && s.Screen.Update != nil && len(s.Menu.Items) == 0:
		chips = append(chips, confirmChip)
	}
	return chips
}

func (g *Shell) roomMapHints() (hints []ui.Hint) {
	if g.RoomMap.Overflows() {
		hints = append(hints, ui.Hint{Control: "← ↑ ↓ →", Does: lang.Text("Scroll")}, g.Hint(controls.Confirm, lang.Text("Zoom")))
	}
	return append(hints, g.Hint(controls.Back, lang.Text("Back")))
}

// Leave does what the back button does on one that isn't locked.
func (s *Custom) Leave() {
	if s.Back != nil {
		s.Back()
	}
}

// AsksForMap reports whether the map's key was pressed. A player may have bound that key to something else.
func (g *Shell) AsksForMap(f controls.Frame) bool {
	for slot := range world.MaxPlayers {
		bindings := g.Settings.BindingsOf(slot)
		if bindings.Uses(bindings.First(controls.Map, false)) {
			return false
		}
	}
	return f.Pressed.Has(controls.Map) && g.Views.Has(chart.Name)
}
