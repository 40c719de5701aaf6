package app

import (
	"errors"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window"
)

// Embedded is a game as an [ebiten.Game], for a loop of your own. It keeps its own time, so it plays at the same
// speed at any TPS, and is smoothest at [ebiten.SyncWithFPS]. It leaves the window's title, size and icon to you.
type Embedded struct{ loop *window.Loop }

// Embed loads the game, and opens its save. args are those of the play command, such as a level's name; with none it
// starts at the title. Warnings are printed to the standard error.
func (g Game) Embed(args ...string) (*Embedded, error) {
	program, err := g.program()
	if err != nil {
		return nil, err
	}
	options, err := program.Prepare(args, os.Stderr)
	if err != nil {
		return nil, err
	}
	if options.Screenshot != "" {
		return nil, errors.New("an embedded game can't take --screenshot; use package viewtest")
	}
	loop, err := window.NewLoop(options)
	if err != nil {
		return nil, err
	}
	return &Embedded{loop}, nil
}

// Update reads the devices and runs one frame. It returns [ebiten.Termination] once the player has quit.
func (e *Embedded) Update() error { return e.loop.Update() }

// Draw draws a frame on a clear image of the size that Layout returns.
func (e *Embedded) Draw(screen *ebiten.Image) { e.loop.Draw(screen) }

// Layout returns the size of the game's frame.
func (e *Embedded) Layout(outsideWidth, outsideHeight int) (width, height int) {
	return e.loop.Layout(outsideWidth, outsideHeight)
}

// Close saves what is left to save, and completes any recording. Call it when the loop has ended.
func (e *Embedded) Close() error { return e.loop.Close() }
