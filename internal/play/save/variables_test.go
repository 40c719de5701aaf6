//go:build !js

package save_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

type values = map[world.Variable]int

func hasVariables(t *testing.T, store *save.Slot, mods string, want values) {
	t.Helper()
	if got := store.Variables(mods); !maps.Equal(got, want) {
		t.Errorf("under %q the variables are %v, want %v", mods, got, want)
	}
}

func TestAVersion1FileGainsVariablesAndLosesNothing(t *testing.T) {
	folder := save.Folder(t.TempDir())
	data, err := save.Folder("testdata/v1").Read("progress.json")
	must(t, err)
	must(t, folder.Write("progress.json", data))
	store := open(t, folder)
	records := slices.Clone(store.Progress.Records)
	must(t, store.SaveVariables("", values{"game.sword": 1}))

	again := open(t, folder)
	hasVariables(t, again, "", values{"game.sword": 1})
	if len(records) == 0 || !slices.Equal(again.Progress.Records, records) {
		t.Errorf("the records became %+v", again.Progress.Records)
	}
	if data, _ = folder.Read("progress.json"); !strings.Contains(string(data), `"version": 2`) {
		t.Error("an older game would take the file for a damaged one")
	}
}

func TestTwoOpenGamesKeepEachOthersVariables(t *testing.T) {
	folder := save.Folder(t.TempDir())
	must(t, open(t, folder).SaveVariables("", values{"game.coins": 5, "game.key": 1}))
	one, two := open(t, folder), open(t, folder)
	must(t, one.SaveVariables("", values{"game.coins": 7}))
	must(t, two.SaveVariables("", values{"game.sword": 1, "game.key": 0}))
	must(t, two.SaveVariables("", values{"game.coins": 9}))
	must(t, one.Finish(save.Record{Category: meadow, Seconds: 30}))
	hasVariables(t, open(t, folder), "", values{"game.coins": 9, "game.sword": 1})
}

func TestModsStartFromTheBaseGamesVariablesAndNeverChangeThem(t *testing.T) {
	folder := save.Folder(t.TempDir())
	store := open(t, folder)
	must(t, store.SaveVariables("moon", values{"game.coins": 0, "game.cheese": 3}))
	must(t, store.SaveVariables("", values{"game.coins": 5, "game.sword": 1}))
	store = open(t, folder)
	hasVariables(t, store, "", values{"game.coins": 5, "game.sword": 1})
	hasVariables(t, store, "moonlight", values{"game.coins": 5, "game.sword": 1})
	hasVariables(t, store, "moon", values{"game.cheese": 3, "game.sword": 1})
	hasVariables(t, store, "moon, skin", values{"game.cheese": 3, "game.sword": 1})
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
	must(t, store.SaveVariables("", values{"game.sword": 1}))
	*disk.now = true
	says(t, store.SaveVariables("", values{"game.sword": 2}), "can't be saved")
	*disk.now = false
	must(t, store.Finish(save.Record{Category: meadow, Seconds: 30}))
	hasVariables(t, open(t, disk), "", values{"game.sword": 2})
}

func TestAVariableThatNoWorldCouldHoldIsNeitherSavedNorRead(t *testing.T) {
	folder := save.Folder(t.TempDir())
	says(t, open(t, folder).SaveVariables("", values{"alarm": 1}), "lasts only for a level")
	must(t, folder.Write("progress.json", []byte(`{"version": 2, "variables": [{"values": {"game.a b": 1}}]}`)))
	_, err := save.Open(folder)
	says(t, err, "can't be a variable's name")
}
