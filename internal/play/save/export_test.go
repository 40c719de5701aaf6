//go:build !js

package save_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/prefs"
)

func TestAnImportKeepsTheBetterRecordsAndABadOneIsRefused(t *testing.T) {
	folder, theirs, ours := save.Folder(t.TempDir()), prefs.Defaults(), prefs.Defaults()
	there, _ := save.Open(nil)
	theirs.Music = 10
	must(t, there.Slots[0].Finish(save.Record{Category: meadow, Seconds: 50, Gems: 3}))
	data, err := there.Export("ledge", &theirs)
	must(t, err)
	for _, bad := range [][]byte{
		nil, data[:len(data)/2], []byte("null"), bytes.Replace(data, []byte(`"ledge"`), []byte(`"other"`), 1),
		bytes.Replace(data, []byte(`"seconds": 50`), []byte(`"seconds": -1`), 1),
	} {
		_, err := save.ReadImport("ledge", bad, &ours)
		says(t, err, "Nothing was changed")
	}
	here, _ := save.Open(folder)
	must(t, here.Slots[0].Finish(save.Record{Category: meadow, Seconds: 30}))
	in, err := save.ReadImport("ledge", append([]byte("\uFEFF"), data...), &ours)
	must(t, err)
	must(t, here.Import(in, &theirs))
	after := open(t, folder)
	if best, _ := after.Progress.Best(meadow); best.Seconds != 30 || best.Gems != 3 || ours.Music != 10 {
		t.Errorf("got %+v, with music at %d", best, ours.Music)
	}
}

func TestAPlayerIsToldOfDamageInPlainWords(t *testing.T) {
	folder := save.Folder(t.TempDir())
	must(t, folder.Write("progress-2.json", []byte(`{"version": 1, "records": "all"}`)))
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
		in, err := save.ReadImport("ledge", data, new(prefs.Defaults()))
		if (in == nil) == (err == nil) || err != nil && !strings.Contains(err.Error(), "Nothing was changed") {
			t.Fatalf("got %v and %v", in, err)
		}
	})
}
