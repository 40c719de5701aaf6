package released_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tests/released/testdata/v1/ropes"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/prefs"
)

const v1 = "testdata/v1/"

var marshes = []string{v1 + "marsh", v1 + "marsh.zip"}

// cleanly runs a command line, which must succeed, print each of want, and on stderr say at most that the rules have changed.
func cleanly(t *testing.T, line string, plugins []ledge.Plugin, want ...string) {
	t.Helper()
	var stdout, stderr strings.Builder
	status := app.Run(append(strings.Fields(line), "--mods-folder="), &stdout, &stderr, plugins...)
	onlyRules := strings.Count(stderr.String(), "\n") == 1 && strings.Contains(stderr.String(), "the rules of the simulation have changed")
	if status != 0 || stderr.Len() > 0 && !onlyRules {
		t.Fatalf("%s: status %d\n%.3000s%s", line, status, stdout.String(), stderr.String())
	}
	for _, text := range want {
		if !strings.Contains(stdout.String(), text) {
			t.Errorf("%s doesn't print %s:\n%.3000s", line, text, stdout.String())
		}
	}
}

// checkMarsh expects to be told that the mod's door now repaints Ledge's, which came later and has a tag that it lacks.
func checkMarsh(t *testing.T, args string, plugins ...ledge.Plugin) {
	t.Helper()
	var said strings.Builder
	app.Run(strings.Fields("check --mods-folder= "+args), &said, &said, plugins...)
	for _, want := range []string{"0 errors and 1 warning", "this replaces Ledge's assets/sprites/door.png",
		`"door" has no animation "open"`} {
		if !strings.Contains(said.String(), want) {
			t.Errorf("check %s doesn't print %s:\n%s", args, want, &said)
		}
	}
}

func load(t *testing.T, mod string) *content.Library {
	t.Helper()
	library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: []string{mod}})
	contenttest.Expect(t, problems)
	return library
}

func TestLevelsKeepTheirRuns(t *testing.T) {
	for _, name := range []string{"plain.yaml", "tiled_xml.tmx", "tiled_json.tmj", "ldtk.ldtk", "wrapper.yaml"} {
		cleanly(t, "check --strict "+v1+"levels/"+name, nil)
	}
	cleanly(t, "test "+v1+"levels", nil, "5 ok")
}

func TestAModKeepsItsNamesAndItsRuns(t *testing.T) {
	cleanly(t, "test "+v1+"marsh/levels", nil, "3 ok")
	for _, mod := range marshes {
		checkMarsh(t, mod)
		cleanly(t, "sim pools --mod "+mod, nil, `"name":"door","archetype":"door"`, `"name":"slime","archetype":"slime"`)
	}
}

// With no path, test plays the shipped runs too, so the built-in content must keep Ledge's meaning of each name.
func TestLedgesLevelsKeepTheirRunsBesideAModAndAPlugin(t *testing.T) {
	slow.Test(t)
	cleanly(t, "test --exact --mod "+v1+"marsh.zip", nil, "ok      bank", "ok      pools", "ok      painted")
	cleanly(t, "test --exact", []ledge.Plugin{ropes.Plugin}, "ok      swing")
}

func TestAModKeepsItsSpritesAndSounds(t *testing.T) {
	for _, mod := range marshes {
		library := load(t, mod)
		for _, name := range []string{"door", "water", "slime"} {
			for _, file := range []string{"assets/sprites/" + name + ".png", "assets/sounds/" + name + ".wav"} {
				want, err := os.ReadFile(v1 + "marsh/" + file)
				contenttest.Must(t, err)
				if got, err := fs.ReadFile(library.FS(), file); !bytes.Equal(got, want) {
					t.Errorf("%s isn't the one in %s (%v)", file, mod, err)
				}
			}
		}
	}
}

func TestAPluginKeepsItsNamesAndItsRun(t *testing.T) {
	plugins := []ledge.Plugin{ropes.Plugin}
	checkMarsh(t, "--mod "+v1+"marsh", plugins...)
	cleanly(t, "test "+v1+"ropes/levels", plugins, "ok      swing")
	cleanly(t, "sim swing --trace --input "+v1+"ropes/levels/swing.input", plugins,
		`{"type":"switched","entity":"rope","count":1}`, `{"type":"opened","entity":"switch"}`, `"state":"spent"`)
}

// holds reports whether the JSON value got has all that want has. Objects may have gained keys.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key, value := range want {
			if mods, ok := value.(string); ok && key == "mods" {
				value, _, _ = strings.Cut(mods, " ") // a record no longer names a mod's version
			}
			if key != "version" && !holds(got[key], value) {
				return false
			}
		}
		return true
	case []any:
		got, _ := got.([]any)
		for i, value := range want {
			if i >= len(got) || !holds(got[i], value) {
				return false
			}
		}
		return true
	}
	return got == want
}

func openSaves(t *testing.T) (slot *save.Slot, folder string) {
	t.Helper()
	folder = t.TempDir()
	contenttest.Must(t, os.CopyFS(folder, os.DirFS(v1+"saves")))
	store, err := save.Open(save.Folder(folder))
	contenttest.Must(t, err)
	return store.Slots[0], folder
}

func TestSavesOpenWholeAndLoseNothingWhenWrittenAgain(t *testing.T) {
	store, folder := openSaves(t)
	settings, err := prefs.Open(save.Folder(folder))
	contenttest.Must(t, err)
	if settings.Style != "player_classic" || !store.Finished("bank", "marsh") {
		t.Errorf("opened %+v and %+v", settings.Settings, store.Progress)
	}
	settings.Slot = 1
	contenttest.Must(t, settings.Save())
	store.Finish(save.Record{Category: save.Category{Level: "another"}, Seconds: 1})
	contenttest.Must(t, store.Sync())
	decoded := func(path string) (value any) {
		data, err := os.ReadFile(path)
		contenttest.Must(t, err)
		contenttest.Must(t, json.Unmarshal(data, &value))
		return value
	}
	for _, name := range []string{"settings.json", "progress.json"} {
		got, want := decoded(filepath.Join(folder, name)), decoded(v1+"saves/"+name)
		if !holds(got, want) {
			t.Errorf("%s became %v\nfrom %v", name, got, want)
		}
	}
}

func TestASavedGhostRunsAsItDid(t *testing.T) {
	store, _ := openSaves(t)
	record, found := store.Best(save.Category{Level: "bank", Style: "player_classic", Mods: "marsh"})
	if !found {
		t.Fatalf("the records are %+v", store.Records)
	}
	ghost, err := replay.Parse("ghost", []byte(record.Ghost))
	contenttest.Must(t, err)
	level, problems := load(t, v1+"marsh").Level(record.Level)
	contenttest.Expect(t, problems)
	_, w, err := ghost.Start(level)
	contenttest.Must(t, err)
	ghost.Play(w)
	seconds := float64(replay.OutcomeOf(w).FinishedAt) / float64(w.TPS())
	if seconds != record.Seconds {
		t.Errorf("it takes %v s of %v", seconds, record.Seconds)
	}
}
