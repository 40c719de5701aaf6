// Package screens is the game around the simulation: the level being played, and the screens and menus that lead to
// it. It reads no device and no clock, so tests can drive it. Package window joins it to the real ones.
package screens

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/audio"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/internal/window/watch"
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
	// Screenshot is a PNG to write when First's script ends. The game then quits.
	Screenshot string
	// Report is given each error that the game shows and carries on after.
	Report func(error)
}

// CheckViews returns the mistakes in a game's views.
func CheckViews(plugins []view.Plugin) error {
	_, err := views.New(new(game).ownView(), plugins)
	return err
}

// Game is what a loop drives.
type Game struct{ g *game }

// New opens the save and the sound device, and starts any watching.
func New(o Options) (*Game, error) {
	g, err := newGame(o)
	if err != nil {
		return nil, err
	}
	if o.Screenshot == "" { // a screenshot is the same whoever takes it
		g.openStore()
		g.sound = audio.New(o.Library.FS(), g.fail)
	}
	if inBrowser {
		g.store.Settings.FullScreen = false // a page may ask for it only after a key press
		g.saved = g.store.Settings
	}
	if o.Watch {
		g.watcher, err = watch.New()
	}
	return &Game{g}, err
}

func (g *game) openStore() {
	storage, err := save.UserStorage(g.Identity.ID)
	if err != nil {
		g.notices.Show("There is no folder to save in, so progress lasts only until you leave.", ui.Coral)
		g.Report(fmt.Errorf("there is no config directory (%w), so progress lasts until you quit", err))
		return
	}
	g.store, err = save.Open(storage)
	g.saved = g.store.Settings
	g.fail(err)
}

// Begin opens the first screen. Call it once there is a window, so that a failure to open one overwrites no recording.
func (f *Game) Begin() error { return f.g.begin() }

// Update runs one frame, and returns what the player asked for in it.
func (f *Game) Update(devices controls.Devices, elapsed time.Duration) controls.Frame {
	return f.g.update(devices, elapsed)
}

// Draw draws a frame.
func (f *Game) Draw(dst *ebiten.Image) { f.g.draw(dst) }

// Scripted reports whether a script is still playing.
func (f *Game) Scripted() bool { return f.g.playing != nil && f.g.playing.Scripted() }

// Quit reports whether the player has asked to leave.
func (f *Game) Quit() bool { return f.g.quit }

// Debugging reports whether the debugger is on.
func (f *Game) Debugging() bool { return f.g.Debug }

// Settings returns the player's, which are saved when they change.
func (f *Game) Settings() *save.Settings { return &f.g.store.Settings }

// Name returns the game's name.
func (f *Game) Name() string { return f.g.title() }

// WindowTitle returns the name, after that of the screen.
func (f *Game) WindowTitle() string { return f.g.windowTitle() }

// SetHidden saves what is pending and silences the game, or with false lets it sound again. A page that is hidden
// gets no frames, and may never come back.
func (f *Game) SetHidden(hidden bool) {
	f.g.sound.Suspend(hidden)
	if hidden {
		f.g.fail(f.g.saveVariables())
	}
}

// Close saves what is left to save, and completes any recording.
func (f *Game) Close() error {
	if f.g.watcher != nil {
		defer f.g.watcher.Close()
	}
	f.g.sound.SetVolumes(0, 0)
	return f.g.leaveLevel()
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
	g, err := newGame(o)
	if err != nil {
		return err
	}
	defer g.art.Dispose()
	g.writer.Add(still.Saved)
	if err := errors.Join(g.saveVariables(), g.begin()); err != nil {
		return err
	}
	if p := g.playing; p != nil {
		p.applySettings()
		g.offerActions(p.Offered)
		for p.Scripted() || p.World.Tick() < still.Ticks {
			p.tick(controls.Frame{})
		}
	}
	if still.Screen != "" {
		g.open(still.Screen)
		g.wipe.Update(time.Minute)
	}
	if _, inLevel := g.screen.(*playScreen); !inLevel {
		g.seconds = still.Seconds
		g.screen.update(controls.Frame{}, time.Duration(still.Seconds*float64(time.Second)))
	}
	g.draw(dst)
	g.reportArt()
	return errors.Join(reported...)
}
