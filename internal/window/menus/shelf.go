package menus

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

var (
	shelfList   = ui.Box(72, 64, 170, 240)
	shelfDetail = ui.Box(248, 64, 320, 240)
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
	return &shelfScreen{Shell: g, from: g.Screen, title: title, menu: ui.Menu{Area: shelfList.Inset(10), RowHeight: 27}}
}

func (s *shelfScreen) Name() string { return s.title }

func (s *shelfScreen) Leave() { s.ReturnTo(s.from) }

func (s *shelfScreen) Update(f controls.Frame, _ time.Duration) { s.Drive(&s.menu, f, s.Leave) }

func (s *shelfScreen) Draw(dst *ebiten.Image) {
	s.DrawBehind(dst)
	ui.Heading(dst, s.title, shell.Centre, 12, 3)
	list := shelfList
	list.Max.Y = min(list.Max.Y, list.Min.Y+len(s.menu.Items)*s.menu.RowHeight+19)
	ui.Panel(dst, list)
	s.menu.Draw(dst)
	s.detail(dst)
	s.MenuHints(dst, s.menu.Selected().Help)
}

// describe draws the detail panel: room for a picture that is tall pixels high, a heading and paragraphs.
func describe(dst *ebiten.Image, tall int, heading string, paragraphs ...string) {
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	body := strings.Join(paragraphs, "\n\n")
	area := shelfDetail.Inset(14)
	y := area.Min.Y + tall - 4
	lines := min(len(text.Wrap(body, area.Dx())), (shelfDetail.Max.Y+16-y-32)/text.LineHeight)
	panel := shelfDetail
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
	s, styles := newShelf(g, "Style"), g.Play.Library.Campaign.Styles
	for _, style := range styles {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: g.Play.Rules().StyleTitle(style.Archetype), Help: "Each style keeps its own records.", ValueWidth: shell.IconSize,
			Do: func() { g.Settings.Style, g.Play.Forced = style.Archetype, "" },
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
		stage := ui.Box(shelfDetail.Min.X+4, shelfDetail.Min.Y+4, shelfDetail.Dx()-8, 156)
		describe(dst, stage.Dy(), g.Play.Rules().StyleTitle(style.Archetype), style.Description)
		g.StageTitle(style.Archetype)
		g.DrawTitleScene(g.SpareView())
		var corner ebiten.DrawImageOptions
		corner.GeoM.Translate(float64(stage.Min.X), float64(stage.Min.Y))
		dst.DrawImage(g.SpareView().SubImage(ui.Box(0, render.Height-stage.Dy()-30, stage.Dx(), stage.Dy())).(*ebiten.Image), &corner)
	}
	return s
}
