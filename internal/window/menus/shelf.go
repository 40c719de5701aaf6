package menus

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// shelfScreen is a list, beside a panel about the selected item.
type shelfScreen struct {
	*shell.Shell
	from   shell.Screen
	title  string
	menu   ui.Menu
	detail func(dst *ebiten.Image)
	// read is the seconds for which the item has been selected.
	read float64
}

func newShelf(g *shell.Shell, title string) *shelfScreen {
	return &shelfScreen{Shell: g, from: g.Screen, title: title, menu: ui.Menu{RowHeight: ui.Down(18, 27)}}
}

// panels returns the places of the list and of what it is beside, which are to the left of the chips.
func (s *shelfScreen) panels() (list, detail image.Rectangle) {
	const widest, gap = 496, 6
	room := s.Clear()
	if s.Finger() == 0 {
		room.Min.Y += ui.Down(0, 14)
		room.Max.Y -= ui.Down(0, 32)
	}
	width := min(widest, room.Dx())
	left := min(display.Centre-width/2, room.Max.X-width)
	list = image.Rect(left, room.Min.Y, left+ui.Across(124, 170), room.Max.Y)
	return list, image.Rect(list.Max.X+ui.Across(2, gap), room.Min.Y, left+width, s.Clear().Max.Y)
}

func (s *shelfScreen) Name() string { return s.title }

func (s *shelfScreen) Leave() { s.ReturnTo(s.from) }

func (s *shelfScreen) Update(f controls.Frame, dt time.Duration) {
	s.layOut()
	was := s.menu.At
	s.Drive(&s.menu, f, s.Leave)
	if s.read += dt.Seconds(); s.menu.At != was {
		s.read = 0
	}
}

func (s *shelfScreen) layOut() {
	list, _ := s.panels()
	s.menu.Finger, s.menu.Area = s.Finger(), list.Inset(10)
	s.menu.Area.Max.Y = min(s.menu.Area.Max.Y, s.menu.Area.Min.Y+s.menu.Height())
}

func (s *shelfScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	s.DrawHeading(dst, s.title, ui.Y(0, 12), 3)
	s.layOut()
	ui.Panel(dst, s.menu.Area.Inset(-10))
	s.menu.Draw(dst)
	s.detail(dst)
	s.MenuHints(dst, s.menu.Selected().Help)
}

// describe draws the detail panel: room for a picture that is tall points high, a heading and paragraphs.
func (s *shelfScreen) describe(dst *ebiten.Image, tall int, heading string, paragraphs ...string) {
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	body := strings.Join(paragraphs, "\n\n")
	_, panel := s.panels()
	area, pitch := panel.Inset(ui.Across(8, 14)), text.Pitch(body)
	title := ui.Box(area.Min.X, panel.Min.Y+tall+ui.Down(4, 10), area.Dx(), 2*text.LineHeight)
	area.Min.Y = title.Max.Y + ui.Down(4, 8)
	lines, most := text.Wrap(body, area.Dx()), (panel.Max.Y-6-area.Min.Y)/pitch
	panel.Max.Y = min(area.Min.Y+max(len(lines), 2)*pitch+12, panel.Max.Y)
	ui.Panel(dst, panel)
	ui.Reading(title).Write(dst, heading, title, text.Style{Color: ui.Gold, Scale: 2})
	ui.Rule(dst, area.Min.X, title.Max.Y+2, area.Dx())
	text.Prose(dst, ui.Paged(lines, most, s.read), area, pitch, text.Style{Color: ui.Paper})
}

// NewStyles returns the choice of styles.
func NewStyles(g *shell.Shell) shell.Screen {
	s, styles := newShelf(g, lang.Text("Style")), g.Play.Library.Campaign.Styles
	for _, style := range styles {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: g.Play.Rules().StyleTitle(style.Archetype), Help: lang.Text("Each style keeps its own records."),
			ValueWidth: shell.IconSize,
			Do:         func() { g.Settings.Style, g.Play.Forced = style.Archetype, "" },
			Value: func(dst *ebiten.Image, row ui.Row) {
				if strings.EqualFold(g.Play.Rules().Style(), style.Archetype) {
					row.DrawEnd(dst, "✓", row.Ink)
				}
			},
		})
	}
	s.menu.At = max(g.Play.Rules().StyleIndex(g.Play.Rules().Style()), 0)
	s.detail = func(dst *ebiten.Image) {
		style := styles[s.menu.At]
		_, panel := s.panels()
		stage := ui.Box(panel.Min.X+4, panel.Min.Y+4, panel.Dx()-8, ui.Down(40, 156))
		s.describe(dst, stage.Dy(), g.Play.Rules().StyleTitle(style.Archetype), lang.Text(style.Description))
		g.StageTitle(style.Archetype)
		g.DrawTitleScene(g.SpareView())
		pixels := display.Pixels(stage)
		seen := image.Rectangle{Max: pixels.Size()}.Add(image.Pt(0, max(display.Frame.Y-pixels.Dy()-display.Tile*ui.Down(40, 30)/16, 0)))
		ui.Paste(dst, g.SpareView().SubImage(seen).(*ebiten.Image), pixels.Min)
	}
	return s
}
