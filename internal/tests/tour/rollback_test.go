package tour_test

import (
	"io"
	"io/fs"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

// A host plays a level's shipped run, and a guest on a bad line draws it through all its rollbacks and rooms.
func TestAGuestSeesAWholeLevel(t *testing.T) {
	slow.Test(t)
	viewtest.Screenshot(t, app.Game{Name: "Tour", Standalone: true}, viewtest.Shot{}) // this skips where there is no display
	const name, tick, room = "temple", time.Second / world.DefaultTPS, "ws://relay/room"
	options, err := cli.Program{Identity: identity.Ledge()}.Prepare([]string{"--mods-folder=", "--online", room}, io.Discard)
	contenttest.Must(t, err)
	text, err := fs.ReadFile(options.Library.FS(), "levels/"+name+".input")
	contenttest.Must(t, err)
	script, err := replay.Parse(name, text)
	contenttest.Must(t, err)
	found, err := script.LoadLevel(options.Library)
	contenttest.Must(t, err)
	store, err := save.Open(new(save.Memory))
	contenttest.Must(t, err)

	network := onlinetest.New(1)
	line := network.Line()
	line.Delay, line.Jitter = 50*time.Millisecond, 40*time.Millisecond
	options.Network.Dial, options.Report = line.Dial, func(err error) { t.Error(err) }
	host := &play.Session{Library: options.Library, Store: store, Choices: new(play.DefaultChoices()), Report: options.Report}
	o := host.Connect(online.Config{URL: room, Identity: options.Identity, Dial: network.Line().Dial})
	guest, err := screens.NewTrial(options, t.TempDir())
	contenttest.Must(t, err)
	contenttest.Must(t, guest.Begin())
	defer guest.Art.Dispose()

	speck, seen := ebiten.NewImage(1, 1), map[string]bool{}
	for n := 0; guest.Screen.Name() != "Results"; n++ {
		if n > script.Ticks()*2 {
			t.Fatalf("the guest is still at %q, having seen %v", guest.Screen.Name(), seen)
		}
		network.Advance(tick)
		if o.Update(tick, 100); n == 20 {
			contenttest.Must(t, host.Play(run.Setup{Level: found, Header: replay.Header{As: script.As}}, world.PartyOf(1)))
		}
		if o.Playing() {
			o.Step(world.PartyOf(1).Holding(script.At(o.Round().Offered() + 1)))
		}
		if n%400 == 399 {
			line.Stall(time.Second)
		}
		guest.Update(controls.Devices{Focused: true}, tick)
		if p := level.Of(&guest.Shell); p != nil && n%3 == 0 {
			guest.Draw(speck)
			if seen[p.Room.Room] = true; p.Room.Room != guest.Play.Online.Round().Shown().Level().Room {
				t.Fatalf("at tick %d it draws %s, where nobody is", p.World.Tick(), p.Room.Room)
			}
		}
	}
	if len(seen) < 4 || !guest.Play.Finished(found.ID) {
		t.Errorf("the guest saw %v, and has the records %+v", seen, guest.Play.Slot().Records)
	}
	contenttest.Must(t, guest.Close())
}
