package mapart_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

func texel(x, y int) color.RGBA { return color.RGBA{uint8(40 * x), uint8(40 * y), 200, 255} }

// backgroundProject has one level of 32 × 16 pixels, in a file of its own, whose background is 5 × 4.
func backgroundProject(t *testing.T, placement string) fstest.MapFS {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 5, 4))
	for i := range 5 * 4 {
		picture.SetRGBA(i%5, i/5, texel(i%5, i/5))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{
		"sky.png":   {Data: file.Bytes()},
		"a.ldtk":    {Data: []byte(`{"defaultGridSize":16,"levels":[{"identifier":"A","bgRelPath":"sky.png","externalRelPath":"a/A.ldtkl"}]}`)},
		"a/A.ldtkl": {Data: []byte(`{"pxWid":32,"pxHei":16,"layerInstances":[],` + placement + `}`)},
	}
}

const repeated = `"bgPos":"Repeat","__bgPos":{"topLeftPx":[13,6],"scale":[1,1],"cropRect":[0,0,5,4]}`

func backgroundIsLaidOutAsInLDtk(t *testing.T) {
	level := image.Rect(0, 0, 32, 16)
	for _, c := range []struct {
		placement string
		covers    image.Rectangle
		shows     func(x, y int) color.RGBA
	}{
		{repeated, level, func(x, y int) color.RGBA { return texel((x+2)%5, (y+2)%4) }},
		{
			`"bgPos":"Unscaled","__bgPos":{"topLeftPx":[13,6],"scale":[1,1],"cropRect":[0,0,5,4]}`,
			image.Rect(13, 6, 18, 10), func(x, y int) color.RGBA { return texel(x-13, y-6) },
		},
		{
			`"bgPos":"Contain","__bgPos":{"topLeftPx":[6,0],"scale":[4,4],"cropRect":[0,0,5,4]}`,
			image.Rect(6, 0, 26, 16), func(x, y int) color.RGBA { return texel((x-6)/4, y/4) },
		},
		{
			`"bgPos":"Cover","__bgPos":{"topLeftPx":[0,0],"scale":[6.4,6.4],"cropRect":[0,1.5,5,2.5]}`,
			level, func(x, y int) color.RGBA { return texel((10*x+5)/64, (10*y+101)/64) },
		},
		{
			`"bgPos":"CoverDirty","__bgPos":{"topLeftPx":[0,0],"scale":[6.4,4],"cropRect":[0,0,5,4]}`,
			level, func(x, y int) color.RGBA { return texel((10*x+5)/64, y/4) },
		},
	} {
		_, painter := load(t, backgroundProject(t, c.placement), "a.ldtk")
		screen := ebiten.NewImage(64, 48)
		painter.DrawBehind(screen, mapart.View{TopLeft: physics.Vec{X: -1, Y: 2}, Scale: 16})
		got := pixels(screen)
		for i := range 64 * 48 {
			at, want := image.Pt(i%64-16, i/64-16), color.RGBA{}
			if at.In(c.covers) {
				want = c.shows(at.X, at.Y)
			}
			if got.RGBAAt(i%64, i/64) != want {
				t.Errorf("%s: %v is %v, want %v", c.placement, at, got.RGBAAt(i%64, i/64), want)
				break
			}
		}
	}
}

func hugeImageIsAnError(t *testing.T) {
	texture.LongestSide = func() int { return 4 }
	t.Cleanup(func() { texture.LongestSide = ebiten.MaxImageSize })
	m, _ := maps.Load(backgroundProject(t, repeated), "a.ldtk", maps.Options{})
	_, upload := mapart.Read(m.Art)
	painter, err := upload()
	if err == nil || !strings.Contains(err.Error(), "sky.png:1:1: error: this image is 5 × 4, past this device's limit") {
		t.Errorf("got %v", err)
	}
	screen := ebiten.NewImage(32, 16)
	painter.DrawBehind(screen, mapart.View{TopLeft: physics.Vec{Y: 1}, Scale: 16})
	if got := pixels(screen).RGBAAt(0, 0); got.A != 0 {
		t.Errorf("the image is drawn as %v", got)
	}
}
