//go:build !js

package screens

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/physics"
)

// rig is the game with a copy of the tiny mod, pretend devices, and one tick a frame.
type rig struct {
	*Game
	t        *testing.T
	mod      string
	onPad    bool
	keys     []ebiten.Key
	reported []error
	// beside, unless nil, runs a frame of the other games online. In those of theirs, this one is holding some controls.
	beside  func()
	holding []controls.Control
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loadOptions(mods ...string) (Options, error) {
	reg, err := registry.New(ledge.Builtin())
	if err != nil {
		return Options{}, err
	}
	o := Options{Identity: identity.Ledge(), Content: content.Options{Mods: mods}}
	library, problems := content.Load(reg, o.Content)
	o.Library = library
	return o, problems.Err()
}

// newRig opens a level, or with none the title. change, unless nil, stands for the flags.
func newRig(t *testing.T, level string, change func(*Options)) *rig {
	t.Helper()
	r := &rig{t: t, mod: filepath.Join(t.TempDir(), "tiny")}
	must(t, os.CopyFS(r.mod, os.DirFS("testdata/tiny")))
	o, err := loadOptions(r.mod)
	must(t, err)
	o.Report = func(err error) { r.reported = append(r.reported, err) }
	if level != "" {
		found, problems := o.Library.Level(level)
		must(t, problems.Err())
		o.First.Level = found
	}
	if change != nil {
		change(&o)
	}
	r.Game, err = newGame(o, new(save.Memory))
	must(t, err)
	must(t, r.Begin())
	t.Cleanup(func() { r.quitLevel() })
	return r
}

// frames holds controls for n frames.
func (r *rig) frames(n int, held ...controls.Control) {
	for range n {
		if r.frame(held...); r.beside != nil {
			r.beside()
		}
	}
}

func (r *rig) frame(held ...controls.Control) {
	d := controls.Devices{Focused: true, Pads: []controls.Pad{{}}}
	for k := range ebiten.KeyMax + 1 {
		if slices.Contains(held, controls.Key(k)) {
			if d.Keys = append(d.Keys, k); !slices.Contains(r.keys, k) {
				d.Struck = append(d.Struck, k)
			}
		}
	}
	d.Pads[0].Buttons = slices.DeleteFunc(slices.Clone(held), func(c controls.Control) bool { return !c.OnPad() })
	r.keys = d.Keys
	r.Update(d, 20*time.Millisecond)
}

// control returns what does an action on the rig's device, preferring a button to the stick.
func (r *rig) control(a controls.Action) controls.Control {
	if r.onPad && a <= controls.Down {
		return r.Settings.Bindings.Of(a)[controls.Slots-1]
	}
	return r.Settings.Bindings.First(a, r.onPad)
}

func (r *rig) tap(actions ...controls.Action) {
	for _, a := range actions {
		r.frames(1, r.control(a))
		for r.frames(1); r.Wipe.Covering(); {
			r.frames(1)
		}
	}
}

func (r *rig) point(label string) {
	r.t.Helper()
	for n := 0; r.selected() != label; n++ {
		if n == 20 {
			r.t.Fatalf("%q has no item %q", r.WindowTitle(), label)
		}
		if _, onMap := r.Screen.(*worldmap.Screen); onMap {
			r.tap(controls.MenuRight)
		} else {
			r.tap(controls.MenuDown)
		}
	}
}

func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.point(label)
		r.tap(controls.Confirm)
	}
}

func (r *rig) on(name string) {
	r.t.Helper()
	if got := r.Screen.Name(); got != name {
		r.t.Fatalf("the screen is %q, want %q; reported: %v", got, name, r.reported)
	}
}

// finishLevel holds right until the results take input.
func (r *rig) finishLevel() {
	r.t.Helper()
	for n := 0; n < 1000 && r.Screen.Name() != "Results"; n++ {
		r.frames(1, r.control(controls.Right))
	}
	r.on("Results")
	r.frames(20)
}

func (r *rig) body() *physics.Body {
	e, _ := components.Player.First(r.level().World)
	return e.Body
}

func (r *rig) record(assisted bool) (save.Record, bool) {
	return r.Play.Slot().Best(save.Category{Level: "one", Style: "player", Mods: "tiny", Assisted: assisted})
}

func (r *rig) write(name, text string) {
	r.t.Helper()
	path := filepath.Join(r.mod, name)
	must(r.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(r.t, os.WriteFile(path, []byte(text), 0o600))
}

// offerStyles gives the tiny mod's campaign styles of its own.
func (r *rig) offerStyles() {
	r.t.Helper()
	campaign, err := os.ReadFile("testdata/tiny/campaign.yaml")
	must(r.t, err)
	r.write("campaign.yaml", string(campaign)+"styles: [{archetype: hero, title: Hero}, {archetype: player_classic, title: Classic}]\n")
	r.reload()
}

// holdRestart holds that control until the level starts again.
func (r *rig) holdRestart() {
	for n := 0; n < 100 && !r.Wipe.Covering(); n++ {
		r.frames(1, r.control(controls.Restart))
	}
	for r.frames(1); r.Wipe.Covering(); {
		r.frames(1)
	}
}

// menu returns the one that has the input.
func (r *rig) menu() *ui.Menu {
	r.Driven = new(ui.Menu)
	r.Screen.Update(controls.Frame{}, 0)
	return r.Driven
}

// selected returns the label of the selected item, or the name of the selected level.
func (r *rig) selected() string {
	s, onMap := r.Screen.(*worldmap.Screen)
	if !onMap {
		return r.menu().Selected().Label
	}
	found, _ := r.Play.Library.Level(worldmap.Split(r.Play.Rules().Pages())[s.Shown.Number].Levels[s.At])
	return found.Name
}

// stop returns what the map shows of the selected level.
func (r *rig) stop() worldmap.Stop {
	s := r.Screen.(*worldmap.Screen)
	return s.Shown.Stops[s.At]
}

// quitLevel leaves as closing the window does.
func (r *rig) quitLevel() {
	r.t.Helper()
	must(r.t, r.Close())
}

// useFolder gives the game a new save on disk.
func (r *rig) useFolder() save.Folder {
	folder := save.Folder(r.t.TempDir())
	settings, _ := prefs.Open(folder)
	*r.Settings = *settings
	r.Play.Store, _ = save.Open(folder)
	r.Play.Store.Background = func(write func()) { write() }
	return folder
}

// reload takes in what was saved, with no frame between.
func (g *Game) reload() {
	for g.beginReload(); g.reloading != nil; g.followSaves() {
		time.Sleep(time.Millisecond)
	}
}
