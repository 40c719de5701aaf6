//go:build !js

package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const coins world.Variable = "game.coins"

func with(plugin view.Plugin) func(*Options) {
	return func(o *Options) { o.Views = []view.Plugin{plugin} }
}

// shop opens at each gem, and gives a coin.
func shop() view.Plugin {
	items := func(s *view.Session) []view.Item {
		take := view.Button("Take", func() { s.SetVariable(coins, s.Variable(coins)+1) })
		take.Disabled = s.Variable(coins) >= 2
		set := func(name world.Variable) func(int) { return func(n int) { s.SetVariable(name, n) } }
		return []view.Item{
			view.Label("Welcome"), take, view.Label("More"),
			view.Slider("Wager", s.Variable("game.wager"), view.Range{Max: 10, Step: 5}, set("game.wager")),
			view.Choice("Cloak", []string{"Ash", "Ember", "Moss"}, s.Variable("game.cloak"), set("game.cloak")),
			view.Button("Tip", func() { s.SetVariable("tip", 1) }), view.Button("Leave", s.Close),
		}
	}
	return view.Plugin{
		Screens: []view.Screen{{Name: "shop", Title: "Shop", Items: items}},
		Menus: []view.MenuItem{{Name: "title.shop", Menu: "title", Show: func(s *view.Session) view.Item {
			return view.Button("Shop", func() { s.Open("shop") })
		}}},
		OnTick: func(s *view.Session, events []view.Event) {
			view.Each(events, components.Collected, func(*world.Entity, components.Item) { s.Open("shop") })
		},
	}
}

func (r *rig) walkToShop() {
	r.t.Helper()
	for n := 0; n < 200 && r.Screen.Name() != "Shop"; n++ {
		r.hold(1, controls.Right)
	}
	r.on("Shop")
}

// onDisk gives the rig a save, and returns what reads a variable from it as a new process would.
func (r *rig) onDisk() func(world.Variable) int {
	folder := r.useFolder()
	return func(name world.Variable) int {
		store, err := save.Open(folder)
		must(r.t, err)
		return store.Slots[0].Belongings("tiny").Variables[name]
	}
}

func (r *rig) labels(menu string) (labels []string) {
	for _, row := range r.Rows(menu) {
		labels = append(labels, row.Label)
	}
	return labels
}

func TestAPurchaseInPlayIsSavedAndItsRunReplaysAsAGhost(t *testing.T) {
	for _, onPad := range []bool{false, true} {
		r := newRig(t, "one", with(shop()))
		r.onPad = onPad
		saved := r.onDisk()
		r.walkToShop()
		tick := r.level().World.Tick()
		if r.tap(controls.Confirm); saved(coins) != 1 {
			t.Errorf("the save has %d coins", saved(coins))
		}
		r.tap(controls.Confirm, controls.Confirm) // the second finds it disabled
		if r.tap(controls.MenuDown); r.selected() != "Wager" || r.level().World.Tick() != tick {
			t.Errorf("%q is selected, %d ticks later", r.selected(), r.level().World.Tick()-tick)
		}
		r.tap(controls.MenuRight, controls.MenuRight, controls.MenuRight, controls.MenuDown, controls.MenuLeft)
		r.choose("Tip", "Leave")
		r.finishLevel()
		if got := fmt.Sprint(saved(coins), saved("game.wager"), saved("game.cloak"), saved("tip")); got != "2 10 2 0" {
			t.Errorf("the save has %s", got)
		}

		finishedAt := r.level().Player().FinishedAt
		r.choose("Try again")
		r.frames(finishedAt - 1 - r.level().World.Tick())
		ghost := r.level().GhostWorld()
		if ghost == nil || r.level().Header.Variables[coins] != 2 || r.Play.Variable("tip") != 0 || len(r.reported) > 0 {
			t.Fatalf("the ghost is %v, and the run began with %v; reported %v", ghost != nil, r.level().Header.Variables, r.reported)
		}
		if coins.Get(ghost) != 2 || r.Screen.Name() != "One" {
			t.Errorf("the ghost has %d coins, and the screen is %q", coins.Get(ghost), r.Screen.Name())
		}
	}
}

func TestAVariableSetAtTheTitleStartsTheLevel(t *testing.T) {
	r := newRig(t, "", with(shop()))
	saved := r.onDisk()
	r.choose("Shop")
	row := r.menu().Area.Min.Add(image.Pt(5, 27))
	r.Update(controls.Devices{Focused: true, Clicked: true, Cursor: row}, 0)
	r.choose("Tip")
	r.said("none is open")
	r.tap(controls.Back)
	if r.choose("Start"); saved(coins) != 1 || coins.Get(r.level().World) != 1 {
		t.Errorf("the save has %d coins, and the level %d", saved(coins), coins.Get(r.level().World))
	}
}

func TestAStreamOfChangesIsWholeOnQuitting(t *testing.T) {
	r := newRig(t, "one", nil)
	saved := r.onDisk()
	for range 60 {
		coins.Add(r.level().World, 1)
		r.frames(1)
	}
	during := saved(coins)
	r.quitLevel()
	if during < 30 || during == 60 || saved(coins) != 60 {
		t.Errorf("the save had %d coins in play, and %d after", during, saved(coins))
	}
}

func TestPlaybackAndVarLeaveTheSaveAlone(t *testing.T) {
	script, err := replay.Parse("script", []byte("5 right"))
	must(t, err)
	for _, change := range []func(*Options){
		func(o *Options) { o.First.Script = script },
		func(o *Options) { o.First.Header.Variables = map[world.Variable]int{coins: 9} },
	} {
		r := newRig(t, "one", change)
		saved := r.onDisk()
		coins.Add(r.level().World, 1)
		if r.finishLevel(); saved(coins) != 0 || len(r.Play.Slot().Records) > 0 {
			t.Errorf("the save has %d coins and %v", saved(coins), r.Play.Slot().Records)
		}
	}
}

func TestTheHookRunsOnceForEachLiveTickAndNoOther(t *testing.T) {
	script, err := replay.Parse("script", []byte("20 left"))
	must(t, err)
	var ticks []int
	hook := with(view.Plugin{OnTick: func(s *view.Session, _ []view.Event) { ticks = append(ticks, s.World().Tick()) }})
	newRig(t, "", hook).frames(50)
	r := newRig(t, "one", func(o *Options) {
		hook(o)
		o.First.Script, o.Debug = script, true
	})
	for r.level().World.Tick() < 23 {
		r.frames(1)
	}
	if r.hold(10, controls.Rewind); !slices.Equal(ticks, []int{21, 22, 23}) || r.level().World.Tick() > 20 {
		t.Errorf("it ran at %v, and the level is at %d", ticks, r.level().World.Tick())
	}
}

func vandalise(w *world.World, events []view.Event) {
	for _, event := range events {
		event.Entity.Body.Pos.Y += 9
	}
	view.Each(events, components.Collected, func(_ *world.Entity, item components.Item) { item.Item.Body.Size.X = 99 })
	for _, e := range w.Entities() {
		e.Body.Vel.X = -50
		w.Despawn(e)
	}
	if _, player := components.FirstPlayer(w); player != nil {
		player.Deaths++
	}
	for x := range 16 {
		w.Grid().Set(x, 0, physics.Empty)
		w.Level().Grid.Set(x, 0, physics.Empty)
	}
	w.Level().Placements[0].Name = "vandal"
	coins.Add(w, 1)
	w.Random()
	w.Step(world.Jump)
}

func TestDrawingCannotChangeTheSimulation(t *testing.T) {
	var session *view.Session
	draws := 0
	draw := func(f *view.Frame) {
		draws++
		vandalise(f.World(), f.Events())
		if session != nil {
			session.SetVariable(coins, 5)
		}
	}
	plain, vandal := newRig(t, "one", nil), newRig(t, "one", with(view.Plugin{
		Layers: []view.Layer{{Name: "vandal", Draw: draw}},
		HUD:    []view.HUDItem{{Name: "thug", Show: func(f *view.Frame) view.Widget { draw(f); return view.Widget{} }}},
		OnTick: func(s *view.Session, events []view.Event) { session = s; vandalise(s.World(), events) },
	}))
	screen := ebiten.NewImage(view.Width, view.Height)
	for frame := range 70 {
		plain.hold(1, controls.Right)
		vandal.hold(1, controls.Right)
		if vandal.Draw(screen); plain.level().World.Hash() != vandal.level().World.Hash() {
			t.Fatalf("the worlds differ in frame %d", frame)
		}
	}
	level := vandal.level().World.Level()
	if draws != 140 || vandal.level().Player().Gems != 1 || level.Grid.At(3, 0) == physics.Empty || level.Placements[0].Name == "vandal" {
		t.Errorf("after %d draws the player is %+v, or the level has changed", draws, vandal.level().Player())
	}
	if vandal.said("while a frame was being drawn"); len(vandal.reported) != 1 {
		t.Errorf("it was reported %d times", len(vandal.reported))
	}
}

func TestMenuItemsArePlacedReplacedAndRemoved(t *testing.T) {
	item := func(m view.MenuItem) view.MenuItem {
		m.Show = shell.Button(m.Name, func(*view.Session) {})
		return m
	}
	r := newRig(t, "", with(view.Plugin{Removes: []string{"mods", "title.settings", "settings.looking"}, Menus: []view.MenuItem{
		item(view.MenuItem{Name: "last", Menu: "title"}), item(view.MenuItem{Name: "a", After: "title.settings"}),
		item(view.MenuItem{Name: "b", After: "title.settings"}), item(view.MenuItem{Name: "map", Replaces: "title.levels"}),
		item(view.MenuItem{Name: "first", Before: "title.start"}), item(view.MenuItem{Name: "more", Menu: "settings"}),
	}}))
	got := fmt.Sprint(r.labels("title"), r.labels("settings"))
	if got != "[first Start map Play online Save slot 1 a b last Quit] [Sound Display Controls Assists Save more Back]" {
		t.Error(got)
	}
}

func TestTheCampaignGoesOnWithoutTheScreensThatAreRemoved(t *testing.T) {
	r := newRig(t, "", with(view.Plugin{
		Removes: []string{"results", "levels"},
		Screens: []view.Screen{{Replaces: "ending", Title: "Fin"}},
	}))
	r.choose("Start")
	for n := 0; n < 1000 && r.Screen.Name() != "Fin"; n++ {
		r.hold(1, controls.Right)
	}
	r.on("Fin")
	r.tap(controls.Back)
	if r.on(""); !r.Play.Finished("two") || r.labels("title")[0] != "Start" || len(r.reported) > 0 {
		t.Errorf("the title has %v; reported %v", r.labels("title"), r.reported)
	}
}

func TestAStandaloneGameOffersOnlyItsOwn(t *testing.T) {
	level := &fstest.MapFile{Data: []byte("name: Hall\nlegend: {P: player}\ntiles: |\n  ...\n  .P.\n  ###\n")}
	for want, files := range map[string]fstest.MapFS{
		"[Levels Play online Save slot 1 Settings Mods Quit] []":           {"archetypes/a.yaml": {Data: []byte("a: {extends: walker}")}},
		"[Start Levels Play online Save slot 1 Settings Mods Quit] [hall]": {"levels/hall.yaml": level},
	} {
		r := newRig(t, "", func(o *Options) {
			reg, err := registry.New(ledge.Builtin(), ledge.Plugin{Name: "keep", Content: files})
			must(t, err)
			o.Identity, err = identity.New("Ember Keep", "", "", nil)
			must(t, err)
			o.Content = content.Options{Standalone: true}
			library, problems := content.Load(reg, o.Content)
			must(t, problems.Err())
			o.Library = library
		})
		got := fmt.Sprint(r.labels("title"), r.Play.Rules().Pages()[0].Levels)
		if got != want || r.TitleScene.Diorama != nil || r.Play.Library.Campaign.Ending != "" {
			t.Errorf("got %s, want %s, with no scene or ending", got, want)
		}
		r.choose("Levels")
		if r.tap(controls.Confirm); !strings.HasSuffix(r.WindowTitle(), " - Ember Keep") || (r.level() != nil) != (files["levels/hall.yaml"] != nil) ||
			len(r.reported) > 0 {
			t.Errorf("the window is %q; reported %v", r.WindowTitle(), r.reported)
		}
	}
}
