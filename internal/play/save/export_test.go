//go:build !js

package save_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
)

func TestAnOlderGameWritesOnlyWhatItChanged(t *testing.T) {
	folder, g := save.Folder(t.TempDir()), controls.Key(ebiten.KeyG)
	older, newer := open(t, folder), open(t, folder)
	newer.Settings.Sounds = 10
	must(t, newer.Settings.Bindings.Bind(controls.Jump, 0, g))
	must(t, newer.SaveSettings())
	older.Settings.Music = 20
	must(t, older.SaveSettings())
	got := open(t, folder).Settings
	if got.Sounds != 10 || got.Music != 20 || got.Bindings.Of(controls.Jump)[0] != g {
		t.Errorf("the settings are %+v", got)
	}
	must(t, older.Settings.Bindings.Bind(controls.Dash, 0, g))
	must(t, older.SaveSettings())
	got = open(t, folder).Settings
	if got.Bindings.Of(controls.Dash)[0] != g || got.Bindings.Of(controls.Jump)[0] != controls.Key(ebiten.KeyX) {
		t.Errorf("one key for two actions gave %+v", got.Bindings)
	}
}

func TestAnImportKeepsTheBetterRecordsAndABadOneIsRefused(t *testing.T) {
	there, folder := open(t, nil), save.Folder(t.TempDir())
	there.Settings.Music = 10
	must(t, there.Finish(save.Record{Category: meadow, Seconds: 50, Gems: 3}))
	data, err := there.Export("ledge")
	must(t, err)
	for _, bad := range [][]byte{
		nil, data[:len(data)/2], []byte("null"), bytes.Replace(data, []byte(`"ledge"`), []byte(`"other"`), 1),
		bytes.Replace(data, []byte(`"seconds": 50`), []byte(`"seconds": -1`), 1),
	} {
		_, err := save.ReadImport("ledge", bad)
		says(t, err, "Nothing was changed")
	}
	here := open(t, folder)
	must(t, here.Finish(save.Record{Category: meadow, Seconds: 30}))
	in, err := save.ReadImport("ledge", append([]byte("\uFEFF"), data...))
	must(t, err)
	must(t, here.Import(in))
	after := open(t, folder)
	if best, _ := after.Progress.Best(meadow); best.Seconds != 30 || best.Gems != 3 || after.Settings.Music != 10 {
		t.Errorf("got %+v, with music at %d", best, after.Settings.Music)
	}
}

func TestAPlayerIsToldOfDamageInPlainWords(t *testing.T) {
	folder := save.Folder(t.TempDir())
	must(t, folder.Write("settings.json", []byte(`{"version": 1, "music": "loud"}`)))
	must(t, folder.Write("progress.json", []byte(`{`)))
	_, err := save.Open(folder)
	plain := save.Plainly(err)
	if strings.Contains(plain, "json") || strings.Count(plain, "could not be read") != 2 {
		t.Error(plain)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(`{"format": 1, "game": "ledge", "settings": {"format": 1, "music": 10}, "progress": {"format": 1},
		"other_slots": [{"progress": {"format": 1, "records": [{"level": "a", "seconds": 3}]}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		in, err := save.ReadImport("ledge", data)
		if (in == nil) == (err == nil) || err != nil && !strings.Contains(err.Error(), "Nothing was changed") {
			t.Fatalf("got %v and %v", in, err)
		}
	})
}
