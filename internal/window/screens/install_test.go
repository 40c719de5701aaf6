//go:build !js

package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

type files = contenttest.Files

func (r *rig) drop(dropped files) {
	r.Notices = ui.Notices{}
	r.Drop(dropped.FS())
	r.frames(1)
}

func (r *rig) wasTold(text string) {
	r.t.Helper()
	if shown := fmt.Sprint(r.Notices); !strings.Contains(shown, text) {
		r.t.Errorf("the player wasn't told %q, but %s", text, shown)
	}
}

// has expects the mods folder's files, and then the loaded mods.
func (r *rig) has(want string) {
	r.t.Helper()
	var got []string
	entries, _ := os.ReadDir(r.Play.Content.ModsFolder)
	for _, e := range entries {
		got = append(got, e.Name())
	}
	got = append(got, "|")
	for _, m := range r.Play.Library.Mods {
		got = append(got, m.Name+strings.TrimPrefix(m.Version, "1.0")) // tiny's is 1.0
	}
	if strings.Join(got, " ") != want {
		r.t.Fatalf("got %q, want %q; on screen: %v", got, want, r.Notices)
	}
}

func bats(t *testing.T, version string) string {
	return files{"mod.yaml": "{name: bats, version: " + version + "}", "archetypes/bat.yaml": "bat: {extends: walker}"}.Zip(t)
}

func TestADroppedModTakesEffectAndALaterVersionReplacesIt(t *testing.T) {
	r := withInstalled(t, nil)
	r.drop(files{"a.zip": files{"mod.yaml": "{name: cave, requires: [bats < 2]}"}.Zip(t), "download (1).ZIP": bats(t, "1.9")})
	r.on("Mods")
	r.has("bats.zip cave.zip | bats1.9 cave tiny")
	r.drop(files{"bats-1.10.zip": bats(t, "1.10")})
	r.has("bats.zip cave.zip | bats1.10 cave tiny")
	r.drop(files{"b.zip": bats(t, "2")})
	r.wasTold("these mods would stop working: cave")
	r.drop(files{"b.zip": bats(t, "1.0")})
	r.on("Go back a version?")
	r.tap(controls.Confirm)
	r.has("bats.zip cave.zip | bats1.10 cave tiny")
}

func TestAZipThatCantBeUsedIsRefusedAndChangesNothing(t *testing.T) {
	sound := bats(t, "2")
	r := withInstalled(t, files{"bats.zip": bats(t, "1"), "own/mod.yaml": "name: mine"})
	flipped := []byte(sound)
	flipped[strings.Index(sound, "bat.yaml")+24] ^= 1
	for _, c := range [][2]string{
		{sound[:len(sound)/2], "is damaged"},
		{string(flipped), "is damaged"},
		{"<html>", "is not a mod"},
		{files{"holiday/a.jpg": ""}.Zip(t), "is not a mod"},
		{files{"a/mod.yaml": "", "b/mod.yaml": ""}.Zip(t), "several mods"},
		{files{"mod.yaml": "name: bats", "archetypes/a.yaml": "\nbat: {extends: wlker}"}.Zip(t), "a.yaml, line 2"},
		{files{"levels/a.yaml": "tiles: '#?#'"}.Zip(t), "has a fault"},
		{files{"mod.yaml": "requires: [marsh >= 2]"}.Zip(t), "new needs marsh >= 2"},
		{files{"mod.yaml": "name: Mine"}.Zip(t), "which the game leaves alone"},
		{files{"mod.yaml": "name: tiny"}.Zip(t), "which the game leaves alone"},
	} {
		r.drop(files{"new.zip": c[0]})
		r.wasTold(c[1])
		r.has("bats.zip own | bats1 mine tiny")
	}
	r.drop(files{"unzipped/mod.yaml": ""})
	r.wasTold("is a folder")
	r.drop(files{"save.json": "{"})
	r.wasTold("not an exported save")
}

func TestAModsNameStaysInTheFolderAndTakesNoOtherFile(t *testing.T) {
	r := withInstalled(t, files{"bats.zip": files{"mod.yaml": "name: other"}.Zip(t)})
	r.drop(files{"a.zip": bats(t, "1"), "b.zip": files{"mod.yaml": "name: ../up"}.Zip(t)})
	r.has("_._up.zip bats-2.zip bats.zip | ../up bats1 other tiny")
}

func TestRemovingAsksFirstAndKeepsProgressAndFolders(t *testing.T) {
	r := withInstalled(t, files{"bats.zip": bats(t, "1"), "cut.zip": "PK", "own.zip/mod.yaml": "name: mine"})
	r.choose("Start")
	r.drop(files{"late.zip": files{"mod.yaml": ""}.Zip(t)})
	r.wasTold("when you leave the level")
	r.finishLevel()
	r.has("bats.zip cut.zip own.zip | bats1 mine tiny")
	r.leaveLevel()
	r.showTitle()
	r.frames(1)
	r.choose("mine")
	r.on("Mods")
	r.choose("bats")
	r.on("Remove the mod?")
	r.tap(controls.Confirm)
	r.has("bats.zip cut.zip late.zip own.zip | bats1 late mine tiny")
	r.choose("bats", "Remove", "cut.zip", "Remove", "late", "Remove")
	r.has("own.zip | mine tiny")
	if r.drop(files{"bats.zip": bats(t, "1")}); !r.Play.Finished("one") {
		t.Error("the finished level was lost")
	}
}

func TestAZipIsChosenFromTheDownloads(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	must(t, os.CopyFS(home, files{"Downloads/a.txt": "", "Games/b.zip": bats(t, "1")}.FS()))
	r := withInstalled(t, nil)
	r.choose("Mods", "Add a mod", "Up one folder", "Games"+string(filepath.Separator), "b.zip")
	r.has("bats.zip | bats1 tiny")
	r.tap(controls.Back)
	r.on("")
}
