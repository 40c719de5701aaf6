package main

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var (
	gold  = color.RGBA{0xff, 0xc1, 0x5e, 0xff}
	cream = color.RGBA{0xfd, 0xf0, 0xdc, 0xff}
	ink   = color.RGBA{0x1a, 0x10, 0x1f, 0xff}
)

var depthGauge = view.HUDItem{Name: "depth", Anchor: view.TopRight, Show: func(f *view.Frame) view.Widget {
	depth := run.Get(f.Session()).Depth
	if depth == 0 {
		return view.Widget{}
	}
	return f.Counter(view.Sprite{}, lang.Text("Floor {depth} of {floors}", depth, floors))
}}

var lamp = view.Pass{
	Name:  "lamp",
	After: "foreground",
	Kage: []byte(`//kage:unit pixels
package main

var Lamp vec2
var Reach, Gloom float

func Fragment(_ vec4, src vec2) vec4 {
	far := smoothstep(0.15, 1, distance(src-imageSrc0Origin(), Lamp)/Reach)
	return vec4(imageSrc0At(src).rgb*mix(vec3(1.2, 1.1, 0.98), vec3(1-Gloom), far), 1)
}`),
	Uniforms: func(f *view.Frame) map[string]any {
		at := f.Size().Div(2)
		if mole, _ := components.FirstPlayer(f.World()); mole != nil {
			at = f.Pixel(f.Centre(mole))
		}
		return map[string]any{
			"Lamp":  []float32{float32(at.X), float32(at.Y)},
			"Reach": float32(16 * f.TileSize()),
			"Gloom": float32(gloom.Get(f.Session())) / 100,
		}
	},
}

// iris closes like the mouth of a tunnel, and opens again.
var iris = view.Transition{Seconds: 0.7, Draw: func(f *view.Frame, done float64) {
	middle := f.Size().Div(2)
	reach := float32(middle.X + middle.Y) // past the corners
	open := reach * float32(math.Abs(float64(2*done)-1))
	vector.StrokeCircle(f.Screen, float32(middle.X), float32(middle.Y), (reach+open)/2, reach-open, ink, true)
}}

// stage draws a cave with the mole in it. Places here are shares of the screen's width or height.
func stage(f *view.Frame, theme, animation string, across float64) {
	f.Backdrop(theme, f.Seconds*40)
	mound := view.Sprite{Sheet: "mound"}
	size := f.SpriteSize(mound)
	for x := 0; x < f.Size().X; x += size.X {
		f.Sprite(mound, image.Pt(x, f.Size().Y-size.Y))
	}
	stand(f, view.Sprite{Sheet: "big_mole", Animation: animation, Seconds: f.Seconds}, across)
}

func stand(f *view.Frame, sprite view.Sprite, across float64) {
	size := f.SpriteSize(sprite)
	f.Sprite(sprite, image.Pt(int(across*float64(f.Size().X))-size.X/2, f.Size().Y-3*f.TileSize()-size.Y))
}

func write(f *view.Frame, text string, down float64, scale int, c color.Color) {
	at := image.Pt(f.Size().X/2, int(down*float64(f.Size().Y)))
	f.Text(text, at, view.TextStyle{Color: c, Outline: ink, Scale: scale, Centred: true, Wrap: f.Size().X})
}
