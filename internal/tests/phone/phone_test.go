// Package phone_test goes through every screen with a finger, at the sizes of phones. With -artifacts it keeps a picture of each.
package phone_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	xdraw "golang.org/x/image/draw"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

var phones = []touch.Screen{
	{Size: image.Pt(844, 390), Safe: image.Rect(47, 0, 797, 369)},
	{Size: image.Pt(844, 390), Safe: image.Rect(0, 0, 844, 390)},
	{Size: image.Pt(667, 331), Safe: image.Rect(0, 0, 667, 331)},
	{Size: image.Pt(390, 844), Safe: image.Rect(0, 47, 390, 810)},
	{Size: image.Pt(320, 568), Safe: image.Rect(0, 0, 320, 568)},
	{Size: image.Pt(1024, 768), Safe: image.Rect(0, 0, 1024, 768)},
}

// yard has a sign under the left thumb, someone to talk to, and a goal.
const yard = `name: Yard
legend: {P: hero, G: goal}
tiles: |
  ..............................
  ...P.....................G....
  ##############################
entities:
  - {archetype: sign, at: [3, 1], components: {Prompt: {text: "A sign that would lie under the pad."}}}
  - {archetype: villager, at: [4.5, 1]}
  - {archetype: passage, at: [1, 1], with: {to: yard, enter: up}}
`

// looks leaves out the level's art, so that all that is drawn is to be read. It adds an item at every anchor, and screens.
func looks() view.Plugin {
	p := view.Plugin{Removes: strings.Fields("backdrop scenery entities_behind terrain afterimages entities particles foreground")}
	for anchor := range view.BottomRight + 1 {
		show := func(f *view.Frame) view.Widget { return f.Counter(view.Sprite{}, "item") }
		p.HUD = append(p.HUD, view.HUDItem{Name: fmt.Sprint("item", anchor), Anchor: anchor, Show: show})
	}
	rows := func(s *view.Session) []view.Item {
		return []view.Item{
			view.Label("Some words."), view.Choice("Cloak", []string{"Ash", "Ember"}, 0, func(int) {}),
			view.Slider("Wager", 4, view.Range{Max: 10}, func(int) {}), view.Button("Leave", s.Close),
		}
	}
	p.Screens = []view.Screen{
		{Name: "shop", Title: "A shop with a name that is very long indeed", Items: rows},
		{Name: "stall", Title: "Stall", Items: rows, Area: image.Rect(380, 176, 620, 286)},
		{Name: "board", Title: "Board", Update: func(*view.Session, view.Input) {}},
	}
	return p
}

// phone is the game on a touch screen.
type phone struct {
	*screens.Game
	t       *testing.T
	surface touch.Screen
	canvas  *ebiten.Image
	// network has a relay, and dialled are the rooms that were asked of it.
	network *onlinetest.Network
	dialled []string
}

func open(t *testing.T) *phone {
	t.Helper()
	viewtest.Screenshot(t, app.Game{Name: "Phone", Standalone: true}, viewtest.Shot{}) // this skips where there is no display
	content := ledge.Plugin{Name: "yard", Content: fstest.MapFS{
		"levels/yard.yaml": {Data: []byte(yard)},
		"levels/crag.yaml": {Data: []byte(crag)},
		"levels/loop.yaml": {Data: []byte(yard + "  - {archetype: sign, at: [9, 1], components: {Rules: [{do: [restart_level]}]}}")},
		"levels/warp.yaml": {Data: []byte(yard + "  - {archetype: sign, at: [9, 1], components: {Rules: [{do: [{go_to_level: loop}]}]}}")},
	}}
	program := cli.Program{Identity: identity.Ledge(), Plugins: []ledge.Plugin{content}, Views: []view.Plugin{looks()}}
	options, err := program.Prepare([]string{"--mods-folder="}, io.Discard)
	contenttest.Must(t, err)
	options.Report = func(err error) { t.Error(err) }
	p := &phone{t: t, surface: phones[0], canvas: ebiten.NewImage(view.Width, view.Height), network: onlinetest.New(1)}
	options.Identity.Relay, options.Network.Dial = "ws://relay", func(url string) online.Link {
		p.dialled = append(p.dialled, url)
		return p.network.Line().Dial(url)
	}
	p.Game, err = screens.NewTrial(options, t.TempDir())
	contenttest.Must(t, err)
	contenttest.Must(t, p.Begin())
	t.Cleanup(func() { contenttest.Must(t, p.Close()) })
	return p
}

// frames runs some, in the first of which the fingers do something.
func (p *phone) frames(n int, fingers controls.Touch) {
	for ; n > 0 || p.Wipe.Covering(); n-- {
		p.Touch(p.surface)
		fingers.Used, p.Driven = true, nil
		p.Update(controls.Devices{Focused: true, Touch: fingers}, time.Second/world.DefaultTPS)
		p.network.Advance(time.Second / world.DefaultTPS)
		fingers = controls.Touch{Held: fingers.Held}
	}
}

func (p *phone) tap(at image.Point) { p.frames(2, controls.Touch{At: at, From: at, Tapped: true}) }

// choose swipes a menu until it shows a row, and taps a corner of that.
func (p *phone) choose(label string) {
	p.t.Helper()
	p.frames(1, controls.Touch{})
	menu := p.Driven
	at := slices.IndexFunc(menu.Items, func(item ui.Item) bool { return item.Label == label })
	for _, way := range []int{1, -1} {
		for n := 0; n < len(menu.Items) && menu.Cell(at).Empty(); n++ {
			p.frames(1, controls.Touch{From: menu.Area.Min, Swiped: image.Pt(0, way*max(p.Finger(), menu.RowHeight))})
		}
	}
	if menu.Cell(at).Empty() {
		p.t.Fatalf("on %v, no swipe in %q leads to %q", p.surface.Size, p.WindowTitle(), label)
	}
	p.tap(menu.Cell(at).Min)
}

// inks are the colours of words and of frames.
var inks = []color.RGBA{ui.Paper, ui.Gold, ui.Mist, ui.Steel, ui.Night, ui.Mint, ui.Coral, {0xf5, 0xe9, 0xd8, 0xff}}

// check looks at the screen on every phone.
func (p *phone) check(name string) {
	p.t.Helper()
	was := p.surface
	for _, p.surface = range phones {
		p.frames(2, controls.Touch{})
		buttons := p.Touch(p.surface)
		label := fmt.Sprintf("%s on %d by %d from %d", name, p.surface.Size.X, p.surface.Size.Y, p.surface.Safe.Min.X)
		p.checkSizes(label, buttons)
		p.checkCover(label)
		if p.t.Failed() || slices.Contains(os.Args, "-test.artifacts=true") {
			p.keep(label, buttons)
		}
	}
	p.surface = was
}

func (p *phone) checkSizes(label string, buttons []touch.Button) {
	p.t.Helper()
	targets := p.Covered()
	for _, b := range buttons {
		targets = append(targets, p.surface.ToView(b.Area))
	}
	if menu := p.Driven; menu != nil {
		for i, cell := range menu.Cells() {
			if !menu.Items[i].Passive {
				targets = append(targets, cell)
			}
		}
	}
	for i, target := range targets {
		size := p.surface.FromView(target).Size()
		if min(size.X, size.Y) < touch.Finger-1 {
			p.t.Errorf("%s: %v is only %v", label, target, size)
		}
		if len(buttons) == 0 && (!target.In(p.canvas.Bounds()) || slices.ContainsFunc(targets[:i], target.Overlaps)) {
			p.t.Errorf("%s: %v is under another, or out of view", label, target)
		}
	}
}

// checkCover draws the screen without what touch adds, and wants nothing but a plain ground where that would be.
func (p *phone) checkCover(label string) {
	p.t.Helper()
	p.canvas.Clear()
	p.Screen.Draw(p.canvas)
	p.Notices.Draw(p.canvas, p.Covered())
	picture := p.read()
	for _, area := range p.Covered() {
		area = area.Intersect(picture.Rect)
		found := 0
		for i := range area.Dx() * area.Dy() {
			if slices.Contains(inks, picture.RGBAAt(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx())) {
				found++
			}
		}
		if found > 0 && found < area.Dx()*area.Dy() {
			p.t.Errorf("%s: %d pixels are hidden by what is at %v", label, found, area)
		}
	}
}

func (p *phone) read() *image.RGBA {
	picture := image.NewRGBA(p.canvas.Bounds())
	p.canvas.ReadPixels(picture.Pix)
	return picture
}

// keep saves the frame as the phone shows it, with the on-screen controls as grey squares.
func (p *phone) keep(label string, buttons []touch.Button) {
	p.canvas.Clear()
	p.Draw(p.canvas)
	frame, page := p.read(), image.NewRGBA(image.Rectangle{Max: p.surface.Size})
	draw.Draw(page, page.Rect, image.Black, image.Point{}, draw.Src)
	xdraw.BiLinear.Scale(page, p.surface.FromView(frame.Rect), frame, frame.Rect, draw.Over, nil)
	for _, b := range buttons {
		draw.Draw(page, b.Area, image.NewUniform(ui.Faded(ui.Mist, 0.5)), image.Point{}, draw.Over)
	}
	file, err := os.Create(filepath.Join(p.t.ArtifactDir(), label+".png"))
	contenttest.Must(p.t, err)
	contenttest.Must(p.t, errors.Join(png.Encode(file, page), file.Close()))
}

func (p *phone) visit(screens ...string) {
	p.t.Helper()
	for _, name := range screens {
		p.Session.Open(name)
		p.frames(25, controls.Touch{})
		p.check(name)
		p.tap(p.Covered()[0].Min)
		p.frames(1, controls.Touch{})
	}
}

func TestNothingIsCoveredAndAllFitsAFingerInTheMenus(t *testing.T) {
	p := open(t)
	p.check("title")
	p.visit("save_slots", "styles", "mods", "levels", "shop", "stall", "board")
	p.Session.Open("settings")
	p.frames(1, controls.Touch{})
	p.check("settings")
	for _, page := range []string{"Sound", "Display", "Controls", "Touch", "Looking", "Assists", "Save"} {
		p.tap(image.Pt(0, view.Height/2)) // gives the list the input again
		p.choose(page)
		p.check("settings " + page)
	}
	p.Ask("Erase slot 1?", "Erase", func() {}, "2 of 34 levels", "This can't be undone.")
	p.check("question")
	p.Settings.Style = "player_classic"
	worldmap.Offer(&p.Shell, "chimneys")
	if p.check("offer"); p.Screen.Name() != "Another style" {
		t.Errorf("the screen is %q", p.Screen.Name())
	}
	p.visit("ending")
}

func TestNothingIsCoveredAndAllFitsAFingerInALevel(t *testing.T) {
	p := open(t)
	p.Settings.Assists.Rewind = true
	p.Session.Play("yard")
	p.frames(30, controls.Touch{})
	p.Session.Notify(strings.Repeat("A long message. ", 12))
	for _, p.Settings.TouchSize = range []int{70, 150, 100} {
		p.check(fmt.Sprint("level at ", p.Settings.TouchSize))
	}
	p.Notices = ui.Notices{}
	p.frames(10, controls.Touch{Pressed: controls.SetOf(controls.Use)})
	if _, talking := brain.Talking(p.Session.World()); !talking {
		t.Error("nobody is talking")
	}
	p.check("dialogue")
	p.visit("pause", "room_map", "shop", "board")
	p.Roster.Adopt(world.PartyOf(3))
	p.frames(5, controls.Touch{})
	p.check("three players")
	p.Session.Open("pause")
	p.check("pause for three")
	p.choose("Players")
	p.check("players")
	p.Roster.Adopt(world.PartyOf(1))
	p.Session.Play("yard")
	for n := 0; n < 500 && p.Screen.Name() != "Results"; n++ {
		p.frames(1, controls.Touch{Held: controls.SetOf(controls.Right)})
	}
	if p.frames(20, controls.Touch{}); p.Screen.Name() != "Results" {
		t.Fatalf("the screen is %q", p.Screen.Name())
	}
	p.check("results")
}

func TestAFingerSkipsASceneAndGoesOnAfterAGameOver(t *testing.T) {
	p := open(t)
	until := func(what string, held controls.Set, done func() bool) {
		t.Helper()
		for n := 0; !done(); n++ {
			if p.frames(1, controls.Touch{Held: held}); n > 200 {
				t.Fatalf("there is no %s; the screen is %q", what, p.Screen.Name())
			}
		}
	}
	inScene := func() bool { return engine.Shows.Get(p.Play.Attempt.World).On }
	p.Session.Play("ledge/procession")
	p.frames(30, controls.Touch{})
	until("scene", controls.SetOf(controls.Right), inScene)
	p.frames(20, controls.Touch{})
	p.check("scene")
	until("end to it", controls.SetOf(controls.Jump), func() bool { return !inScene() })
	p.Session.SetVariable(components.LivesLeft, 1)
	p.Session.SetVariable(engine.GiveUp, 1)
	until("game over", 0, func() bool { return p.Screen.Name() == "Game over" })
	p.frames(30, controls.Touch{})
	p.check("game over")
	p.choose("Continue")
	if p.frames(5, controls.Touch{}); p.Screen.Name() != "Procession" || p.Play.Variable(components.LivesLeft) != 3 {
		t.Errorf("the screen is %q, with %d lives", p.Screen.Name(), p.Play.Variable(components.LivesLeft))
	}
}

func TestAFingerCanLeaveALevelThatKeepsRestarting(t *testing.T) {
	p, attempts := open(t), map[*play.Attempt]bool{}
	p.Session.Play("warp")
	for range 200 {
		p.frames(1, controls.Touch{})
		attempts[p.Play.Attempt] = true
	}
	p.frames(1, controls.Touch{Pressed: controls.SetOf(controls.Pause)})
	if p.Session.Level() != "loop" || len(attempts) < 4 || p.Screen.Name() != "Paused" {
		t.Errorf("after %d attempts the screen is %q, in %q", len(attempts), p.Screen.Name(), p.Session.Level())
	}
}

func TestEveryRowCanBeReachedAndTapped(t *testing.T) {
	p := open(t)
	for _, p.surface = range phones {
		p.choose("Settings")
		p.choose("Assists")
		was := p.Settings.Assists.Rewind
		p.choose("Rewind")
		if p.Settings.Assists.Rewind == was {
			t.Errorf("on %v, a tap didn't turn the switch", p.surface.Size)
		}
		p.tap(p.Covered()[0].Max.Sub(image.Pt(1, 1)))
	}
}

func TestTheScreensOfSavesFit(t *testing.T) {
	p := open(t)
	for slot := range save.Slots {
		p.Session.UseSlot(slot)
		p.Session.SetVariable("game.coins", slot+1)
	}
	data, err := p.Play.Export("ledge", &p.Settings.Settings)
	contenttest.Must(t, err)
	// A tap that comes at once would be the second of a double one.
	choose := func(label string) {
		p.frames(30, controls.Touch{})
		p.choose(label)
		p.Notices = ui.Notices{}
	}
	for _, label := range []string{"Save slot 3", "Erase slot 1", "Erase", "Bring a game back", "Slot 1, erased: Begun", "Delete it"} {
		choose(label)
		p.check("after " + strings.ReplaceAll(label, ":", ""))
	}
	p.Import(save.Picked{Name: "ledge-save.json", Data: data})
	p.check("import")
	if choose("Import"); p.Session.Slots()[0].Empty {
		t.Error("the import left the erased slot empty")
	}
	p.Session.Open("settings")
	for _, label := range []string{"Save", "Undo the import", "Undo"} {
		choose(label)
		p.check("after " + label)
	}
	if !p.Session.Slots()[0].Empty {
		t.Error("the import wasn't undone")
	}
}
