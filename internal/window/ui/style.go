package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/look"
)

// The palette in use. [look.Colors] says what each paints.
var (
	Ink      color.RGBA
	Night    color.RGBA
	Slate    color.RGBA
	Steel    color.RGBA
	Mist     color.RGBA
	Paper    color.RGBA
	Gold     color.RGBA
	Amber    color.RGBA
	Mint     color.RGBA
	Coral    color.RGBA
	Sign     color.RGBA
	SignText color.RGBA
	SignKey  color.RGBA
)

// Style is how the menus look.
type Style struct {
	Colors look.Colors
	// Panel and Button, unless nil, paint those in place of Ledge's shapes.
	Panel, Button func(dst *ebiten.Image, r image.Rectangle)
}

var worn *Style

func init() { (&Style{Colors: look.Default.Menus.Colors}).Use() }

// Use paints in this style from now on.
func (s *Style) Use() {
	if worn == s {
		return
	}
	worn = s
	c := &s.Colors
	for to, from := range map[*color.RGBA]look.Color{
		&Ink: c.Dark, &Night: c.Panel, &Slate: c.Control, &Steel: c.Frame, &Mist: c.Faint, &Paper: c.Text, &Gold: c.Accent,
		&Amber: c.Shade, &Mint: c.Good, &Coral: c.Bad, &Sign: c.Sign, &SignText: c.SignText, &SignKey: c.SignKey,
	} {
		*to, _ = from.RGBA()
	}
}
