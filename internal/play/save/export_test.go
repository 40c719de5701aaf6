//go:build !js

package save_test

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/prefs"
)

func TestAPlayerIsToldOfDamageInPlainWords(t *testing.T) {
	folder := save.Folder(t.TempDir())
	must(t, folder.Write("progress-2.json", []byte(`{"version": 1, "records": "all"}`)))
	must(t, folder.Write("progress.json", []byte(`{`)))
	_, err := save.Open(folder)
	plain := save.Plainly(err)
	if strings.Contains(plain, "json") || !strings.HasPrefix(plain, "Your save slot 1 and save slot 2 could not be read,") {
		t.Error(plain)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(`{"version": 1, "game": "ledge", "settings": {"version": 1, "music": 10}, "progress": {"version": 1},
		"other_slots": [{"progress": {"version": 1, "records": [{"level": "a", "seconds": 3}]}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		in, err := save.ReadImport("ledge", data, new(prefs.Defaults()))
		if (in == nil) == (err == nil) || err != nil && !strings.Contains(err.Error(), "Nothing was changed") {
			t.Fatalf("got %v and %v", in, err)
		}
	})
}

func TestABadImportIsRefused(t *testing.T) {
	there, _ := save.Open(new(save.Memory))
	theirs, ours := prefs.Defaults(), prefs.Defaults()
	theirs.Music = 10
	there.Slots[0].Finish(save.Record{Category: meadow, Seconds: 50, Gems: 3})
	data, err := there.Export("ledge", &theirs)
	must(t, err)
	for _, bad := range [][]byte{
		nil, data[:len(data)/2], []byte("null"), bytes.Replace(data, []byte(`"ledge"`), []byte(`"other"`), 1),
		bytes.Replace(data, []byte(`"seconds": 50`), []byte(`"seconds": -1`), 1), []byte(`{"version": 2, "music": 10}`),
	} {
		_, err := save.ReadImport("ledge", bad, new(prefs.Defaults()))
		says(t, err, "Nothing was changed")
	}
	in, err := save.ReadImport("ledge", append([]byte("\uFEFF"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...), &ours)
	must(t, err)
	if !in.Slots[0].Same(there.Slots[0].Progress) || ours.Music != 10 {
		t.Errorf("got %+v, with music at %d", in, ours.Music)
	}
}

func TestASlotFromANewerVersionIsExportedAsItIs(t *testing.T) {
	disk := new(save.Memory)
	must(t, disk.Write("progress-2.json", []byte(`{"version": 99, "trophies": 12}`)))
	store, _ := save.Open(disk)
	store.Slots[0].Finish(save.Record{Category: meadow, Seconds: 50})
	data, err := store.Export("ledge", new(prefs.Defaults()))
	must(t, err)
	in, err := save.ReadImport("ledge", data, new(prefs.Defaults()))
	must(t, err)
	if !bytes.Contains(data, []byte(`"trophies": 12`)) || !in.Newer[1] || in.Slots[0].Empty() {
		t.Errorf("%s reads as %+v", data, in)
	}
}

func TestADamagedCopyCanBeRepairedAndImported(t *testing.T) {
	disk := new(save.Memory)
	must(t, disk.Write("progress-3.json", []byte(`{"version": 3, "deaths": {"meadow": 4}`)))
	store, _ := save.Open(disk)
	data, err := store.Damaged[0].Read()
	must(t, err)
	in, err := save.ReadImport("ledge", append(data, '}'), new(prefs.Defaults()))
	must(t, err)
	if store.Damaged[0].Slot != 2 || in.Slots[0].Deaths["meadow"] != 4 || in.HasSettings {
		t.Errorf("%+v reads as %+v", store.Damaged, in)
	}
}

type blocked struct{ save.Memory }

func (*blocked) Read(string) ([]byte, error) { return nil, fs.ErrPermission }

func TestBlockedStorageIsToldOnce(t *testing.T) {
	store, err := save.Open(new(blocked))
	if plain := save.Plainly(err); strings.Count(plain, "can't be opened") != 1 {
		t.Error(plain)
	}
	store.Slots[0].AddDeaths("meadow", 1)
	must(t, store.Sync())
}
