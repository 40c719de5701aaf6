//go:build !js

package view_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

var (
	red  = color.RGBA{255, 0, 0, 255}
	blue = color.RGBA{0, 0, 255, 255}
	hall = viewtest.Shot{Level: "hall", Ticks: 10}
)

const swapRedAndBlue = `//kage:unit pixels
package main

var Swap float

func Fragment(_ vec4, src vec2) vec4 {
	return mix(imageSrc0At(src), imageSrc0At(src).bgra, Swap)
}`

func game(plugin view.Plugin) app.Game {
	level := "name: Hall\nlegend: {P: player, g: gem, F: goal}\ntiles: |\n  ................\n  ................\n  .P...g........F.\n" +
		"  ################\n"
	content := fstest.MapFS{"levels/hall.yaml": {Data: []byte(level)}}
	return app.Game{Name: "Ember Keep", Standalone: true, Plugins: []ledge.Plugin{{Name: "keep", Content: content}},
		Views: []view.Plugin{plugin}}
}

// shoot also keeps the picture, if the environment names a folder for it.
func shoot(t *testing.T, plugin view.Plugin, shot viewtest.Shot) *image.RGBA {
	t.Helper()
	picture := viewtest.Screenshot(t, game(plugin), shot)
	if folder := os.Getenv("LEDGE_TEST_SHOTS"); folder != "" {
		var file bytes.Buffer
		_ = png.Encode(&file, picture) // memory can't fail
		if err := os.WriteFile(filepath.Join(folder, t.Name()+"-"+shot.Screen+".png"), file.Bytes(), 0o666); err != nil {
			t.Error(err)
		}
	}
	return picture
}

// extent returns the least rectangle around the pixels of a colour.
func extent(picture *image.RGBA, c color.RGBA) (r image.Rectangle) {
	for y := range view.Height {
		for x := range view.Width {
			if picture.RGBAAt(x, y) == c {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func flood(c color.RGBA) func(*view.Frame) { return func(f *view.Frame) { f.Screen.Fill(c) } }

func TestALayerLiesWhereItIsPlaced(t *testing.T) {
	var middle image.Point
	mark := func(f *view.Frame) {
		player, _ := components.FirstPlayer(f.World())
		middle = f.Pixel(f.Centre(player))
		f.Box(physics.Box{Min: f.Feet(player).Sub(physics.Vec{X: 1}), Max: f.Feet(player).Add(physics.Vec{X: 1, Y: 2})}, red)
	}
	for _, c := range []struct {
		layer  view.Layer
		covers bool
	}{{view.Layer{}, true}, {view.Layer{After: "entities"}, true}, {view.Layer{Before: "entities"}, false},
		{view.Layer{Replaces: "entities"}, true}} {
		c.layer.Name, c.layer.Draw = "mark", mark
		picture := shoot(t, view.Plugin{Layers: []view.Layer{c.layer}}, hall)
		if covers := picture.RGBAAt(middle.X, middle.Y) == red; covers != c.covers || extent(picture, red).Size() != image.Pt(32, 32) {
			t.Errorf("%+v covers the player: %v, and spans %v", c.layer, covers, extent(picture, red))
		}
	}
}

func TestWithEveryLayerRemovedNothingIsDrawn(t *testing.T) {
	names := strings.Fields("backdrop scenery entities_behind terrain ghost afterimages entities particles " +
		"foreground health_bars prompts debug hud")
	if picture := shoot(t, view.Plugin{Removes: names}, hall); len(bytes.Trim(picture.Pix, "\x00")) > 0 {
		t.Error("something is drawn by no named layer")
	}
}

func TestHUDItemsStackAtEachAnchor(t *testing.T) {
	for anchor, want := range map[view.Anchor]image.Point{
		view.TopLeft: {27, 4}, view.Top: {310, 17}, view.TopRight: {593, 4}, view.Left: {4, 181},
		view.Right: {616, 181}, view.BottomLeft: {27, 346}, view.Bottom: {310, 333}, view.BottomRight: {593, 346},
	} {
		block := func(name, after string, c color.RGBA) view.HUDItem {
			return view.HUDItem{Name: name, After: after, Anchor: anchor, Show: func(f *view.Frame) view.Widget {
				return view.Widget{Size: image.Pt(20, 10), Draw: func(at image.Point) { f.Fill(image.Rect(0, 0, 20, 10).Add(at), c) }}
			}}
		}
		plugin := view.Plugin{HUD: []view.HUDItem{block("second", "first", red), block("first", "", blue)},
			Removes: []string{"hud.gems", "hud.deaths", "hud.clock"}}
		if got := extent(shoot(t, plugin, hall), red).Min; got != want {
			t.Errorf("at anchor %d the second item is at %v, want %v", anchor, got, want)
		}
	}
}

func TestAPassShadesWhatLiesUnderIt(t *testing.T) {
	pass := view.Pass{Name: "swap", Kage: []byte(swapRedAndBlue), Uniforms: func(f *view.Frame) map[string]any {
		return map[string]any{"Swap": float64(f.Variable("game.swap"))}
	}}
	corner := view.Layer{Name: "corner", After: "hud", Draw: func(f *view.Frame) { f.Fill(image.Rect(0, 100, 10, 110), red) }}
	for _, c := range []struct {
		after         string
		swap          int
		level, corner color.RGBA
	}{{"", 0, red, red}, {"", 1, blue, red}, {"menus", 1, blue, blue}} {
		pass.After = c.after
		plugin := view.Plugin{Passes: []view.Pass{pass}, Layers: []view.Layer{{Name: "red", Draw: flood(red)}, corner}}
		picture := shoot(t, plugin, viewtest.Shot{Level: "hall", Saved: map[world.Variable]int{"game.swap": c.swap}})
		if picture.RGBAAt(320, 200) != c.level || picture.RGBAAt(5, 105) != c.corner {
			t.Errorf("%+v gives %v and %v", c, picture.RGBAAt(320, 200), picture.RGBAAt(5, 105))
		}
	}
}

// failure is a test that notes why it would have failed.
type failure struct {
	testing.TB
	message string
}

func (f *failure) Fatal(args ...any) { f.message = fmt.Sprint(args...) }

func TestMistakesMadeWhileRunningAreErrors(t *testing.T) {
	wrong := func(*view.Frame) map[string]any { return map[string]any{"Swap": []float32{1, 2, 3}} }
	missing := func(f *view.Frame) { f.Sprite(view.Sprite{Sheet: "nothing"}, image.Point{}) }
	for want, c := range map[string]struct {
		plugin view.Plugin
		shot   viewtest.Shot
	}{
		`the pass "swap" is turned off`: {view.Plugin{Passes: []view.Pass{{Name: "swap", Kage: []byte(swapRedAndBlue),
			Uniforms: wrong}}}, hall},
		"assets/sprites/nothing.png":          {view.Plugin{Layers: []view.Layer{{Name: "a", Draw: missing}}}, hall},
		`no screen "shp"; use one of ending,`: {shot: viewtest.Shot{Screen: "shp"}},
		"only in a level":                     {shot: viewtest.Shot{Screen: "pause"}},
		"only once a level is finished":       {shot: viewtest.Shot{Level: "hall", Screen: "results"}},
		"playground":                          {shot: viewtest.Shot{Level: "playground"}},
	} {
		f := &failure{TB: t}
		if viewtest.Screenshot(f, game(c.plugin), c.shot); !strings.Contains(f.message, want) {
			t.Errorf("got %q, want %q", f.message, want)
		}
	}
}

func TestMistakesInAPluginStopEveryCommand(t *testing.T) {
	draw, show := flood(red), func(*view.Session) view.Item { return view.Item{} }
	layers := func(l ...view.Layer) view.Plugin { return view.Plugin{Layers: l} }
	for want, plugin := range map[string]view.Plugin{
		`no layer "entites"; did you mean "entities"?`: layers(view.Layer{Name: "a", After: "entites", Draw: draw}),
		`"terrain" is already taken`:                   layers(view.Layer{Name: "terrain", Draw: draw}),
		"has no Name":                                  layers(view.Layer{Draw: draw}),
		"has no Draw":                                  layers(view.Layer{Name: "a"}),
		"keep one":                                     layers(view.Layer{Name: "a", Before: "hud", After: "hud", Draw: draw}),
		"replaced twice": layers(view.Layer{Replaces: "hud", Draw: draw},
			view.Layer{Replaces: "hud", Draw: draw}),
		"no place itself": layers(view.Layer{Name: "a", After: "b", Draw: draw},
			view.Layer{Name: "b", After: "a", Draw: draw}),
		`pass "p" doesn't compile: 3:`: {Passes: []view.Pass{{Name: "p",
			Kage: []byte("//kage:unit pixels\npackage main\nfunc Fragment() vec4 { return x }")}}},
		"has no Kage":                  {Passes: []view.Pass{{Name: "p"}}},
		`"hud.gems"`:                   {Removes: []string{"hud.gem"}},
		"can't be removed; replace it": {Removes: []string{"title"}},
		`no screen "end"`:              {Screens: []view.Screen{{Replaces: "end"}}},
		"leave out Menu": {Menus: []view.MenuItem{{Name: "a", Menu: "pause", After: "title.start",
			Show: show}}},
	} {
		var out strings.Builder
		if status := game(plugin).Run([]string{"check"}, &out, &out); status != 1 || !strings.Contains(out.String(), want) {
			t.Errorf("status %d and %q, want %q", status, out.String(), want)
		}
	}
}

func TestALayerSeesTheEventsOfItsFrame(t *testing.T) {
	var seen []string
	watch := view.Layer{Name: "watch", Draw: func(f *view.Frame) {
		view.Each(f.Events(), components.Jumped, func(e *world.Entity, _ components.Jump) {
			seen = append(seen, fmt.Sprint(e.Name(), e.Has(components.Player), f.World().Tick()))
		})
	}}
	for _, input := range []string{"10 left\n1 jump", "10 left\n2 jump"} {
		shoot(t, view.Plugin{Layers: []view.Layer{watch}}, viewtest.Shot{Level: "hall", Input: input})
	}
	if fmt.Sprint(seen) != "[playertrue 11]" {
		t.Errorf("saw %q", seen)
	}
}

func TestScreensOfAGamesOwnTakeThePlaceOfLedges(t *testing.T) {
	rows := func(s *view.Session) []view.Item {
		sword := view.Button("Sword", func() {})
		sword.Note, sword.Disabled = "30 coins", true
		return []view.Item{
			view.Label(fmt.Sprint("You have ", s.Variable(coins), " coins")), view.Toggle("Lantern", true, func(bool) {}), sword,
			view.Slider("Wager", 40, view.Range{Max: 1000, Step: 10}, func(int) {}),
			view.Choice("Cloak", []string{"Ash", "Ember"}, 1, func(int) {}),
		}
	}
	plugin := view.Plugin{Screens: []view.Screen{
		{Replaces: "title", Title: "Keep", Backdrop: flood(red), Items: func(s *view.Session) []view.Item { return s.Menu("title") }},
		{Replaces: "ending", Backdrop: func(f *view.Frame) { f.Screen.Fill(color.RGBA{0, 0, uint8(85 * f.Seconds), 255}) }},
		{Name: "shop", Title: "Shop", Items: rows},
	}}
	for screen, want := range map[string]color.RGBA{"": red, "ending": blue} {
		if got := shoot(t, plugin, viewtest.Shot{Screen: screen, Seconds: 3}).RGBAAt(5, 100); got != want {
			t.Errorf("the screen %q is %v", screen, got)
		}
	}
	if got := shoot(t, plugin, viewtest.Shot{Screen: "settings"}).RGBAAt(5, 100); got.R < 100 || got.G > 20 {
		t.Errorf("the settings lie over %v", got)
	}
	shop := viewtest.Shot{Level: "hall", Screen: "shop"}
	poor := shoot(t, plugin, shop)
	if shop.Saved = (map[world.Variable]int{coins: 7}); bytes.Equal(poor.Pix, shoot(t, plugin, shop).Pix) {
		t.Error("the shop doesn't show the save's coins")
	}
}

func TestItemsAddedToEachMenuAreDrawn(t *testing.T) {
	var plugin view.Plugin
	for _, menu := range []string{"title", "pause", "results", "settings", "settings.sound"} {
		plugin.Menus = append(plugin.Menus,
			view.MenuItem{Name: menu + ".a", Menu: menu, Show: func(*view.Session) view.Item { return view.Button("Credits", func() {}) }})
		if menu != "settings" {
			plugin.Menus = append(plugin.Menus,
				view.MenuItem{Name: menu + ".b", Menu: menu,
					Show: func(*view.Session) view.Item { return view.Toggle("Hard mode", true, func(bool) {}) }})
		}
	}
	for _, shot := range []viewtest.Shot{{}, {Screen: "settings"}, {Level: "hall", Screen: "pause"},
		{Level: "hall", Input: "150 right", Screen: "results"}} {
		if plain := shoot(t, view.Plugin{}, shot); bytes.Equal(plain.Pix, shoot(t, plugin, shot).Pix) {
			t.Errorf("%+v shows no more", shot)
		}
	}
}

func TestAStandaloneGameDrawsEachScreenWithNoSceneOfLedges(t *testing.T) {
	spy := view.Layer{Name: "spy", Draw: func(f *view.Frame) {
		if f.Level.ID != "hall" {
			t.Errorf("the level %q is shown", f.Level.Name)
		}
	}}
	for _, screen := range []string{"", "levels", "mods", "ending"} {
		shoot(t, view.Plugin{Layers: []view.Layer{spy}}, viewtest.Shot{Screen: screen})
	}
}

func TestAnEmbeddedGamePlaysAndSaves(t *testing.T) {
	shoot(t, view.Plugin{}, hall) // skips if there is no display
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	var seen []int
	plugin := view.Plugin{Removes: []string{"pause"}, Layers: []view.Layer{{Name: "red", Draw: flood(red)}}}
	plugin.OnTick = func(s *view.Session, _ []view.Event) {
		if s.World().Tick() == 1 {
			seen = append(seen, s.Variable(coins))
			s.SetVariable(coins, s.Variable(coins)+3)
			s.Quit()
		}
	}
	for range 2 {
		embedded, err := game(plugin).Embed("hall")
		if err != nil {
			t.Fatal(err)
		}
		for n := 0; embedded.Update() == nil && n < 1000; n++ {
			time.Sleep(5 * time.Millisecond)
		}
		screen := ebiten.NewImage(embedded.Layout(0, 0))
		embedded.Draw(screen)
		if err := embedded.Close(); err != nil || screen.At(320, 200) != red {
			t.Errorf("it drew %v, and closed with %v", screen.At(320, 200), err)
		}
	}
	if _, err := game(plugin).Embed("cellar"); fmt.Sprint(seen) != "[0 3]" || err == nil {
		t.Errorf("the runs began with %v coins, and an unknown level gave %v", seen, err)
	}
}
