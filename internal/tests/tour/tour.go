// Package tour visits each of Ledge's screens, for tests of what they draw.
package tour

import (
	"image"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/lobby"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

// Game is Ledge, with some changes.
type Game struct {
	// Campaign is a campaign.yaml to lay over Ledge's, and Files are any others.
	Campaign string
	Files    fstest.MapFS
	// Language is a code, or empty for English.
	Language string
}

// Stop is one screen, in one state.
type Stop struct {
	Name string
	// Marks are what was drawn, in order.
	Marks []display.Mark
	// Picture draws it again, and returns the frame.
	Picture func() *image.RGBA
}

// yard has a sign, someone to talk to, a boss, a second room and a goal.
const yard = `name: Yard
legend: {P: hero, G: goal}
tiles: |
  ........................................
  ...P...........................G........
  ########################################
entities:
  - {archetype: sign, at: [3, 1], components: {Prompt: {text: "Press {jump} to jump, and hold it to go higher than a tap would take you."}}}
  - {archetype: villager, at: [4.5, 1]}
  - {archetype: passage, at: [1, 1], with: {to: yard, enter: up}}
  - {archetype: gem, at: [8, 1]}
  - {archetype: sign, at: [38, 1], components: {Life: {health: 5}, BossBar: {title: Yard, while: fight}}}
`

type guide struct {
	*screens.Game
	t     *testing.T
	visit func(Stop)
	// speck takes the drawing of a frame whose pixels nobody wants.
	speck *ebiten.Image
	// friends are the others in an online room, on a network that the game reaches by line.
	friends []*play.Session
	network *onlinetest.Network
	line    *onlinetest.Line
}

// Run calls visit at each stop. Its test needs viewtest.Main.
func Run(t *testing.T, game Game, visit func(Stop)) {
	t.Helper()
	viewtest.Screenshot(t, app.Game{Name: "Tour", Standalone: true}, viewtest.Shot{}) // this skips where there is no display
	files := fstest.MapFS{
		"levels/yard.yaml": {Data: []byte(yard)}, "campaign.yaml": {Data: []byte("format: 1\n" + game.Campaign)},
		"levels/lane.yaml": {Data: []byte("name: Yard\nlegend: {P: hero, G: goal, o: gem}\ntiles: |\n  .PoG.\n  #####")},
	}
	maps.Copy(files, game.Files)
	program := cli.Program{Identity: identity.Ledge(), Plugins: []ledge.Plugin{{Name: "tour", Content: files}}}
	options, err := program.Prepare([]string{"--mods-folder=", "--language=" + game.Language}, io.Discard)
	contenttest.Must(t, err)
	network := onlinetest.New(1)
	options.Report = func(err error) { t.Fatal(err) }
	line := network.Line()
	options.Network = lobby.Network{Dial: line.Dial, Address: "192.168.100.200:5334"} // which is only shown
	running, err := screens.NewTrial(options, t.TempDir())
	contenttest.Must(t, err)
	contenttest.Must(t, running.Begin())
	defer running.Art.Dispose()
	g := &guide{Game: running, t: t, visit: visit, speck: ebiten.NewImage(1, 1), network: network, line: line}
	g.menus()
	g.settings()
	g.saves()
	g.level()
	g.party()
	g.ending()
	g.online()
	contenttest.Must(t, g.Close())
}

// frames runs some with keys held, and then any more that a wipe takes.
func (g *guide) frames(n int, keys ...ebiten.Key) {
	for struck := keys; n > 0 || g.Wipe.Covering(); n, struck = n-1, nil {
		g.Update(controls.Devices{Focused: true, Keys: keys, Struck: struck}, tickTime)
		g.runFriends()
	}
}

func (g *guide) press(key ebiten.Key) {
	g.frames(1, key)
	g.frames(1)
}

func (g *guide) keyOf(a controls.Action) (key ebiten.Key) {
	for controls.Key(key) != g.Settings.Bindings.First(a, false) {
		key++
	}
	return key
}

func (g *guide) stop(name string) {
	s := Stop{Name: name, Picture: func() *image.RGBA {
		frame := ebiten.NewImage(display.Frame.X, display.Frame.Y)
		defer frame.Deallocate()
		g.Draw(frame)
		picture := image.NewRGBA(frame.Bounds())
		frame.ReadPixels(picture.Pix)
		return picture
	}}
	display.Trace = func(m display.Mark) { s.Marks = append(s.Marks, m) }
	g.Draw(g.speck)
	display.Trace = nil
	g.visit(s)
}

// rows stops at each row of the menu that has the input. The first stop has the name, and the others add a plus.
func (g *guide) rows(name string) {
	g.Driven = nil
	g.frames(20)
	g.stop(name)
	if menu := g.Driven; menu != nil {
		was := menu.At
		for menu.At = range len(menu.Items) {
			g.stop(name + "+")
		}
		menu.At = was
	}
}

// choose presses the row with a label, which is given in English.
func (g *guide) choose(label string, values ...any) {
	g.t.Helper()
	g.frames(1)
	at := slices.IndexFunc(g.Driven.Items, func(item ui.Item) bool { return item.Label == lang.Text(label, values...) })
	if at < 0 {
		g.t.Fatalf("%q has no row %q", g.WindowTitle(), label)
	}
	g.Driven.At = at
	g.press(ebiten.KeyEnter)
	g.Notices = ui.Notices{}
}

func (g *guide) open(names ...string) {
	for _, name := range names {
		g.Session.Open(name)
		g.rows(name)
		g.press(ebiten.KeyEscape)
	}
}

func (g *guide) menus() {
	g.rows("title")
	g.open("styles", "mods")
	g.Session.Open("levels")
	g.frames(20)
	g.stop("levels")
	for range 36 {
		g.press(ebiten.KeyArrowRight)
		g.frames(16)
		g.stop("levels+")
	}
	g.Settings.Style = "player_classic"
	worldmap.Offer(&g.Shell, "chimneys")
	g.rows("offer")
	g.Settings.Style = ""
	g.Session.Open("title")
}

func (g *guide) settings() {
	g.Session.Open("settings")
	g.rows("settings")
	list := g.Driven
	for page := range len(list.Items) - 1 {
		list.At = page
		name := g.Rows("settings")[page].Name
		g.press(ebiten.KeyArrowRight)
		if g.rows(name); strings.HasSuffix(name, "controls") {
			g.press(ebiten.KeyEnter)
			g.stop("binding")
			g.press(ebiten.KeyEscape)
		}
		g.press(ebiten.KeyEscape)
	}
	g.press(ebiten.KeyEscape)
}

func (g *guide) saves() {
	for slot := range save.Slots {
		g.Session.UseSlot(slot)
		g.Session.SetVariable("game.coins", slot+1)
	}
	data, err := g.Play.Export("ledge", &g.Settings.Settings)
	contenttest.Must(g.t, err)
	g.Session.Open("save_slots")
	g.rows("slots")
	g.choose("Erase slot {slot}", 1)
	g.rows("question")
	g.choose("Erase")
	g.choose("Bring a game back")
	g.rows("backups")
	g.Session.Open("title")
	g.Import(save.Picked{Name: "ledge-save.json", Data: data})
	g.rows("import")
	g.Session.Open("title")
}

func (g *guide) until(what string, done func() bool, keys ...ebiten.Key) {
	g.t.Helper()
	for n := 0; !done(); n++ {
		if g.frames(1, keys...); n > 500 {
			g.t.Errorf("there is no %s; the screen is %q", what, g.WindowTitle())
			return
		}
	}
}

func (g *guide) level() {
	over := func() bool { return g.Screen != g.Playing }
	g.Session.Play("lane")
	g.frames(30)
	g.until("end to the level", over, ebiten.KeyArrowRight)
	g.rows("results")
	g.Session.Play("yard")
	g.frames(60)
	g.stop("sign")
	g.frames(100)
	g.frames(5, g.keyOf(controls.Restart))
	g.stop("restarting")
	g.frames(70)
	g.press(g.keyOf(controls.Use))
	g.until("dialogue", func() bool { _, talking := brain.Talking(g.Play.Attempt.World); return talking })
	g.stop("dialogue")
	g.open("pause", "room_map")
	g.Session.Play("ledge/procession")
	g.frames(130)
	g.until("scene", func() bool { return engine.Shows.Get(g.Play.Attempt.World).On }, ebiten.KeyArrowRight)
	g.frames(20)
	g.stop("scene")
	g.until("end to the scene", func() bool { return !engine.Shows.Get(g.Play.Attempt.World).On }, g.keyOf(controls.Jump))
	g.Session.SetVariable(components.LivesLeft, 1)
	g.Session.SetVariable(engine.GiveUp, 1)
	g.until("game over", over)
	g.rows("game over")
}

func (g *guide) party() {
	g.Session.Play("yard")
	g.frames(160)
	g.Roster.Adopt(world.PartyOf(world.MaxPlayers))
	g.Session.SetVariable("fight", 1)
	g.frames(60, ebiten.KeyArrowRight)
	g.stop("notices")
	g.Notices = ui.Notices{}
	g.stop("four players")
	g.Session.Open("pause")
	g.rows("pause for four")
	g.choose("Players")
	g.rows("players")
	g.Roster.Adopt(world.PartyOf(1))
}

func (g *guide) ending() {
	g.Session.Open("ending")
	g.frames(150)
	g.stop("ending")
	for name := "ending+"; ; name = "ending+" {
		ending, goesOn := g.Screen.(*finale.Screen)
		if !goesOn {
			return
		}
		if ending.Summing() {
			name = "totals"
			g.frames(170)
		}
		g.stop(name)
		g.press(ebiten.KeyEnter)
	}
}
