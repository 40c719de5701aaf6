//go:build js

// Command frames plays levels' shipped runs in a page, and tells the page what their frames cost. Its arguments are the
// levels, and with none it plays the whole campaign.
package main

import (
	"image"
	"io"
	"io/fs"
	"log"
	"os"
	"slices"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view"
)

// Only one frame in each stretch is shown, as the browser may have no GPU to take the drawing.
const frame, stretch = time.Second / 60, 30

type timer struct {
	levels []string
	game   *screens.Game
	// costs are those of a frame in each stretch of the level in play, in milliseconds.
	costs   []float64
	updates time.Duration
	screen  *ebiten.Image
}

func prepare(args ...string) (screens.Options, error) {
	return cli.Program{Identity: identity.Ledge()}.Prepare(args, io.Discard)
}

func (t *timer) open(level string) error {
	options, err := prepare(level)
	if err != nil {
		return err
	}
	text, err := fs.ReadFile(options.First.Level.Library.FS(), "levels/"+names.Plain(level)+".input")
	if err != nil {
		return err
	}
	options.First.Script, err = replay.Parse(level, text)
	if err != nil {
		return err
	}
	t.game, err = screens.New(options)
	if err != nil {
		return err
	}
	return t.game.Begin()
}

func (t *timer) Update() error {
	if t.game != nil && !t.game.Scripted() {
		slices.Sort(t.costs)
		js.Global().Call("measured", t.levels[0], t.costs[len(t.costs)/2], t.costs[len(t.costs)*9/10])
		if err := t.game.Close(); err != nil {
			return err
		}
		t.levels, t.game, t.costs = t.levels[1:], nil, nil
	}
	if len(t.levels) == 0 {
		return ebiten.Termination
	}
	if t.game == nil {
		return t.open(t.levels[0])
	}
	if t.screen != nil {
		t.screen.At(0, 0) // waits for the last drawing, which may be running on the same cores
	}
	began := time.Now()
	for range stretch - 1 {
		t.step()
	}
	t.updates = time.Since(began)
	return nil
}

func (t *timer) step() { t.game.Update(controls.Devices{Focused: true}, frame) }

func (t *timer) Draw(screen *ebiten.Image) {
	if t.game == nil {
		return
	}
	// In play a frame follows the one before, and paints only the ground that has just come into view.
	t.game.Draw(screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image))
	began := time.Now()
	t.step()
	stepped := time.Now()
	t.game.Draw(screen)
	update := (t.updates + stepped.Sub(began)) / stretch
	t.screen = screen
	t.costs = append(t.costs, (update+time.Since(stepped)).Seconds()*1000)
}

func (*timer) Layout(int, int) (width, height int) { return view.Width, view.Height }

func main() {
	options, err := prepare("first_steps")
	if err != nil {
		log.Fatal(err)
	}
	var t timer
	for _, region := range options.First.Level.Library.Campaign.Worlds {
		t.levels = append(t.levels, region.Levels...)
	}
	if len(os.Args) > 1 {
		t.levels = os.Args[1:]
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&t); err != nil {
		log.Fatal(err)
	}
}
