package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
)

// exported is a platform's sheet as Aseprite exports it. No two pixels of its picture are alike, and it lies off centre.
func exported(t *testing.T, trim bool, padding int) *render.Art {
	t.Helper()
	canvas := image.NewRGBA(image.Rect(0, 0, 32, 16))
	drawn := image.Rect(3, 5, 22, 15)
	for y := drawn.Min.Y; y < drawn.Max.Y; y++ {
		for x := drawn.Min.X; x < drawn.Max.X; x++ {
			canvas.SetRGBA(x, y, color.RGBA{uint8(8 * x), uint8(16 * y), 77, 255})
		}
	}
	if !trim {
		drawn = canvas.Rect
	}
	sheet := image.NewRGBA(image.Rect(0, 0, drawn.Dx()+2*padding, drawn.Dy()+2*padding))
	draw.Draw(sheet, sheet.Rect.Inset(padding), canvas, drawn.Min, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, sheet); err != nil {
		t.Fatal(err)
	}
	art := render.NewArt(fstest.MapFS{
		"assets/sprites/platform.png": {Data: data.Bytes()},
		"assets/sprites/platform.json": {Data: fmt.Appendf(nil, `{"frames": [{"frame": {"x": 0, "y": 0, "w": %d, "h": %d},
			"spriteSourceSize": {"x": %d, "y": %d, "w": %d, "h": %d}, "sourceSize": {"w": 32, "h": 16}}]}`,
			sheet.Rect.Dx(), sheet.Rect.Dy(), drawn.Min.X, drawn.Min.Y, drawn.Dx(), drawn.Dy())},
	})
	t.Cleanup(art.Dispose)
	return art
}

func TestTrimmingAndPaddingChangeNoPixel(t *testing.T) {
	needDisplay(t)
	for _, components := range []string{
		"Body: {size: [2, 1]}", "Body: {size: [7.5, 3]}", "Body: {size: [0.5, 0.25]}", "Sprite: {fit: false}",
	} {
		shoot := func(trim bool, padding int) *image.RGBA {
			return newStage(t, exported(t, trim, padding), "",
				room("", "{archetype: platform, at: [20, 9], components: {"+components+"}}")).shoot(1)
		}
		want := shoot(false, 0)
		if where(want, func(x, y int) bool { return want.RGBAAt(x, y).B == 77 }).Empty() {
			t.Fatalf("with %s, nothing is drawn", components)
		}
		for name, got := range map[string]*image.RGBA{"trimmed": shoot(true, 0), "padded": shoot(false, 2), "both": shoot(true, 3)} {
			if wrong := changed(want, got); !wrong.Empty() {
				t.Errorf("with %s, the %s sheet differs over %v", components, name, wrong)
			}
		}
	}
}

func TestImagePastTheDevicesLimitIsAnError(t *testing.T) {
	needDisplay(t)
	texture.LongestSide = func() int { return 1024 }
	t.Cleanup(func() { texture.LongestSide = ebiten.MaxImageSize })
	art := render.NewArt(fstest.MapFS{
		"assets/sprites/Platform.png": picture(t, image.Pt(1025, 8), image.Rect(0, 0, 1025, 8), timber, timber),
		"assets/themes/flat.yaml":     {Data: []byte("tiles: flat.png\nbackdrop: [{image: tall.png}, {image: wide.png}]")},
		"assets/themes/flat.png":      picture(t, image.Pt(192, 240), image.Rectangle{}, rock, rock),
		"assets/themes/tall.png":      picture(t, image.Pt(8, 1025), image.Rect(0, 0, 8, 1025), timber, timber),
		"assets/themes/wide.png":      picture(t, image.Pt(1024, 90), image.Rect(0, 0, 1024, 90), heroBack, heroBack),
	})
	t.Cleanup(art.Dispose)
	img := newStage(t, art, "flat", room("", "{archetype: platform, at: [20, 9]}")).shoot(1)
	problems := art.Problems()
	for _, want := range []string{"sprites/Platform.png:1:1: error: this image is 1025 × 8, past this device's limit of 1024",
		"themes/tall.png:1:1: error"} {
		if len(problems) != 2 || !strings.Contains(problems.Error(), want) {
			t.Errorf("got\n%v\nwant %s", problems, want)
		}
	}
	if !find(img, timber).Empty() || find(img, heroBack).Empty() {
		t.Error("only the images that fit should be drawn")
	}
}

func TestTheLimitIsTheDevicesOwn(t *testing.T) {
	needDisplay(t)
	var group texture.Group
	defer group.Free()
	if _, err := group.Add(texture.Ready(image.NewGray(image.Rect(0, 0, ebiten.MaxImageSize()+1, 1)))); err == nil {
		t.Error("an image past the limit was taken")
	}
	widest, err := group.Add(texture.Ready(image.NewGray(image.Rect(0, 0, ebiten.MaxImageSize(), 1))))
	if err != nil {
		t.Fatal(err)
	}
	screen := ebiten.NewImage(1, 1)
	screen.DrawImage(widest, nil)
	if got := screen.At(0, 0); got != (color.RGBA{A: 255}) {
		t.Errorf("an image at the limit is drawn as %v", got)
	}
}
