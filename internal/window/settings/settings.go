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
		s.pages[name] = &ui.Menu{RowHeight: 42, Explained: true}
	}
	s.pages[name].Fill(rows)
}

// layOut puts the panels side by side, to the left of the chips. For a finger they take all the room that there is.
func (s *settingsScreen) layOut() {
	const tallest, widestColumn = 9 * shell.LargeRow, 80
	list, side, main := &s.sections, ui.Box(56, 56, 120, tallest+20), ui.Box(182, 56, 402, 188)
	list.RowHeight = min(max(tallest/max(len(list.Items), 1), text.LineHeight+2), shell.LargeRow)
	list.Finger, list.Columns, list.Large, list.Small = s.Finger(), 1, s.Finger() > list.RowHeight, true
	if list.Finger > bindingsRow {
		side = ui.Box(3, 50, 120, 286)
		if list.Height() > tallest && list.Finger <= widestColumn {
			list.Columns, side.Max.X = 2, side.Min.X+2*max(list.Finger, 66)+20
		}
		main = image.Rect(side.Max.X+3, side.Min.Y, s.ClearRight(), side.Max.Y)
	} else if list.Finger > 0 {
		shift := image.Pt(s.ClearRight()-main.Max.X, 0)
		side, main = side.Add(shift), main.Add(shift)
	}
	list.Area, s.main = side.Inset(10), main
	list.Area.Max.Y = min(list.Area.Max.Y, list.Area.Min.Y+list.Height())
	for _, page := range s.pages {
		page.Finger, page.Area = list.Finger, main.Inset(10)
	}
	table := &s.bindings.menu.Area
	table.Min.Y += 20
	table.Max.Y = max(table.Max.Y, table.Min.Y+rowsInView*bindingsRow)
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
	middle, radius := room.Min.Add(room.Max).Div(2), float32(side)/2
	vector.FillCircle(dst, float32(middle.X), float32(middle.Y), radius, ui.Mist, false)
	vector.FillCircle(dst, float32(middle.X), float32(middle.Y), radius-2, ui.Ink, false)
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
	s.follow(f)
	switch {
	case f.Pressed.Has(controls.Back) && s.Mapper.Pointing != controls.NoPointer:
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

func (s *settingsScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	ui.Heading(dst, lang.Text("Settings"), shell.Centre, 12, 3)
	ui.Panel(dst, s.sections.Area.Inset(-10))
	s.sections.Idle = s.inPage
	if s.inPage {
		ui.Rounded(dst, s.sections.Cell(s.sections.At), 2, ui.Slate)
	}
	s.sections.Draw(dst)

	page, note := s.shownPage(), lang.Text("Changes are saved as you make them.")
	if s.Settings.Assists.On() {
		note = lang.Text("Assisted runs open levels as usual, and keep their own records.")
	}
	if page == nil {
		s.MenuHints(dst, cmp.Or(s.sections.Selected().Help, note))
		return
	}
	if s.inPage && !page.Explained {
		note = page.Selected().Help
	}
	panel := s.main.Union(page.Area.Inset(-10))
	panel.Max.Y = max(panel.Max.Y, s.sections.Area.Inset(-10).Max.Y)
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
