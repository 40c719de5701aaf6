// Package window is the loop: it joins the game to Ebitengine, and is all that touches the real window, devices and clock.
package window

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/screens"
)

const pointerRest = 2 * time.Second

// Run opens the window, and returns when it closes. Call it once, from the main goroutine.
func Run(o screens.Options) error {
	loop, err := NewLoop(o)
	if err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS) // the game has a clock of its own, which can tell how far into a tick it is
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSize(windowSize())
	ebiten.SetWindowTitle(loop.game.GameName())
	if o.Identity.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{o.Identity.Icon})
	}
	// Ctrl+C, or the system's shutting down, closes the game as its window does, so that it saves.
	stopped, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(stopped, release) // a second one kills a game that has hung
	err = errors.Join(ebiten.RunGame(&frame{Loop: loop, stopped: stopped, screenshot: o.Screenshot}), loop.Close())
	if err != nil && loop.last.IsZero() {
		return fmt.Errorf("there is no display to open a window on (%w); `%s sim LEVEL` runs a level without one", err, o.Identity.ID)
	}
	return err
}

// windowSize is the largest whole multiple of the frame that leaves some of the desktop showing, or as much of it as fits.
func windowSize() (width, height int) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height = monitor.Size()
		scale = min(float64(width)/float64(display.Frame.X), float64(height*19/20)/float64(display.Frame.Y))
	}
	size := display.Times(display.Frame, cmp.Or(math.Floor(scale), scale, 1))
	return size.X, size.Y
}

// frame is the loop in a window of its own, whose title and pointer it looks after.
type frame struct {
	*Loop
	stopped context.Context
	pointed time.Time
	title   string
	// screenshot is a file to write, and shot is set once that has been tried.
	screenshot string
	shot       bool
	shotErr    error
}

func (w *frame) Update() error {
	if w.shot || w.stopped.Err() != nil {
		return cmp.Or(w.shotErr, ebiten.Termination)
	}
	first := w.last.IsZero()
	if err := w.Loop.Update(); err != nil {
		return err
	}
	if title := w.game.WindowTitle(); title != w.title {
		w.title = title
		setTitle(title)
	}
	w.showPointer(first || w.pointerMoved || w.game.Debug, w.last)
	return nil
}

func (w *frame) showPointer(inUse bool, now time.Time) {
	switch hidden := w.pointed.IsZero(); {
	case inUse:
		w.pointed = now
		if hidden {
			ebiten.SetCursorMode(ebiten.CursorModeVisible)
		}
	case !hidden && now.Sub(w.pointed) > pointerRest:
		w.pointed = time.Time{}
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	}
}

func (w *frame) Draw(dst *ebiten.Image) {
	if w.screenshot == "" {
		w.Loop.Draw(dst)
	} else if !w.shot && !w.game.Scripted() {
		w.Loop.Draw(dst)
		w.shot, w.shotErr = true, disk.WriteFile(w.screenshot, assets.PNG(dst))
	}
}
