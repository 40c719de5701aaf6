//go:build !js

package save_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
)

func holding(t *testing.T, files map[string]string) *save.Memory {
	t.Helper()
	disk := new(save.Memory)
	for name, text := range files {
		must(t, disk.Write(name, []byte(text)))
	}
	return disk
}

func TestWhatAModsUpdateHidComesBack(t *testing.T) {
	for name, c := range map[string]struct {
		layers string
		loaded save.Mods
		want   int
	}{
		"an update":                  {"quest 1.0=5", "quest", 5},
		"played on since":            {"quest 1.0=5; quest 1.1=2", "quest", 5},
		"outdone since":              {"quest 1.0=5; quest 1.1=9", "quest", 9},
		"a mod that sorts earlier":   {"quest 1.0=5; hats, quest 1.0=2", "hats, quest", 5},
		"spent under a later mod":    {"quest 1.0=5; quest 1.0, zoo=0", "quest, zoo", 0},
		"spent, and then an update":  {"quest 1.0=5; quest 1.0, zoo=1; quest 1.1, zoo=0", "quest, zoo", 1},
		"spent from the base game's": {"=5; quest 1.0=1", "quest", 1},
		"another mod's":              {"quest 1.0=5; saga 2=9", "quest", 5},
		"a version in words":         {"quest beta=5", "quest", 5},
		"a number in the name":       {"Episode 2=5", "episode 2", 5},
	} {
		var layers []string
		for layer := range strings.SplitSeq(c.layers, "; ") {
			mods, coins, _ := strings.Cut(layer, "=")
			layers = append(layers, fmt.Sprintf(`{"mods": %q, "values": {"game.coins": %s}}`, mods, coins))
		}
		disk := holding(t, map[string]string{"progress.json": `{"version": 2, "variables": [` + strings.Join(layers, ",") + "]}"})
		if got := open(t, disk).Belongings(c.loaded).Variables["game.coins"]; got != c.want {
			t.Errorf("%s: there are %d coins, want %d", name, got, c.want)
		}
	}
}

func TestRecordsOfAModsVersionsBecomeOne(t *testing.T) {
	slot := open(t, holding(t, map[string]string{"progress.json": `{"version": 2, "records": [
		{"level": "one", "mods": "quest 1.0, hats", "seconds": 9, "gems": 3},
		{"level": "one", "mods": "hats, quest 1.1", "seconds": 8}]}`}))
	if best, _ := slot.Best(save.Category{Level: "one", Mods: "hats, quest"}); best.Seconds != 8 || best.Gems != 3 {
		t.Errorf("the records are %+v", slot.Records)
	}
}

func TestAJourneyInAFileOfItsOwnIsTakenInOnce(t *testing.T) {
	disk := holding(t, map[string]string{"journeys.json": `{"version": 2, "journeys": [{"level": "hall", "state": {"format": 1}}]}`})
	slot := open(t, disk)
	b := slot.Belongings("")
	if b.Journey("hall").State == "" || open(t, disk).Empty() {
		t.Fatalf("the slot has %+v", b)
	}
	b.SetJourney(save.Journey{Level: "hall"})
	must(t, errors.Join(slot.Keep(b, save.Scope{}), slot.Sync(), disk.Rename("progress.json", "gone")))
	if again := open(t, disk); !again.Empty() {
		t.Errorf("it came back as %+v", again.Progress)
	}
}

func TestTheOldBackupOfAnImportCanBeBroughtBack(t *testing.T) {
	store, err := save.Open(holding(t, map[string]string{"before-import.json": `{"version": 2, "game": "ledge", "settings": {"version": 2},
		"progress": {"version": 2, "deaths": {"one": 7}}}`}))
	must(t, err)
	must(t, store.Put(0, store.Backups[0].Progress))
	must(t, store.Sync())
	if store.Slots[0].Deaths["one"] != 7 || len(store.Backups) > 0 {
		t.Errorf("the slot has %+v, beside %+v", store.Slots[0].Progress, store.Backups)
	}
}
