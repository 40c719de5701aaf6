// Package window is the game around the simulation: the window, its screens, and the level being played.
package window

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/game/audio"
	"github.com/ledge-engine/ledge/internal/game/controls"
	"github.com/ledge-engine/ledge/internal/game/render"
	"github.com/ledge-engine/ledge/internal/game/run"
	"github.com/ledge-engine/ledge/internal/game/save"
	"github.com/ledge-engine/ledge/internal/game/watch"
	"github.com/ledge-engine/ledge/internal/identity"
)

const (
	inBrowser   = runtime.GOOS == "js"
	pointerRest = 2 * time.Second
)

// Options say what to open.
type Options struct {
	Identity identity.Identity
	// Library is the content, and Content is how it was loaded.
	Library *content.Library
	Content content.Options
	// First is the attempt to start with. With no level the game opens at the title, and only Header.As counts.
	First        run.Setup
	Debug, Watch bool
	// Screenshot is a PNG to write when First's script ends. The game then quits.
	Screenshot string
	// Report is given each error that the game shows and carries on after.
	Report func(error)
}

// Run opens the window, and returns when it closes. Call it once, from the main goroutine.
func Run(o Options) error {
	g := newGame(o)
	if o.Screenshot == "" { // a screenshot is the same whoever takes it
		g.openStore()
		g.sound = audio.New(o.Library.FS(), g.fail)
	}
	if o.Watch {
		var err error
		if g.watcher, err = watch.New(); err != nil {
			return err
		}
		defer g.watcher.Close()
	}
	if inBrowser {
		g.store.Settings.FullScreen = false // a page may ask for it only after a key press
		g.saved = g.store.Settings
	}

	ebiten.SetTPS(ebiten.SyncWithFPS) // the game has a clock of its own, which can tell how far into a tick it is
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSize(windowSize())
	ebiten.SetWindowTitle(g.title())
	if o.Identity.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{o.Identity.Icon})
	}
	w := &frame{game: g}
	err := ebiten.RunGame(w)
	if err != nil && w.last.IsZero() {
		return fmt.Errorf("there is no display to open a window on (%w); `%s sim LEVEL` runs a level without one", err, o.Identity.ID)
	}
	return errors.Join(err, g.leaveLevel())
}

// windowSize is the largest whole multiple of the view that leaves some of the desktop showing.
func windowSize() (width, height int) {
	scale := 1
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height = monitor.Size()
		scale = max(min(width/render.Width, height*19/20/render.Height), 1)
	}
	return scale * render.Width, scale * render.Height
}

func (g *game) openStore() {
	storage, err := save.UserStorage(g.Identity.ID)
	if err != nil {
		g.fail(fmt.Errorf("there is no config directory (%w), so progress lasts until you quit", err))
		return
	}
	g.store, err = save.Open(storage)
	g.saved = g.store.Settings
	g.fail(err)
}

// frame joins the game to Ebitengine. It is all that touches the real window, devices and clock.
type frame struct {
	*game
	last, pointed time.Time
	title         string
	// askedFull is what the window was last told, and wasFull what it last was.
	askedFull, wasFull bool
	drawErr            error
}

func (*frame) Layout(int, int) (width, height int) { return render.Width, render.Height }

func (w *frame) Update() error {
	now := time.Now()
	if w.last.IsZero() {
		w.last, w.pointed = now, now
		if err := w.begin(); err != nil {
			return err
		}
	}
	if w.quit {
		if w.drawErr != nil {
			return w.drawErr
		}
		return ebiten.Termination
	}
	// The desktop or the browser can change this too.
	if full := ebiten.IsFullscreen(); full != w.wasFull {
		w.wasFull, w.askedFull, w.store.Settings.FullScreen = full, full, full
	}
	f := w.update(controls.Poll(), now.Sub(w.last))
	w.last = now

	if full := w.store.Settings.FullScreen; full != w.askedFull {
		w.askedFull = full
		ebiten.SetFullscreen(full)
	}
	if title := w.windowTitle(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	w.showPointer(f.Moved.X != 0 || f.Moved.Y != 0 || w.Debug, now)
	return nil
}

func (w *frame) showPointer(inUse bool, now time.Time) {
	switch hidden := w.pointed.IsZero(); {
	case inUse:
		if w.pointed = now; hidden {
			ebiten.SetCursorMode(ebiten.CursorModeVisible)
		}
	case !hidden && now.Sub(w.pointed) > pointerRest:
		w.pointed = time.Time{}
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
}

func (w *frame) Draw(dst *ebiten.Image) {
	if w.Screenshot == "" {
		w.draw(dst)
	} else if !w.quit && (w.playing == nil || !w.playing.Scripted()) {
		w.screen.draw(dst)
		var file bytes.Buffer
		if w.drawErr = png.Encode(&file, dst); w.drawErr == nil {
			w.drawErr = os.WriteFile(w.Screenshot, file.Bytes(), 0o666)
		}
		w.quit = true
	}
}
