// Package settings is the screen on which the player changes theirs.
package settings

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

const (
	controlsPage = "settings.controls"
	touchPage    = "settings.touch"
)

// settingsScreen is a list of pages beside the selected page.
type settingsScreen struct {
	*shell.Shell
	from     shell.Screen
	sections ui.Menu
	// names are those of the sections' items. One that opens a page has that page's name.
	names    []string
	pages    map[string]*ui.Menu
	bindings *bindingsPage
	inPage   bool
	// main is the panel of the pages.
	main image.Rectangle
	// narrow shows the list or a page, as there is no room for both.
	narrow bool
}

// New returns the screen.
func New(g *shell.Shell) shell.Screen {
	s := &settingsScreen{Shell: g, from: g.Screen, pages: map[string]*ui.Menu{}}
	s.sections.Steady = true
	s.pages[controlsPage] = &ui.Menu{RowHeight: bindingsRow}
	s.bindings = &bindingsPage{Shell: g, menu: s.pages[controlsPage]}
	s.refill()
	return s
}

func (s *settingsScreen) refill() {
	rows := s.Rows(shell.SettingsName)
	s.names = s.names[:0]
	for i, row := range rows {
		s.names = append(s.names, row.Name)
		switch {
		case row.Name == controlsPage:
		case s.Views.HasMenu(row.Name):
			s.fillPage(row.Name, shell.ItemsOf(s.Rows(row.Name)))
		case row.Value != nil: // the list is too narrow for a value, so it gets a page to itself
			s.fillPage(row.Name, []ui.Item{row.Item})
			rows[i].Value, rows[i].ValueWidth, rows[i].Slide = nil, 0, nil
		}
	}
	s.bindings.list()
	s.sections.Fill(shell.ItemsOf(rows))
	s.inPage = s.inPage && s.page() != nil
	s.layOut()
}

func (s *settingsScreen) fillPage(name string, rows []ui.Item) {
	if s.pages[name] == nil {
		s.pages[name] = &ui.Menu{RowHeight: ui.Down(32, 42), Explained: true}
	}
	s.pages[name].Fill(rows)
}

// layOut puts the panels side by side, to the left of the chips. For a finger they take all the room that there is.
func (s *settingsScreen) layOut() {
	const widest, leastPage, widestColumn = 528, 330, 80
	list, room := &s.sections, s.Clear()
	list.Finger, list.Columns, list.Small = s.Finger(), 1, true
	gap, sideWidth := 3, min(max(list.Width(1)+2*shell.BoardFrame, 120), 180)
	s.narrow = display.Width < sideWidth+leastPage+2*gap
	if list.Finger <= bindingsRow {
		width := min(widest+sideWidth-120, room.Dx())
		left := min(display.Centre-width/2, room.Max.X-width)
		gap, room = 6, image.Rect(left, room.Min.Y+ui.Down(0, 6), left+width, min(room.Max.Y-ui.Down(0, 8), room.Min.Y+400))
	}
	tallest := room.Dy() - 2*shell.BoardFrame
	list.RowHeight = min(max(tallest/max(len(list.Items), 1), text.LineHeight+2), shell.LargeRow)
	list.Large = list.Finger > list.RowHeight
	if list.Finger > bindingsRow && list.Finger*len(list.Items) > tallest && list.Finger <= widestColumn {
		list.Columns, sideWidth = 2, 2*max(list.Finger, 66)+2*shell.BoardFrame
	}
	side, main := room, room
	if s.narrow {
		side = side.Intersect(ui.Centred(0, 220, display.Height))
	} else {
		side.Max.X, main.Min.X = room.Min.X+sideWidth, room.Min.X+sideWidth+gap
	}
	list.Area, s.main = side.Inset(shell.BoardFrame), main
	list.Area.Max.Y = min(list.Area.Max.Y, list.Area.Min.Y+list.Height())
	for _, page := range s.pages {
		page.Finger, page.Area = list.Finger, main.Inset(shell.BoardFrame)
	}
	s.bindings.layOut()
}

// page returns the selected page, which is nil beside a button.
func (s *settingsScreen) page() *ui.Menu {
	if len(s.names) == 0 {
		return nil
	}
	return s.pages[s.names[s.sections.At]]
}

// shownPage returns the selected page, or else the one above it, if there is one.
func (s *settingsScreen) shownPage() *ui.Menu {
	for at := min(s.sections.At, len(s.names)-1); at >= 0; at-- {
		if page := s.pages[s.names[at]]; page != nil {
			return page
		}
	}
	return nil
}

// EnterPage gives the input to a page, and opens the settings if its item was chosen on another screen.
func EnterPage(g *shell.Shell, name string) {
	if _, open := g.Screen.(*settingsScreen); !open {
		g.Screen = New(g)
	}
	s := g.Screen.(*settingsScreen)
	s.sections.At, s.inPage = max(slices.Index(s.names, name), 0), true
}

func (*settingsScreen) Name() string { return lang.Text("Settings") }

func (*settingsScreen) TakesNoJoins() {}

// drawSample shows a button at its true size, under the rows of the page that sets it.
func (s *settingsScreen) drawSample(dst *ebiten.Image, page *ui.Menu) {
	room := page.Area
	room.Min.Y += page.Height() + 6
	side := min(s.Surface.InView(touch.Side(s.Settings.TouchSize)), room.Dy())
	if s.Finger() == 0 || side < touch.Finger/2 {
		return
	}
	middle := room.Min.Add(room.Max).Div(2)
	at, zoom := display.Pixel(middle), float32(display.Zoom)
	vector.FillCircle(dst, float32(at.X), float32(at.Y), float32(side)/2*zoom, ui.Mist, display.Smooth)
	vector.FillCircle(dst, float32(at.X), float32(at.Y), float32(side-4)/2*zoom, ui.Ink, display.Smooth)
	label := ui.Fit(s.Settings.Bindings.TouchLabel(controls.Jump), side-8)
	text.Draw(dst, label, middle.X, middle.Y-text.LineHeight/2, text.Style{Color: ui.Paper, Align: text.Centre})
}

func (s *settingsScreen) Leave() { s.ReturnTo(s.from) }

func (s *settingsScreen) Update(f controls.Frame, dt time.Duration) {
	if s.bindings.capture(f, dt, s.inPage && s.page() == s.bindings.menu) {
		return
	}
	s.refill()
	defer s.refill()
	if !s.narrow {
		s.follow(f)
	}
	switch {
	case f.Pressed.Has(controls.Back) && s.Mapper.Pointing != controls.NoPointer && !s.narrow:
		s.Drive(&s.sections, f, s.Leave)
	case s.inPage:
		s.Drive(s.page(), f, func() { s.inPage = false })
	case f.Pressed.Has(controls.MenuRight) && s.page() != nil && s.sections.Selected().Adjust == nil:
		s.inPage = true
		s.Sound.Play(ui.SoundMove)
	default:
		s.Drive(&s.sections, f, s.Leave)
	}
}

// follow gives the input to the side that is pointed at. A drag stays with the side where it began.
func (s *settingsScreen) follow(f controls.Frame) {
	hovered := f.Moved != image.Point{} && !f.Dragging
	if !f.Grabbed && !hovered && f.Swiped.Y == 0 {
		return
	}
	shown := s.shownPage()
	s.inPage = shown != nil && f.From.X >= s.main.Min.X
	if s.inPage {
		s.sections.At = slices.IndexFunc(s.names, func(name string) bool { return s.pages[name] == shown })
		s.sections.Unhover()
	}
}

// drawList draws the heading, and the list unless a page has its room.
func (s *settingsScreen) drawList(dst *ebiten.Image) {
	if s.narrow && s.inPage {
		s.DrawHeading(dst, s.sections.Selected().Label, ui.Y(0, 12), 3)
		return
	}
	s.DrawHeading(dst, s.Name(), ui.Y(0, 12), 3)
	ui.Panel(dst, s.sections.Area.Inset(-shell.BoardFrame))
	s.sections.Idle = s.inPage
	if s.inPage {
		ui.Rounded(dst, s.sections.Cell(s.sections.At), 2, ui.Slate)
	}
	s.sections.Draw(dst)
}

func (s *settingsScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	s.drawList(dst)

	page, note := s.shownPage(), lang.Text("Changes are saved as you make them.")
	if s.Settings.Assists.On() {
		note = lang.Text("Assisted runs open levels as usual, and keep their own records.")
	}
	if page == nil || s.narrow && !s.inPage {
		s.MenuHints(dst, cmp.Or(s.sections.Selected().Help, note))
		return
	}
	if s.inPage && !page.Explained {
		note = page.Selected().Help
	}
	panel := s.main
	panel.Max.Y = min(panel.Max.Y, max(page.Area.Min.Y+max(page.Height(), 168), s.sections.Area.Max.Y)+shell.BoardFrame)
	if s.Finger() > 0 {
		panel = s.main
	}
	ui.Panel(dst, panel)
	page.Idle = !s.inPage
	page.Draw(dst)
	switch page {
	case s.bindings.menu:
		s.bindings.drawOver(dst)
	case s.pages[touchPage]:
		s.drawSample(dst, page)
	}
	s.MenuHints(dst, cmp.Or(s.sections.Selected().Help, note))
}
