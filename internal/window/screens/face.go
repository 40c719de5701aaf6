// Package screens joins Ledge's screens and a game's views into one game, and goes from one to the next.
// It reads no device and no clock, so tests can drive it. Package window joins it to the real ones.
package screens

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	system "github.com/jeandeaual/go-locale"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/audio"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/lobby"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/watch"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// Options say what to open.
type Options struct {
	Identity identity.Identity
	// Library is the content, and Content is how it was loaded.
	Library *content.Library
	Content content.Options
	Views   []view.Plugin
	// First is the attempt to start with. With no level the game opens at the title, and only Header.As counts.
	First        run.Setup
	Debug, Watch bool
	// Room, unless empty, is the address of an online room to join or make.
	Room    string
	Network lobby.Network
	// Screenshot is a PNG to write when First's script ends. The game then quits.
	Screenshot string
	// Language, unless empty, overrides the setting. SystemLanguages are what the player prefers, which [New] finds out.
	Language        string
	SystemLanguages []string
	// Report is given each error that the game shows and carries on after.
	Report func(error)
}

// CheckViews returns the mistakes in a game's views.
func CheckViews(plugins []view.Plugin) error {
	_, err := views.New((&Game{Shell: shell.Shell{Settings: new(prefs.File)}}).ownView(), plugins)
	return err
}

// New opens the save and the sound device, and starts any watching.
func New(o Options) (*Game, error) {
	if o.Screenshot != "" { // a screenshot is the same whoever takes it
		return newGame(o, new(save.Memory))
	}
	o.SystemLanguages, _ = system.GetLocales() // without any, the game is as it was written
	storage, homeless := save.UserStorage(o.Identity.ID)
	if homeless != nil {
		storage = new(save.Memory)
	}
	g, err := newGame(o, storage)
	if err != nil {
		return nil, err
	}
	if homeless != nil {
		g.Notices.Show(lang.Text(save.NoStorage), ui.Coral)
		g.Report(fmt.Errorf("there is nowhere to save (%w), so progress lasts until you quit", homeless))
	}
	if g.inRealTime = true; o.First.Level != nil {
		shell.Prepare(g.Art, o.First.Level, o.First.Header.As) // while the window opens
	}
	g.Sound = audio.New(o.Library.FS(), g.Fail)
	if shell.InBrowser {
		g.Settings.FullScreen = false // a page may ask for it only after a key press
		g.Settings.Settle()
	}
	if o.Watch {
		g.Watcher, err = watch.New()
	}
	return g, err
}

// NewTrial is [New] for a game's own tests: it is silent, and its save is in a folder of the test's.
func NewTrial(o Options, folder string) (*Game, error) { return newGame(o, save.Folder(folder)) }

// Import offers to import a save.
func (g *Game) Import(picked save.Picked) { g.transfer.Offer(picked) }

// Drop takes the files that were dropped on the window: each mod, or else one save to import.
func (g *Game) Drop(dropped fs.FS) {
	files, _ := fs.ReadDir(dropped, ".") // what can't be listed is no drop
	isMod := func(e fs.DirEntry) bool {
		return packs.IsZip(e.Name()) || e.IsDir() || g.Screen.Name() == lang.Text("Mods") && !strings.EqualFold(path.Ext(e.Name()), ".json")
	}
	// With no Mods screen, a player couldn't remove one.
	if len(files) > 0 && (!slices.ContainsFunc(files, isMod) || !g.Views.Has(shell.ModsName)) {
		g.Import(save.PickedFrom(dropped, files[0].Name()))
		return
	}
	for _, e := range files {
		g.installer.Take(dropped, e.Name())
	}
}

// Scripted reports whether a script is still playing.
func (g *Game) Scripted() bool { return g.Playing != nil && g.Play.Attempt.Scripted() }

// Quit reports whether the player has asked to leave.
func (g *Game) Quit() bool { return g.quit }

// SetHidden saves what is pending and silences the game, or with false lets it sound again. A page that is hidden
// gets no frames, and may never come back.
func (g *Game) SetHidden(hidden bool) {
	g.Sound.Suspend(hidden)
	if hidden {
		g.Play.Save()
	}
}

// Close saves what is left to save, and completes any recording.
func (g *Game) Close() (err error) {
	if g.Watcher != nil {
		defer g.Watcher.Close()
	}
	defer locale.Show(nil)
	g.Sound.SetVolumes(0, 0)
	g.Play.Report = func(problem error) { err = errors.Join(err, problem) }
	g.Play.Disconnect()
	g.lobby.Close()
	g.leaveLevel()
	g.dropReload()
	return err
}

// Still says what [DrawStill] shows, besides what the options do.
type Still struct {
	// Ticks is how long the level runs at least.
	Ticks int
	// Screen, unless empty, is opened at the end.
	Screen string
	// Seconds is how long a screen other than the level has been open.
	Seconds float64
	// Saved stands for the save's variables.
	Saved map[world.Variable]int
}

// DrawStill plays First's script with no save, sound or hook, and draws the last frame. It returns any error that
// the player would have been shown.
func DrawStill(dst *ebiten.Image, o Options, still Still) error {
	var reported []error
	o.Screenshot, o.Report = "still", func(err error) { reported = append(reported, err) }
	g, err := newGame(o, new(save.Memory))
	if err != nil {
		return err
	}
	defer g.Art.Dispose()
	defer locale.Show(nil)
	for name, value := range still.Saved {
		g.Fail(g.Play.SetVariable(name, value))
	}
	if err := g.Begin(); err != nil {
		return err
	}
	if p := g.level(); p != nil {
		p.Hurry(still.Ticks)
	}
	if still.Screen != "" {
		g.Session.Open(still.Screen)
		g.Wipe.Update(time.Minute)
	}
	if g.Screen != g.Playing {
		g.Seconds = still.Seconds
		g.Screen.Update(controls.Frame{}, time.Duration(still.Seconds*float64(time.Second)))
	}
	g.Draw(dst)
	g.reportArt()
	return errors.Join(reported...)
}
