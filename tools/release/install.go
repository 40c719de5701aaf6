package main

import (
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/tools/site"
)

// pageColour is that of index.html.
var pageColour = color.RGBA{0x14, 0x12, 0x1f, 0xff}

type manifest struct {
	Name        string         `json:"name"`
	StartURL    string         `json:"start_url"`
	Display     string         `json:"display"`
	Orientation string         `json:"orientation"`
	Background  string         `json:"background_color"`
	Theme       string         `json:"theme_color"`
	Icons       []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Src   string `json:"src"`
	Sizes string `json:"sizes"`
	Type  string `json:"type"`
}

// manifest returns what a browser needs before it offers to install the page, and adds its icons to the site.
func (r release) manifest(s *site.Site) (manifest, error) {
	picture, err := r.icon()
	if err != nil {
		return manifest{}, err
	}
	colour := fmt.Sprintf("#%02x%02x%02x", pageColour.R, pageColour.G, pageColour.B)
	m := manifest{Name: r.game.Name, StartURL: ".", Display: "fullscreen", Orientation: "landscape", Background: colour, Theme: colour}
	for _, side := range []int{192, 512} {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(icon, icon.Rect, image.NewUniform(pageColour), image.Point{}, draw.Src)
		draw.Draw(icon, icon.Rect.Inset(side/8), scaled(picture, side*3/4), image.Point{}, draw.Over)
		name := s.Add("icon", ".png", assets.PNG(icon))
		m.Icons = append(m.Icons, manifestIcon{name, fmt.Sprintf("%dx%[1]d", side), "image/png"})
	}
	return m, nil
}
