package tour_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/watch"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
)

var red, green, blue = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}

// stripes is a PNG of upright bands.
func stripes(width, height int, colours ...color.RGBA) *fstest.MapFile {
	picture := image.NewRGBA(image.Rect(0, 0, width*len(colours), height))
	for i, c := range colours {
		draw.Draw(picture, image.Rect(i*width, 0, (i+1)*width, height), image.NewUniform(c), image.Point{}, draw.Src)
	}
	return &fstest.MapFile{Data: assets.PNG(picture)}
}

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// field is a game with a long level, whose ground is 3 deep.
func field(campaign, more string, files fstest.MapFS, removes ...string) app.Game {
	level := "tiles: |\n" + strings.Repeat("  "+strings.Repeat(".", 120)+"\n", 4) + strings.Repeat("  "+strings.Repeat("#", 120)+"\n", 3)
	content := fstest.MapFS{"campaign.yaml": file("format: 1\n" + campaign), "levels/field.yaml": file(level + more)}
	maps.Copy(content, files)
	return app.Game{Name: "Field", Plugins: []ledge.Plugin{{Name: "field", Content: content}}, Views: []view.Plugin{{Removes: removes}}}
}

func covered(picture *image.RGBA, is func(color.RGBA) bool) (area image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if is(picture.RGBAAt(x, y)) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestTwiceTheScreenAndTileDrawsTheSameTwiceAsLarge(t *testing.T) {
	const things = `entities: [{archetype: hero, at: [5, 3]}, {archetype: gem, at: [9, 4]}, {archetype: sign, at: [6, 3], ` +
		`components: {Prompt: {text: "Press {jump}"}}}, {archetype: water, at: [20, 3]}]`
	for _, shot := range []viewtest.Shot{{Level: "field", Ticks: 30}, {Level: "field", Ticks: 30, Screen: "settings"}} {
		small := viewtest.Screenshot(t, field("", things, nil, "backdrop", "prompts"), shot)
		large := viewtest.Screenshot(t, field("screen: [1280, 720]\ntile: 32", things, nil, "backdrop", "prompts"), shot)
		if large.Rect.Max != image.Pt(1280, 720) {
			t.Fatalf("the frame is %v", large.Rect)
		}
		differ := 0
		for i := range 1280 * 720 {
			if x, y := i%1280, i/1280; large.RGBAAt(x, y) != small.RGBAAt(x/2, y/2) {
				differ++
			}
		}
		if differ > 2000 { // a sprite may stand on an odd pixel
			t.Errorf("with the screen %q, %d pixels differ", shot.Screen, differ)
		}
	}
}

func TestASpriteKeepsItsSizeInTheLevel(t *testing.T) {
	for _, c := range []struct {
		campaign, sheet, scale string
		side                   int
	}{
		{"", "", "1", 24},
		{"", "", "2.5", 60},
		{"tile: 32", "", "1", 24},
		{"tile: 32", "tile: 16", "1", 48},
		{"tile: 24", "tile: 48", "2", 24},
	} {
		files := fstest.MapFS{"assets/sprites/block.png": stripes(24, 24, red)}
		if c.sheet != "" {
			files["assets/sprites/block.yaml"] = file(c.sheet)
		}
		things := fmt.Sprintf("entities: [{archetype: hero, at: [2, 3]}, {archetype: gem, at: [9, 4], "+
			"components: {Sprite: {sheet: block, scale: %s}}}]", c.scale)
		picture := viewtest.Screenshot(t, field(c.campaign, things, files), viewtest.Shot{Level: "field", Ticks: 1})
		if got := covered(picture, func(c color.RGBA) bool { return c == red }).Size(); got != image.Pt(c.side, c.side) {
			t.Errorf("%+v covers %v", c, got)
		}
	}
}

func TestScaledArtHasNoSeamsAndNoFrameBleeds(t *testing.T) {
	files := fstest.MapFS{
		"assets/themes/flat.yaml": file("sky: '#000000'\ntiles: flat.png"), "assets/themes/flat.png": stripes(12*20, 15*20, blue),
		"assets/sprites/pair.png":  stripes(8, 8, green, red, green),
		"assets/sprites/pair.json": file(`{"frames": [{"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}]}`),
	}
	const things = "theme: flat\nentities: [{archetype: hero, at: [40, 3], components: {Sprite: {sheet: pair, scale: 3}}}]"
	for _, campaign := range []string{"tile: 27\nscaling: smooth", "tile: 27", "tile: 9\nscaling: smooth"} {
		for _, input := range []string{"17 right", "23 right"} {
			game := field(campaign, things, files, "hud", "particles", "scenery")
			picture := viewtest.Screenshot(t, game, viewtest.Shot{Level: "field", Input: input})
			ground := picture.SubImage(image.Rect(0, 340, 640, 360)).(*image.RGBA)
			for i := range 640 * 20 {
				if got := ground.RGBAAt(i%640, 340+i/640); got != blue {
					t.Fatalf("with %q the ground is %v at %d, %d", campaign, got, i%640, 340+i/640)
				}
			}
			hero := covered(picture, func(c color.RGBA) bool { return c.R > 0 })
			bled := covered(picture, func(c color.RGBA) bool { return c.G > 0 })
			if hero.Empty() || !bled.Empty() {
				t.Errorf("with %q the hero covers %v, and the next frame %v", campaign, hero, bled)
			}
		}
	}
}

func TestMenusTakeTheirColoursAndArtFromData(t *testing.T) {
	files := fstest.MapFS{"assets/sprites/board.png": stripes(8, 8, blue), "assets/sprites/plank.png": stripes(8, 8, green)}
	game := field("menus: {panel: board, button: plank, colors: {text: '#ff0000'}}", "", files)
	picture := viewtest.Screenshot(t, game, viewtest.Shot{})
	of := func(want color.RGBA) image.Rectangle {
		return covered(picture, func(c color.RGBA) bool { return c == want })
	}
	if of(green).Dx() < 150 || !of(green).In(of(blue)) || !of(red).Overlaps(of(blue)) {
		t.Errorf("the button covers %v, the panel %v and text %v", of(green), of(blue), of(red))
	}
}

// modWith returns a mod that has only a campaign.
func modWith(t *testing.T, campaign string) string {
	t.Helper()
	mod := t.TempDir()
	contenttest.Must(t, os.WriteFile(filepath.Join(mod, "campaign.yaml"), []byte(campaign), 0o644))
	return mod
}

func TestABadLookIsRefusedWithItsLine(t *testing.T) {
	for campaign, want := range map[string]string{
		"screen: [200, 100]":           "a screen can't be 200 × 100",
		"screen: [640.5, 360]":         "give whole pixels",
		"screen: 1280x720":             "write it as [x, y]",
		"tile: 0":                      "from 4 to 256",
		"tile: 100":                    "use a tile of 4 to 72",
		"scaling: blurry":              "smooth",
		"menus: {zoom: 3}":             "use 1 to 2",
		"menus: {colors: {text: red}}": "is not a colour",
	} {
		var out strings.Builder
		status := cli.Run([]string{"sim", "--mods-folder=", "--mod", modWith(t, campaign), "ledge/procession"}, &out, &out)
		if status == 0 || !strings.Contains(out.String(), want) || !strings.Contains(out.String(), "campaign.yaml:1:") {
			t.Errorf("%s gives %d: %s", campaign, status, &out)
		}
	}
}

func TestTheScreenChangesNoHash(t *testing.T) {
	state := func(args ...string) string {
		var out strings.Builder
		args = append([]string{"sim", "--mods-folder=", "ledge/procession", "--ticks", "200"}, args...)
		if status := cli.Run(args, &out, &out); status != 0 {
			t.Fatal(&out)
		}
		return out.String()
	}
	if got, want := state("--mod", modWith(t, "screen: [320, 180]\ntile: 32\nscaling: smooth")), state(); got != want {
		t.Errorf("with the mod the state is %s, and without %s", got, want)
	}
}

func TestWatchTakesUpANewScreenAndTheMouseFollows(t *testing.T) {
	mod := modWith(t, "tile: 16")
	options, err := cli.Program{Identity: identity.Ledge()}.Prepare([]string{"--mods-folder=", "--mod", mod, "--watch"}, io.Discard)
	contenttest.Must(t, err)
	options.Report = func(err error) { t.Error(err) }
	game, err := screens.NewTrial(options, t.TempDir())
	contenttest.Must(t, err)
	game.Watcher, err = watch.New()
	contenttest.Must(t, errors.Join(err, game.Begin()))
	defer game.Close()
	frame := func(d controls.Devices) { d.Focused = true; game.Update(d, 20*time.Millisecond) }
	contenttest.Must(t, os.WriteFile(filepath.Join(mod, "campaign.yaml"), []byte("screen: [1920, 1080]\ntile: 48"), 0o644))
	for start := time.Now(); display.Frame != image.Pt(1920, 1080); time.Sleep(10 * time.Millisecond) {
		if frame(controls.Devices{}); time.Since(start) > 20*time.Second {
			t.Fatalf("the frame is still %v", display.Frame)
		}
	}
	frame(controls.Devices{})
	row := slices.IndexFunc(game.Driven.Items, func(item ui.Item) bool { return item.Label == "Settings" })
	at := game.Driven.Cell(row).Min.Mul(3).Add(image.Pt(2, 2))
	frame(controls.Devices{Cursor: at, Clicked: true, Down: true})
	if frame(controls.Devices{Cursor: at}); game.Screen.Name() != "Settings" {
		t.Errorf("a click at %v leads to %q", at, game.WindowTitle())
	}
}

func TestCheckFindsAFontThatIsMissingOrDamaged(t *testing.T) {
	slow.Test(t) // it checks all of Ledge
	mod := modWith(t, "menus: {fonts: [{name: nothing}, {name: torn}]}")
	contenttest.Must(t, os.CopyFS(mod, fstest.MapFS{"assets/fonts/torn.ttf": {Data: fonts["assets/fonts/plain.ttf"].Data[:999]}}))
	var out strings.Builder
	status := cli.Run([]string{"check", "--mods-folder=", mod}, &out, &out)
	if status == 0 || !strings.Contains(out.String(), `no font "nothing"`) || !strings.Contains(out.String(), "not a readable font") {
		t.Errorf("it gives %d: %s", status, &out)
	}
}

func TestAViewAsksTheFrameForItsSizes(t *testing.T) {
	game := field("screen: [1280, 720]\ntile: 32", "", fstest.MapFS{"assets/sprites/gem.png": stripes(8, 8, red),
		"assets/sprites/gem.yaml": file("tile: 16"),
		"assets/sprites/gem.json": file(`{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]}`)})
	game.Views[0].Layers = []view.Layer{{Name: "caption", After: "menus", Draw: func(f *view.Frame) {
		at := image.Pt(f.Size().X/2, f.Size().Y-2*f.LineHeight())
		f.Text("The deep floors", at, view.TextStyle{Centred: true, Color: blue})
		f.Sprite(view.Sprite{Sheet: "gem", Scale: 2}, at.Sub(image.Pt(f.TileSize(), 3*f.TileSize())))
	}}}
	picture := viewtest.Screenshot(t, game, viewtest.Shot{Screen: "settings"})
	gem := covered(picture, func(c color.RGBA) bool { return c == red })
	words := covered(picture, func(c color.RGBA) bool { return c == blue })
	if gem != image.Rect(608, 576, 640, 608) || words.Min.Y != 672+6 || words.Dx() != (view.TextStyle{}).Size("The deep floors").X {
		t.Errorf("the gem covers %v, and the words %v", gem, words)
	}
}
