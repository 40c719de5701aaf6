package scaffold_test

import (
	"bytes"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/check"
	"github.com/ledge-engine/ledge/internal/tools/scaffold"
)

func builtin(t *testing.T) *content.Library {
	t.Helper()
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	return library
}

func TestNewModsWorkTogetherWhateverTheirNames(t *testing.T) {
	t.Chdir(t.TempDir())
	library := builtin(t)
	folders := []string{"plain", "playground", "it's {{.ID}} #1 & [more]", "日本", "123", "null"}
	if runtime.GOOS != "windows" {
		folders = append(folders, "a\"b: c\nrequires: [d]\\")
	}
	var levels []string
	for _, folder := range folders {
		level, err := scaffold.Mod(folder, library)
		contenttest.Must(t, err)
		levels = append(levels, level)
	}
	options := content.Options{Mods: folders}
	contenttest.Expect(t, check.Run(library.Registry, options, levels).Problems)
	modded, _ := content.Load(library.Registry, options)
	for i, m := range modded.Mods {
		if m.Name != folders[i] {
			t.Errorf("the mod in %q is called %q", folders[i], m.Name)
		}
	}
	if got, want := len(modded.LevelNames()), len(library.LevelNames())+len(folders); got != want {
		t.Errorf("%d levels, not %d", got, want)
	}
}

func TestEachFileOfANewModPointsAtItsSchema(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := scaffold.Mod("m", builtin(t))
	contenttest.Must(t, err)
	for _, file := range []string{"m/mod.yaml", "m/archetypes/enemies.yaml", "m/levels/m_1.yaml"} {
		text, err := os.ReadFile(file)
		contenttest.Must(t, err)
		hint := regexp.MustCompile(`^# yaml-language-server: \$schema=(\S+)`).FindSubmatch(text)
		if hint == nil {
			t.Fatalf("%s has no hint", file)
		}
		_, err = os.Stat(filepath.Join(filepath.Dir(file), string(hint[1])))
		contenttest.Must(t, err)
	}
}

func TestNothingIsWrittenWhenAFileIsInTheWay(t *testing.T) {
	contenttest.Files{"m/mod.yaml": "mine", "g/sneak.go": "mine", "file": "mine", "other/go.mod": "module other", "other/go.sum": ""}.Enter(t)
	_, inMod := scaffold.Mod("m", builtin(t))
	_, inFile := scaffold.Mod("file", builtin(t))
	if inGame := scaffold.Game("g", ""); inMod == nil || inFile == nil || inGame == nil {
		t.Errorf("%v, %v, %v", inMod, inFile, inGame)
	}
	if err := scaffold.Game("new", "other"); err == nil || !strings.Contains(err.Error(), "isn't a clone of Ledge") {
		t.Error(err)
	}
	if all, _ := filepath.Glob("*/*"); len(all) != 4 {
		t.Errorf("the files are now %v", all)
	}
	for _, file := range []string{"m/mod.yaml", "g/sneak.go", "file"} {
		if text, _ := os.ReadFile(file); string(text) != "mine" {
			t.Errorf("%s now holds %q", file, text)
		}
	}
}

func TestANewGameBuildsTestsRunsAndReleasesOutsideTheClone(t *testing.T) {
	slow.Test(t)
	folder := filepath.Join(t.TempDir(), "Ada's game & co")
	contenttest.Must(t, scaffold.Game(folder, "../../.."))
	sources, _ := filepath.Glob(filepath.Join(folder, "*.go"))
	for _, file := range sources {
		text, _ := os.ReadFile(file)
		if tidy, err := format.Source(text); err != nil || !bytes.Equal(tidy, text) {
			t.Errorf("%s isn't as gofmt has it: %v", file, err)
		}
	}
	run := func(want string, args ...string) {
		t.Helper()
		command := exec.Command(args[0], args[1:]...)
		command.Dir = folder
		if out, err := command.CombinedOutput(); err != nil || !bytes.Contains(out, []byte(want)) {
			t.Fatalf("%v should print %q: %v\n%s", args, want, err, out)
		}
	}
	run("ok", "go", "test", "-ldflags=-s -w", "./...")

	readme, err := os.ReadFile(filepath.Join(folder, "README.md"))
	if err != nil || !bytes.HasPrefix(readme, []byte(`# Ada's game \& co`)) {
		t.Errorf("the README starts with %.40q: %v", readme, err)
	}

	host := runtime.GOOS + "/" + runtime.GOARCH
	run("warning: No licence has been chosen for Ledge", "go", "run", scaffold.Module+"/tools/release", "-targets", host, "-version", "2.5")
	archives, _ := filepath.Glob(filepath.Join(folder, "dist", "adas-game-co-2.5-*"))
	if len(archives) != 1 {
		t.Fatalf("the archives are %v", archives)
	}
	run("", "tar", "-xf", archives[0], "--strip-components=1", "-C", "dist")

	// Linking is what takes the time, so the released binary serves for every command.
	game := filepath.Join(folder, "dist", "adas-game-co")
	run("adas-game-co version 2.5", game, "--version")
	run("0 errors and 0 warnings", game, "check", "--strict", "--mods-folder=")
	run(`"archetype":"sneak"`, game, "sim", "first", "--mods-folder=", "--ticks", "10")
	run("nerve: 0.5", game, "explain", "sneak", "--mods-folder=")
	run(`{"name":"Ada's game \u0026 co","id":"adas-game-co","version":"2.5","own":true,"icon":"iVBOR`, game, "about")
	run("_sneak.png", game, "schema", "--editor", "tiled", "--mods-folder=")
	run("0 errors and 0 warnings", game, "check", "--strict", "--mods-folder=", "levels/ada_s_game_co_tiled_1.tmx")

	notices, err := os.ReadFile(filepath.Join(folder, "dist", "NOTICES.txt"))
	contenttest.Must(t, err)
	for _, want := range []string{"Ada's game & co includes", "github.com/yohamta/donburi v", "No licence has been chosen for Ledge"} {
		if !bytes.Contains(notices, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
