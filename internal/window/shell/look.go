package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// outfit is the fonts and the style of a library.
type outfit struct {
	of    *content.Library
	fonts *text.Fonts
	style *ui.Style
}

// NewArt returns that of a library.
func NewArt(library *content.Library) *render.Art {
	art := render.NewArt(library.FS(), library.Registry.Skills...)
	art.DrawnFor = library.DrawnFor
	return art
}

// Dress has all that is measured or drawn from now on take this game's look. A test may run several games by turns.
func (g *Shell) Dress() {
	library := g.Play.Library
	if menus := &library.Look.Menus; g.outfit.of != library {
		style := &ui.Style{Colors: menus.Colors, Panel: g.skin(menus.Panel), Button: g.skin(menus.Button)}
		g.outfit = outfit{library, text.NewFonts(library.FS(), menus, g.Fail), style}
	}
	display.Use(&library.Look)
	g.outfit.fonts.Use(lang.Code(), lang.RightToLeft())
	g.outfit.style.Use()
}

func (g *Shell) skin(sheet string) func(*ebiten.Image, image.Rectangle) {
	if sheet == "" {
		return nil
	}
	return func(dst *ebiten.Image, r image.Rectangle) { g.Art.DrawFitted(dst, sheet, g.Seconds, r) }
}

// Prepare begins to load all that a room is likely to be drawn with. style, unless empty, is the archetype of its player.
func Prepare(art *render.Art, room *content.Level, style string) {
	var sheets []string
	seen := map[*content.Built]bool{}
	var visit func(b *content.Built)
	visitNamed := func(name string) {
		if a, err := room.Library.Archetype(name); err == nil {
			visit(&a.Built)
		}
	}
	visit = func(b *content.Built) {
		if seen[b] {
			return
		}
		seen[b] = true
		for _, ref := range b.Refs() {
			switch ref.Kind {
			case fields.RefSprite:
				sheets = append(sheets, ref.Name)
			case fields.RefArchetype:
				visitNamed(ref.Name)
			}
		}
	}
	for _, origin := range room.Origins {
		visit(origin.Built)
	}
	if style != "" {
		visitNamed(style)
	}
	art.Prepare(render.Stage{Theme: room.Theme, Art: room.Art}, sheets)
}
