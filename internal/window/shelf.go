package window

import (
	"cmp"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/controls"
	"github.com/ledge-engine/ledge/internal/render"
	"github.com/ledge-engine/ledge/internal/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

var (
	shelfList   = ui.Box(72, 58, 170, 264)
	shelfDetail = ui.Box(248, 58, 320, 264)
)

// shelfScreen is a list, beside a panel about the selected item.
type shelfScreen struct {
	*game
	from   backdrop
	title  string
	menu   ui.Menu
	detail func(dst *ebiten.Image)
}

func newShelf(g *game, from backdrop, title string) *shelfScreen {
	return &shelfScreen{game: g, from: from, title: title, menu: ui.Menu{Area: shelfList.Inset(10), RowHeight: 25}}
}

func (s *shelfScreen) name() string { return s.title }

func (s *shelfScreen) leave() { s.screen = s.from }

func (s *shelfScreen) update(f controls.Frame, _ time.Duration) { s.drive(&s.menu, f, s.leave) }

func (s *shelfScreen) draw(dst *ebiten.Image) {
	s.from.drawBehind(dst)
	ui.Heading(dst, s.title, centre, 12, 3)
	ui.Panel(dst, shelfList)
	ui.Panel(dst, shelfDetail)
	s.menu.Draw(dst)
	s.detail(dst)
	s.menuHints(dst, s.menu.Selected().Help)
}

// describe writes a heading and paragraphs in the detail panel, from y down.
func describe(dst *ebiten.Image, y int, heading string, paragraphs ...string) {
	area := shelfDetail.Inset(16)
	text.Draw(dst, ui.Fit(heading, area.Dx()/2), area.Min.X, y, text.Style{Color: ui.Gold, Scale: 2})
	ui.Rule(dst, area.Min.X, y+26, area.Dx())
	y += 34
	for _, paragraph := range paragraphs {
		if lines := min((area.Max.Y-y)/text.LineHeight, 5); paragraph != "" && lines > 0 {
			y = ui.Paragraph(dst, paragraph, area.Min.X, y, area.Dx(), lines, text.Style{Color: ui.Paper}) + 6
		}
	}
}

func newStyles(g *game, from backdrop) screen {
	s, styles := newShelf(g, from, "Style"), g.Library.Campaign.Styles
	for _, style := range styles {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: g.styleTitle(style.Archetype), Help: "Each style keeps its own records.", ValueWidth: iconSize,
			Do: func() { g.store.Settings.Style, g.First.Header.As = style.Archetype, "" },
			Value: func(dst *ebiten.Image, row ui.Row) {
				if strings.EqualFold(g.style(), style.Archetype) {
					text.Draw(dst, "✓", row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
				}
			},
		})
	}
	s.menu.At = max(g.styleIndex(g.style()), 0)
	s.detail = func(dst *ebiten.Image) {
		style := styles[s.menu.At]
		stage := ui.Box(shelfDetail.Min.X+4, shelfDetail.Min.Y+4, shelfDetail.Dx()-8, 156)
		g.stageDiorama(style.Archetype)
		g.diorama.draw(g.spareView())
		var corner ebiten.DrawImageOptions
		corner.GeoM.Translate(float64(stage.Min.X), float64(stage.Min.Y))
		dst.DrawImage(g.spareView().SubImage(ui.Box(0, render.Height-stage.Dy()-30, stage.Dx(), stage.Dy())).(*ebiten.Image), &corner)
		describe(dst, stage.Max.Y+4, g.styleTitle(style.Archetype), style.Description)
	}
	return s
}

func newMods(g *game, from backdrop) screen {
	s, mods := newShelf(g, from, "Mods"), g.Library.Mods
	for _, mod := range mods {
		s.menu.Items = append(s.menu.Items, ui.Item{
			Label: mod.Name, Help: "Later mods win. Play with mods keeps its own records.", Adjust: func(int) {}, ValueWidth: 40,
			Value: func(dst *ebiten.Image, row ui.Row) {
				text.Draw(dst, ui.Fit(mod.Version, row.Dx()), row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
			},
		})
	}
	s.menu.Items = append(s.menu.Items, ui.Item{Label: "Back", Do: s.leave})
	s.detail = func(dst *ebiten.Image) {
		top := shelfDetail.Min.Y + 12
		if s.menu.At < len(mods) {
			mod := mods[s.menu.At]
			describe(dst, top, mod.Name, labelled("By ", mod.Author), mod.Description,
				labelled("Needs ", strings.Join(mod.Requires, ", ")), labelled("From ", mod.Path))
			return
		}
		heading := "Add a mod"
		if len(mods) == 0 {
			heading = "No mods are loaded"
		}
		describe(dst, top, heading, "A mod adds or changes levels, enemies, pictures and sounds.",
			cmp.Or(labelled("Put its folder or zip here, and start the game again: ", g.Content.ModsFolder), "The desktop game can load them."),
			"To make your own, run: ledge new mod DIR")
	}
	return s
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + value
}
