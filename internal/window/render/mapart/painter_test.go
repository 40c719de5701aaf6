package mapart_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/physics"
)

var green = color.RGBA{G: 255, A: 255}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func load(tb testing.TB, fsys fs.FS, name string) (*maps.Map, *mapart.Painter) {
	tb.Helper()
	m, problems := maps.Load(fsys, name, maps.Options{Archetypes: []string{"gem"}})
	if problems.Failed() {
		tb.Fatal(problems)
	}
	m.Art.Costumes = map[string]maps.Costume{}
	for _, o := range m.Objects {
		m.Art.Costumes[o.Name] = *o.Costume
	}
	_, upload := mapart.Read(m.Art)
	painter := must(upload())
	tb.Cleanup(painter.Close)
	return m, painter
}

// greenMap is a square map of 16-pixel tiles. Its one tile is green, and is surrounded in its sheet by red.
func greenMap(tb testing.TB, side int, layers string) *mapart.Painter {
	tb.Helper()
	sheet := image.NewRGBA(image.Rect(0, 0, 18, 18))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	draw.Draw(sheet, sheet.Rect.Inset(1), image.NewUniform(green), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		tb.Fatal(err)
	}
	text := fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16" margin="1"><image source="a.png"/></tileset>%s</map>`, side, layers)
	_, painter := load(tb, fstest.MapFS{"a.png": {Data: file.Bytes()}, "a.tmx": {Data: []byte(text)}}, "a.tmx")
	return painter
}

func filled(side int) string {
	return `<layer name="solid"><data encoding="csv">` + strings.Repeat("1,", side*side) + `</data></layer>`
}

func pixels(screen *ebiten.Image) *image.RGBA {
	out := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(out.Pix)
	return out
}

// greenPart returns the box around the pure green pixels, and their number.
func greenPart(screen *ebiten.Image) (box image.Rectangle, count int) {
	got := pixels(screen)
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if got.RGBAAt(x, y) == green {
				box, count = box.Union(image.Rect(x, y, x+1, y+1)), count+1
			}
		}
	}
	return box, count
}

// gallery.png is what `tmxrasterizer --no-smoothing --advance-animations 150` draws, cut to the map and put on its background.
func looksAsTiledDrawsIt(t *testing.T) {
	want := must(png.Decode(bytes.NewReader(must(os.ReadFile("testdata/gallery.png")))))
	for _, name := range []string{"gallery.tmx", "gallery.tmj"} {
		m, painter := load(t, os.DirFS("testdata"), name)
		screen, view := ebiten.NewImage(192, 120), mapart.View{TopLeft: physics.Vec{Y: 10}, Scale: 12, Seconds: 0.15}
		painter.DrawBehind(screen, view)
		painter.DrawEntity(screen, view, "prize", m.Objects[0].At, &physics.Body{Facing: physics.Right})
		painter.DrawFront(screen, view)
		got := pixels(screen)
		for i := range 192 * 120 {
			a, b := got.RGBAAt(i%192, i/192), color.RGBAModel.Convert(want.At(i%192, i/192)).(color.RGBA)
			apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > 3 {
				t.Fatalf("%s: pixel %d, %d is %v, want %v", name, i%192, i/192, a, b)
			}
		}
	}
}

func noSeams(t *testing.T) {
	painter, screen := greenMap(t, 64, filled(64)), ebiten.NewImage(96, 64)
	for _, scale := range []float64{3, 8, 11.3, 15.5, 16, 21.7, 48} {
		for step := range 12 {
			view := mapart.View{TopLeft: physics.Vec{X: 3 + float64(step)*0.137, Y: 60 - float64(step)*0.291}, Scale: scale}
			screen.Clear()
			painter.DrawBehind(screen, view)
			if _, count := greenPart(screen); count != 96*64 {
				t.Fatalf("%+v: %d pixels are not the tile's colour", view, 96*64-count)
			}
		}
	}
}

func parallaxLags(t *testing.T) {
	painter := greenMap(t, 8, `<group parallaxx="0.5"><objectgroup parallaxx="0.5"><object gid="1" x="0" y="32"/></objectgroup></group>`)
	// With the view centred on the parallax origin the tile is in its place. Four tiles on, it has moved by one.
	for left, want := range map[float64]image.Rectangle{-2: image.Rect(32, 16, 48, 32), 2: image.Rect(16, 16, 32, 32)} {
		screen := ebiten.NewImage(64, 64)
		painter.DrawBehind(screen, mapart.View{TopLeft: physics.Vec{X: left, Y: 8}, Scale: 16})
		if got, _ := greenPart(screen); got != want {
			t.Errorf("from x = %v the tile is at %v, want %v", left, got, want)
		}
	}
}

func costumeTurns(t *testing.T) {
	m, painter := load(t, os.DirFS("testdata"), "gallery.tmx")
	at := m.Objects[0].At
	view := mapart.View{TopLeft: at.Add(physics.Vec{X: -1, Y: 2}), Scale: 12}
	right, left := ebiten.NewImage(24, 24), ebiten.NewImage(24, 24)
	if !painter.DrawEntity(right, view, "prize", at, &physics.Body{Facing: physics.Right}) ||
		!painter.DrawEntity(left, view, "prize", at, &physics.Body{Facing: physics.Left}) ||
		painter.DrawEntity(left, view, "stranger", at, &physics.Body{Facing: physics.Left}) {
		t.Fatal("only prize has a costume")
	}
	if a, b := pixels(right), pixels(left); a.RGBAAt(0, 0) != b.RGBAAt(23, 0) || a.RGBAAt(0, 0) == b.RGBAAt(0, 0) {
		t.Error("the costume is not mirrored")
	}
}

// BenchmarkDraw draws one view of a level, and of one a hundred times the size. Run it with -args -in-game.
func BenchmarkDraw(b *testing.B) {
	if !*inGame {
		b.Skip("needs a display, and -args -in-game")
	}
	for _, side := range []int{100, 1000} {
		var objects strings.Builder
		for i := range side * side / 16 {
			fmt.Fprintf(&objects, `<object gid="1" x="%d" y="%d"/>`, i%(side/4)*64, i/(side/4)*64)
		}
		painter := greenMap(b, side, filled(side)+"<objectgroup>"+objects.String()+"</objectgroup>")
		screen, view := ebiten.NewImage(640, 360), mapart.View{TopLeft: physics.Vec{X: 20.3, Y: 50.6}, Scale: 16}
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			for b.Loop() {
				painter.DrawBehind(screen, view)
				b.StopTimer()
				screen.At(0, 0) // empties the queue of commands
				b.StartTimer()
			}
		})
	}
}
