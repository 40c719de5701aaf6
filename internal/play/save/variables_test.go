//go:build !js

package save_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

type values = map[world.Variable]int

func hasVariables(t *testing.T, store *save.Slot, mods save.Mods, want values) {
	t.Helper()
	if got := store.Belongings(mods).Variables; !maps.Equal(got, want) {
		t.Errorf("under %q the variables are %v, want %v", mods, got, want)
	}
}

func TestAVersion1FileGainsVariablesAndLosesNothing(t *testing.T) {
	folder := save.Folder(t.TempDir())
	data, err := save.Folder("testdata/v1").Read("progress.json")
	must(t, err)
	must(t, folder.Write("progress.json", data))
	store := open(t, folder)
	records := slices.Clone(store.Records)
	must(t, set(store, "", values{"game.sword": 1}))

	again := open(t, folder)
	hasVariables(t, again, "", values{"game.sword": 1})
	if len(records) == 0 || !slices.Equal(again.Records, records) {
		t.Errorf("the records became %+v", again.Records)
	}
	if data, _ = folder.Read("progress.json"); !strings.Contains(string(data), `"version": 3`) {
		t.Error("an older game would take the file for a damaged one")
	}
}

// full is a disk that can be full for a while.
type full struct {
	save.Folder
	now *bool
}

func (f full) Write(name string, data []byte) error {
	if *f.now {
		return readOnly{f.Folder}.Write(name, data)
	}
	return f.Folder.Write(name, data)
}

func TestAVariableThatCouldNotBeSavedGoesWithTheNextSave(t *testing.T) {
	disk := full{save.Folder(t.TempDir()), new(false)}
	store := open(t, disk)
	must(t, set(store, "", values{"game.sword": 1}))
	*disk.now = true
	says(t, set(store, "", values{"game.sword": 2}), "can't be saved")
	*disk.now = false
	must(t, finish(store, save.Record{Category: meadow, Seconds: 30}))
	hasVariables(t, open(t, disk), "", values{"game.sword": 2})
}

func TestAVariableThatNoWorldCouldHoldIsNeitherSavedNorRead(t *testing.T) {
	folder := save.Folder(t.TempDir())
	says(t, set(open(t, folder), "", values{"alarm": 1}), "lasts only for a level")
	must(t, folder.Write("progress.json", []byte(`{"version": 2, "variables": [{"values": {"game.a b": 1}}]}`)))
	_, err := save.Open(folder)
	says(t, err, "can't be a variable's name")
}

// set changes some variables under some mods, and saves.
func set(slot *save.Slot, mods save.Mods, changes values) error {
	b := slot.Belongings(mods)
	maps.Copy(b.Variables, changes)
	maps.DeleteFunc(b.Variables, func(_ world.Variable, value int) bool { return value == 0 })
	return errors.Join(slot.Keep(b, save.Scope{Loaded: mods, Changing: mods}), slot.Sync())
}

func TestModsStartFromTheBaseGamesVariablesAndNeverChangeThem(t *testing.T) {
	disk := new(save.Memory)
	must(t, set(open(t, disk), "", values{"game.coins": 5, "game.sword": 1}))
	must(t, set(open(t, disk), "moon", values{"game.coins": 0, "game.cheese": 3}))
	store := open(t, disk)
	hasVariables(t, store, "", values{"game.coins": 5, "game.sword": 1})
	hasVariables(t, store, "moonlight", values{"game.coins": 5, "game.sword": 1})
	hasVariables(t, store, "moon", values{"game.cheese": 3, "game.sword": 1})
	hasVariables(t, store, save.ModsOf("Moon", "hats"), values{"game.cheese": 3, "game.sword": 1})
}

func TestAModThatComesBackLosesNeitherGame(t *testing.T) {
	store, err := save.Open(new(save.Memory))
	must(t, err)
	slot, both := store.Slots[0], save.ModsOf("quest", "hats")
	must(t, set(slot, "quest", values{"game.coins": 5}))
	must(t, set(slot, both, values{"game.coins": 50, "game.hat": 1}))
	must(t, set(slot, "quest", values{"game.coins": 6, "game.sword": 1}))
	hasVariables(t, slot, both, values{"game.coins": 6, "game.hat": 1, "game.sword": 1})
	must(t, set(slot, both, values{"game.coins": 7}))
	must(t, store.Put(0, store.Backups[0].Progress))
	hasVariables(t, slot, both, values{"game.coins": 50, "game.hat": 1, "game.sword": 1})
}
