package released_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/world"
)

// In v2's save, slot 1 has finished vault's yard, and has quit in the second room of its hall. Slot 2 has finished two of
// Ledge's levels, with no mod. Slot 3 is in the hall's second room with two players and an assist. The export has all of it.
func TestASaveOfThreeSlotsOpensWhole(t *testing.T) {
	folder := t.TempDir()
	contenttest.Must(t, os.CopyFS(folder, os.DirFS(v2+"saves")))
	for range 2 { // the second time, it is as today's game has left it
		expectStored(t, folder)
		expectJourneys(t, folder)
	}
}

func TestAnExportOfThreeSlotsImportsWhole(t *testing.T) {
	folder := t.TempDir()
	store, err := save.Open(save.Folder(folder))
	contenttest.Must(t, err)
	settings, err := prefs.Open(save.Folder(folder))
	contenttest.Must(t, err)
	in, err := save.ReadImport("ledge", read(t, v2, "ledge-save.json"), &settings.Settings)
	contenttest.Must(t, err)
	for n, game := range in.Slots {
		contenttest.Must(t, store.Put(n, game))
	}
	contenttest.Must(t, settings.Save())
	expectStored(t, folder)
	expectJourneys(t, folder)
}

// expectStored compares the settings, records, ghosts and deaths in a folder with the sample's files.
func expectStored(t *testing.T, folder string) {
	t.Helper()
	asStored := func(value any) map[string]any {
		data, err := json.Marshal(value)
		contenttest.Must(t, err)
		return decoded(t, data)
	}
	settings, err := prefs.Open(save.Folder(folder))
	contenttest.Must(t, err)
	if got, want := asStored(&settings.Settings), decoded(t, read(t, v2, "saves/settings.json")); !holds(got, want) {
		t.Errorf("the settings became %v\nfrom %v", got, want)
	}
	store, err := save.Open(save.Folder(folder))
	contenttest.Must(t, err)
	for slot, name := range []string{"progress.json", "progress-2.json"} {
		want, progress := decoded(t, read(t, v2, "saves", name)), &store.Slots[slot].Progress
		for _, key := range []string{"records", "deaths"} {
			if got := asStored(progress)[key]; want[key] != nil && !holds(got, want[key]) {
				t.Errorf("the %s of %s became %.2000v", key, name, got)
			}
		}
		for _, record := range progress.Records {
			ghost, err := replay.Parse("ghost", []byte(record.Ghost))
			contenttest.Must(t, err)
			if ghost.Level != record.Level {
				t.Errorf("the ghost of %s is of %q", record.Level, ghost.Level)
			}
		}
	}
}

// expectJourneys goes on with each game, as a player does.
func expectJourneys(t *testing.T, folder string) {
	t.Helper()
	options := screens.Options{Identity: identity.Ledge(), Library: load(t, v2+"vault"),
		Content: content.Options{Mods: []string{v2 + "vault"}}}
	options.Report = func(err error) { t.Errorf("the player was shown: %v", err) }
	for _, want := range []struct {
		slot, gems, coins int
		speed, seconds    float64
	}{{0, 2, 3, 11, 2.5}, {2, 1, 2, 0, 1.88}} {
		game, err := screens.NewTrial(options, folder)
		contenttest.Must(t, err)
		contenttest.Must(t, game.Begin())
		frames := func(n int, keys ...ebiten.Key) {
			for range n {
				game.Update(controls.Devices{Keys: keys, Struck: keys, Focused: true}, time.Second/world.DefaultTPS)
			}
		}
		s := game.Session
		s.UseSlot(want.slot)
		s.Open("title")
		frames(50)
		frames(1, ebiten.KeyEnter)
		frames(50)
		w := s.World()
		if w == nil || s.Level() != "hall" || w.Level().Room != "cellar" {
			t.Fatalf("slot %d goes on in %q", want.slot+1, game.WindowTitle())
		}
		e, player := components.Player.First(w)
		if e.Body.Pos.X != 8 || player.Gems != want.gems || want.speed != 0 && components.Motor.Get(e).Speed != want.speed {
			t.Errorf("slot %d goes on at %v as %+v", want.slot+1, e.Body.Pos, player)
		}
		if s.Variable("game.coins") != want.coins || s.Variable("keys") != 1 || s.Variable("found") != 1 {
			t.Errorf("slot %d has %d coins, %d keys and %d finds", want.slot+1, s.Variable("game.coins"), s.Variable("keys"), s.Variable("found"))
		}
		if seconds := game.Play.Attempt.Seconds(); seconds < want.seconds {
			t.Errorf("the clock of slot %d is at %v", want.slot+1, seconds)
		}
		contenttest.Must(t, game.Close())
	}
}
