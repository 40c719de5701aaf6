package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/view"
)

const floor = 304 // the pixel that the figures on a screen stand on

var title = view.Screen{
	Replaces: "title",
	Area:     image.Rect(380, 176, 540, 286),
	Items:    func(s *view.Session) []view.Item { return s.Menu("title") },
	Backdrop: func(f *view.Frame) {
		stage(f)
		portrait(f, view.Sprite{Sheet: "knight", Seconds: f.Seconds}, image.Pt(170, floor), 5)
	},
	Draw: func(f *view.Frame) {
		f.Text("WICKLIGHT", image.Pt(view.Width/2, 30), view.TextStyle{Color: flame, Outline: ink, Scale: 6, Centred: true})
		f.Text("The keep's fire is out. You have the last flame.", image.Pt(view.Width/2, 104),
			view.TextStyle{Color: bone, Outline: ink, Centred: true})
	},
}

var ending = view.Screen{
	Replaces: "ending",
	Backdrop: func(f *view.Frame) {
		stage(f)
		portrait(f, view.Sprite{Sheet: "hearth", Seconds: f.Seconds}, image.Pt(380, floor), 3)
		portrait(f, view.Sprite{Sheet: "knight", Seconds: f.Seconds}, image.Pt(240, floor), 3)
		f.Text("The hearth is lit", image.Pt(view.Width/2, 36), view.TextStyle{Color: flame, Outline: ink, Scale: 4, Centred: true})
		f.Text("One by one, the windows of the keep grow warm.\nThank you for playing.", image.Pt(view.Width/2, 96),
			view.TextStyle{Color: bone, Outline: ink, Centred: true})
		f.Text("Press "+f.Key("jump"), image.Pt(view.Width/2, floor+22), view.TextStyle{Color: steel, Centred: true})
	},
	Update: func(s *view.Session, in view.Input) {
		if in.Seconds > 1 && (in.Confirm || in.Clicked) {
			s.Close()
		}
	},
}

func stage(f *view.Frame) {
	f.Backdrop("keep", f.Seconds*8)
	f.Fill(image.Rect(0, floor, view.Width, view.Height), ink)
}

// portrait draws a sprite enlarged, standing on a pixel.
func portrait(f *view.Frame, sprite view.Sprite, feet image.Point, scale float64) {
	picture, offset := f.Image(sprite)
	size := f.SpriteSize(sprite)
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(offset.X-size.X/2), float64(offset.Y-size.Y))
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(feet.X), float64(feet.Y))
	f.Screen.DrawImage(picture, &options)
}
