package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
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
