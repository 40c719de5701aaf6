package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"

	"github.com/ledge-engine/ledge/internal/content/assets"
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
func (r release) manifest(s *site) (manifest, error) {
	picture, err := r.icon()
	if err != nil {
		return manifest{}, err
	}
	colour := fmt.Sprintf("#%02x%02x%02x", pageColour.R, pageColour.G, pageColour.B)
	m := manifest{Name: r.game.Name, StartURL: ".", Display: "fullscreen", Orientation: "landscape", Background: colour, Theme: colour}
	for _, side := range []int{192, 512} {
		icon := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(icon, icon.Rect, image.NewUniform(pageColour), image.Point{}, draw.Src)
		size := picture.Bounds().Size()
		half := size.Mul(side * 3 / 8).Div(max(size.X, size.Y))
		place := image.Rectangle{Min: half.Mul(-1), Max: half}.Add(image.Pt(side/2, side/2))
		draw.NearestNeighbor.Scale(icon, place, picture, picture.Bounds(), draw.Over, nil)
		name := s.add("icon", ".png", assets.PNG(icon))
		m.Icons = append(m.Icons, manifestIcon{name, fmt.Sprintf("%dx%[1]d", side), "image/png"})
	}
	return m, nil
}

// icon returns the game's own, or else a figure on a ledge.
func (r release) icon() (image.Image, error) {
	if len(r.game.Icon) > 0 {
		return png.Decode(bytes.NewReader(r.game.Icon))
	}
	icon := image.NewRGBA(image.Rect(0, 0, 8, 8))
	paint := func(area image.Rectangle, c color.RGBA) {
		draw.Draw(icon, area, image.NewUniform(c), image.Point{}, draw.Src)
	}
	paint(image.Rect(0, 5, 6, 6), color.RGBA{0x6a, 0xbe, 0x5a, 0xff})
	paint(image.Rect(0, 6, 5, 8), color.RGBA{0x7a, 0x52, 0x38, 0xff})
	paint(image.Rect(4, 1, 7, 4), color.RGBA{0xff, 0xb8, 0x4d, 0xff})
	return icon, nil
}
