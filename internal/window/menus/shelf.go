package menus

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// shelfScreen is a list, beside a panel about the selected item.
type shelfScreen struct {
	*shell.Shell
	from   shell.Screen
	title  string
	menu   ui.Menu
	detail func(dst *ebiten.Image)
}

func newShelf(g *shell.Shell, title string) *shelfScreen {
	return &shelfScreen{Shell: g, from: g.Screen, title: title, menu: ui.Menu{RowHeight: 27}}
}

// panels returns the places of the list and of what it is beside, which are to the left of the chips.
func (s *shelfScreen) panels() (list, detail image.Rectangle) {
	list, detail = ui.Box(72, 64, 170, 240), ui.Box(248, 64, 320, 240)
	if s.Finger() > 0 {
		list.Min.Y, list.Max.Y = 50, 336
	}
	shift := image.Pt(min(s.ClearRight()-detail.Max.X, 0), 0)
	return list.Add(shift), detail.Add(shift).Sub(image.Pt(0, detail.Min.Y-list.Min.Y))
}

func (s *shelfScreen) Name() string { return s.title }

func (s *shelfScreen) Leave() { s.ReturnTo(s.from) }

func (s *shelfScreen) Update(f controls.Frame, _ time.Duration) {
	s.layOut()
	s.Drive(&s.menu, f, s.Leave)
}

func (s *shelfScreen) layOut() {
	list, _ := s.panels()
	s.menu.Finger, s.menu.Area = s.Finger(), list.Inset(10)
	s.menu.Area.Max.Y = min(s.menu.Area.Max.Y, s.menu.Area.Min.Y+s.menu.Height())
}

func (s *shelfScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	ui.Heading(dst, s.title, shell.Centre, 12, 3)
	s.layOut()
	ui.Panel(dst, s.menu.Area.Inset(-10))
	s.menu.Draw(dst)
	s.detail(dst)
	s.MenuHints(dst, s.menu.Selected().Help)
}

// describe draws the detail panel: room for a picture that is tall pixels high, a heading and paragraphs.
func (s *shelfScreen) describe(dst *ebiten.Image, tall int, heading string, paragraphs ...string) {
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	body := strings.Join(paragraphs, "\n\n")
	_, panel := s.panels()
	area := panel.Inset(14)
	y := area.Min.Y + tall - 4
	lines := min(len(text.Wrap(body, area.Dx())), (panel.Max.Y+16-y-32)/text.LineHeight)
	panel.Max.Y = y + 32 + max(lines, 2)*text.LineHeight + 12
	ui.Panel(dst, panel)
	text.Draw(dst, ui.Fit(heading, area.Dx()/2), area.Min.X, y, text.Style{Color: ui.Gold, Scale: 2})
	ui.Rule(dst, area.Min.X, y+26, area.Dx())
	for i, line := range text.Wrap(body, area.Dx())[:lines] {
		text.Draw(dst, line, area.Min.X, y+32+i*text.LineHeight, text.Style{Color: ui.Paper})
	}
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
					text.Draw(dst, "✓", row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
				}
			},
		})
	}
	s.menu.At = max(g.Play.Rules().StyleIndex(g.Play.Rules().Style()), 0)
	s.detail = func(dst *ebiten.Image) {
		style := styles[s.menu.At]
		_, panel := s.panels()
		stage := ui.Box(panel.Min.X+4, panel.Min.Y+4, panel.Dx()-8, 156)
		s.describe(dst, stage.Dy(), g.Play.Rules().StyleTitle(style.Archetype), lang.Text(style.Description))
		g.StageTitle(style.Archetype)
		g.DrawTitleScene(g.SpareView())
		ui.Paste(dst, g.SpareView().SubImage(ui.Box(0, view.Height-stage.Dy()-30, stage.Dx(), stage.Dy())).(*ebiten.Image), stage.Min)
	}
	return s
}
