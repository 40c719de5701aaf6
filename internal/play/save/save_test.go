//go:build !js

package save_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/play/save"
)

var meadow = save.Category{Level: "meadow", Style: "hero"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, storage save.Storage) *save.Slot {
	t.Helper()
	store, err := save.Open(storage)
	must(t, err)
	return store.Slots[0]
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

func TestVersion1SamplesOpenHoweverAnEditorSavedThem(t *testing.T) {
	for name, resave := range map[string]func([]byte) []byte{
		"clean": bytes.Clone,
		"BOM and CRLF": func(data []byte) []byte {
			return append([]byte("\uFEFF"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
		},
	} {
		folder := save.Folder(t.TempDir())
		for _, file := range []string{"progress.json"} {
			data, err := save.Folder("testdata/v1").Read(file)
			must(t, err)
			must(t, folder.Write(file, resave(data)))
		}
		store := open(t, folder)
		if best, _ := store.Best(meadow); best.Seconds != 31.42 || best.Gems != 2 || best.Ghost == "" {
			t.Errorf("%s: the record is %+v", name, best)
		}
	}
}

func TestBestTimeAndMostGemsSurviveARestart(t *testing.T) {
	folder := save.Folder(t.TempDir() + "/not/made/yet")
	store := open(t, folder)
	must(t, finish(store, save.Record{Category: meadow, Seconds: 30, Gems: 1, GemsInLevel: 3, Ghost: "fast"}))
	must(t, finish(store, save.Record{Category: meadow, Seconds: 50, Gems: 3, GemsInLevel: 3, Ghost: "slow"}))
	again := open(t, folder)
	want := save.Record{Category: meadow, Seconds: 30, Gems: 3, GemsInLevel: 3, Ghost: "fast"}
	if got, _ := again.Best(meadow); got != want {
		t.Errorf("after a restart: %+v", got)
	}
}

func TestModsAndAssistsKeepTheirOwnRecords(t *testing.T) {
	store := open(t, new(save.Memory))
	base := save.Record{Category: meadow, Seconds: 30}
	must(t, finish(store, base))
	for _, c := range []save.Category{
		{Level: "meadow", Style: "hero", Mods: "moon"},
		{Level: "meadow", Style: "hero", Assisted: true},
		{Level: "cave", Style: "hero", Mods: "moon"},
	} {
		must(t, finish(store, save.Record{Category: c, Seconds: 1, Gems: 99}))
	}
	if got, _ := store.Best(meadow); got != base {
		t.Errorf("the base record became %+v", got)
	}
	if p := store.Progress; p.Finished("cave", "") || !p.Finished("cave", "moon") || !p.Finished("meadow", "skin 2") {
		t.Error("the base game's progress should count under mods, and not the other way")
	}
}

func TestTwoOpenGamesKeepEachOthersRecords(t *testing.T) {
	folder := save.Folder(t.TempDir())
	one, two := open(t, folder), open(t, folder)
	must(t, finish(one, save.Record{Category: meadow, Seconds: 30}))
	must(t, finish(two, save.Record{Category: save.Category{Level: "cave"}, Seconds: 40}))
	if got := open(t, folder).Records; len(got) != 2 {
		t.Errorf("the records are %+v", got)
	}
}

func TestTwoGamesThatSaveAtTheSameMomentLoseNothing(t *testing.T) {
	const each = 25
	folder := save.Folder(t.TempDir())
	var group sync.WaitGroup
	for _, level := range []string{"meadow", "cave"} {
		slot := open(t, folder)
		group.Go(func() {
			for range each {
				slot.AddDeaths(level, 1)
				if err := slot.Sync(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if got := open(t, folder).Deaths; got["meadow"] != each || got["cave"] != each {
		t.Errorf("the deaths are %v, want %d of each", got, each)
	}
}

func TestANewerFileIsNeverOverwritten(t *testing.T) {
	const newer = `{"version": 999, "records": "in a new shape"}`
	folder := save.Folder(t.TempDir())
	openedBefore := open(t, folder)
	must(t, folder.Write("progress.json", []byte(newer)))
	openedAfter, err := save.Open(folder)
	says(t, err, "newer Ledge")
	says(t, finish(openedBefore, save.Record{Category: meadow, Seconds: 30}), "newer Ledge")
	must(t, finish(openedAfter.Slots[0], save.Record{Category: meadow, Seconds: 30})) // it has said so once
	says(t, openedAfter.Put(0, save.Progress{}), "can't be replaced")
	holds(t, folder, "progress.json", newer)
}

// readOnly stands in for a read-only disk, as file permissions don't stop root.
type readOnly struct{ save.Folder }

func (readOnly) Write(name string, _ []byte) error {
	return &fs.PathError{Op: "open", Path: name, Err: syscall.EROFS}
}

func (r readOnly) Rename(from, _ string) error { return r.Write(from, nil) }

func TestAReadOnlyDiskGivesAMessageAndPlayGoesOn(t *testing.T) {
	folder := save.Folder(t.TempDir())
	must(t, folder.Write("progress.json", []byte("oops")))
	all, err := save.Open(readOnly{folder})
	store := all.Slots[1]
	says(t, err, "can't be moved (read-only file system)")
	says(t, finish(store, save.Record{Category: meadow, Seconds: 30}), "can't be saved (read-only file system)")
	if !store.Finished("meadow", "") {
		t.Error("the finished level was forgotten")
	}
}

func TestAKillDuringASaveLosesNothingSavedBefore(t *testing.T) {
	const env = "LEDGE_TEST_SAVE_FOLDER"
	if folder := os.Getenv(env); folder != "" {
		store := open(t, save.Folder(folder))
		for best, _ := store.Best(meadow); ; {
			best.Gems++
			must(t, finish(store, save.Record{Category: meadow, Seconds: 1, Gems: best.Gems, Ghost: strings.Repeat("1 jump\n", 2000)}))
			fmt.Println(best.Gems)
		}
	}
	folder := t.TempDir()
	for round := range 10 {
		saver := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		saver.Env = append(os.Environ(), env+"="+folder)
		out, err := saver.StdoutPipe()
		must(t, err)
		must(t, saver.Start())
		lines := bufio.NewScanner(out)
		lines.Scan()
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		must(t, saver.Process.Kill())
		last := lines.Text()
		for lines.Scan() {
			last = lines.Text()
		}
		_ = saver.Wait() // it was killed
		saved, err := strconv.Atoi(last)
		must(t, err)
		if best, _ := open(t, save.Folder(folder)).Best(meadow); best.Gems < saved {
			t.Fatalf("%d gems were saved, and %d are left", saved, best.Gems)
		}
		if left, _ := os.ReadDir(folder); len(left) != 2 { // the slot and the lock
			t.Fatalf("after a kill and a start, the folder holds %v", left)
		}
	}
}

func TestAStartRemovesWhatAKilledSaveLeftAndNothingElse(t *testing.T) {
	folder := save.Folder(t.TempDir())
	stays := map[string]bool{
		"progress.json3735928559": false, "settings.json912345678": false,
		"progress.json2": true, "progress.json20250131": true, "progress.json.damaged2": true, "notes123456789": true,
	}
	for name := range stays {
		must(t, os.WriteFile(folder.Path(name), []byte("{"), 0o600))
	}
	open(t, folder)
	for name, want := range stays {
		if _, err := os.Stat(folder.Path(name)); (err == nil) != want {
			t.Errorf("%s: got %v, and want it kept: %v", name, err, want)
		}
	}
}

func finish(slot *save.Slot, run save.Record) error {
	slot.Finish(run)
	return slot.Sync()
}
