package tour_test

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/finale"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

// window is a game in a room, with its keyboard.
type window struct {
	*screens.Game
	t    *testing.T
	down []ebiten.Key
}

func openWindow(t *testing.T, line *onlinetest.Line) *window {
	options, err := cli.Program{Identity: identity.Ledge()}.Prepare([]string{"--mods-folder=", "--online", "ws://relay/room"}, io.Discard)
	contenttest.Must(t, err)
	options.Network.Dial, options.Report = line.Dial, func(err error) { t.Error(err) }
	g, err := screens.NewTrial(options, t.TempDir())
	contenttest.Must(t, err)
	contenttest.Must(t, g.Begin())
	t.Cleanup(func() {
		contenttest.Must(t, g.Close())
		g.Art.Dispose()
	})
	return &window{Game: g, t: t}
}

const tick = time.Second / world.DefaultTPS

func (w *window) frame(keys ...ebiten.Key) {
	struck := slices.DeleteFunc(slices.Clone(keys), func(key ebiten.Key) bool { return slices.Contains(w.down, key) })
	w.down = keys
	w.Update(controls.Devices{Focused: true, Keys: keys, Struck: struck}, tick)
}

func (w *window) keysFor(held world.Input) (keys []ebiten.Key) {
	for key := range ebiten.KeyMax + 1 {
		action, bound := w.Settings.Bindings.Owner(controls.Key(key))
		if bound && world.Input(controls.SetOf(action))&held != 0 && w.Settings.Bindings.First(action, false) == controls.Key(key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// look takes a picture, which go test -artifacts keeps.
func (w *window) look(name string) {
	canvas := ebiten.NewImage(view.Width, view.Height)
	w.Draw(canvas)
	picture := image.NewRGBA(canvas.Bounds())
	canvas.ReadPixels(picture.Pix)
	file, err := os.Create(filepath.Join(w.t.ArtifactDir(), name+".png"))
	contenttest.Must(w.t, err)
	contenttest.Must(w.t, errors.Join(png.Encode(file, picture), file.Close()))
}

func (w *window) atEnding() bool {
	_, is := w.Screen.(*finale.Screen)
	return is
}

// Each keyboard plays its part of the shipped run for two of the campaign's last level.
func TestTwoWindowsBeatTheLastBossAndSeeTheEnding(t *testing.T) {
	slow.Test(t)
	viewtest.Screenshot(t, app.Game{Name: "Tour", Standalone: true}, viewtest.Shot{}) // this skips where there is no display
	const name = "ledge/roc"
	network := onlinetest.New(1)
	var windows []*window
	until := func(what string, done func() bool, frame func(slot int, w *window)) {
		t.Helper()
		for n := 0; !done(); n++ {
			if network.Advance(tick); n > 10_000 {
				t.Fatalf("%s never came, and the host is at %q", what, windows[0].Screen.Name())
			}
			for slot, w := range windows {
				frame(slot, w)
			}
		}
	}
	idle := func(_ int, w *window) { w.frame() }
	for range 2 {
		line := network.Line()
		line.Delay = 60 * time.Millisecond
		windows = append(windows, openWindow(t, line))
		until("the room", func() bool { return len(windows[0].Play.Online.Members()) == len(windows) }, idle)
	}
	host, guest := windows[0], windows[1]
	text, err := fs.ReadFile(host.Play.Library.FS(), "levels/runs/roc.coop.input")
	contenttest.Must(t, err)
	script, err := replay.Parse(name, text)
	contenttest.Must(t, err)

	host.Session.Play(name)
	until("the results", func() bool { return guest.Screen.Name() == "Results" }, func(slot int, w *window) {
		o := w.Play.Online
		if !o.Playing() {
			o.Update(0, 0) // so that the keys are down for the first tick
		}
		if !o.Playing() {
			w.frame()
			return
		}
		next := o.Round().Offered() + 1
		w.frame(w.keysFor(script.PartyAt(w.Play.Attempt.World, next)[slot].Held)...)
		if w == guest && next%(script.Ticks()/6) == 0 {
			w.look(fmt.Sprint("tick ", next))
		}
	})
	guest.look("results")
	until("the host's ending", host.atEnding, func(_ int, w *window) {
		if w == host && len(w.down) == 0 {
			w.frame(ebiten.KeyEnter)
		} else {
			w.frame()
		}
	})
	until("the guest's ending", guest.atEnding, idle)
	began := guest.Seconds
	until("its story", func() bool { return guest.Seconds > began+3 }, idle)
	if guest.look("ending"); !guest.Play.Finished(name) || !host.Play.Finished(name) || !guest.atEnding() {
		t.Errorf("the guest is at %q, with the records %+v", guest.Screen.Name(), guest.Play.Slot().Records)
	}
}
