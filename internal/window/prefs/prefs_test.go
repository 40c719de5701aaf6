//go:build !js

package prefs_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, storage save.Storage) *prefs.File {
	t.Helper()
	store, err := prefs.Open(storage)
	must(t, err)
	return store
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the message is %v, want one with %q", err, want)
	}
}

func holds(t *testing.T, folder save.Folder, name, want string) {
	t.Helper()
	if got, err := folder.Read(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestAnOlderGameWritesOnlyWhatItChanged(t *testing.T) {
	folder, g := save.Folder(t.TempDir()), controls.Key(ebiten.KeyG)
	older, newer := open(t, folder), open(t, folder)
	newer.Sounds = 10
	must(t, newer.Bindings.Bind(controls.Jump, 0, g))
	must(t, newer.Save())
	older.Music = 20
	must(t, older.Save())
	got := open(t, folder).Settings
	if got.Sounds != 10 || got.Music != 20 || got.Bindings.Of(controls.Jump)[0] != g {
		t.Errorf("the settings are %+v", got)
	}
	must(t, older.Bindings.Bind(controls.Dash, 0, g))
	must(t, older.Save())
	got = open(t, folder).Settings
	if got.Bindings.Of(controls.Dash)[0] != g || got.Bindings.Of(controls.Jump)[0] != controls.Key(ebiten.KeyX) {
		t.Errorf("one key for two actions gave %+v", got.Bindings)
	}
}

func TestDamagedFilesAreSetAsideAndNoneIsLost(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for i, damage := range []struct{ text, message string }{
		{"{\n  \"version\": 1,\n  oops", "settings.json:3:3: error: it is damaged"},
		{"", "set aside as settings.json.damaged2"},
		{"{}", "no version"},
		{`{"version": 1, "sounds": 10, "music": 500}`, "music is 500, outside 0 to 100"},
		{`{"version": 1, "musik": 5}`, "musik"},
		{"\x00\x00\x00", "damaged"},
	} {
		must(t, folder.Write("settings.json", []byte(damage.text)))
		store, err := prefs.Open(folder)
		says(t, err, damage.message)
		if store.Settings != prefs.Defaults() {
			t.Errorf("%q left settings %+v", damage.text, store.Settings)
		}
		store.Music = 10
		must(t, store.Save())
		aside := "settings.json.damaged"
		if i > 0 {
			aside += strconv.Itoa(i + 1)
		}
		holds(t, folder, aside, damage.text)
	}
}

func TestVersion1OpensHoweverAnEditorSavedIt(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.json")
	must(t, err)
	for _, text := range []string{string(data), "\uFEFF" + strings.ReplaceAll(string(data), "\n", "\r\n")} {
		folder := save.Folder(t.TempDir())
		must(t, folder.Write("settings.json", []byte(text)))
		s := open(t, folder)
		if s.Music != 30 || !s.LookY.Invert || s.Assists.Speed != 80 || s.Bindings.Of(controls.Jump)[0] != controls.Key(ebiten.KeyJ) {
			t.Errorf("the settings are %+v", s.Settings)
		}
	}
}

func TestANewerFileIsNeverOverwritten(t *testing.T) {
	const newer = `{"version": 999}`
	folder := save.Folder(t.TempDir())
	s := open(t, folder)
	must(t, folder.Write("settings.json", []byte(newer)))
	s.Music = 10
	says(t, s.Save(), "newer Ledge")
	holds(t, folder, "settings.json", newer)
}
