package window

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/screens"
)

// Loop is the game as an [ebiten.Game]. It keeps its own time, so Update may be called at any rate.
type Loop struct {
	game     *screens.Game
	surround *surround
	// last is the time of the last update, and is zero before the first.
	last          time.Time
	begun, closed bool
	pointerMoved  bool
	// askedFull is what the window was last told, and wasFull what it last was.
	askedFull, wasFull bool
}

// NewLoop returns a game that begins with its first update.
func NewLoop(o screens.Options) (*Loop, error) {
	game, err := screens.New(o)
	if err != nil {
		return nil, err
	}
	return &Loop{game: game, surround: newSurround(game)}, nil
}

// Layout returns the size of the view.
func (*Loop) Layout(int, int) (width, height int) { return display.Frame.X, display.Frame.Y }

// DrawFinalScreen fits the frame to the window.
func (*Loop) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	if display.Smooth {
		screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Filter: ebiten.FilterLinear})
	} else {
		ebiten.DefaultDrawFinalScreen(screen, frame, place)
	}
}

// Update runs one frame. It returns [ebiten.Termination] once the player has quit.
func (l *Loop) Update() error {
	if l.closed || l.game.Quit() {
		return ebiten.Termination
	}
	now := time.Now()
	if !l.begun {
		l.last = now
		if err := l.game.Begin(); err != nil {
			return err
		}
		l.begun = true
	}
	devices := controls.Poll()
	l.surround.read(&devices)
	// The desktop or the browser can change this too. A browser keeps to itself the Esc that leaves it.
	settings := l.game.Settings
	if full := ebiten.IsFullscreen(); full != l.wasFull {
		devices.Interrupted = devices.Interrupted || l.askedFull && !full
		l.wasFull, l.askedFull, settings.FullScreen = full, full, full
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		l.game.Drop(dropped)
	}
	f := l.game.Update(devices, now.Sub(l.last))
	l.surround.show()
	l.last, l.pointerMoved = now, f.Moved != image.Point{}
	if settings.FullScreen != l.askedFull {
		l.askedFull = settings.FullScreen
		l.surround.setFullScreen(l.askedFull)
	}
	return nil
}

// Draw draws a frame.
func (l *Loop) Draw(dst *ebiten.Image) {
	if l.begun && !l.closed {
		l.game.Draw(dst)
		late.EndFrame()
	}
}

// Close saves what is left to save, and completes any recording.
func (l *Loop) Close() error {
	if l.closed {
		return nil
	}
	l.closed = true
	l.surround.close()
	return l.game.Close()
}
